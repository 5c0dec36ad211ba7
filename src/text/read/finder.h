/* Builds finds and hands them over. It keeps what one find tells about the next. */
#ifndef HS_TEXT_READ_FINDER_H
#define HS_TEXT_READ_FINDER_H

#include "text/find.h"

/* The latest towers, as long as they are sound, alike, and without numbers. */
typedef struct hs_streak {
    hs_manner manner;
    uint32_t disks;
    uint64_t count;
} hs_streak;

/* Set the taker, and zero the rest. */
typedef struct hs_finder {
    hs_taker taker;
    hs_find next;         /* the place, the number and the setting of whatever is found next */
    hs_find open;         /* prose or a scrap that may yet grow, unless its count is 0 */
    uint64_t number_line; /* of the number that waits for its tower */
    uint32_t last_number;
    uint32_t brackets; /* square ones, open around towers */
    bool in_array;     /* they were two deep */
    bool ends_open;    /* one was opened after the last find */
    hs_streak streak;
} hs_finder;

void hs_finder_begin_source(hs_finder *finder, uint32_t source);
/* A garbled find in the next place, for the caller to fill in. */
hs_find hs_finder_draft(const hs_finder *finder, hs_form form);
hstego_status hs_finder_put(hs_finder *finder, const hs_find *find, hs_error *error);
/* Clean lines that continue the streak. */
hstego_status hs_finder_put_clean(hs_finder *finder, const uint8_t *bits, size_t count,
                                  hs_error *error);
/* Ends the open find. Punctuation is dropped, but for "..." or "???", which may be for a tower. */
hstego_status hs_finder_close(hs_finder *finder, hs_error *error);
/* Also ends a number that nothing followed, since it may be all that is left of a tower. */
hstego_status hs_finder_close_number(hs_finder *finder, hs_error *error);
/* After the last source. */
hstego_status hs_finder_finish(hs_finder *finder, hs_error *error);

#endif
