/* Disks as a parser meets them, and the check that they make a legal position. */
#ifndef HS_TEXT_PARSE_PILE_H
#define HS_TEXT_PARSE_PILE_H

#include "text/find.h"
#include "text/read/window.h"

/* What a parser made of some tokens. All zeros means that they are not in its form at all. */
typedef struct hs_attempt {
    hs_manner manner;
    hs_fault fault; /* HS_SOUND for any legal position */
    uint32_t disks; /* a guess, if there is a fault */
    size_t end;     /* the token after a legal position */
} hs_attempt;

typedef struct hs_pile {
    size_t size, digits;
    uint32_t numbers[HSTEGO_MAX_DISKS];
    uint8_t on[HSTEGO_MAX_DISKS];   /* each number's peg */
    uint8_t pegs[HSTEGO_MAX_DISKS]; /* the position, after a legal attempt */
} hs_pile;

static inline bool hs_succeeded(const hs_attempt *attempt)
{
    return attempt->manner.form != HS_SHAPELESS && attempt->fault.kind == HS_SOUND;
}

void hs_pile_clear(hs_pile *pile);
/* Each peg's numbers must come together, from either end. */
void hs_pile_add(hs_pile *pile, uint8_t peg, const hs_token *number);
/* Ends an attempt that has seen all three pegs. */
hs_attempt hs_pile_settle(hs_pile *pile, hs_form form, size_t end);
/* Ends one that has not. */
hs_attempt hs_pile_give_up(const hs_pile *pile, hs_form form, hs_fault fault);

#endif
