/* A note that is too long to keep has one reading, and its towers are passed on as they come. */
#ifndef HS_CHOOSE_LONG_NOTE_H
#define HS_CHOOSE_LONG_NOTE_H

#include "choose/reading.h"

typedef struct hs_long_note {
    hs_tower_sink *sink;
    uint32_t disks;       /* 0 if the towers are separate positions, of any size */
    uint32_t next_number; /* HS_NO_NUMBER unless numbers give the places */
    bool has_ended;       /* with a smaller tower */
} hs_long_note;

/* Hands on the towers that have been kept, which are these runs. */
hstego_status hs_long_note_begin(hs_long_note *note, const hs_found *found,
                                 const hs_found_run *runs, size_t count, hs_error *error);
hstego_status hs_long_note_put(hs_long_note *note, const hs_towers *towers, hs_label label,
                               hs_error *error);
hstego_status hs_long_note_flaw(hs_long_note *note, const hs_flaw *flaw, hs_label label,
                                hs_error *error);

#endif
