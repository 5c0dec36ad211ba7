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

/* How hard repair looks for what the towers don't show. */
typedef enum hs_effort {
    HS_GLANCE,  /* only for parity that is not all used up, which is far quicker to rule out */
    HS_QUICK,   /* as far as the towers are in their places */
    HS_THOROUGH /* also for a lost header, a missing tail, and one or two lost or doubled towers */
} hs_effort;

/* Says whether a key opens these bytes as a sealed note. */
typedef hstego_status hs_opens_fn(void *context, hs_span sealed, bool *opens, hs_error *error);

/* Both succeed unless memory runs out; `found` tells the outcome. */

/* Repairs the note as its header says, if it has one. */
hstego_status hs_mend_by_header(const hs_received *note, hs_mending *mending, hs_error *error);
/* Looks for the parity of a note without a header, within a fixed amount of work. */
hstego_status hs_mend_by_search(const hs_received *note, hs_effort effort, hs_opens_fn *opens,
                                void *context, hs_mending *mending, hs_error *error);

#endif
