/* Picks from the list of notes what the settings ask for, and hands it to whoever reads it. */
#ifndef HS_API_PICK_H
#define HS_API_PICK_H

#include "choose/choose.h"

/* Takes notes one after another. Implementations put this struct first in their own. */
typedef struct hs_note_taker hs_note_taker;
struct hs_note_taker {
    /* Gives the sink for a note's towers, which is not finished. `note` is NULL for a long one. */
    hstego_status (*begin)(hs_note_taker *taker, const hs_listed_note *note, hs_tower_sink **sink,
                           hs_error *error);
    /* May be NULL. Follows a `begin` that succeeded, with how handing over the towers went. */
    hstego_status (*end)(hs_note_taker *taker, hstego_status status, hs_error *error);
    /* May be NULL. Returns whether it has got a key that could open the note. */
    bool (*request_key)(hs_note_taker *taker, const hs_listed_note *locked);
    bool takes_every_note;
    bool sealed_only; /* a proven note that is not sealed with the key is passed over */
};

/* The caller sets the first two fields, and zeros the rest. */
typedef struct hs_picker {
    hstego *handle;
    hs_note_taker *taker;
    hs_note_list list;
    uint64_t listed, taken;
    bool has_whole, has_locked, has_open, may_lack_page;
    hs_error summary; /* a line for each of the first notes */
} hs_picker;

/* Lists the notes in the first `runs` runs, and hands over those that are asked for. */
hstego_status hs_pick_among(hs_picker *picker, const hs_found *found, size_t runs, hs_error *error);
/* Lists a long note that begins at `place`, and says whether it is asked for. */
hstego_status hs_pick_long(hs_picker *picker, const hs_place *place, bool *wanted, hs_error *error);
/* Fails if the note that is asked for was not there. */
hstego_status hs_pick_end(const hs_picker *picker, hs_error *error);

#endif
