/* Message -> note: chooses the kind, and runs compressing, packing or sealing, and repair. */
#ifndef HS_NOTE_WRITER_H
#define HS_NOTE_WRITER_H

#include "note/keyring.h"
#include "note/padding.h"

typedef struct hs_note_plan {
    hs_keyring *keys;
    bool raw, compress;
    hs_sizing sizing;
} hs_note_plan;

/* Reads the message to its end and writes its note. */
hstego_status hs_note_write(const hs_note_plan *plan, const hs_source *message, hs_sink note,
                            hs_filler *filler, hs_error *error);

#endif
