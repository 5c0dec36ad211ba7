/* What is left of the text in a damaged note, bare or masked. */
#ifndef HS_NOTE_SALVAGE_H
#define HS_NOTE_SALVAGE_H

#include "note/received.h"

enum { HS_SALVAGE_WINDOW = 16 };

/* Passes on the text, with U+FFFD for each character that is lost. */
typedef struct hs_salvage {
    hs_sink message;
    bool masked;
    uint64_t place; /* of the window in the masked body; only its parity matters */
    uint8_t window[HS_SALVAGE_WINDOW];
    size_t size;
    bool broken;          /* the last character was replaced, and its remains may follow */
    size_t text, spoiled; /* bytes so far */
} hs_salvage;

/* Takes a note's first part, from which it tells whether the text is masked. */
hstego_status hs_salvage_begin(hs_salvage *salvage, const hs_received *note, hs_error *error);
hstego_status hs_salvage_add(hs_salvage *salvage, const hs_received *part, hs_error *error);

/* Whether what is left of a damaged note is mostly text, masked or not. */
bool hs_is_partly_text(const hs_received *note);
/* Whether it is nearly all masked text, which not one sealed note in a million looks like. */
bool hs_is_masked_text(const hs_received *note);

#endif
