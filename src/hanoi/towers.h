/* The stream of towers that joins notes to text and pictures. */
#ifndef HS_HANOI_TOWERS_H
#define HS_HANOI_TOWERS_H

#include <string.h>

#include "base/error.h"
#include "hanoi/position.h"

/* A batch of sound towers of one size, as their move counts end to end from bit 0. */
typedef struct hs_towers {
    const uint8_t *bits;
    size_t count;
    uint32_t disks;
    hs_place place;     /* of the first, if they were read */
    uint32_t line_step; /* lines from each to the next */
    /*
     * If not NULL, the positions end to end, which may be off the shortest game. `bits` then has
     * the numbers that they stand for.
     */
    const uint8_t *pegs;
} hs_towers;

/* One damaged tower, or a run of missing ones. */
typedef struct hs_flaw {
    uint64_t missing; /* how many; 0 for a damaged tower */
    uint32_t disks;   /* of the note's towers; 0 only if no tower shows it */
    hs_place place;
    const char *fault; /* if damaged: plain words, such as "disk 3 appears twice" */
    uint32_t disk;     /* the disk at fault, or 0 */
    /* Where it is a legal position of `disks` disks, but off the shortest game. Else NULL. */
    const uint8_t *pegs;
} hs_flaw;

/*
 * Takes a note's towers in order. All have the same number of disks, but for the last, which may
 * have fewer. Batches last only for the call, and the names in places until the sink is freed.
 * Implementations put this struct first in their own.
 */
typedef struct hs_tower_sink hs_tower_sink;
struct hs_tower_sink {
    hstego_status (*put)(hs_tower_sink *sink, const hs_towers *towers, hs_error *error);
    /* Only readers call this; it is NULL in writers. */
    hstego_status (*flaw)(hs_tower_sink *sink, const hs_flaw *flaw, hs_error *error);
    /* Whoever opened the sink calls these: `finish` after the last tower, `free` in any case. */
    hstego_status (*finish)(hs_tower_sink *sink, hs_error *error);
    void (*free)(hs_tower_sink *sink);
};

/* The position of a batch's tower, counted from 0. */
static inline void hs_tower_position(const hs_towers *towers, size_t index, uint8_t *pegs)
{
    if (towers->pegs != NULL)
        memcpy(pegs, towers->pegs + index * towers->disks, towers->disks);
    else
        hs_position_from_count(towers->bits, index * towers->disks, towers->disks, pegs);
}

#endif
