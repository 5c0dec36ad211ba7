/* Stage 2: the ribbon between two marks, if there is one. */
#ifndef HS_PICTURE_READ_BEADS_H
#define HS_PICTURE_READ_BEADS_H

#include "picture/read/marks.h"
#include "picture/ribbon.h"

typedef struct hs_heading {
    hs_plan plan;
    hs_edge edge;
    const hs_mark *start, *end; /* the ribbon's direction */
    double depth;               /* the end's distance from the camera, over the start's */
} hs_heading;

/* Tries both directions and both edges. Only HS_KNOWN_RIBBON fills in `heading`. */
hs_ribbon_kind hs_read_beads(const hs_pyramid *pyramid, const hs_mark *one, const hs_mark *other,
                             hs_heading *heading);

#endif
