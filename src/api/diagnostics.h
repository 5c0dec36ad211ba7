/* Watches towers on their way from a reader, and keeps what is needed to say what went wrong. */
#ifndef HS_API_DIAGNOSTICS_H
#define HS_API_DIAGNOSTICS_H

#include "base/buffer.h"
#include "hanoi/towers.h"

enum { HS_SAMPLE_PEGS = 1024, HS_FLAWS_LISTED = 6 };

/* It must not move once begun. */
typedef struct hs_diagnostics {
    hs_tower_sink towers;
    /* If it takes no flaws, it gets nothing after the first. If it is NULL, none is reported. */
    hs_tower_sink *next;
    const hstego *handle;

    uint64_t count;      /* towers so far, the flawed ones too */
    uint32_t disks;      /* 0 until known */
    uint32_t last_disks; /* of the latest */
    bool has_place;
    hs_place first_place, last_place;
    uint64_t flaws;
    hs_error listed;  /* the first few flaws */
    hs_buffer sample; /* the first positions end to end; HS_PEGS for each disk of an illegal one */
} hs_diagnostics;

void hs_diagnostics_begin(hs_diagnostics *seen, const hstego *handle, hs_tower_sink *next);
void hs_diagnostics_free(hs_diagnostics *seen);

/* "tower 3 is damaged: ..." or "towers 3 to 5 are missing", where `first` counts from 1. */
void hs_describe_flaw(hs_error *report, const hs_flaw *flaw, uint64_t first);

#endif
