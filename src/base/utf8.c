#include "base/utf8.h"

static const uint32_t least_of_size[] = {0, 0, 0x80, 0x800, 0x10000};

size_t hs_utf8_size(uint8_t first)
{
    if (first < 0x80)
        return 1;
    if (first < 0xC2 || first > 0xF4)
        return 0;
    return first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
}

size_t hs_utf8_decode(const uint8_t *bytes, size_t size, uint32_t *character)
{
    const size_t length = size == 0 ? 0 : hs_utf8_size(bytes[0]);

    if (length == 0 || length > size)
        return 0;
    uint32_t value = length == 1 ? bytes[0] : bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!hs_utf8_continues(bytes[i]))
            return 0;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < least_of_size[length] || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000))
        return 0;
    *character = value;
    return length;
}

size_t hs_utf8_encode(uint32_t character, uint8_t bytes[HS_UTF8_MAX])
{
    size_t length = HS_UTF8_MAX;

    while (character < least_of_size[length])
        length--;
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (uint8_t)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (uint8_t)(length == 1 ? character : (0xFF00U >> length) | character);
    return length;
}

size_t hs_utf8_whole_size(const uint8_t *bytes, size_t size)
{
    for (size_t back = 1; back < HS_UTF8_MAX && back <= size; back++) {
        if (!hs_utf8_continues(bytes[size - back]))
            return hs_utf8_size(bytes[size - back]) > back ? size - back : size;
    }
    return size;
}
