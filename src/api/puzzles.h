/* Puzzles to the caller's write callback. */
#ifndef HS_API_PUZZLES_H
#define HS_API_PUZZLES_H

#include "puzzle/parts.h"

/* The disks, alphabet and question that have been set on the handle. */
hs_puzzle_options hs_puzzle_options_of(const hstego *handle);

/*
 * A run like hstego_encode, in the handle's style: one part of each puzzle, each
 * on a page of its own. The key of puzzles that have names is one table.
 */
hstego_status hs_write_puzzles(hstego *handle, const hs_puzzle *puzzles, size_t count,
                               hs_puzzle_part part, hstego_write_fn *write, void *context);

#endif
