#include "text/read/gap.h"

#include "hanoi/run.h"

/* Never gives 0. */
static uint32_t mix(uint32_t hash, hs_stretch word)
{
    for (const char *at = word.start; at < word.end; at++)
        hash = hash * 31 + (uint8_t)*at;
    return hash * 31 | 1;
}

hs_gap hs_measure_gap(const char *start, const char *end)
{
    enum { A_TOWER_OR_WORD, NOTHING, ONLY_MARKS } line_has = A_TOWER_OR_WORD;
    hs_gap gap = {.text = {start, end}};
    size_t numerals = 0; /* since a word or a line end */

    for (const char *at = start; at < end; at++) {
        if (hs_at_letter(at) && hs_at_letter(at + 1)) {
            const hs_stretch word = {at, hs_skip_letters(at)};

            if (!hs_is_listed(word, HS_UNIT_WORDS))
                gap.words = mix(gap.words, word);
            line_has = A_TOWER_OR_WORD;
            numerals = 0;
            at = word.end - 1;
        } else if (*at == '\n') {
            if (line_has == ONLY_MARKS && numerals != 1)
                gap.words = mix(gap.words, (hs_stretch){at, at + 1});
            gap.blank_lines += line_has == NOTHING;
            line_has = NOTHING;
            numerals = 0;
        } else if (!hs_at_blank(at)) {
            if (hs_at_digit(at) && !hs_at_digit(at - 1) && ++numerals == 2)
                gap.words = mix(gap.words, (hs_stretch){at, at});
            line_has = line_has == NOTHING ? ONLY_MARKS : line_has;
        }
    }
    return gap;
}

/* Goes back from the 12 of "3 of 12" or "3/12" to the 3. */
static const char *back_over_total(const char *numeral, const char *floor)
{
    const bool has_of = numeral - floor > 4 && memcmp(numeral - 4, " of ", 4) == 0;
    const char *const end = has_of ? numeral - 4 : numeral - (numeral[-1] == '/');
    const char *const start = hs_skip_back(end, floor, HS_DIGITS);

    return start < end ? start : numeral;
}

static const char *last_word_end(hs_stretch gap)
{
    while (gap.end > gap.start && !hs_at_letter_or_digit(gap.end - 1))
        gap.end--;
    return gap.end;
}

uint32_t hs_total_ending(hs_stretch gap)
{
    enum { MOST = 100000 };
    const char *numeral = hs_skip_back(last_word_end(gap), gap.start, HS_DIGITS);
    const uint32_t total =
        back_over_total(numeral, gap.start) < numeral ? hs_take_numeral(&numeral) : 0;

    return total <= MOST ? total : 0;
}

uint32_t hs_number_ending(hs_stretch gap)
{
    const char *const end = last_word_end(gap);

    if (end == gap.start || !hs_at_digit(end - 1))
        return HS_NO_NUMBER;

    const char *start = back_over_total(hs_skip_back(end, gap.start, HS_DIGITS), gap.start);
    const bool is_in_time_or_date =
        start - gap.start > 1 && hs_is_one_of(start[-1], ":/.-") && hs_at_digit(start - 2);
    if (is_in_time_or_date || hs_at_letter(start - 1))
        return HS_NO_NUMBER;

    /* It may stand on the line above. After the tower before, only a stop tells it from an answer.
     */
    const size_t lines_above = hs_count_of('\n', (hs_stretch){end, gap.end});
    const bool is_answer = *end != '.' && hs_count_of('\n', (hs_stretch){gap.start, start}) == 0;
    if (lines_above > (*end == '.' ? 2U : 1U) || (lines_above == 1 && is_answer))
        return HS_NO_NUMBER;
    return hs_take_numeral(&start);
}
