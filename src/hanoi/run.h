/*
 * Runs: what text/ and picture/ find, and all that choose/ knows of them. A run is towers that
 * stand together, such as a stretch of text or a page. Readers don't decide what a note is.
 */
#ifndef HS_HANOI_RUN_H
#define HS_HANOI_RUN_H

#include "hanoi/towers.h"

#define HS_NO_NUMBER UINT32_MAX

/* How sure a reader is of a tower. Only a proof can make use of one that is less than certain. */
typedef enum hs_certainty { HS_GUESSED, HS_PROBABLE, HS_CERTAIN } hs_certainty;

/* What a run shows of itself, before its towers. Text has only the first three, and the total. */
typedef struct hs_run {
    uint32_t disks; /* of each tower but the last, which may have fewer */
    /* Only a pause, such as a blank line, parts it from the run before. It joins that unproven. */
    bool goes_on;
    bool quoted;

    bool pictured;
    bool whole;           /* a border or marks show that it has all its towers */
    bool mirror_image;    /* it is the run before, read the other way round */
    uint32_t page, pages; /* from 1; both 0 unless the page shows them */
    uint32_t total;       /* towers in the whole note, or 0 unless the run shows that */
} hs_run;

/* What is known of a tower besides its position. */
typedef struct hs_label {
    uint32_t number; /* as written beside it, or HS_NO_NUMBER. In a batch, the others count on. */
    hs_certainty certainty;
} hs_label;

/*
 * Takes each run and then its towers, at least one, in the order of the input. A run never spans
 * two sources. Arguments last only for the call. Implementations put this struct first, and those
 * that only take text may have no `begin`.
 */
typedef struct hs_run_sink hs_run_sink;
struct hs_run_sink {
    hstego_status (*begin)(hs_run_sink *sink, const hs_run *run, hs_error *error);
    hstego_status (*put)(hs_run_sink *sink, const hs_towers *towers, hs_label label,
                         hs_error *error);
    /* One damaged tower. Missing ones are not given, since the numbers show them. */
    hstego_status (*flaw)(hs_run_sink *sink, const hs_flaw *flaw, hs_label label, hs_error *error);
};

/* Hands a legal position to `sink`: as a tower if it is on the shortest game, else as a flaw. */
hstego_status hs_put_position(hs_run_sink *sink, const uint8_t *pegs, uint32_t disks,
                              const hs_place *place, hs_label label, hs_error *error);

#endif
