/* Joins towers into a note's bytes, and marks the bits that flawed ones leave unknown. */
#ifndef HS_API_JOINER_H
#define HS_API_JOINER_H

#include "hanoi/towers.h"
#include "note/received.h"

/* Takes each part of the note. All but the last have HS_NOTE_HEAD bytes. */
typedef hstego_status hs_part_fn(void *context, const hs_received *part, hs_error *error);

typedef struct hs_joiner {
    hs_tower_sink towers; /* finishing it hands over the last part */
    hs_part_fn *take;
    void *context;
    hs_received part;
    hs_buffer bytes, lost;
} hs_joiner;

hs_joiner hs_joiner_of(hs_part_fn *take, void *context);

#endif
