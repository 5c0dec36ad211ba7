/* What a note passes for. No cover's words give away that it holds one. */
#ifndef HS_PUZZLE_COVER_H
#define HS_PUZZLE_COVER_H

#include "puzzle/handout.h"

/* Fails with HSTEGO_MISUSE if the format can't carry the rest of the style. */
hstego_status hs_check_style(const hs_style *style, hs_error *error);

/*
 * Fills an empty handout with the sheet for towers of `disks` disks, and `warning` if they may not
 * read back from it. Whatever this returns, hs_handout_free follows.
 */
hstego_status hs_cover_make(hs_handout *handout, const hs_style *style, uint32_t disks,
                            hs_error *warning, hs_error *error);

#endif
