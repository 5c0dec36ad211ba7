/* What a setter hands out: a puzzle's sheet, its key and its hints. */
#ifndef HS_PUZZLE_PARTS_H
#define HS_PUZZLE_PARTS_H

#include "puzzle/handout.h"
#include "puzzle/puzzle.h"

typedef enum hs_puzzle_part { HS_PUZZLE_SHEET, HS_PUZZLE_KEY, HS_PUZZLE_HINTS } hs_puzzle_part;

/*
 * Both fill an empty handout, which the puzzles must outlive. Whatever they return, hs_handout_free
 * follows.
 */

hstego_status hs_handout_make(hs_handout *handout, const hs_puzzle *puzzle, hs_puzzle_part part,
                              const hs_style *style, hs_error *error);
/* A row for each of a class's puzzles. */
hstego_status hs_class_key_make(hs_handout *handout, const hs_puzzle *puzzles, size_t count,
                                const hs_style *style, hs_error *error);

#endif
