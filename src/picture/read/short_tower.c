#include "picture/read/short_tower.h"

#include "picture/read/base.h"
#include "picture/read/neighbour.h"

static hs_fit fit_short_tower(hs_fitter *fitter, hs_fit expected)
{
    hs_fit start = expected, best = HS_NO_FIT;

    if (!hs_find_base_nearby(fitter->ink, &start.pose))
        return best;
    for (start.seen.disks = 1; start.seen.disks < start.full; start.seen.disks++) {
        hs_fit tower = start;

        hs_fit_tower(fitter, &tower, HS_BRIEF_FIT);
        if (hs_is_tower(&tower) && hs_count_cost(&tower) < hs_count_cost(&best))
            best = tower;
    }
    if (!hs_is_tower(&best))
        return best;
    expected.seen.disks = best.seen.disks;
    return hs_fit_neighbour_at(fitter, &expected, &best.pose);
}

/* True if a short tower, fitted from the full one in `from`, is the best for the cell. */
static bool try_cell(hs_fitter *fitter, hs_tower_grid *grid, hs_tower_cell from, hs_tower_cell cell)
{
    const hs_fit expected = hs_grid_expect(grid, from, cell), *const full = hs_fit_in(grid, cell);

    /* Squashed, a full tower can fit a short one well enough to seem clear. */
    if (full->seen.sight == HS_CLEAR && hs_is_settled(full, &expected))
        return false;

    hs_fit tower = fit_short_tower(fitter, expected);
    if (tower.seen.sight < (hs_is_stained(&tower, &expected) ? HS_CLEAR : HS_LIKELY) ||
        (hs_is_tower(full) && hs_count_cost(full) < hs_count_cost(&tower)))
        return false;
    /* Its low pegs show the pose less well than its neighbour does. */
    tower.pose.down = expected.pose.down;
    tower.pose.recession = expected.pose.recession;
    hs_grid_set(grid, cell, &tower);
    return true;
}

static bool has_full_tower(const hs_tower_grid *grid, hs_tower_cell cell, uint32_t full)
{
    return hs_grid_contains(grid, cell) && hs_fit_in(grid, cell)->seen.disks == full;
}

/* From the first full tower that is beside or above the cell. */
static bool seek_in_cell(hs_fitter *fitter, hs_tower_grid *grid, hs_tower_cell cell, uint32_t full)
{
    const hs_tower_cell neighbours[] = {
        {cell.row, cell.column - 1}, {cell.row, cell.column + 1}, {cell.row - 1, cell.column}};

    if (hs_grid_disks_at(grid, cell, full) == 0)
        return false;
    for (size_t i = 0; i < (grid->row_step == 0 ? 2 : HS_COUNT(neighbours)); i++)
        if (has_full_tower(grid, neighbours[i], full))
            return try_cell(fitter, grid, neighbours[i], cell);
    return false;
}

/* Below a single row, the row step is not known yet. */
static void seek_below(hs_fitter *fitter, hs_tower_grid *grid, hs_tower_cell above, uint32_t full)
{
    const hs_tower_cell cell = {above.row + 1, above.column};

    for (int i = 0; i < HS_ROW_STEP_GUESSES; i++) {
        grid->row_step = hs_guess_row_step(full, i);
        if (seek_in_cell(fitter, grid, cell, full)) {
            const hs_point origin = hs_fit_in(grid, cell)->pose.origin;
            grid->row_step = hs_homography_source(&hs_fit_in(grid, above)->pose, origin).y;
            return;
        }
    }
    grid->row_step = 0;
}

/* It is in the lowest row so far, or starts the next. A mirror puts it at either end. */
void hs_find_short_tower(hs_fitter *fitter, hs_tower_grid *grid, uint32_t full)
{
    const hs_tower_cell left = {grid->last.row, grid->first.column}, right = grid->last;

    for (int row = left.row; row <= left.row + 1; row++)
        for (int column = left.column - 1; column <= right.column + 1; column++)
            (void)seek_in_cell(fitter, grid, (hs_tower_cell){row, column}, full);
    if (grid->row_step == 0)
        seek_below(fitter, grid, left, full);
    if (grid->row_step == 0)
        seek_below(fitter, grid, right, full);
}
