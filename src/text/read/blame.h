/* Blame: the damaged towers in a gap. They are text that is mostly made of what towers are. */
#ifndef HS_TEXT_READ_BLAME_H
#define HS_TEXT_READ_BLAME_H

#include "text/read/tower.h"

/* A gap, and what is known of its surroundings. */
typedef struct hs_scene {
    hs_stretch gap;
    const hs_text_tower *before, *after; /* the towers at its ends; either may be NULL */
    hs_gap usual;                        /* the commonest gap nearby, or all zeros */
    uint8_t *pegs;                       /* scratch room for HSTEGO_MAX_DISKS */
} hs_scene;

/* Takes a damaged tower, which has its text, form, size, number and fault. */
typedef hstego_status hs_blame_fn(void *context, const hs_text_tower *damaged, hs_error *error);

hstego_status hs_blame_gap(const hs_scene *scene, hs_blame_fn *take, void *context,
                           hs_error *error);

#endif
