#include "picture/read/identify.h"

#include <stdlib.h>

#include "base/memory.h"
#include "picture/read/base.h"

enum {
    TYPICAL_DISKS = 6, /* roughly, any tower looks like one of these with the right height */
    FEW_DISKS = 8,
    MOST_TILTED_DISKS = 16, /* towers of more are found only if they are seen straight on */
    MANY_DISKS = 32,
    ROUGH_FIT = 4,
    NEAR_COUNTS = 2 /* to each side of the first tower's, that are tried on others */
};
#define ROUGH_MISFIT 0.25
#define FIRST_MISFIT 0.15
#define MOST_SLIP 0.15      /* by which a fit may turn or stretch the base that it starts from */
#define MOST_LEVEL_BLUR 0.6 /* levels */
#define SURE_COUNT_LEAD 0.4 /* in hs_count_cost */
#define HOPELESS_LAG 2.0
#define LEAST_LEVEL 3          /* pixels */
#define MANY_DISKS_HEIGHT 2.05 /* pitches */

/* Fits the same tower again, as one of `disks` disks. */
static hs_fit fit_as(hs_fitter *fitter, const hs_fit *tower, uint32_t disks)
{
    const double stretch = hs_full_height(tower->full) / hs_full_height(disks);
    hs_fit other = hs_fit_start(&tower->pose, tower->resolution, disks);

    other.pose.down = hs_scaled(other.pose.down, stretch);
    other.appearance.blur = tower->appearance.blur;
    hs_fit_tower(fitter, &other, HS_FULL_FIT);
    return other;
}

/* Under much blur, any tower fits one of many thin disks. False for such a fit. */
static bool shows_levels(const hs_fit *tower)
{
    const double level = hs_tower_sizes(1, tower->full).level;

    return tower->full <= FEW_DISKS || sqrt(tower->appearance.blur.y) < MOST_LEVEL_BLUR * level;
}

/* Whether the fit is good, and still stands on the base that it started from. */
static bool is_plausible(const hs_fit *tower, const hs_homography *start, double most_misfit)
{
    const double slip = hs_distance(tower->pose.across, start->across) / hs_length(start->across);

    return hs_is_tower(tower) && hs_has_pegs(tower) && tower->misfit < most_misfit &&
           slip < MOST_SLIP;
}

/* A fit that is too short may have no misfit, so the one that explains most is taken. */
static hs_fit find_height(hs_fitter *fitter, const hs_homography *pose)
{
    static const double stretches[] = {1, 0.8, 1.25, 0.62, 1.6};
    const hs_resolution coarse = hs_resolution_for(fitter->ink, pose, TYPICAL_DISKS);
    hs_fit best = HS_NO_FIT;

    for (size_t i = 0; i < HS_COUNT(stretches); i++) {
        hs_fit tower = hs_fit_start(pose, coarse, TYPICAL_DISKS);

        tower.pose.down = hs_scaled(pose->down, stretches[i]);
        hs_fit_tower(fitter, &tower, ROUGH_FIT);
        if (tower.explained > best.explained && is_plausible(&tower, pose, ROUGH_MISFIT))
            best = tower;
    }
    return best;
}

static hs_fit count_few_disks(hs_fitter *fitter, hs_fit rough)
{
    hs_fit best = HS_NO_FIT;

    rough.resolution = hs_resolution_for(fitter->ink, &rough.pose, HS_UNMARKED_MAX_DISKS);
    for (uint32_t disks = 1; disks <= MOST_TILTED_DISKS; disks++) {
        const hs_fit tower = fit_as(fitter, &rough, disks);

        if (disks == 1 || (hs_count_cost(&tower) < hs_count_cost(&best) && shows_levels(&tower)))
            best = tower;
        /* More disks fit worse and worse, once they are past the right number. */
        if (disks > best.full + 3 && tower.misfit > 3 * best.misfit)
            break;
    }
    return best;
}

/* Thin disks show no height to go by, so such towers are taken to be seen straight on. */
static void count_many_disks(hs_fitter *fitter, hs_homography pose, hs_fit *tower)
{
    hs_fit best = *tower;

    (void)hs_find_base(fitter->ink, &pose);
    pose.down = hs_turned(pose.across);
    best.resolution = hs_resolution_for(fitter->ink, &pose, MANY_DISKS);
    hs_fit_tower(fitter, &best, ROUGH_FIT);
    for (uint32_t disks = MOST_TILTED_DISKS + 1; disks <= HS_PICTURE_MAX_DISKS; disks++) {
        hs_fit other = hs_fit_start(&pose, best.resolution, disks);

        if (hs_tower_sizes(hs_length(pose.across), disks).level < LEAST_LEVEL)
            break;
        other.appearance.blur = (hs_point){0, 0};
        hs_fit_tower(fitter, &other, HS_BRIEF_FIT);
        if (other.misfit < best.misfit) {
            *tower = best = other;
            pose = other.pose;
            pose.down = hs_turned(pose.across);
            pose.recession = (hs_point){0, 0};
        }
    }
}

bool hs_identify_tower(hs_fitter *fitter, const hs_homography *pose, hs_fit *tower)
{
    const hs_fit rough = find_height(fitter, pose);

    if (!hs_is_tower(&rough))
        return false;
    *tower = count_few_disks(fitter, rough);
    if (!is_plausible(tower, pose, FIRST_MISFIT))
        return false;

    const double height =
        hs_length(tower->pose.down) * hs_full_height(tower->full) / hs_length(tower->pose.across);
    if (height > MANY_DISKS_HEIGHT && (tower->full > FEW_DISKS || tower->seen.sight != HS_CLEAR))
        count_many_disks(fitter, *pose, tower);
    tower->resolution = hs_resolution_for(fitter->ink, &tower->pose, tower->full);
    hs_fit_tower(fitter, tower, HS_FULL_FIT);
    return hs_is_tower(tower);
}

/* How well some towers fit one number of disks. */
typedef struct contender {
    double sum, worst; /* of hs_count_cost */
    hs_fit best;
} contender;

/* The worst tower is left out, as it may be short. */
static double cost_of(const contender *disks, size_t towers)
{
    if (!hs_is_tower(&disks->best) || !shows_levels(&disks->best))
        return HUGE_VAL;
    return towers > 1 ? disks->sum - disks->worst : disks->sum;
}

static void add_witness(hs_fitter *fitter, const hs_fit *witness, contender *disks)
{
    const uint32_t full = disks->best.full;
    const hs_fit tower = fit_as(fitter, witness, full);

    disks->sum += hs_count_cost(&tower);
    disks->worst = fmax(disks->worst, hs_count_cost(&tower));
    disks->best = hs_better_fit(tower, disks->best);
}

/* Puts the best first, and drops those that are hopelessly behind it. Returns how many are left. */
static size_t rank(contender *field, size_t count, size_t towers)
{
    for (size_t i = 1; i < count; i++) {
        for (size_t at = i; at > 0 && cost_of(&field[at], towers) < cost_of(&field[at - 1], towers);
             at--) {
            const contender kept = field[at];
            field[at] = field[at - 1];
            field[at - 1] = kept;
        }
    }
    while (towers > 1 && cost_of(&field[count - 1], towers) > cost_of(field, towers) + HOPELESS_LAG)
        count--;
    return count;
}

/* A race, in which each tower is tried with the numbers that are still near the lead. */
hs_disk_count hs_recount_disks(hs_fitter *fitter, const hs_fit *const *towers, size_t count)
{
    const int full = (int)towers[0]->full;
    contender field[HS_UNMARKED_MAX_DISKS + 2 * NEAR_COUNTS + 1];
    size_t left = 0, heard = 0;

    for (int disks = 1; disks <= HS_PICTURE_MAX_DISKS; disks++) {
        const bool usual = disks >= HS_UNMARKED_MIN_DISKS && disks <= HS_UNMARKED_MAX_DISKS;
        if (abs(disks - full) <= NEAR_COUNTS || (usual && full <= MOST_TILTED_DISKS))
            field[left++] = (contender){.worst = -HUGE_VAL, .best.full = (uint32_t)disks};
    }
    while (heard < count && left > 1) {
        for (size_t i = 0; i < left; i++)
            add_witness(fitter, towers[heard], &field[i]);
        left = rank(field, left, ++heard);
    }
    if (isinf(cost_of(field, heard)))
        return (hs_disk_count){*towers[0], false};
    return (hs_disk_count){field->best, left == 1 || cost_of(field, heard) + SURE_COUNT_LEAD <
                                                         cost_of(field + 1, heard)};
}
