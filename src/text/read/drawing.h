/* The parser of drawings: columns of numbers over a base line, with towers side by side. */
#ifndef HS_TEXT_READ_DRAWING_H
#define HS_TEXT_READ_DRAWING_H

#include "text/read/tower.h"

enum { HS_MOST_ABREAST = 16 };

/*
 * If `line` is a base line, gives the towers over it, none of which begins before `floor`, and
 * returns how many. They share their text, so the damaged ones are given too. They have their
 * numbers, and their positions stand end to end in `pegs`.
 */
size_t hs_parse_drawings(const char *line, const char *floor, uint8_t *pegs,
                         hs_text_tower towers[HS_MOST_ABREAST]);

#endif
