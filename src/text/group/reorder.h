/* Puts numbered towers in order, drops repeats, and sees which are missing. */
#ifndef HS_TEXT_GROUP_REORDER_H
#define HS_TEXT_GROUP_REORDER_H

#include "text/runs.h"

/* Set the first two members, and zero the rest. */
typedef struct hs_reorder {
    hs_part_sink *sink;
    const hs_source *sources; /* for their names */

    hs_part part;      /* its size of tower is 0 while the buffer is closed */
    bool begun;        /* the note is too long to hold, and the sink has its start */
    uint32_t first;    /* the number of the note's first tower */
    uint64_t start;    /* that of slot 0 */
    uint64_t expected; /* that after the latest tower's */
    size_t size, capacity, repeats;
    struct hs_slot *slots;
    uint8_t *bits;
    hs_buffer others;  /* entries with their data, for what `bits` can't hold */
    hs_entry unplaced; /* the first tower that has no place, unless its count is 0 */
} hs_reorder;

static inline bool hs_reorder_is_open(const hs_reorder *reorder)
{
    return reorder->part.disks > 0;
}

hstego_status hs_reorder_open(hs_reorder *reorder, const hs_part *part, uint32_t first,
                              hs_error *error);
/* Whether another sound tower has the number of the entry's first. */
bool hs_reorder_contradicts(const hs_reorder *reorder, const hs_entry *entry, uint32_t number);
/* A tower whose `number` is NULL goes after the one before it, unless that place is claimed. */
hstego_status hs_reorder_put(hs_reorder *reorder, const hs_entry *entry, const uint32_t *number,
                             hs_error *error);
/* Hands the towers on as one run, if the buffer is open. */
hstego_status hs_reorder_close(hs_reorder *reorder, hs_error *error);
void hs_reorder_free(hs_reorder *reorder);

#endif
