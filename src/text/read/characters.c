#include "text/read/characters.h"

#include "base/error.h"
#include "base/utf8.h"

/* The first range that holds a character counts, and a character in none is a letter. */
static const struct {
    uint32_t first, last;
    char folded;
} ranges[] = {
    /* Spaces and line ends. */
    {0x0080, 0x00A0, ' '},
    {0x2000, 0x200A, ' '},
    {0x202F, 0x202F, ' '},
    {0x205F, 0x205F, ' '},
    {0x3000, 0x3000, ' '},
    {0x2028, 0x2029, '\n'},
    /* Soft hyphens, accents, joiners, and marks of direction, style and byte order. */
    {0x00AD, 0x00AD, HS_NOTHING},
    {0x0300, 0x036F, HS_NOTHING},
    {0x200B, 0x200F, HS_NOTHING},
    {0x202A, 0x202E, HS_NOTHING},
    {0x2060, 0x206F, HS_NOTHING},
    {0xFE00, 0xFE0F, HS_NOTHING},
    {0xFEFF, 0xFEFF, HS_NOTHING},
    /* What typesetting makes of punctuation. An ellipsis may stand for a tower, as '?' may. */
    {0x2010, 0x2015, '-'},
    {0x2212, 0x2212, '-'},
    {0x2018, 0x201B, '\''},
    {0x201C, 0x201F, '"'},
    {0x2026, 0x2026, '?'},
    {0x3001, 0x3001, ','},
    {0x3010, 0x3010, '['},
    {0x3011, 0x3011, ']'},
    /* Greek and Cyrillic letters that look like A, B and C. */
    {0x0391, 0x0391, 'A'},
    {0x0392, 0x0392, 'B'},
    {0x0410, 0x0410, 'A'},
    {0x0412, 0x0412, 'B'},
    {0x0421, 0x0421, 'C'},
    {0x0430, 0x0430, 'a'},
    {0x0441, 0x0441, 'c'},
    /* Box drawing. */
    {0x2500, 0x2501, '-'},
    {0x2502, 0x2503, '|'},
    {0x2534, 0x253B, '+'},
    /* Signs and emoji. */
    {0x00A1, 0x00BF, HS_SYMBOL},
    {0x2016, 0x303F, HS_SYMBOL},
    {0xE000, UINT32_MAX, HS_SYMBOL},
};

char hs_fold_character(uint32_t character)
{
    enum { FULL_WIDTH = 0xFF01 - '!' };

    if (character >= FULL_WIDTH + '!' && character <= FULL_WIDTH + '~')
        return (char)(character - FULL_WIDTH);
    if (character == '\r' || character == '\v')
        return '\n';
    if (character == '\n' || character == '\t' || (character >= ' ' && character <= '~'))
        return (char)character;
    if (character < 0x80)
        return character == 0 ? HS_NOTHING : ' ';
    for (size_t i = 0; i < HS_COUNT(ranges); i++)
        if (character >= ranges[i].first && character <= ranges[i].last)
            return ranges[i].folded;
    return (char)(0x80 | (character & 0x7F));
}

bool hs_is_listed(hs_stretch word, const char *list)
{
    const size_t size = hs_stretch_size(word);

    for (; list[1] != '\0'; list = strchr(list + 1, ' ')) {
        size_t alike = 0;

        while (alike < size && list[1 + alike] == hs_ascii_lower(word.start[alike]))
            alike++;
        if (alike == size && list[1 + size] == ' ')
            return true;
    }
    return false;
}

uint32_t hs_take_numeral(const char **at)
{
    uint64_t value = 0;

    for (; hs_at_digit(*at); ++*at)
        if (value < UINT32_MAX)
            value = value * 10 + (uint64_t)(**at - '0');
    return value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
}
