#include "base/text_file.h"

#include <iconv.h>

#include "base/signature.h"

const hs_encoding *hs_wide_encoding(hs_span start)
{
    /* The mark of UTF-32LE begins with that of UTF-16LE, so it comes first. */
    static const hs_encoding encodings[] = {{"UTF-32LE", 4, "\xFF\xFE\0\0", "\n\0\0\0"},
                                            {"UTF-32BE", 4, "\0\0\xFE\xFF", "\0\0\0\n"},
                                            {"UTF-16LE", 2, "\xFF\xFE", "\n\0"},
                                            {"UTF-16BE", 2, "\xFE\xFF", "\0\n"}};

    for (size_t i = 0; i < HS_COUNT(encodings); i++) {
        if (hs_matches_signature(start, encodings[i].mark, encodings[i].unit))
            return &encodings[i];
    }
    return NULL;
}

bool hs_ends_line(hs_span start)
{
    const hs_encoding *const wide = hs_wide_encoding(start);
    const size_t unit = wide == NULL ? 1 : wide->unit;

    return start.size > 0 && start.size % unit == 0 &&
           memcmp(start.bytes + start.size - unit, wide == NULL ? "\n" : wide->line_feed, unit) ==
               0;
}

hs_span hs_without_bom(hs_span text)
{
    return hs_span_begins(text, "\xEF\xBB\xBF") ? hs_span_after(text, 3) : text;
}

hstego_status hs_text_of_file(hs_span file, const char *source, hs_buffer *text, hs_error *error)
{
    const hs_encoding *const encoding = hs_wide_encoding(file);
    const hs_place place = {.source = source};

    if (encoding == NULL)
        return hs_buffer_append(text, hs_without_bom(file).bytes, hs_without_bom(file).size, error);

    /* iconv's prototype lacks the const, but it only reads. */
    char *from = (char *)(uintptr_t)(file.bytes + encoding->unit); /* NOLINT(*-int-to-ptr) */
    size_t left = file.size - encoding->unit;
    size_t room = left / 2 * 3;

    HS_TRY(hs_buffer_reserve(text, room + 1, error));
    char *to = (char *)text->bytes;
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    if ((intptr_t)converter == -1)
        return hs_fail_at(error, HSTEGO_UNSUPPORTED, &place, "this system can't convert %s",
                          encoding->name);
    (void)iconv(converter, &from, &left, &to, &room);
    (void)iconv_close(converter);
    text->size = (size_t)(to - (char *)text->bytes);
    if (left != 0)
        return hs_fail_at(error, HSTEGO_DAMAGED, &place, "this begins as %.6s text, but is broken",
                          encoding->name);
    return HSTEGO_OK;
}
