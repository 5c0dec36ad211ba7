#include "cli/friends/key_file.h"

#include <stdio.h>

#include "base/text_file.h"
#include "note/key_file.h"

enum { FILE_MAX = 65536, BLOCK_SIZE = 256 };

static hstego_status read_bytes(const hs_source *file, bool one_line, hs_buffer *bytes,
                                hs_error *error)
{
    const size_t step = one_line ? 1 : BLOCK_SIZE;

    for (size_t size = step; size > 0 && bytes->size <= FILE_MAX; bytes->size += size) {
        if (one_line && hs_ends_line(hs_buffer_span(bytes)))
            break;
        HS_TRY(hs_buffer_reserve(bytes, step, error));
        HS_TRY(hs_read(file, bytes->bytes + bytes->size, step, &size, error));
    }
    return HSTEGO_OK;
}

static hstego_status read_text(const hs_source *file, bool one_line, hs_buffer *text,
                               hs_error *error)
{
    hs_buffer bytes = {0};
    hstego_status status = read_bytes(file, one_line, &bytes, error);

    if (status == HSTEGO_OK)
        status = one_line ? hs_passphrase_file_text(hs_buffer_span(&bytes), text, error)
                          : hs_key_file_text(hs_buffer_span(&bytes), text, error);
    /* This comes second, so that a large picture is still called a picture. */
    if (status == HSTEGO_OK && bytes.size > FILE_MAX)
        status = hs_fail(error, HSTEGO_MISUSE,
                         "this is too long for a key or a passphrase, at over 64 KiB");
    hs_buffer_free(&bytes);
    return hs_blame_key_file(status, file->name, error);
}

hstego_status hs_read_key_file(const hs_source *file, hs_buffer *text, hs_error *error)
{
    return read_text(file, false, text, error);
}

hstego_status hs_read_passphrase_file(const hs_source *file, hs_buffer *text, hs_error *error)
{
    return read_text(file, true, text, error);
}

hstego_status hs_blame_key_file(hstego_status status, const char *name, hs_error *error)
{
    return status == HSTEGO_MISUSE && name != NULL ? hs_name_source(error, name) : status;
}

void hs_format_key_file(const hs_key_pair *pair, hs_key_lines *lines)
{
    if (pair->secret[0] == '\0')
        (void)snprintf(lines->text, sizeof lines->text, "%s\n", pair->public);
    else
        (void)snprintf(lines->text, sizeof lines->text, "# public key: %s\n%s\n", pair->public,
                       pair->secret);
}
