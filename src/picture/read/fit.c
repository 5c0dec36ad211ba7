#include "picture/read/fit.h"

#include <string.h>

#include "picture/read/adjust.h"
#include "picture/read/grade.h"

#define SETTLED 0.07 /* a fit ends when a step would remove less than this share of the errors */

#define HOPELESS_MISFIT 0.7 /* from which no step will lead to a tower */

hs_fit hs_fit_start(const hs_homography *pose, hs_resolution resolution, uint32_t disks)
{
    static const hs_appearance usual = {
        .inks = {0.7, 0.5, 0.5, 0.6}, .paper = 0.02, .blur = {0.001, 0.001}};

    return (hs_fit){.pose = *pose,
                    .resolution = resolution,
                    .appearance = usual,
                    .full = disks,
                    .seen.disks = (uint8_t)disks};
}

hs_fit hs_better_fit(hs_fit one, hs_fit other)
{
    if (!hs_is_tower(&one) || !hs_is_tower(&other))
        return hs_is_tower(&other) ? other : one;
    if ((one.seen.sight == HS_CLEAR) != (other.seen.sight == HS_CLEAR))
        return other.seen.sight == HS_CLEAR ? other : one;
    return other.misfit < one.misfit ? other : one;
}

/* Sets `misfit`, `error` and `explained`, and returns the variance of the errors. */
static double measure_errors(const hs_tower_model *model, hs_fit *tower)
{
    const hs_patch *const patch = model->patch;
    const int area = patch->width * patch->height;
    const double pixels = hs_homography_scale(&tower->pose) / patch->detail;
    double sum = 0, squares = 0, errors = 0;

    for (int i = 0; i < area; i++) {
        const double ink = patch->inks[i] - model->appearance.paper;
        const double error = patch->inks[i] - model->inks[i];
        sum += ink;
        squares += ink * ink;
        errors += error * error;
    }
    tower->misfit = errors / fmax(squares - sum * sum / area, 1e-9);
    tower->error = errors / (patch->detail * patch->detail);
    tower->explained = (squares - errors) * pixels * pixels;
    return errors / area;
}

void hs_fit_tower(hs_fitter *fitter, hs_fit *tower, int rounds)
{
    hs_tower_model *const model = &fitter->model;
    hs_seen_tower *const seen = &tower->seen;
    const hs_sizes sizes = hs_tower_sizes(1, tower->full);
    const double height = hs_peg_height(&sizes, seen->disks);
    hs_stacks stacks;
    double noise;

    for (int round = 1;; round++) {
        hs_sample_patch(&fitter->patch, &tower->pose, &tower->resolution, height);
        hs_model_prepare(model, &fitter->patch, &tower->appearance, tower->full, seen->disks);
        stacks = hs_find_stacks(model, &fitter->tables);
        hs_model_render(model, stacks.pegs);
        noise = measure_errors(model, tower);

        const bool hopeless = round > 1 && !(tower->misfit < HOPELESS_MISFIT);
        if (round == rounds || hopeless ||
            hs_adjust(model, noise, &tower->pose, &tower->appearance) < SETTLED)
            break;
    }
    tower->margin = stacks.margin.share;
    seen->sight = (uint8_t)hs_grade(model, &stacks, tower->misfit, noise);
    seen->confidence =
        (uint8_t)hs_clamp(255 * stacks.sound_margin.share * (1 - tower->misfit), 0, 255);
    memcpy(seen->pegs, seen->sight == HS_CLEAR ? stacks.pegs : stacks.sound, sizeof seen->pegs);
}
