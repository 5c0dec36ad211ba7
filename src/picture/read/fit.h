/*
 * Reads one tower by fitting a model to it. In turn, the best position is chosen for the pose, and
 * the pose, blur and inks are adjusted to the position.
 */
#ifndef HS_PICTURE_READ_FIT_H
#define HS_PICTURE_READ_FIT_H

#include "picture/read/stacks.h"

typedef struct hs_fit {
    hs_homography pose; /* as in base.h */
    hs_resolution resolution;
    hs_appearance appearance;
    uint32_t full;      /* the disks of a full tower, which set the sizes */
    hs_seen_tower seen; /* HS_UNSEEN if no tower is there */
    double misfit;      /* the share of the patch's variance that the model leaves unexplained */
    double error;       /* the squared ink that it leaves, summed over square pitches */
    double explained;   /* and that it does explain, summed over pixels */
    double margin;      /* over the nearest other legal position: hs_margin's share */
} hs_fit;

#define HS_NO_FIT ((hs_fit){.misfit = 1, .error = HUGE_VAL})
#define HS_LEAST_MISFIT 1e-6  /* added to keep a logarithm finite */
#define HS_SLIGHT_ERROR 0.001 /* about what a perfect print has */

/* Room to work in. It takes some megabytes, of which small towers touch little. */
typedef struct hs_fitter {
    const hs_ink *ink;
    hs_patch patch;
    hs_tower_model model;
    hs_stack_tables tables;
} hs_fitter;

enum { HS_BRIEF_FIT = 3, HS_FULL_FIT = 10 }; /* rounds; most fits settle in three */

/* A start for a tower of which only the pose is known. */
hs_fit hs_fit_start(const hs_homography *pose, hs_resolution resolution, uint32_t disks);
/* Starts from the fields up to `full` and from `seen.disks`, and fills in the rest. */
void hs_fit_tower(hs_fitter *fitter, hs_fit *tower, int rounds);

static inline bool hs_is_tower(const hs_fit *fit)
{
    return fit->seen.sight >= HS_UNCLEAR;
}

static inline bool hs_has_pegs(const hs_fit *fit)
{
    return fit->appearance.inks[HS_PEG_PART] > fit->appearance.inks[HS_BASE_PART] / 10;
}

static inline double hs_disk_ink(const hs_fit *fit)
{
    return fit->appearance.inks[HS_ODD_PART];
}

/* Whether it is so much fainter than the other that it must show through from the back. */
static inline bool hs_is_ghost(const hs_fit *fit, const hs_fit *other)
{
    return hs_disk_ink(fit) < 0.45 * hs_disk_ink(other);
}

/*
 * Ranks fits with different numbers of disks. More disks can imitate fewer, but seldom without a
 * close rival, and only a marked page that lost its marks has very many.
 */
static inline double hs_count_cost(const hs_fit *fit)
{
    const double rarity = fit->full > HS_UNMARKED_MAX_DISKS ? 0.5 : 0;

    return log(fit->misfit + HS_LEAST_MISFIT) - hs_clamp(fit->margin, 0, 1) + rarity;
}

/* The one that is a tower, or else is clear, or else fits better. */
hs_fit hs_better_fit(hs_fit one, hs_fit other);

#endif
