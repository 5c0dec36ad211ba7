/* The position whose model is nearest to a patch, and how sure that choice is. */
#ifndef HS_PICTURE_READ_STACKS_H
#define HS_PICTURE_READ_STACKS_H

#include "picture/read/model.h"

/* Sums of products over the patch, from which the fit of any position follows. */
typedef struct hs_stack_tables {
    uint32_t disks;
    hs_profile inks[HS_PICTURE_MAX_DISKS]; /* across each disk, sharpened */
    /* Of a disk on a peg at a level, with the patch less its base and pegs. */
    float match[HS_PICTURE_MAX_DISKS][HS_PEGS][HS_PICTURE_MAX_DISKS];
    /* The most that any disk would gain there, were it alone. */
    float best[HS_PEGS][HS_PICTURE_MAX_DISKS];
    /* Of two disks: across, by how many pegs they are apart, and down, by how many levels. */
    float across[HS_PICTURE_MAX_DISKS][HS_PICTURE_MAX_DISKS][HS_PEGS];
    float down[HS_PICTURE_MAX_DISKS];
} hs_stack_tables;

/*
 * How a position stands against its nearest rivals. The `share` is 1 if the patch is just like its
 * model, and 0 if the patch lies halfway to a rival's. The `lead` is in the sum of squared errors.
 */
typedef struct hs_margin {
    double share, lead;
} hs_margin;

typedef struct hs_stacks {
    uint8_t pegs[HS_PICTURE_MAX_DISKS];  /* on the shortest game, unless another is much better */
    uint8_t sound[HS_PICTURE_MAX_DISKS]; /* the best on the shortest game */
    hs_margin margin;                    /* of `pegs` among all legal positions */
    hs_margin sound_margin;              /* of `sound` among those on the shortest game */
    bool off_game;                       /* `pegs` is not `sound` */
    /* No disk of `pegs` looks a size too wide or narrow, as one would if the search had missed. */
    bool right_widths;
} hs_stacks;

/* `model` must be prepared. `tables` is room to work in. */
hs_stacks hs_find_stacks(const hs_tower_model *model, hs_stack_tables *tables);

#endif
