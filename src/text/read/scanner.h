/* The third stage: tokens to finds. Whatever is no tower is cut into prose and scraps. */
#ifndef HS_TEXT_READ_SCANNER_H
#define HS_TEXT_READ_SCANNER_H

#include "text/parse/drawing.h"
#include "text/parse/margins.h"
#include "text/parse/tower.h"

/* The latest towers, as long as they are sound, alike, and without numbers. */
typedef struct hs_streak {
    hs_manner manner;
    uint32_t disks;
    uint64_t count;
} hs_streak;

/* Set the first two members, and zero the rest. */
typedef struct hs_scanner {
    hs_taker taker;
    hs_peg_order order;

    hs_find next; /* the place, the number and the setting of whatever is found next */
    hs_find open; /* prose or a scrap that may yet grow, unless its count is 0 */
    bool in_line; /* the line has more than bullets and margins */
    bool after_tower;
    uint32_t last_number;
    uint64_t number_line; /* of the number that waits for its tower */
    uint32_t brackets;    /* square ones, open around towers */
    bool in_array;        /* they were two deep */
    bool ends_open;       /* one was opened after the last find */
    hs_streak streak;

    hs_columns columns;
    uint64_t undrawn; /* no drawing starts before this token */
    hs_drawing drawing;
    hs_pile pile;
    uint8_t bits[HSTEGO_MAX_DISKS / 8];
} hs_scanner;

void hs_scanner_begin_source(hs_scanner *scanner, uint32_t source);
/* Uses up tokens until the window is empty or starved. */
hstego_status hs_scanner_run(hs_scanner *scanner, hs_window *window, bool ended, hs_error *error);
/* Takes lines that continue the streak and have been read elsewhere. */
hstego_status hs_scanner_take_clean(hs_scanner *scanner, const uint8_t *bits, size_t count,
                                    hs_error *error);
/* After the last source. */
hstego_status hs_scanner_finish(hs_scanner *scanner, hs_error *error);

#endif
