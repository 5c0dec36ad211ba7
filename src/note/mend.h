/* Getting the inner note out of a repaired one, also when its header or a chunk is gone. */
#ifndef HS_NOTE_MEND_H
#define HS_NOTE_MEND_H

#include "note/repaired.h"

/* It starts as all zeros. */
typedef struct hs_mending {
    bool has_header;
    bool found; /* the check held, and the rest is filled in */
    size_t parity;
    hs_buffer inner;
} hs_mending;

/* Both succeed unless memory runs out; `found` tells the outcome. */

/* Repairs the note as its header says, if it has one. */
hstego_status hs_mend(const hs_received *note, hs_mending *mending, hs_error *error);
/* Tries other shapes, a missing tail and one lost chunk, within a fixed amount of work. */
hstego_status hs_mend_by_search(const hs_received *note, hs_mending *mending, hs_error *error);

#endif
