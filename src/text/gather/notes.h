/* Counts the notes in the input, drops those that only repeat one, and lets the chosen through. */
#ifndef HS_TEXT_GATHER_NOTES_H
#define HS_TEXT_GATHER_NOTES_H

#include "text/gather/outlet.h"

enum { HS_NOTES_REMEMBERED = 64 };

typedef struct hs_note {
    uint64_t line, towers;
    uint32_t source, disks;
    bool quoted;     /* or numbered, so that a repeat of it is none */
    bool kept;       /* it is sound, and all its bits are in the buffer */
    size_t at, bits; /* there: bytes before it, and its size */
} hs_note;

typedef struct hs_notes {
    hs_reading reading;
    uint64_t count; /* that have ended and are no repeats */
    hs_note seen[HS_NOTES_REMEMBERED];
    hs_buffer kept;

    hs_note current;
    bool open;
    bool withheld; /* it is wanted, unless it turns out to be a repeat */
    hs_outlet outlet;
} hs_notes;

/* `notes` must be all zeros. The taker calls hs_notes_take. */
hs_taker hs_notes_open(hs_notes *notes, const hs_source *sources, const hs_reading *reading,
                       hs_tower_sink *sink);
void hs_notes_begin(hs_notes *notes, uint32_t disks, bool quoted);
hstego_status hs_notes_take(hs_notes *notes, const hs_find *find, hs_error *error);
/* Does nothing if no note is open. */
hstego_status hs_notes_end(hs_notes *notes, hs_error *error);
/* Fails if the reading did not choose among the notes that there are. */
hstego_status hs_notes_finish(hs_notes *notes, hs_error *error);
void hs_notes_free(hs_notes *notes);

#endif
