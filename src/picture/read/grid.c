#include "picture/read/grid.h"

#include <limits.h>
#include <stdlib.h>

enum { TIP_SAMPLES = 8 };
#define TIP_REACH 0.2 /* pitches */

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

void hs_grid_cut(hs_tower_grid *grid, hs_tower_cell first, hs_tower_cell last)
{
    grid->first = first;
    grid->last = last;
    for (int row = 0; row < HS_GRID_ROWS; row++)
        for (int column = 0; column < HS_GRID_COLUMNS; column++)
            if (!hs_grid_contains(grid, (hs_tower_cell){row, column}))
                grid->towers[row][column] = (hs_fit){0};
}

hs_fit hs_grid_expect(const hs_tower_grid *grid, hs_tower_cell from, hs_tower_cell to)
{
    hs_fit tower = *hs_fit_in(grid, from);

    tower.pose = hs_homography_moved(&tower.pose, (to.column - from.column) * HS_COLUMN_STEP,
                                     (to.row - from.row) * grid->row_step);
    return tower;
}

hs_fit hs_grid_guess(const hs_tower_grid *grid, hs_tower_cell cell)
{
    hs_tower_cell nearest = cell;
    int least = INT_MAX;

    for (hs_tower_cell from = grid->first; from.row <= grid->last.row;
         from = hs_next_cell(grid, from)) {
        const int distance = abs(cell.row - from.row) + abs(cell.column - from.column);
        if (hs_is_tower(hs_fit_in(grid, from)) && distance < least) {
            least = distance;
            nearest = from;
        }
    }
    return least == INT_MAX ? HS_NO_FIT : hs_grid_expect(grid, nearest, cell);
}

static bool is_cropped(const hs_tower_grid *grid, const hs_layer *picture, int row, int column)
{
    const hs_fit tower = hs_grid_guess(grid, (hs_tower_cell){row, column});
    const hs_point corners[] = {
        {-HS_BASE_REACH, 0}, {HS_BASE_REACH, 0}, {0, -hs_full_height(tower.full)}};

    for (size_t i = 0; i < HS_COUNT(corners); i++)
        if (!hs_layer_holds(picture, hs_homography_point(&tower.pose, corners[i].x, corners[i].y)))
            return true;
    return false;
}

/* Whether no tower is there: the picture has room for one, or paper at its `tip`. */
static bool is_empty(const hs_tower_grid *grid, const hs_ink *ink, hs_tower_cell cell, hs_point tip)
{
    const hs_layer *const picture = ink->pyramid->layers;
    const hs_fit tower = hs_grid_guess(grid, cell);
    const hs_sampler sampler =
        hs_sampler_for(ink, hs_homography_scale(&tower.pose), HS_LAYER_PITCH);

    if (!is_cropped(grid, picture, cell.row, cell.column))
        return true;
    /* A diagonal crosses both a base and a peg. */
    for (int step = -TIP_SAMPLES; step <= TIP_SAMPLES; step++) {
        const hs_point at =
            hs_along(tip, (hs_point){TIP_REACH, TIP_REACH}, (double)step / TIP_SAMPLES);

        if (!hs_layer_holds(picture, hs_homography_point(&tower.pose, at.x, at.y)) ||
            hs_ink_at(&sampler, &tower.pose, at.x, at.y) > tower.appearance.inks[HS_PEG_PART] / 3)
            return false;
    }
    return true;
}

static uint8_t find_ends(const hs_tower_grid *grid, const hs_ink *ink, uint32_t disks)
{
    const hs_tower_cell first = grid->first, last = grid->last;
    const int row = (first.row + last.row) / 2, column = (first.column + last.column) / 2;
    const double side = HS_BASE_REACH - TIP_REACH, top = TIP_REACH - hs_full_height(disks);
    unsigned ends = 0;

    ends |= is_empty(grid, ink, (hs_tower_cell){row, first.column - 1}, (hs_point){side, 0})
                ? HS_LEFT_END
                : 0;
    ends |= is_empty(grid, ink, (hs_tower_cell){row, last.column + 1}, (hs_point){-side, 0})
                ? HS_RIGHT_END
                : 0;
    if (grid->row_step > 0) {
        ends |= is_empty(grid, ink, (hs_tower_cell){first.row - 1, column}, (hs_point){0, 0})
                    ? HS_TOP_END
                    : 0;
        ends |= is_empty(grid, ink, (hs_tower_cell){last.row + 1, column}, (hs_point){0, top})
                    ? HS_BOTTOM_END
                    : 0;
    }
    return (uint8_t)ends;
}

static hs_point find_focus(const hs_tower_grid *grid, const hs_layer *picture)
{
    const hs_tower_cell middle = {(grid->first.row + grid->last.row) / 2,
                                  (grid->first.column + grid->last.column) / 2};
    const hs_fit tower = hs_grid_guess(grid, middle);
    const double row_step = fmax(grid->row_step, hs_full_height(tower.full) + HS_LEAST_ROW_GAP);
    const hs_point at = hs_homography_source(
        &tower.pose, (hs_point){picture->pixels.width / 2.0, picture->pixels.height / 2.0});

    return (hs_point){middle.column - grid->first.column + at.x / HS_COLUMN_STEP,
                      middle.row - grid->first.row + at.y / row_step};
}

void hs_grid_to_page(const hs_tower_grid *grid, const hs_ink *ink, hs_seen_page *page)
{
    const hs_layer *const picture = ink->pyramid->layers;

    page->rows = (uint32_t)(grid->last.row - grid->first.row + 1);
    page->columns = (uint32_t)(grid->last.column - grid->first.column + 1);
    for (hs_tower_cell cell = grid->first; cell.row <= grid->last.row;
         cell = hs_next_cell(grid, cell)) {
        const hs_fit *const tower = hs_fit_in(grid, cell);
        hs_seen_tower *const seen =
            &page->towers[cell.row - grid->first.row][cell.column - grid->first.column];
        const bool cropped = is_cropped(grid, picture, cell.row, cell.column);

        if (!hs_is_tower(tower)) {
            seen->sight = cropped ? HS_CROPPED : HS_UNSEEN;
            continue;
        }
        *seen = tower->seen;
        page->disks = tower->full;
        /* The edge of the picture may have cut off its top disks. */
        if (cropped)
            hs_doubt_seen(seen);
    }
    page->ends = find_ends(grid, ink, page->disks);
    page->focus = find_focus(grid, picture);
    hs_trim_seen(page);
}
