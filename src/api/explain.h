/* Shows how each tower is read and what kind of note they make, as data for a front end to word. */
#ifndef HS_API_EXPLAIN_H
#define HS_API_EXPLAIN_H

#include "api/tower_rows.h"

typedef struct hs_explanation {
    bool complete; /* all the rows have come, and the rest is filled in */
    uint64_t towers, flaws;
    uint32_t disks;       /* 0 if no tower shows them */
    const char *alphabet; /* its name, "" for one's own characters, or NULL for a note */
    bool repaired;
    bool shows_message; /* the rows' characters are those of a note's message */
    const char *kind;   /* in a few words; of a repaired note, the kind inside */
    hs_advice instead;  /* other ways to read the towers */
} hs_explanation;

/*
 * Reads the added sources as hstego_decode does, but needs no key. It gives a row for each tower as
 * it arrived, and then one with `mended` for each that repair restores. If towers are flawed past
 * mending, it fails after the explanation is complete.
 */
hstego_status hs_explain_towers(hstego *handle, hs_row_fn *callback, void *context,
                                hs_explanation *explanation);

#endif
