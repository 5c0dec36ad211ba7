/* Text -> towers. */
#ifndef HS_TEXT_TEXT_H
#define HS_TEXT_TEXT_H

#include "base/stream.h"
#include "hanoi/run.h"
#include "text/runs.h"

typedef struct hs_part_options {
    hs_peg_order order;
    uint32_t note;    /* which of several notes, from 1; with 0, several are an error */
    bool join;        /* several notes are one */
    bool loose;       /* not a note but separate positions: any sizes, in the order given */
    bool blank_fails; /* blank input is not the empty message, but has no towers */
} hs_part_options;

/*
 * Finds the runs of towers in `sources`, read one after another. A damaged or missing tower is an
 * entry for the sink, not a failure. Blank input has no runs; other input without towers fails.
 * `has_words` tells whether there was other text.
 */
hstego_status hs_text_read_runs(const hs_source *sources, size_t count,
                                const hs_part_options *options, hs_part_sink *sink, bool *has_words,
                                hs_error *error);
/* The same for separate positions, which go to `sink` as they stand. It is not finished. */
hstego_status hs_text_read_positions(const hs_source *sources, size_t count, hs_peg_order order,
                                     hs_tower_sink *sink, hs_error *error);

typedef struct hs_text_options {
    hs_peg_order order;
    bool loose;      /* separate positions: any sizes, in the order given */
    bool *has_words; /* unless NULL, it is set if there is any text */
} hs_text_options;

/* Gives the runs of one source, which may have none. */
hstego_status hs_text_read(const hs_source *source, const hs_text_options *options,
                           hs_run_sink *sink, hs_error *error);

#endif
