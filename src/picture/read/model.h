/*
 * A tower as the camera would see it, on the samples of a patch. Every part of a tower is
 * a blurred box, which is the product of a profile across and a profile down.
 */
#ifndef HS_PICTURE_READ_MODEL_H
#define HS_PICTURE_READ_MODEL_H

#include "picture/read/patch.h"
#include "picture/seen.h"

/* The parts that each have an ink of their own. Release 1.0.0 drew even disks lighter. */
enum { HS_BASE_PART, HS_PEG_PART, HS_EVEN_PART, HS_ODD_PART, HS_PARTS };

enum { HS_COVERED = 100 }; /* a whole sample, in hs_tower_model's `parts` */

/* What print and camera did to a tower. Its neighbours look much the same. */
typedef struct hs_appearance {
    double inks[HS_PARTS];
    double paper;  /* the ink that the paper seems to have */
    hs_point blur; /* its variance across and down, in square pitches */
} hs_appearance;

/* Its values count from `from` up to `to`, and are 0 elsewhere. */
typedef struct hs_profile {
    int from, to;
    float values[HS_PATCH_SIDE];
} hs_profile;

/* Profiles across are those for the middle peg. */
typedef struct hs_tower_model {
    const hs_patch *patch;
    hs_appearance appearance;
    hs_sizes sizes; /* in samples */
    uint32_t disks;
    hs_profile base_across, base_down, peg_across, peg_down;
    hs_profile widths[HS_PICTURE_MAX_DISKS]; /* largest disk first */
    hs_profile levels[HS_PICTURE_MAX_DISKS]; /* lowest first */
    int8_t parts[HS_PARTS][HS_PATCH_AREA];   /* how much of each sample each part covers */
    float inks[HS_PATCH_AREA];
} hs_tower_model;

/* Of the model's `i`-th disk, from the largest. */
static inline uint32_t hs_disk_part(const hs_tower_model *model, uint32_t i)
{
    return (model->disks - i) % 2 == 0 ? HS_EVEN_PART : HS_ODD_PART;
}

/* Makes the profiles of a tower that has `disks` disks, in the sizes of one that has `full`. */
void hs_model_prepare(hs_tower_model *model, const hs_patch *patch, const hs_appearance *appearance,
                      uint32_t full, uint32_t disks);
/* Fills in `parts` and `inks` for a position. */
void hs_model_render(hs_tower_model *model, const uint8_t *pegs);

#endif
