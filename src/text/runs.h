/* The reader gives runs: towers of one notation and size, with like gaps between them. */
#ifndef HS_TEXT_RUNS_H
#define HS_TEXT_RUNS_H

#include "base/stream.h"
#include "text/entry.h"

/* Numbered towers are put in order in notes of up to this size. */
enum { HS_REORDERED_BYTES = 131727 };
/* A shorter repeat may be part of the message, so it does not count as a copy. */
enum { HS_COPY_TOWERS = 4 };

/* How likely a note begins at a tower, from least to most. */
typedef enum hs_cut {
    HS_NO_CUT,
    HS_DOUBT, /* beside an end of the run that is damaged or among words, or at a row of drawings */
    HS_PAUSE, /* after a blank line or the end of a source */
    HS_NEW_RUN
} hs_cut;

/* A run comes in parts, which are cut where a note might begin or end. */
typedef struct hs_part {
    hs_cut cut;
    uint32_t disks;
    uint64_t order; /* of its run in the input; a numbered one may come after later ones */
    uint64_t line;
    uint32_t source;
    bool quoted, numbered;
    bool repeated;    /* it is a copy of itself: each of its numbers came more than once */
    bool in_sentence; /* it is one tower among words */
} hs_part;

/* Takes each part and then its entries, which last only for the call. */
typedef struct hs_part_sink hs_part_sink;
struct hs_part_sink {
    hstego_status (*begin)(hs_part_sink *sink, const hs_part *part, hs_error *error);
    hstego_status (*put)(hs_part_sink *sink, const hs_entry *entry, hs_error *error);
};

/* Joins parts end to end for a tower sink, and keeps its rule that only the last may be smaller. */
typedef struct hs_run_joiner {
    hs_part_sink runs;
    hs_tower_sink *towers;
    const hs_source *sources;
    bool sound_only; /* the others are left out */
    uint32_t disks, part_disks;
    hs_entry small; /* waits to see whether it is the last, unless its count is 0 */
    uint8_t data[HSTEGO_MAX_DISKS];
} hs_run_joiner;

void hs_run_joiner_open(hs_run_joiner *joiner, const hs_source *sources, hs_tower_sink *towers);
/* Hands on a smaller last tower. The tower sink is not finished. */
hstego_status hs_run_joiner_finish(hs_run_joiner *joiner, hs_error *error);

#endif
