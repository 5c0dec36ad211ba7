/* Cuts a note's bytes into towers. */
#ifndef HS_API_CUTTER_H
#define HS_API_CUTTER_H

#include "hanoi/towers.h"
#include "note/writer.h"

/* The caller sets the first two fields, and zeros the rest. */
typedef struct hs_cutter {
    hs_tower_sink *towers;
    uint32_t disks; /* or HSTEGO_ALL_DISKS */
    hs_buffer rest; /* less than eight towers */
} hs_cutter;

hs_sink hs_cutter_sink(hs_cutter *cutter);
/* Cuts what is left, with the filler after it. The last tower takes as many disks as remain. */
hstego_status hs_cutter_end(hs_cutter *cutter, hs_filler filler, hs_error *error);
void hs_cutter_free(hs_cutter *cutter);

#endif
