/* The notations that hstego writes. */
#ifndef HS_TEXT_NOTATION_H
#define HS_TEXT_NOTATION_H

#include "hanoi/position.h"
#include "hstego.h"

/* How a notation that lists each peg's disks sets them out. */
typedef struct hs_punctuation {
    const char *before[HS_PEGS];
    const char *after;
    const char *between;       /* two disks */
    const char *between_small; /* the same, where every disk is one digit */
    const char *empty;         /* in place of a peg's disks */
} hs_punctuation;

typedef struct hs_notation {
    const char *name;
    const hs_punctuation *lists; /* NULL where a tower is a word, or drawn */
    bool drawn;
    bool in_array; /* the towers are the items of a JSON array */
} hs_notation;

enum { HS_ONE_DIGIT_DISKS = 9 };

/* NULL if the format is not text. */
const hs_notation *hs_notation_of(hstego_format format);

static inline const char *hs_between_disks(const hs_punctuation *lists, uint32_t disks)
{
    return disks <= HS_ONE_DIGIT_DISKS ? lists->between_small : lists->between;
}

/* What follows each tower, in an array but the last. */
static inline const char *hs_line_end(const hs_notation *notation)
{
    return notation->in_array ? ",\n" : "\n";
}

#endif
