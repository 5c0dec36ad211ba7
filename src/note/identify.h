/* Finds out what a note is: mends it, tells the kind inside, and looks for a key that opens it. */
#ifndef HS_NOTE_IDENTIFY_H
#define HS_NOTE_IDENTIFY_H

#include "note/cipher_key.h"
#include "note/kind.h"
#include "note/repair_search.h"

/* It starts as all zeros. */
typedef struct hs_note_info {
    hs_mending mending;
    hs_received inner; /* the note inside a mended one, or else the note itself */
    hs_kind kind;      /* of `inner` */
    bool unlocked;     /* the tag of its first chunk holds under `cipher` */
    hs_cipher_key cipher;
} hs_note_info;

/*
 * `note` is all of it, or more bytes than any repaired note has. `keys` may be NULL. It
 * replaces what `info` held, and fails only without memory.
 */
hstego_status hs_identify(const hs_received *note, hs_keyring *keys, hs_effort effort,
                          hs_note_info *info, hs_error *error);
void hs_note_info_free(hs_note_info *info);

/* Whether the note is not open, and looks like nothing but a sealed one. */
bool hs_needs_key(const hs_note_info *info);

/* What vouches for a note that can be read. */
hstego_origin hs_origin_of(const hs_note_info *info);

/* Whether the message stands in the note as it is: not sealed, compressed or among parity. */
bool hs_shows_message(const hs_note_info *info);

/* The inner note's kind in a few words, such as "a packed note that fails its check". */
const char *hs_describe_note(const hs_note_info *info);

#endif
