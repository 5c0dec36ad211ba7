#include "picture/read/grid.h"

#include <limits.h>
#include <stdlib.h>

bool hs_grid_contains(const hs_tower_grid *grid, hs_tower_cell cell)
{
    return cell.row >= grid->first.row && cell.row <= grid->last.row &&
           cell.column >= grid->first.column && cell.column <= grid->last.column;
}

/* Whether a page could hold both the cell and the grid so far. */
static bool has_room_for(const hs_tower_grid *grid, hs_tower_cell cell)
{
    const bool rows_fit = cell.row - grid->first.row < HS_GRID_MAX_ROWS &&
                          grid->last.row - cell.row < HS_GRID_MAX_ROWS;
    const bool columns_fit = cell.column - grid->first.column < HS_GRID_MAX_COLUMNS &&
                             grid->last.column - cell.column < HS_GRID_MAX_COLUMNS;

    return rows_fit && columns_fit;
}

uint32_t hs_grid_disks_at(const hs_tower_grid *grid, hs_tower_cell cell, uint32_t full)
{
    const hs_page_header *const header = grid->header;

    if (header == NULL)
        return has_room_for(grid, cell) ? full : 0;
    if (!hs_grid_contains(grid, cell))
        return 0;

    const uint32_t index = (uint32_t)cell.row * header->columns + (uint32_t)cell.column;
    return index < hs_header_count(header)
               ? hs_header_disks(header, hs_header_first(header) + index)
               : 0;
}

void hs_grid_set(hs_tower_grid *grid, hs_tower_cell cell, const hs_fit *tower)
{
    grid->towers[cell.row][cell.column] = *tower;
    if (cell.row < grid->first.row)
        grid->first.row = cell.row;
    if (cell.column < grid->first.column)
        grid->first.column = cell.column;
    if (cell.row > grid->last.row)
        grid->last.row = cell.row;
    if (cell.column > grid->last.column)
        grid->last.column = cell.column;
}

hs_fit hs_grid_expect(const hs_tower_grid *grid, hs_tower_cell from, hs_tower_cell to)
{
    hs_fit tower = *hs_tower_in(grid, from);

    tower.pose = hs_homography_moved(&tower.pose, (to.column - from.column) * HS_COLUMN_STEP,
                                     (to.row - from.row) * grid->row_step);
    return tower;
}

/* Judged from the nearest tower. */
static bool is_cropped(const hs_tower_grid *grid, const hs_layer *picture, hs_tower_cell cell)
{
    int nearest = INT_MAX;
    bool cropped = false;

    for (hs_tower_cell from = grid->first; from.row <= grid->last.row;
         from = hs_next_cell(grid, from)) {
        const int distance = abs(cell.row - from.row) + abs(cell.column - from.column);
        if (!hs_is_tower(hs_tower_in(grid, from)) || distance >= nearest)
            continue;

        const hs_homography pose = hs_grid_expect(grid, from, cell).pose;
        nearest = distance;
        cropped = !hs_layer_holds(picture, hs_homography_point(&pose, -HS_BASE_REACH, 0)) ||
                  !hs_layer_holds(picture, hs_homography_point(&pose, HS_BASE_REACH, 0));
    }
    return cropped;
}

void hs_grid_to_page(const hs_tower_grid *grid, const hs_ink *ink, hs_seen_page *page)
{
    page->rows = (uint32_t)(grid->last.row - grid->first.row + 1);
    page->columns = (uint32_t)(grid->last.column - grid->first.column + 1);
    for (hs_tower_cell cell = grid->first; cell.row <= grid->last.row;
         cell = hs_next_cell(grid, cell)) {
        const hs_fit *const tower = hs_tower_in(grid, cell);
        hs_seen_tower *const seen =
            &page->towers[cell.row - grid->first.row][cell.column - grid->first.column];

        if (hs_is_tower(tower)) {
            *seen = tower->seen;
            page->disks = tower->full;
        } else {
            seen->sight = is_cropped(grid, ink->pyramid->layers, cell) ? HS_CROPPED : HS_UNSEEN;
        }
    }
    hs_trim_seen(page);
}
