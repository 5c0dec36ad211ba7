/* Splits a note's bytes into towers. */
#ifndef HS_NOTE_SPLIT_H
#define HS_NOTE_SPLIT_H

#include "base/stream.h"
#include "hanoi/towers.h"

/* The bits after the note's last byte that make its last tower whole. */
typedef struct hs_filler {
    unsigned bits;
    uint64_t value;
} hs_filler;

/* The caller sets the first two fields, and zeros the rest. */
typedef struct hs_splitter {
    hs_tower_sink *towers;
    uint32_t disks; /* or HSTEGO_ALL_DISKS */
    hs_buffer rest; /* less than eight towers */
} hs_splitter;

hs_sink hs_splitter_sink(hs_splitter *splitter);
/* Splits what is left, with the filler after it. The last tower takes as many disks as remain. */
hstego_status hs_splitter_end(hs_splitter *splitter, hs_filler filler, hs_error *error);
void hs_splitter_free(hs_splitter *splitter);

#endif
