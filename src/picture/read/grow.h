/*
 * Grows a grid from one tower. Each gives the pose and appearance from which its neighbours are
 * fitted, so the page need not be flat.
 */
#ifndef HS_PICTURE_READ_GROW_H
#define HS_PICTURE_READ_GROW_H

#include "picture/read/grid.h"

/* Of a marked page, from the tower in a known cell. `first` is NULL if none was found. */
void hs_grow_marked_grid(hs_fitter *fitter, hs_tower_grid *grid, const hs_page_header *header,
                         const hs_fit *first, hs_tower_cell cell);
void hs_grow_grid(hs_fitter *fitter, hs_tower_grid *grid, const hs_fit *first);

#endif
