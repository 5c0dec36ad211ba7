#include "picture/read/grade.h"

/* Shares and leads are as in hs_margin. */
#define MOST_MISFIT 0.45 /* of any tower */
#define LIKELY_SHARE 0.25
#define CLEAR_SHARE 0.35
#define CLEAR_SHARE_PER_MISFIT 3.0 /* the more is unexplained, the wider the margin must be */
#define OFF_GAME_HANDICAP 0.2      /* of a rival that hstego could not have drawn */
#define CLEAR_LEAD 30.0            /* times the variance of the errors */
#define CLEAR_STAIN 0.55           /* of a disk's ink */
#define CLEAR_BLUR_ACROSS 0.85     /* times what a disk is wider than the next */
#define CLEAR_BLUR_DOWN 0.42       /* levels */
#define HIDDEN_PEG 0.95            /* of its ink, that is lacking */
#define STAIN_REACH 0.45           /* pitches from a peg */

/* A tower of one disk has no even one. */
static double even_ink(const hs_tower_model *model)
{
    return model->appearance.inks[model->disks > 1 ? HS_EVEN_PART : HS_ODD_PART];
}

/* The mean error in a square of one level's size. */
static double stain_at(const hs_tower_model *model, double x, uint32_t level)
{
    const hs_patch *const patch = model->patch;
    const double size = model->sizes.level, y = patch->y - (level + 0.5) * size;
    const int left = (int)fmax(x - size / 2 + 1, 0), top = (int)fmax(y - size / 2 + 1, 0);
    const int right = (int)fmin(x + size / 2 + 1, patch->width), bottom = (int)(y + size / 2 + 1);
    double sum = 0;

    for (int row = top; row < bottom; row++)
        for (int at = row * patch->width + left; at < row * patch->width + right; at++)
            sum += patch->inks[at] - model->inks[at];
    return sum / fmax((right - left) * (bottom - top), 1);
}

/*
 * The most ink left over on or just above the stacks, as a share of a disk's ink. A blot may outdo
 * the true disk, but then that disk is left over.
 */
static double worst_stain(const hs_tower_model *model, const uint32_t heights[HS_PEGS])
{
    const double stride = model->sizes.level / 2;
    const int reach = (int)(STAIN_REACH * model->sizes.pitch / stride);
    double worst = 0;

    for (int peg = 0; peg < HS_PEGS; peg++) {
        const int middle = model->patch->x + hs_peg_shift(model->patch, peg);
        for (uint32_t level = 0; level <= heights[peg] && level < model->disks; level++)
            for (int i = -reach; i <= reach; i++)
                worst = fmax(worst, stain_at(model, middle + i * stride, level));
    }
    return worst / fmin(even_ink(model), model->appearance.inks[HS_ODD_PART]);
}

/* Where a stack's peg can't be seen right above it, a disk may be hidden there too. */
static bool shows_its_pegs(const hs_tower_model *model, const uint32_t heights[HS_PEGS])
{
    const double peg_ink =
        model->appearance.inks[HS_PEG_PART] * hs_peg_width(&model->sizes) / model->sizes.level;

    for (int peg = 0; peg < HS_PEGS; peg++) {
        const int middle = model->patch->x + hs_peg_shift(model->patch, peg);

        if (heights[peg] < model->disks &&
            -stain_at(model, middle, heights[peg]) > HIDDEN_PEG * fabs(peg_ink))
            return false;
    }
    return true;
}

/* Left free, the inks can make a row of dots or letters look like a tower. */
static bool has_likely_inks(const hs_tower_model *model)
{
    const double *const inks = model->appearance.inks;
    const double odd = inks[HS_ODD_PART], even = even_ink(model);

    return fmin(odd, even) > inks[HS_BASE_PART] / 4 && fmax(odd, even) < 2 * inks[HS_BASE_PART];
}

/* Under more blur than this, adjusting the model can make a wrong position fit well. */
static bool is_resolved(const hs_tower_model *model)
{
    const hs_point blur = model->appearance.blur;
    const hs_sizes *const sizes = &model->sizes;

    return sqrt(blur.x) * sizes->pitch < CLEAR_BLUR_ACROSS * sizes->step &&
           sqrt(blur.y) * sizes->pitch < CLEAR_BLUR_DOWN * sizes->level;
}

static bool is_unrivalled(const hs_stacks *stacks, double misfit, double noise)
{
    const hs_margin margin = stacks->margin;
    const double on_game = fmin(stacks->sound_margin.share, margin.share + OFF_GAME_HANDICAP);
    const double share = stacks->off_game ? margin.share : on_game;

    return share > fmax(CLEAR_SHARE, CLEAR_SHARE_PER_MISFIT * misfit) &&
           margin.lead > CLEAR_LEAD * noise;
}

hs_sight hs_grade(const hs_tower_model *model, const hs_stacks *stacks, double misfit, double noise)
{
    if (!(misfit < MOST_MISFIT && has_likely_inks(model)))
        return HS_UNSEEN;

    const bool measurable = is_resolved(model) && stacks->right_widths;
    uint32_t heights[HS_PEGS] = {0};

    for (uint32_t i = 0; i < model->disks; i++)
        heights[stacks->pegs[i]]++;
    if (measurable && is_unrivalled(stacks, misfit, noise) &&
        worst_stain(model, heights) < CLEAR_STAIN && shows_its_pegs(model, heights))
        return HS_CLEAR;
    return stacks->sound_margin.share > LIKELY_SHARE ? HS_LIKELY : HS_UNCLEAR;
}
