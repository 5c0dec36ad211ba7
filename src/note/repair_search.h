/* Gets the inner note out of a repaired one, and searches for what arrived does not show. */
#ifndef HS_NOTE_REPAIR_SEARCH_H
#define HS_NOTE_REPAIR_SEARCH_H

#include "note/repair_format.h"

/* It starts as all zeros. */
typedef struct hs_mending {
    bool has_header;
    bool may_have_parity; /* as a sealed note with repair but no header would */
    /* The rest is filled in. Without a header, the tag held or the parity leaves no doubt. */
    bool found;
    bool realigned; /* towers were lost or doubled, with no number to show it */
    hs_repair_shape shape;
    hs_buffer inner;
} hs_mending;

/* Says whether a key opens these bytes as a sealed note. */
typedef hstego_status hs_opens_fn(void *context, hs_span sealed, bool *opens, hs_error *error);

/* Both succeed unless memory runs out; `found` tells the outcome. */

/* Repairs the note as its header says, if it has one. */
hstego_status hs_mend_by_header(const hs_received *note, hs_mending *mending, hs_error *error);
/*
 * Looks for the parity of a note without a header. If `thorough`, it also allows for a lost header,
 * a missing tail, and one or two lost or doubled towers, within a fixed amount of work.
 */
hstego_status hs_mend_by_search(const hs_received *note, bool thorough, hs_opens_fn *opens,
                                void *context, hs_mending *mending, hs_error *error);

#endif
