/*
 * The fourth stage: finds to the towers of notes. What a find is depends on the notation of the
 * others, so finds are held back until the input ends or the hold is full.
 */
#ifndef HS_TEXT_GATHER_SIEVE_H
#define HS_TEXT_GATHER_SIEVE_H

#include "text/gather/notes.h"
#include "text/gather/passage.h"
#include "text/gather/roll.h"

enum { HS_HELD_FINDS = 4096, HS_HELD_BYTES = 512 * 1024 };

/* The latest tower that was passed on, and what has come since. */
typedef struct hs_wake {
    uint32_t depth;
    uint32_t margin; /* the hash of the words before it, if it was alone on its line */
    uint32_t number; /* 0 if it had none */
    uint32_t debris; /* the disks seen of it, if it was damaged and nothing has come since */
    bool parted;     /* by prose */
    uint32_t prose_lines;
} hs_wake;

typedef struct hs_sieve {
    bool loose;
    hs_habit usual;
    hs_passage passage;
    bool in_passage; /* it goes on at the start of the hold */
    hs_wake wake;
    uint64_t bits; /* of all towers so far */
    hs_roll roll;
    hs_notes notes;

    size_t count, sifted, used;
    hs_find finds[HS_HELD_FINDS];
    uint8_t data[HS_HELD_BYTES + HSTEGO_MAX_DISKS];
} hs_sieve;

/* `sieve` must be all zeros. */
hs_taker hs_sieve_open(hs_sieve *sieve, const hs_source *sources, const hs_reading *reading,
                       hs_tower_sink *sink);
hstego_status hs_sieve_finish(hs_sieve *sieve, hs_error *error);
void hs_sieve_close(hs_sieve *sieve);

#endif
