/* The pages that pictures show, as runs. */
#ifndef HS_PICTURE_PAGES_RUNS_H
#define HS_PICTURE_PAGES_RUNS_H

#include "hanoi/run.h"
#include "picture/seen.h"

typedef struct hs_seen_pages {
    const hs_seen_page *at;
    size_t count;
    const char *const *names; /* of the sources, which towers count from 1 */
    hs_peg_order order;
} hs_seen_pages;

/* Gives the page as a run, and then its mirror image unless it is known to be none. */
hstego_status hs_put_page(const hs_seen_pages *pages, size_t index, hs_run_sink *sink,
                          hs_error *error);

#endif
