/* Says why towers make no note, or make one only by chance, and how else they may be read. */
#ifndef HS_API_BLAME_H
#define HS_API_BLAME_H

#include "api/diagnostics.h"

/*
 * Puts the flaws, or else the note's place, before what `error` says about the note as a whole, and
 * adds advice. Flaws that are `mended` are not to blame. With others, `error` may be empty.
 * Returns its status.
 */
hstego_status hs_blame(const hs_diagnostics *seen, bool mended, hs_error *error);

/* Fails if these towers, which spell text but have no check, may well be a puzzle. */
hstego_status hs_refuse_puzzle(const hs_diagnostics *seen, hs_error *error);

/* Whether the towers begin like a note when their pegs are taken in another order. */
bool hs_other_order_fits(const hs_diagnostics *seen);

/* Suggests an order of the pegs or an alphabet that would help, and returns whether it did. */
bool hs_advise_on_reading(const hs_diagnostics *seen, hs_error *error);

#endif
