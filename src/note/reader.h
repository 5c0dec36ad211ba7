/* Note -> message: identifies the note, and undoes sealing, packing and compressing. */
#ifndef HS_NOTE_READER_H
#define HS_NOTE_READER_H

#include "note/identify.h"
#include "note/packed.h"
#include "note/salvage.h"
#include "note/sealed.h"

typedef enum hs_reader_state {
    HS_UNDECIDED,
    HS_COPYING, /* a bare or raw note */
    HS_UNPACKING,
    HS_UNSEALING,
    HS_SALVAGING, /* a damaged text, which will fail at its end */
    HS_DONE       /* a repaired note has been read, and whatever follows is ignored */
} hs_reader_state;

/* The caller sets the first fields, and zeros the rest. It must not move once used. */
typedef struct hs_note_reader {
    hs_sink message;
    hs_keyring *keys;
    bool (*request_key)(void *context); /* returns whether it has added to `keys` */
    void *context;
    bool sealed_only, raw;
    bool partial; /* pass on the text that a damaged note still holds */
    hs_effort effort;

    hs_reader_state state;
    hs_note_info info; /* valid before the first byte of the message is written */
    hs_body_reader body;
    hs_unpacker unpacker;
    hs_seal seal;
    hs_salvage salvage;
} hs_note_reader;

/*
 * Takes the next part from an hs_joiner. Where the fault is that towers are flawed, which the
 * caller knows better, it fails with HSTEGO_DAMAGED and perhaps no text.
 */
hstego_status hs_note_read(hs_note_reader *reader, const hs_received *part, hs_error *error);
void hs_note_reader_free(hs_note_reader *reader);

#endif
