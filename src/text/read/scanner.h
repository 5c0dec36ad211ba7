/* The third stage: tokens to finds. Whatever is no tower is cut into prose and scraps. */
#ifndef HS_TEXT_READ_SCANNER_H
#define HS_TEXT_READ_SCANNER_H

#include "text/parse/drawing.h"
#include "text/parse/margins.h"
#include "text/parse/tower.h"
#include "text/read/finder.h"

/* Set the finder's taker and the order, and zero the rest. */
typedef struct hs_scanner {
    hs_finder finder;
    hs_peg_order order;
    bool in_line; /* the line has more than bullets and margins */
    bool after_tower;
    uint32_t bullets; /* on this line */
    hs_columns columns;
    uint64_t undrawn; /* no drawing starts before this token */
    hs_drawing drawing;
    hs_pile pile;
    uint8_t bits[HSTEGO_MAX_DISKS / 8];
} hs_scanner;

/* Uses up tokens until the window is empty or starved. */
hstego_status hs_scanner_run(hs_scanner *scanner, hs_window *window, bool ended, hs_error *error);

#endif
