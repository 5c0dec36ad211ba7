/* What the stages of the reader hand on: a tower as it was found in the folded text. */
#ifndef HS_TEXT_READ_TOWER_H
#define HS_TEXT_READ_TOWER_H

#include "hanoi/run.h"
#include "text/read/fault.h"
#include "text/read/gap.h"

typedef enum hs_form {
    HS_AS_LISTS,  /* [4, 3] [1] [2] */
    HS_AS_LABELS, /* A: 43, B: 1, C: 2 */
    HS_AS_CELLS,  /* 43/1/2 */
    HS_AS_WORD,   /* AACB */
    HS_AS_DRAWING,
    HS_FORMS
} hs_form;

/* What shares a tower's line. */
typedef enum hs_company { HS_AMONG_WORDS, HS_AFTER_A_NAME, HS_ALONE } hs_company;

/* Up to this many disks, a position may be chance, such as "cab" or "3/1/2", or a sample. */
enum { HS_SMALL_DISKS = 4 };

typedef struct hs_text_tower {
    hs_stretch text;
    hs_form form;
    uint32_t disks;
    uint8_t *pegs; /* unless it has a fault */
    hs_fault fault;
    bool top_first;     /* its disks are listed from the top */
    uint8_t spare_bits; /* after the vote: what it and the like ones before have beyond bytes */
    int brackets;       /* of an array around it: how many it opens, less those that it closes */

    /* Known once it is found. */
    hs_company company;
    uint32_t number;
    uint32_t total; /* the 12 of "3 of 12", if the next tower counts on; else 0 */

    /* Known after the vote. */
    uint32_t run_disks; /* more than `disks` in a smaller last tower */
    hs_gap gap;         /* before it; drawings side by side share theirs */
} hs_text_tower;

/* The towers of a window, in order. The first `done` have been handed on, and are only context. */
typedef struct hs_text_towers {
    hs_text_tower *at;
    size_t done, count, capacity;
} hs_text_towers;

static inline bool hs_is_legal(const hs_text_tower *tower)
{
    return tower->fault.kind == HS_NO_FAULT;
}

/* Whether two towers could belong to one note. */
static inline bool hs_are_alike(const hs_text_tower *one, const hs_text_tower *other)
{
    return one->form == other->form && one->run_disks == other->run_disks;
}

static inline bool hs_counts_on(const hs_text_tower *first, const hs_text_tower *second)
{
    return first->number != HS_NO_NUMBER && second->number - 1 == first->number;
}

#endif
