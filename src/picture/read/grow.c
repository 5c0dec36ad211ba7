#include "picture/read/grow.h"

#include <string.h>

#include "base/memory.h"
#include "picture/read/base.h"
#include "picture/read/identify.h"
#include "picture/read/neighbour.h"
#include "picture/read/short_tower.h"

enum {
    MOST_REACH = 3, /* cells, across covered towers */
    WITNESSES = 10, /* the most towers that decide the number of disks */
    STEP_WITNESSES = 5
};
#define MOST_STEP_CHANGE 1.3 /* times the least row step; a longer one spans a covered tower */
/* The height of a full page's grid, over its width. */
#define LEAST_SHAPE 0.95
#define MOST_SHAPE 1.9

static const hs_tower_cell directions[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

/* Text outside the grid can pass for a stained tower. */
static bool may_enlarge_grid(const hs_fit *tower, const hs_fit *expected, int reach)
{
    return !hs_is_stained(tower, expected) || (reach == 1 && tower->seen.sight >= HS_LIKELY);
}

/* Whether a tower there would leave a whole row or column empty. */
static bool lies_apart(const hs_tower_grid *grid, hs_tower_cell cell)
{
    return cell.row < grid->first.row - 1 || cell.row > grid->last.row + 1 ||
           cell.column < grid->first.column - 1 || cell.column > grid->last.column + 1;
}

/* Tries the cell that is `reach` away from a tower in a direction, once. True if it has a tower. */
static bool grow_towards(hs_fitter *fitter, hs_tower_grid *grid, hs_tower_cell from,
                         size_t direction, int reach)
{
    const hs_tower_cell to = {from.row + reach * directions[direction].row,
                              from.column + reach * directions[direction].column};
    const uint32_t disks = hs_grid_disks_at(grid, to, hs_fit_in(grid, from)->full);
    const uint16_t bit = (uint16_t)(1U << (HS_COUNT(directions) * (size_t)(reach - 1) + direction));

    if (disks == 0 || (grid->tried[to.row][to.column] & bit) != 0 ||
        hs_fit_in(grid, to)->seen.sight >= HS_LIKELY || (lies_apart(grid, to) && !grid->leaps))
        return false;
    grid->tried[to.row][to.column] |= bit;

    hs_fit expected = hs_grid_expect(grid, from, to);
    expected.seen.disks = (uint8_t)disks;
    const hs_fit tower = hs_fit_neighbour(fitter, &expected);
    if (!hs_is_tower(&tower) ||
        !(hs_grid_contains(grid, to) || may_enlarge_grid(&tower, &expected, reach)))
        return false;

    const hs_fit best = hs_better_fit(*hs_fit_in(grid, to), tower);
    hs_grid_set(grid, to, &best);
    return true;
}

/* Longer steps are less sure, so they wait until no shorter one is left. */
static void grow(hs_fitter *fitter, hs_tower_grid *grid)
{
    const size_t ways = grid->row_step > 0 ? HS_COUNT(directions) : 2;

    for (int reach = 1; reach <= MOST_REACH;) {
        bool grown = false;

        for (hs_tower_cell cell = grid->first; cell.row <= grid->last.row && !(grown && reach > 1);
             cell = hs_next_cell(grid, cell))
            for (size_t way = 0; way < ways && hs_is_tower(hs_fit_in(grid, cell)); way++)
                grown |= grow_towards(fitter, grid, cell, way, reach);
        reach = grown ? 1 : reach + 1;
    }
}

/*
 * Past an empty row or column lies more of this page, if something covers that line, or else
 * another page that happens to be in step. Two pages together have not the shape of one.
 */
static void grow_past_gaps(hs_fitter *fitter, hs_tower_grid *grid)
{
    const hs_tower_cell first = grid->first, last = grid->last;

    grid->leaps = true;
    grow(fitter, grid);

    const int rows = grid->last.row - grid->first.row + 1;
    const int columns = grid->last.column - grid->first.column + 1;
    const double shape = rows * grid->row_step / (columns * HS_COLUMN_STEP);
    const bool wider = columns > last.column - first.column + 1;
    const bool taller = rows > last.row - first.row + 1;
    if ((wider && (shape < LEAST_SHAPE || columns > HS_MAX_COLUMNS)) ||
        (taller && shape > MOST_SHAPE))
        hs_grid_cut(grid, first, last);
}

void hs_grow_marked_grid(hs_fitter *fitter, hs_tower_grid *grid, const hs_page_header *header,
                         const hs_fit *first, hs_tower_cell cell)
{
    const hs_sizes sizes = hs_header_sizes(header);

    memset(grid, 0, sizeof *grid);
    grid->header = header;
    grid->row_step = sizes.row / sizes.pitch;
    grid->last = (hs_tower_cell){(int)hs_header_rows(header) - 1, (int)header->columns - 1};
    if (first != NULL)
        hs_grid_set(grid, cell, first);
    grow(fitter, grid);
}

/* How far it is to the next tower above (`side` -1) or below (1), or HUGE_VAL. */
static double find_row_step(hs_fitter *fitter, const hs_fit *from, int side)
{
    for (int i = 0; i < HS_ROW_STEP_GUESSES; i++) {
        hs_fit expected = *from;

        expected.pose =
            hs_homography_moved(&from->pose, 0, side * hs_guess_row_step(from->full, i));
        if (!hs_find_base(fitter->ink, &expected.pose))
            continue;

        const hs_fit tower = hs_fit_neighbour_at(fitter, &expected, &expected.pose);
        if (tower.seen.sight < HS_LIKELY || hs_is_stained(&tower, &expected))
            continue;

        const double there = hs_homography_source(&from->pose, tower.pose.origin).y;
        const double back = hs_homography_source(&tower.pose, from->pose.origin).y;
        return side * (tower.seen.sight == HS_CLEAR ? (there - back) / 2 : there);
    }
    return HUGE_VAL;
}

/* The geometric mean. A grid that has no towers to spare has no bound. */
static double most_witness_misfit(const hs_tower_grid *grid)
{
    double sum = 0, count = 0;

    for (hs_tower_cell cell = grid->first; cell.row <= grid->last.row;
         cell = hs_next_cell(grid, cell)) {
        if (hs_is_tower(hs_fit_in(grid, cell))) {
            sum += log(hs_fit_in(grid, cell)->misfit + HS_LEAST_MISFIT);
            count++;
        }
    }
    return count > WITNESSES ? exp(sum / count) : HUGE_VAL;
}

/* From 1 to WITNESSES towers that fit no worse than usual. */
static size_t list_witnesses(const hs_tower_grid *grid, const hs_fit *witnesses[WITNESSES])
{
    const double most_misfit = most_witness_misfit(grid);
    size_t count = 0;

    for (hs_tower_cell cell = grid->first; cell.row <= grid->last.row;
         cell = hs_next_cell(grid, cell)) {
        const hs_fit *const tower = hs_fit_in(grid, cell);
        if (count < WITNESSES && hs_is_tower(tower) && tower->misfit <= most_misfit)
            witnesses[count++] = tower;
    }
    return count;
}

/* The mean of the steps from the witnesses, or 0 if there is no other row. */
static double measure_row_step(hs_fitter *fitter, const hs_tower_grid *grid)
{
    const hs_fit *witnesses[WITNESSES];
    const size_t count = 2 * hs_min(list_witnesses(grid, witnesses), STEP_WITNESSES);
    double steps[2 * STEP_WITNESSES], least = HUGE_VAL, sum = 0, terms = 0;

    for (size_t i = 0; i < count; i++) {
        steps[i] = find_row_step(fitter, witnesses[i / 2], i % 2 ? 1 : -1);
        least = fmin(least, steps[i]);
    }
    for (size_t i = 0; i < count; i++) {
        if (steps[i] < MOST_STEP_CHANGE * least) {
            sum += steps[i];
            terms++;
        }
    }
    return terms > 0 ? sum / terms : 0;
}

static void grow_unmarked(hs_fitter *fitter, hs_tower_grid *grid, const hs_fit *first)
{
    memset(grid, 0, sizeof *grid);
    grid->first = grid->last = (hs_tower_cell){HS_GRID_MAX_ROWS - 1, HS_GRID_MAX_COLUMNS - 1};
    hs_grid_set(grid, grid->first, first);
    grow(fitter, grid);
    grid->row_step = measure_row_step(fitter, grid);
    grow(fitter, grid);
}

/* Leaves it to the note's check to say whether the towers were read right. */
static void doubt_all(hs_tower_grid *grid)
{
    for (hs_tower_cell cell = grid->first; cell.row <= grid->last.row;
         cell = hs_next_cell(grid, cell))
        if (hs_fit_in(grid, cell)->seen.sight == HS_CLEAR)
            grid->towers[cell.row][cell.column].seen.sight = HS_LIKELY;
}

void hs_grow_grid(hs_fitter *fitter, hs_tower_grid *grid, const hs_fit *first)
{
    const hs_fit *witnesses[WITNESSES];

    grow_unmarked(fitter, grid, first);

    /* The first tower may have been short, or so blurred that it passed for another size. */
    const size_t count = list_witnesses(grid, witnesses);
    const hs_disk_count disks = hs_recount_disks(fitter, witnesses, count);
    if (disks.tower.full != first->full)
        grow_unmarked(fitter, grid, &disks.tower);
    grow_past_gaps(fitter, grid);
    hs_find_short_tower(fitter, grid, disks.tower.full);
    if (!disks.sure)
        doubt_all(grid);
}
