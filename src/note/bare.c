#include "note/bare.h"

#include "base/memory.h"

static bool is_allowed(uint32_t character)
{
    return character < 0x20 ? character == '\t' || character == '\n' || character == '\r'
                            : character != 0x7F;
}

size_t hs_text_character_size(const uint8_t *bytes, size_t size)
{
    uint32_t character = 0;
    const size_t length = hs_utf8_decode(bytes, size, &character);

    return length > 0 && is_allowed(character) ? length : 0;
}

bool hs_is_text(hs_span start)
{
    for (size_t at = 0, length = 0; at < hs_min(start.size, HS_TEXT_JUDGED); at += length) {
        length = hs_text_character_size(start.bytes + at, start.size - at);
        if (length == 0)
            return false;
    }
    return true;
}
