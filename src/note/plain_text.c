#include "note/plain_text.h"

#include "base/utf8.h"
#include "note/nfc.h"

static bool is_between(uint32_t point, uint32_t first, uint32_t last)
{
    return point >= first && point <= last;
}

bool hs_is_printable_point(uint32_t point)
{
    const bool is_noncharacter = is_between(point, 0xFDD0, 0xFDEF) || (point & 0xFFFE) == 0xFFFE;

    return !hs_is_control(point) && !is_between(point, 0x2028, 0x2029) && !is_noncharacter;
}

bool hs_is_invisible(uint32_t point)
{
    static const uint32_t blanks[][2] = {
        {0xA0, 0xA0},     {0xAD, 0xAD},     {0x61C, 0x61C},   {0x2000, 0x200F},
        {0x202A, 0x202F}, {0x205F, 0x206F}, {0x3000, 0x3000}, {0xFEFF, 0xFEFF},
    };

    for (size_t i = 0; i < HS_COUNT(blanks); i++) {
        if (is_between(point, blanks[i][0], blanks[i][1]))
            return true;
    }
    return !hs_is_printable_point(point);
}

hs_span hs_without_line_end(hs_span text)
{
    if (text.size > 0 && text.bytes[text.size - 1] == '\n')
        text.size -= text.size > 1 && text.bytes[text.size - 2] == '\r' ? 2 : 1;
    return text;
}

static hstego_status check_text(hs_span text, const char *source, hs_error *error)
{
    hs_place place = {.source = source, .line = 1};

    for (size_t at = 0, size = 0; at < text.size; at += size) {
        uint32_t point = 0;

        size = hs_utf8_decode(text.bytes + at, text.size - at, &point);
        if (size == 0 || point == 0) {
            hs_fail_at(error, HSTEGO_DAMAGED, &place, "the byte %02X is not UTF-8 text",
                       text.bytes[at]);
            return hs_advise(error, "save it as UTF-8");
        }
        place.line += point == '\n';
    }
    return HSTEGO_OK;
}

hstego_status hs_normalize(hs_span text, const char *source, hs_buffer *normal, hs_error *error)
{
    hs_buffer string = {0};

    HS_TRY(check_text(text, source, error));
    hstego_status status = hs_buffer_append(&string, text.bytes, text.size, error);
    if (status == HSTEGO_OK)
        status = hs_buffer_fill(&string, '\0', 1, error);
    if (status == HSTEGO_OK)
        status = hs_nfc((const char *)string.bytes, normal, error);
    hs_buffer_free(&string);
    HS_TRY(status);
    HS_TRY(hs_buffer_fill(normal, '\0', 1, error));
    normal->size--;
    return HSTEGO_OK;
}
