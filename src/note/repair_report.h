/* Compares a repaired note as it arrived with the one that was sent, tower by tower. */
#ifndef HS_NOTE_REPAIR_REPORT_H
#define HS_NOTE_REPAIR_REPORT_H

#include "note/repair_search.h"

typedef enum hs_harm { HS_UNHARMED, HS_WRONG, HS_UNREADABLE, HS_MISSING, HS_DOUBLED } hs_harm;

/* Towers count from 0. */
typedef struct hs_mended_tower {
    hs_harm harm;
    size_t sent;     /* its place in the note */
    size_t received; /* its place among the towers that arrived, or where it is missing */
    uint64_t moves;  /* as it was sent, with zeros for any filler bits */
} hs_mended_tower;

typedef hstego_status hs_mended_fn(void *context, const hs_mended_tower *tower, hs_error *error);

/* Calls back for each tower that repair has made up for, in order. */
hstego_status hs_list_mended(const hs_received *note, const hs_mending *mending,
                             hs_mended_fn *callback, void *context, hs_error *error);

/* "wrong", "damaged", "missing" or "doubled". */
const char *hs_harm_name(hs_harm harm);

#endif
