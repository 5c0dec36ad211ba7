/* How a call uses the sources that were added to a handle. */
#ifndef HS_API_TAKE_H
#define HS_API_TAKE_H

#include "hanoi/towers.h"

/*
 * Hands the towers of one note to `sink`, without finishing it. If they may not be the whole note,
 * for a reason that no tower shows, `doubt` becomes that failure. Otherwise it is cleared.
 */
hstego_status hs_take_towers(hstego *handle, hs_tower_sink *sink, hs_error *doubt, hs_error *error);

/* Calls `read` as a public function that uses up the sources, however it ends. */
hstego_status hs_use_sources(hstego *handle, hstego_status (*read)(hstego *handle, void *context),
                             void *context);

#endif
