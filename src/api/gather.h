/* Gathers the runs of a handle's sources in bounded memory, and has notes picked from them. */
#ifndef HS_API_GATHER_H
#define HS_API_GATHER_H

#include "api/pick.h"

/* Hands the notes that the settings ask for to `taker`. */
hstego_status hs_take_notes(hstego *handle, hs_note_taker *taker, hs_error *error);

#endif
