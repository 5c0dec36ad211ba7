/* A first tower for a marked page, found next to a line of beads, and the cell that it is in. */
#ifndef HS_PICTURE_READ_ANCHOR_H
#define HS_PICTURE_READ_ANCHOR_H

#include "picture/read/grid.h"
#include "picture/read/header_lines.h"

bool hs_find_anchor(hs_fitter *fitter, const hs_header_line *line, hs_fit *tower,
                    hs_tower_cell *cell);

#endif
