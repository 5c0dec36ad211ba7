/* Random bytes and their parity, which pass for a sealed note with repair. */
#ifndef HS_NOTE_DECOY_H
#define HS_NOTE_DECOY_H

#include "note/padding.h"

/* If no sealed note has the sizing's number of towers, the error names one that some do. */
hstego_status hs_decoy_write(const hs_sizing *sizing, hs_sink note, hs_filler *filler,
                             hs_error *error);

#endif
