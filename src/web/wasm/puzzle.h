/* Puzzles for the page, as `hstego puzzle` makes them. */
#ifndef HS_WEB_PUZZLE_H
#define HS_WEB_PUZZLE_H

#include "api/puzzles.h"
#include "puzzle/grid.h"

/*
 * Writes one part of the puzzle whose answer is `text`, or of each in the class list that it is.
 * `story` is the setter's own words, or NULL.
 */
HSTEGO_API hstego_status hs_web_write_puzzles(hstego *handle, const uint8_t *text, size_t size,
                                              bool is_list, const char *story, hs_question question,
                                              bool has_legend, hs_puzzle_part part);

/* For the host, while it splits a class list. `cell` is a string. */
HSTEGO_API hstego_status hs_web_add_cell(hs_grid *grid, size_t row, size_t column, const char *cell,
                                         hs_error *error);
HSTEGO_API hstego_status hs_web_refuse_quote(size_t row, hs_error *error);

#endif
