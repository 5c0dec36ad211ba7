/* Puts numbered towers in order, drops repeats, and sees which are missing. */
#ifndef HS_TEXT_GATHER_ROLL_H
#define HS_TEXT_GATHER_ROLL_H

#include "text/gather/outlet.h"

/* Set the first two members, and zero the rest. */
typedef struct hs_roll {
    hs_taker taker;
    const hs_outlet *outlet; /* for the names of sources */

    uint32_t disks;    /* 0 while it is closed */
    uint32_t first;    /* the number of the note's first tower */
    uint64_t start;    /* that of slot 0, which moves on once a note is too long to reorder */
    uint64_t expected; /* that after the latest tower's */
    size_t size, capacity;
    struct hs_slot *slots;
    uint8_t *bits;
    hs_buffer oddities; /* whole finds, for what `bits` can't hold */
    hs_find stray;      /* the first tower that has no place, unless its count is 0 */
} hs_roll;

static inline bool hs_roll_is_open(const hs_roll *roll)
{
    return roll->disks > 0;
}

static inline bool hs_roll_is_first(const hs_roll *roll, const hs_find *find)
{
    return find->numbering != HS_NO_NUMBER && find->number == roll->first;
}

hstego_status hs_roll_open(hs_roll *roll, uint32_t disks, uint32_t first, hs_error *error);
/* Whether another sound tower has this one's number. */
bool hs_roll_contradicts(const hs_roll *roll, const hs_find *find);
/* A tower without a number goes after the one before it, unless that place is claimed. */
hstego_status hs_roll_put(hs_roll *roll, const hs_find *find, hs_error *error);
/* Hands over the towers and closes the roll, if it is open. */
hstego_status hs_roll_call(hs_roll *roll, hs_error *error);
void hs_roll_free(hs_roll *roll);

#endif
