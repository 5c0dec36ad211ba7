/* The grid that a page's towers form, with a fit for each cell that has been seen. */
#ifndef HS_PICTURE_READ_GRID_H
#define HS_PICTURE_READ_GRID_H

#include "picture/read/fit.h"

/* The first tower may turn out to be in any corner. */
enum { HS_GRID_ROWS = 2 * HS_GRID_MAX_ROWS - 1, HS_GRID_COLUMNS = 2 * HS_GRID_MAX_COLUMNS - 1 };

typedef struct hs_tower_cell {
    int row, column;
} hs_tower_cell;

typedef struct hs_tower_grid {
    const hs_page_header *header; /* or NULL */
    double row_step;              /* in pitches; 0 while only one row is known */
    hs_tower_cell first, last;    /* the corners of the page, or without a header of its towers */
    bool leaps;                   /* it may grow past an empty row or column */
    hs_fit towers[HS_GRID_ROWS][HS_GRID_COLUMNS];
    uint16_t tried[HS_GRID_ROWS][HS_GRID_COLUMNS]; /* a bit for each neighbour tried from */
} hs_tower_grid;

static inline const hs_fit *hs_fit_in(const hs_tower_grid *grid, hs_tower_cell cell)
{
    return &grid->towers[cell.row][cell.column];
}

/* By its row and column on the page, from 0. */
static inline const hs_fit *hs_grid_tower(const hs_tower_grid *grid, int row, int column)
{
    return &grid->towers[grid->first.row + row][grid->first.column + column];
}

/* The cell after `cell` in reading order, within the grid's columns. */
static inline hs_tower_cell hs_next_cell(const hs_tower_grid *grid, hs_tower_cell cell)
{
    return cell.column < grid->last.column ? (hs_tower_cell){cell.row, cell.column + 1}
                                           : (hs_tower_cell){cell.row + 1, grid->first.column};
}

/* Rows are sought at these steps. Marked pages of many disks have the least gap between rows. */
enum { HS_ROW_STEP_GUESSES = 8 };

static inline double hs_guess_row_step(uint32_t disks, int guess)
{
    return hs_full_height(disks) + (guess + 1) * HS_LEAST_ROW_GAP / 2;
}

bool hs_grid_contains(const hs_tower_grid *grid, hs_tower_cell cell);
/* The disks that a tower there should have, or 0 if the page can have no such cell. */
uint32_t hs_grid_disks_at(const hs_tower_grid *grid, hs_tower_cell cell, uint32_t full);
/* Enlarges the grid if need be. */
void hs_grid_set(hs_tower_grid *grid, hs_tower_cell cell, const hs_fit *tower);
/* Drops the towers outside these corners. */
void hs_grid_cut(hs_tower_grid *grid, hs_tower_cell first, hs_tower_cell last);
/* The tower in `from`, moved to where that in `to` would be on a flat page. */
hs_fit hs_grid_expect(const hs_tower_grid *grid, hs_tower_cell from, hs_tower_cell to);
/* The same from the nearest tower, which may be the cell's own. */
hs_fit hs_grid_guess(const hs_tower_grid *grid, hs_tower_cell cell);

/* Fills in the page's towers, its size, and where it lies in the picture. */
void hs_grid_to_page(const hs_tower_grid *grid, const hs_ink *ink, hs_seen_page *page);

#endif
