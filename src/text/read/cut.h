/* Cut: towers, and the damaged ones in their gaps -> runs. */
#ifndef HS_TEXT_READ_CUT_H
#define HS_TEXT_READ_CUT_H

#include "text/read/fold.h"
#include "text/read/tower.h"
#include "text/text.h"

/* How many gaps on each side of one show what is usual there. */
enum { HS_NEIGHBOURS = 2 };

/* The run that is being handed on. It lasts from one window to the next. */
typedef struct hs_cutter {
    hs_run_sink *sink;
    const hs_text_options *options;
    const hs_window *window;
    uint8_t *pegs; /* scratch room for HSTEGO_MAX_DISKS */

    bool is_open;
    hs_text_tower last; /* its text may have left the window */
    hs_place place;
    bool quoted;
    bool shows_counts; /* the numbers before its towers are their move counts */
    bool has_damage;
    int open_brackets;
    size_t sound_in_a_row;
} hs_cutter;

/*
 * Hands on the towers that are not done, and the damage from `part.start` on, as far as they begin
 * within `part`. Moves `part.start` past them.
 */
hstego_status hs_cut(hs_cutter *cutter, hs_text_towers *found, hs_stretch *part, hs_error *error);
/* Hands on sound towers that go on from the last, as those of the fast path do. */
hstego_status hs_cut_more(hs_cutter *cutter, const hs_towers *towers, hs_error *error);
/* Ends the run, if one is open. */
hstego_status hs_end_run(hs_cutter *cutter, hs_error *error);

#endif
