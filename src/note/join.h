/* Joins towers into a note's bytes, and marks the bits that flawed ones leave unknown. */
#ifndef HS_NOTE_JOIN_H
#define HS_NOTE_JOIN_H

#include "hanoi/towers.h"
#include "note/repair_format.h"

/* Longer than any repaired note, so that a note's kind can be told from its first chunk. */
enum { HS_NOTE_HEAD = HS_REPAIRED_MAX + 2 * HS_REPAIR_MAX_DISKS / 8 };

/* Takes each chunk of the note. All but the last have HS_NOTE_HEAD bytes. */
typedef hstego_status hs_chunk_fn(void *context, const hs_received *chunk, hs_error *error);

typedef struct hs_joiner {
    hs_tower_sink towers; /* finishing it hands over the last chunk */
    hs_chunk_fn *callback;
    void *context;
    hs_received chunk;
    hs_buffer bytes, lost;
} hs_joiner;

hs_joiner hs_joiner_of(hs_chunk_fn *callback, void *context);

#endif
