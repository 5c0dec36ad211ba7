#include "picture/plan.h"

#include <math.h>

enum { GRID_LEFT = 24, GRID_TOP = 48, GRID_BOTTOM = 36, GRID_WIDTH = 1152 };

bool hs_same_note(const hs_plan *one, const hs_plan *other)
{
    return one->towers == other->towers && one->disks == other->disks &&
           one->last_disks == other->last_disks && one->columns == other->columns &&
           one->rows == other->rows && one->captions == other->captions;
}

bool hs_same_page(const hs_plan *one, const hs_plan *other)
{
    return hs_same_note(one, other) && one->page == other->page;
}

static uint32_t divide_up(uint32_t count, uint32_t size)
{
    return (count + size - 1) / size;
}

uint32_t hs_plan_pages(const hs_plan *plan)
{
    return plan->towers == 0 ? 1 : divide_up(plan->towers, plan->columns * plan->rows);
}

uint32_t hs_plan_first(const hs_plan *plan)
{
    return plan->page * plan->columns * plan->rows;
}

uint32_t hs_plan_count(const hs_plan *plan)
{
    const uint32_t left = plan->towers - hs_plan_first(plan), full = plan->columns * plan->rows;

    return left < full ? left : full;
}

uint32_t hs_plan_rows(const hs_plan *plan)
{
    return plan->towers == 0 ? 1 : divide_up(hs_plan_count(plan), plan->columns);
}

uint32_t hs_plan_disks(const hs_plan *plan, uint32_t tower)
{
    return tower + 1 == plan->towers ? plan->last_disks : plan->disks;
}

hs_sizes hs_plan_sizes(const hs_plan *plan)
{
    hs_sizes sizes = {.pitch = 336.0 / plan->columns};
    const double trim = fmin(sizes.pitch, 112); /* large towers need no larger captions */

    sizes.level = 3 * sizes.pitch / (plan->disks + 7);
    sizes.base = sizes.pitch / 10;
    sizes.foot = trim * (plan->captions ? 1 : 0.3);
    sizes.row = sizes.level * (plan->disks + 1) + sizes.base + sizes.foot;
    sizes.smallest = 1.4 * sizes.level;
    sizes.step = (0.94 * sizes.pitch - sizes.smallest) / fmax(plan->disks - 1, 1);
    return sizes;
}

double hs_frame_height(const hs_plan *plan, uint32_t rows)
{
    return GRID_TOP + rows * hs_plan_sizes(plan).row + GRID_BOTTOM;
}

hs_point hs_cell_origin(const hs_plan *plan, uint32_t cell)
{
    const hs_sizes sizes = hs_plan_sizes(plan);
    const uint32_t row = cell / plan->columns, column = cell % plan->columns;

    return (hs_point){GRID_LEFT + GRID_WIDTH * (column + 0.5) / plan->columns,
                      GRID_TOP + sizes.row * row + sizes.level * (plan->disks + 1)};
}
