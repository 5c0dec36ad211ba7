#include "files/kind.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/signature.h"
#include "base/text_file.h"

#define KIND(...) (&(const hs_file_kind){.format = __VA_ARGS__})
#define AT(offset, pattern) offset, pattern, sizeof(pattern) - 1
#define PIXBUF "libgdk-pixbuf-2.0-0"

static const hs_file_kind text = {.format = HS_FILE_TEXT, .name = "text"};
static const hs_file_kind pnm = {HS_FILE_PNM, "PNM", "image/x-portable-anymap", PIXBUF};
static const hs_file_kind gif = {HS_FILE_GIF, "GIF", "image/gif", PIXBUF};
static const hs_file_kind heic = {HS_FILE_HEIF, "HEIC", "image/heif", "heif-gdk-pixbuf"};
static const hs_file_kind tiff = {.format = HS_FILE_TIFF, .name = "TIFF"};
static const hs_file_kind tar = {.format = HS_FILE_ARCHIVE, .name = "tar"};
static const hs_file_kind mail = {.format = HS_FILE_MAIL, .name = "mail"};
static const hs_file_kind binary = {.format = HS_FILE_OTHER};
static const hs_file_kind padded_mail = {.format = HS_FILE_OTHER,
                                         .name = "a mail with spaces added to its lines"};

/* The first that matches counts. */
static const struct {
    size_t offset;
    const char *pattern; /* '?' stands for any byte */
    size_t size;
    const hs_file_kind *kind;
} signatures[] = {
    {AT(0, "\x89PNG"), KIND(HS_FILE_PNG, "PNG", "image/png", PIXBUF)},
    {AT(0, "\xFF\xD8\xFF"), KIND(HS_FILE_JPEG, "JPEG", "image/jpeg", PIXBUF)},
    {AT(0, "BM????\0\0\0\0"), KIND(HS_FILE_BMP, "BMP", "image/bmp", PIXBUF)},
    {AT(0, "RIFF????WEBP"), KIND(HS_FILE_WEBP, "WebP", "image/webp", "webp-pixbuf-loader")},
    {AT(0, "\0???ftypavi"), KIND(HS_FILE_HEIF, "AVIF", "image/avif", "libavif-gdk-pixbuf")},
    {AT(0, "\0???ftyphe"), &heic},
    {AT(0, "\0???ftypm?f1"), &heic},
    {AT(0, "GIF87a"), &gif},
    {AT(0, "GIF89a"), &gif},
    {AT(0, "II*\0"), &tiff},
    {AT(0, "MM\0*"), &tiff},
    {AT(0, "%PDF-"), KIND(HS_FILE_PDF, .name = "PDF")},
    {AT(0, "PK\3\4"), KIND(HS_FILE_ARCHIVE, .name = "ZIP")},
    {AT(0, "\x1F\x8B"), KIND(HS_FILE_ARCHIVE, .name = "gzip")},
    {AT(257, "ustar\0"), &tar},
    {AT(257, "ustar  \0"), &tar},
    /* bzip2 and Zstandard, whose short files may hold no zeros. */
    {AT(0, "BZh?1AY&SY"), &binary},
    {AT(0, "\x28\xB5\x2F\xFD"), &binary},
};

/* Removes the first line from `rest`, and returns it with its line end. */
static hs_span take_line(hs_span *rest)
{
    const uint8_t *const end = rest->size == 0 ? NULL : memchr(rest->bytes, '\n', rest->size);
    const hs_span line = {rest->bytes, end == NULL ? rest->size : (size_t)(end - rest->bytes) + 1};

    *rest = hs_span_after(*rest, line.size);
    return line;
}

/* Removes the characters of a class from the front of `rest`, and says whether there were any. */
static bool take_all(hs_span *rest, int (*is_in_class)(int))
{
    const size_t before = rest->size;

    while (rest->size > 0 && is_in_class(rest->bytes[0]))
        *rest = hs_span_after(*rest, 1);
    return rest->size < before;
}

/* Ignores case. */
static bool begins_with(hs_span span, const char *prefix)
{
    const size_t size = strlen(prefix);

    return span.size >= size && strncasecmp((const char *)span.bytes, prefix, size) == 0;
}

/* Takes blanks, comments and then a number, which stops growing once it is past every limit. */
static bool take_pnm_number(hs_span *rest, uint32_t *number)
{
    if (!take_all(rest, isspace))
        return false;
    while (begins_with(*rest, "#")) {
        take_line(rest);
        take_all(rest, isspace);
    }
    const uint8_t *digit = rest->bytes;
    const bool found = take_all(rest, isdigit);
    for (*number = 0; digit < rest->bytes && *number < UINT32_MAX / 10; digit++)
        *number = *number * 10 + (uint32_t)(*digit - '0');
    return found;
}

/* "P1" could as well be the label of a first tower, so the width and height must follow. */
bool hs_read_pnm_header(hs_span start, hs_pnm_header *header)
{
    if (start.size < 2 || start.bytes[0] != 'P' || start.bytes[1] < '1' || start.bytes[1] > '6')
        return false;
    const bool is_bitmap = start.bytes[1] == '1' || start.bytes[1] == '4';
    hs_span rest = hs_span_after(start, 2);

    header->white = 1;
    if (!take_pnm_number(&rest, &header->width) || !take_pnm_number(&rest, &header->height) ||
        (!is_bitmap && !take_pnm_number(&rest, &header->white)))
        return false;
    header->size = start.size - rest.size + 1;
    return take_all(&rest, isspace);
}

/*
 * Nearly every binary format has two zeros in a row, and of texts only the wide ones, which begin
 * with a mark. Zeros at the end are padding.
 */
static bool is_binary(hs_span start)
{
    if (hs_wide_encoding(start) != NULL)
        return false;
    for (size_t i = 2; i < start.size; i++) {
        if (start.bytes[i - 2] == 0 && start.bytes[i - 1] == 0 && start.bytes[i] != 0)
            return true;
    }
    return false;
}

hs_span hs_mail_trim(hs_span start)
{
    hs_span rest = hs_without_bom(start);

    take_all(&rest, isspace);
    return rest;
}

static int is_in_header_name(int character)
{
    return isgraph(character) && character != ':';
}

static bool is_header(hs_span line)
{
    return line.size > 0 && isalpha(line.bytes[0]) && take_all(&line, is_in_header_name) &&
           begins_with(line, ":");
}

static bool is_mime_header(hs_span line)
{
    return begins_with(line, "MIME-Version:") || begins_with(line, "Content-Type:") ||
           begins_with(line, "Content-Transfer-Encoding:");
}

/*
 * A mail is a block of headers, one of which is MIME's, a blank line and a body. Without MIME there
 * is nothing to undo, so it is text, unless it begins a mailbox. Copying may have broken a long
 * header in the middle of the block, but a last line that is no header could be a tower, which a
 * mail parser would drop.
 */
static const hs_file_kind *mail_or_text(hs_span start)
{
    hs_span rest = hs_mail_trim(start);
    bool needs_parser = hs_span_begins(rest, "From ");
    bool in_header = false;
    bool after_spaces = false;

    if (needs_parser)
        take_line(&rest);
    if (!is_header(rest))
        return &text;
    while (rest.size > 0) {
        hs_span line = take_line(&rest);

        if (begins_with(line, "\n") || begins_with(line, "\r\n"))
            break;
        if (!isblank(line.bytes[0]))
            in_header = is_header(line);
        if (needs_parser && after_spaces && !in_header)
            return &padded_mail;
        needs_parser |= is_mime_header(line);
        after_spaces = take_all(&line, isspace) && line.size == 0;
    }
    const bool has_body = hs_mail_trim(rest).size > 0 || start.size == HS_FILE_START_SIZE;
    return needs_parser && in_header && has_body ? &mail : &text;
}

const hs_file_kind *hs_file_kind_of(hs_span start)
{
    hs_pnm_header header;

    if (start.size > HS_FILE_START_SIZE)
        start.size = HS_FILE_START_SIZE;
    for (size_t i = 0; i < HS_COUNT(signatures); i++) {
        if (start.size > signatures[i].offset &&
            hs_matches_signature(hs_span_after(start, signatures[i].offset), signatures[i].pattern,
                                 signatures[i].size))
            return signatures[i].kind;
    }
    if (hs_read_pnm_header(start, &header))
        return &pnm;
    const hs_file_kind *const kind = mail_or_text(start);
    return kind == &text && is_binary(start) ? &binary : kind;
}
