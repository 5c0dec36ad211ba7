/* A page's plan <-> the large and small beads along the top and bottom of its frame. */
#ifndef HS_PICTURE_RIBBON_H
#define HS_PICTURE_RIBBON_H

#include "picture/plan.h"

/* Both ribbons run clockwise around the frame, and either one gives the whole plan. */
typedef enum hs_edge { HS_TOP, HS_BOTTOM } hs_edge;

/* A bit to a bead, 1 for a large one. */
typedef struct hs_ribbon {
    uint8_t bits[HS_BEADS / 8];
} hs_ribbon;

typedef enum hs_ribbon_kind { HS_NO_RIBBON, HS_KNOWN_RIBBON, HS_LATER_RIBBON } hs_ribbon_kind;

hs_ribbon hs_ribbon_of(const hs_plan *plan, hs_edge edge);
/* Only HS_KNOWN_RIBBON gives a plan, and then one that makes sense. */
hs_ribbon_kind hs_ribbon_plan(hs_ribbon ribbon, hs_edge edge, hs_plan *plan);

#endif
