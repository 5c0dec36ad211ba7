#include "picture/read/neighbour.h"

#include "picture/read/base.h"

#define MOST_DRIFT 0.9       /* pitches, from where a tower was expected */
#define MOST_SIZE_CHANGE 0.3 /* as a share of its neighbour's size */
#define LEAST_BASE_INK 0.2   /* of the neighbour's, for a fit to be tried before any search */
#define STAINED_MISFIT 0.2   /* whatever the neighbour's is */

bool hs_is_settled(const hs_fit *tower, const hs_fit *expected)
{
    return tower->seen.sight >= expected->seen.sight && tower->seen.sight >= HS_LIKELY &&
           tower->error < 1.5 * expected->error + HS_SLIGHT_ERROR;
}

bool hs_is_stained(const hs_fit *tower, const hs_fit *expected)
{
    const bool like_neighbour = tower->error < 2 * expected->error + HS_SLIGHT_ERROR;

    return !like_neighbour && !(tower->misfit < fmin(2 * expected->misfit + 0.04, STAINED_MISFIT));
}

static bool is_like(hs_point one, hs_point other)
{
    return hs_distance(one, other) < MOST_SIZE_CHANGE * hs_length(other);
}

static bool is_in_place(const hs_homography *pose, const hs_homography *expected)
{
    return hs_length(hs_homography_source(expected, pose->origin)) < MOST_DRIFT &&
           is_like(pose->across, expected->across) && is_like(pose->down, expected->down);
}

/* A poor copy may have lost its pegs, but then the neighbour has too. */
static bool is_believable(const hs_ink *ink, const hs_fit *tower, const hs_fit *expected)
{
    hs_homography base = tower->pose;

    if (hs_is_ghost(tower, expected) || hs_is_ghost(expected, tower))
        return false;
    if (hs_is_stained(tower, expected))
        return hs_has_pegs(tower) && hs_find_base(ink, &base);
    return hs_has_pegs(tower) || !hs_has_pegs(expected) || tower->seen.sight == HS_CLEAR;
}

hs_fit hs_fit_neighbour_at(hs_fitter *fitter, const hs_fit *expected, const hs_homography *start)
{
    hs_fit tower = *expected;

    tower.pose = *start;
    tower.resolution = hs_resolution_for(fitter->ink, &expected->pose, tower.full);
    hs_fit_tower(fitter, &tower, HS_FULL_FIT);
    if (hs_is_tower(&tower) && is_in_place(&tower.pose, &expected->pose) &&
        is_believable(fitter->ink, &tower, expected))
        return tower;
    return HS_NO_FIT;
}

hs_fit hs_fit_neighbour(hs_fitter *fitter, const hs_fit *expected)
{
    const hs_ink *const ink = fitter->ink;
    hs_homography start = expected->pose;
    hs_fit best = HS_NO_FIT;

    if (!hs_layer_holds(ink->pyramid->layers, start.origin))
        return best;
    if (hs_base_ink(ink, &start) > LEAST_BASE_INK * expected->appearance.inks[HS_BASE_PART])
        best = hs_fit_neighbour_at(fitter, expected, &start);
    if (hs_is_settled(&best, expected) || !hs_find_base_nearby(ink, &start))
        return best;
    best = hs_better_fit(best, hs_fit_neighbour_at(fitter, expected, &start));
    /* Past a fold, the pegs may lean another way. */
    if (best.seen.sight < HS_LIKELY && hs_find_pegs(ink, &start) > 0)
        best = hs_better_fit(best, hs_fit_neighbour_at(fitter, expected, &start));
    return best;
}
