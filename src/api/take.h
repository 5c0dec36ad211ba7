/* How a call uses the sources that were added to a handle. */
#ifndef HS_API_TAKE_H
#define HS_API_TAKE_H

#include "hanoi/towers.h"
#include "sheet/style.h"

/* What is known of a note before its first tower. The caller sets `proof`, and zeros the rest. */
typedef struct hs_taken {
    hs_proof *proof; /* may be NULL */
    uint64_t bits;   /* in all its towers, or 0 if it is a long one */
    hs_error doubt;  /* a failure, if towers may be missing though none shows it */
} hs_taken;

/* Hands the towers of one note to `sink`, without finishing it. */
hstego_status hs_take_towers(hstego *handle, hs_tower_sink *sink, hs_taken *taken, hs_error *error);

/* Calls `read` as a public function that uses up the sources, however it ends. */
hstego_status hs_use_sources(hstego *handle, hstego_status (*read)(hstego *handle, void *context),
                             void *context);

#endif
