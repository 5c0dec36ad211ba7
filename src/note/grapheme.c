#include "note/grapheme.h"

#include "base/utf8.h"

enum { ZERO_WIDTH_JOINER = 0x200D, INDIC_FIRST = 0x900, INDIC_LAST = 0xD7F, INDIC_BLOCK = 0x80 };

typedef struct range {
    uint32_t first, last;
} range;

/* Code points that belong to the one before them. */
static const range marks[] = {
    /* accents */
    {0x300, 0x36F},
    {0x483, 0x489},
    {0x1AB0, 0x1AFF},
    {0x1DC0, 0x1DFF},
    {0x20D0, 0x20FF},
    {0xFE20, 0xFE2F},
    /* Hebrew and Arabic points */
    {0x591, 0x5BD},
    {0x5BF, 0x5BF},
    {0x5C1, 0x5C2},
    {0x5C4, 0x5C5},
    {0x5C7, 0x5C7},
    {0x610, 0x61A},
    {0x64B, 0x65F},
    {0x670, 0x670},
    /* the vowel signs of Devanagari, which stands for the scripts that are laid out like it */
    {0x900, 0x903},
    {0x93C, 0x93C},
    {0x93E, 0x94D},
    {0x951, 0x957},
    {0x962, 0x963},
    /* Thai vowels and tones, and the voicing marks of kana */
    {0xE31, 0xE31},
    {0xE34, 0xE3A},
    {0xE47, 0xE4E},
    {0x3099, 0x309A},
    /* joiners, variation selectors, skin tones and the tags of flags */
    {0x200C, 0x200D},
    {0xFE00, 0xFE0F},
    {0x1F3FB, 0x1F3FF},
    {0xE0020, 0xE01EF},
};

static bool is_mark(uint32_t point)
{
    if (point >= INDIC_FIRST && point <= INDIC_LAST)
        point = INDIC_FIRST + point % INDIC_BLOCK;
    for (size_t i = 0; i < HS_COUNT(marks); i++) {
        if (point >= marks[i].first && point <= marks[i].last)
            return true;
    }
    return false;
}

/* A joiner may also end a word, as in Malayalam, so only before these does it join. */
static bool is_pictograph(uint32_t point)
{
    return (point >= 0x2190 && point <= 0x2BFF) || (point >= 0x1F000 && point <= 0x1FAFF);
}

static bool is_half_of_flag(uint32_t point)
{
    return point >= 0x1F1E6 && point <= 0x1F1FF;
}

size_t hs_grapheme_size(hs_span text)
{
    uint32_t last = 0;
    size_t size = hs_utf8_decode(text.bytes, text.size, &last);
    bool flag_is_open = is_half_of_flag(last);

    while (size > 0 && !hs_is_control(last)) {
        uint32_t next = 0;
        const size_t more = hs_utf8_decode(text.bytes + size, text.size - size, &next);
        const bool joined = last == ZERO_WIDTH_JOINER && is_pictograph(next);
        const bool ends_flag = flag_is_open && is_half_of_flag(next);

        if (more == 0 || !(is_mark(next) || joined || ends_flag))
            break;
        size += more;
        last = next;
        flag_is_open = false;
    }
    return size;
}
