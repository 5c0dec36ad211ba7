/* Note -> message: finds the note's kind, and undoes repair, sealing, packing and compressing. */
#ifndef HS_NOTE_READER_H
#define HS_NOTE_READER_H

#include "note/bare.h"
#include "note/kind.h"
#include "note/mend.h"
#include "note/packed.h"
#include "note/sealed.h"

/* The first part must be all of the note, or at least this many bytes. */
enum { HS_NOTE_HEAD = HS_REPAIRED_MAX + 2 * HS_REPAIR_MAX_CHUNK / 8 };

typedef enum hs_course {
    HS_UNDECIDED,
    HS_COPYING, /* a bare or raw note */
    HS_UNPACKING,
    HS_UNSEALING,
    HS_SALVAGING, /* a damaged bare note, which will fail at its end */
    HS_DONE       /* a repaired note has been read, and whatever follows is ignored */
} hs_course;

/* The caller sets the first fields, and zeros the rest. It must not move once used. */
typedef struct hs_note_reader {
    hs_sink message;
    const hs_key *key;
    void (*ask_for_key)(void *context); /* may fill in `key` */
    void *context;
    bool raw;
    bool partial; /* pass on what a damaged bare note still holds */

    hs_course course;
    hs_mending mending;
    hs_body_reader body;
    hs_unpacker unpacker;
    hs_seal seal;
    hs_salvage salvage;
} hs_note_reader;

/*
 * Takes the next part of the note; all but the last are whole bytes. Where the fault is that chunks
 * are lost, which the caller knows better, it fails with HSTEGO_DAMAGED and perhaps no text.
 */
hstego_status hs_note_read(hs_note_reader *reader, const hs_received *part, hs_error *error);
void hs_note_reader_free(hs_note_reader *reader);

#endif
