/* Gaps: the text between two towers. */
#ifndef HS_TEXT_READ_GAP_H
#define HS_TEXT_READ_GAP_H

#include "text/read/characters.h"

/* The word that hstego's own sheets and tables put beside a tower, which counts as none. */
#define HS_UNIT_WORDS " moves "

typedef struct hs_gap {
    hs_stretch text;
    /*
     * A hash of its words, or 0 if it has none. A word has two letters or more. Numerals in a row,
     * as in a time, are one word too, and so is a line of marks with no number, such as a rule.
     */
    uint32_t words;
    uint32_t blank_lines;
} hs_gap;

hs_gap hs_measure_gap(const char *start, const char *end);

/* The number that a gap ends with, as "3." or "Tower 3 of 12:", or else HS_NO_NUMBER. */
uint32_t hs_number_ending(hs_stretch gap);
/* For a gap that ends with a number: the total after it, or 0. */
uint32_t hs_total_ending(hs_stretch gap);

#endif
