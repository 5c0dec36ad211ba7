/* Found towers in a note's order, and how their numbers give that order. */
#ifndef HS_CHOOSE_SLOTS_H
#define HS_CHOOSE_SLOTS_H

#include "choose/found.h"

#define HS_NO_TOWER UINT32_C(0x7FFFFFFF)

/* One place in a note. */
typedef struct hs_slot {
    unsigned tower : 31;   /* among those found, or HS_NO_TOWER if it is missing */
    unsigned disputed : 1; /* a different tower has the same number */
} hs_slot;

static inline size_t hs_slot_count(const hs_buffer *slots)
{
    return slots->size / sizeof(hs_slot);
}

static inline hs_slot *hs_slots_in(const hs_buffer *slots)
{
    return (void *)slots->bytes;
}

/* What the numbers before some towers turned out to be. */
typedef struct hs_numbering {
    bool followed;        /* they are places, and not times, prices or a list that says 1, 1, 1 */
    bool disputed;        /* a slot is */
    uint32_t misnumbered; /* a tower whose number does not fit its place, or HS_NO_TOWER */
} hs_numbering;

/*
 * `slots` has towers as they stand. If their numbers are places, they are moved there: a repeat is
 * read once, and a number that nothing has is a missing tower, up to `total` if that is not 0.
 */
hstego_status hs_follow_numbers(const hs_found *found, hs_buffer *slots, uint32_t total,
                                hs_numbering *numbering, hs_error *error);

#endif
