/* A reading: some runs, in some order, taken as one note in one of a few ways. */
#ifndef HS_CHOOSE_READING_H
#define HS_CHOOSE_READING_H

#include "choose/slots.h"

/* How a reading departs from the likeliest, which follows numbers and takes probable towers. */
enum {
    HS_IGNORE_NUMBERS = 1 << 0,
    HS_TAKE_GUESSES = 1 << 1, /* A wrong guess costs repair twice as much as a gap, */
    HS_ONLY_CERTAIN = 1 << 2, /* so the doubtful are tried both ways. */
    HS_DROP_DAMAGED = 1 << 3,
    HS_MIRROR = 1 << 4,
    HS_DROP_FIRST = 1 << 5,
    HS_DROP_LAST = 1 << 6
};
typedef unsigned hs_ways;

#define HS_UNCLEAR_FAULT "its disks can't be made out"

/* All zeros is empty. */
typedef struct hs_reading {
    const hs_found *found;
    hs_buffer slots;
    hs_numbering numbering;
    uint32_t disks;
    hs_certainty least; /* a tower that is less certain counts as damaged */
} hs_reading;

/* The ways that could make a difference to these runs. */
hs_ways hs_ways_of(const hs_found *found, const hs_found_run *runs, size_t count);

/* Replaces what `reading` held. */
hstego_status hs_read_runs(const hs_found *found, const hs_found_run *runs, size_t count,
                           hs_ways ways, hs_reading *reading, hs_error *error);

/* Hands the towers and flaws to `sink`, without finishing it. */
hstego_status hs_put_reading(const hs_reading *reading, hs_tower_sink *sink, hs_error *error);

/* The tower in a slot, or NULL if it is missing. */
const hs_found_tower *hs_tower_in(const hs_reading *reading, size_t slot);
/* As hs_found_value, but also unknown where the reading can't use the tower. */
uint64_t hs_value_in(const hs_reading *reading, size_t slot);

#endif
