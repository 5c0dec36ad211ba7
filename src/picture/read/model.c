#include "picture/read/model.h"

#include <string.h>

/* In levels. */
#define DISK_HEIGHT 0.94
#define CORNER_LOSS 0.1 /* what round corners take from a disk's mean width */

/* A blurred step from 0 at -1 to 1 at 1. It is close to a Gaussian one of variance 1/7. */
static double smooth_step(double x)
{
    x = hs_clamp(x, -1, 1);
    return 0.5 + x * (15 - x * x * (10 - 3 * x * x)) / 16;
}

/* Where the profiles of one direction may be other than 0, and how far the blur spreads. */
typedef struct axis {
    int from, to;
    double spread;
} axis;

static void make_profile(hs_profile *profile, axis along, double middle, double size)
{
    const double start = middle - size / 2, end = middle + size / 2;

    profile->from = (int)hs_clamp(start - along.spread + 1, along.from, along.to);
    profile->to = (int)hs_clamp(end + along.spread + 1, along.from, along.to);
    for (int i = profile->from; i < profile->to; i++)
        profile->values[i] = (float)(smooth_step((i - start) / along.spread) -
                                     smooth_step((i - end) / along.spread));
}

static double spread_of(const hs_patch *patch, double blur)
{
    return sqrt(7 * hs_patch_blur(patch, blur));
}

void hs_model_prepare(hs_tower_model *model, const hs_patch *patch, const hs_appearance *appearance,
                      uint32_t full, uint32_t disks)
{
    const hs_sizes sizes = hs_tower_sizes(patch->detail, full);
    const axis across = {0, patch->width, spread_of(patch, appearance->blur.x)};
    const axis on_peg = {patch->detail + 1, patch->width - patch->detail - 1, across.spread};
    const axis down = {0, patch->height, spread_of(patch, appearance->blur.y)};
    const double height = hs_peg_height(&sizes, disks);

    model->patch = patch;
    model->appearance = *appearance;
    model->sizes = sizes;
    model->disks = disks;
    make_profile(&model->base_across, across, patch->x, 3 * sizes.pitch);
    make_profile(&model->base_down, down, patch->y + sizes.base / 2, sizes.base);
    make_profile(&model->peg_across, on_peg, patch->x, hs_peg_width(&sizes));
    make_profile(&model->peg_down, down, patch->y - height / 2, height);
    for (uint32_t i = 0; i < disks; i++) {
        make_profile(&model->widths[i], on_peg, patch->x,
                     hs_disk_width(&sizes, disks - i) - CORNER_LOSS * sizes.level);
        make_profile(&model->levels[i], down, patch->y - (i + 0.5) * sizes.level,
                     DISK_HEIGHT * sizes.level);
    }
}

/* A `sign` of -1 takes away what a disk hides. */
static void add_box(hs_tower_model *model, uint32_t part, float sign, int peg,
                    const hs_profile *across, const hs_profile *down)
{
    const float ink = (float)model->appearance.inks[part];
    int8_t *const cover = model->parts[part];

    for (int y = down->from; y < down->to; y++) {
        const int row = y * model->patch->width + hs_peg_shift(model->patch, peg);
        for (int x = across->from; x < across->to; x++) {
            const float share = sign * across->values[x] * down->values[y];
            cover[row + x] = (int8_t)(cover[row + x] + (int)(HS_COVERED * share));
            model->inks[row + x] += ink * share;
        }
    }
}

void hs_model_render(hs_tower_model *model, const uint8_t *pegs)
{
    const size_t area = (size_t)model->patch->width * (size_t)model->patch->height;
    uint32_t heights[HS_PEGS] = {0};

    for (size_t part = 0; part < HS_PARTS; part++)
        memset(model->parts[part], 0, area);
    for (size_t i = 0; i < area; i++)
        model->inks[i] = (float)model->appearance.paper;
    add_box(model, HS_BASE_PART, 1, HS_PEG_B, &model->base_across, &model->base_down);
    for (int peg = 0; peg < HS_PEGS; peg++)
        add_box(model, HS_PEG_PART, 1, peg, &model->peg_across, &model->peg_down);
    for (uint32_t i = 0; i < model->disks; i++) {
        const hs_profile *const level = &model->levels[heights[pegs[i]]++];

        add_box(model, HS_PEG_PART, -1, pegs[i], &model->peg_across, level);
        add_box(model, hs_disk_part(model, i), 1, pegs[i], &model->widths[i], level);
    }
}
