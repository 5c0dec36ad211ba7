/* The silhouette of one tower, sampled on an upright grid so that perspective is undone. */
#ifndef HS_PICTURE_READ_PATCH_H
#define HS_PICTURE_READ_PATCH_H

#include "picture/read/ink.h"
#include "picture/shape.h"

enum {
    HS_MOST_DETAIL = 128, /* samples to a pitch */
    HS_PATCH_SIDE = 7 * HS_MOST_DETAIL / 2,
    HS_PATCH_AREA = HS_PATCH_SIDE * HS_PATCH_SIDE
};

/* How finely a tower is sampled. Fits compare only at the same resolution. */
typedef struct hs_resolution {
    hs_sampler sampler;
    int detail; /* samples to a pitch */
} hs_resolution;

typedef struct hs_patch {
    int detail;
    int width, height;
    int x, y; /* the sample at the tower's origin */
    float inks[HS_PATCH_AREA], papers[HS_PATCH_AREA];
} hs_patch;

/* One that is fine enough for that many disks. */
hs_resolution hs_resolution_for(const hs_ink *ink, const hs_homography *pose, uint32_t disks);
/* Around a tower whose pegs are `height` pitches tall. */
void hs_sample_patch(hs_patch *patch, const hs_homography *pose, const hs_resolution *resolution,
                     double height);

#define HS_SAMPLING_BLUR 0.7 /* in square samples */

/* The variance in square samples of a blur in square pitches, with what sampling adds to it. */
static inline double hs_patch_blur(const hs_patch *patch, double blur)
{
    return blur * patch->detail * patch->detail + HS_SAMPLING_BLUR;
}

/* How far a peg is from the middle one, in samples. */
static inline int hs_peg_shift(const hs_patch *patch, int peg)
{
    return (peg - 1) * patch->detail;
}

/* The height of a full tower's pegs, in pitches. */
static inline double hs_full_height(uint32_t disks)
{
    const hs_sizes sizes = hs_tower_sizes(1, disks);

    return hs_peg_height(&sizes, disks);
}

#endif
