/* One tower and its caption. The pen stands where the middle peg meets the top of the base. */
#ifndef HS_PICTURE_DRAW_TOWER_H
#define HS_PICTURE_DRAW_TOWER_H

#include "picture/draw/pen.h"
#include "picture/shape.h"

typedef struct hs_drawn_tower {
    uint64_t moves; /* the number that it stands for */
    uint32_t disks;
    uint8_t pegs[HS_PICTURE_MAX_DISKS];
} hs_drawn_tower;

void hs_draw_tower(hs_pen pen, const hs_sheet *sheet, const hs_sizes *sizes,
                   const hs_drawn_tower *tower);

/* Its pegs stand on three separate feet, so that no reader takes it for a tower. */
void hs_draw_example_tower(hs_pen pen, const hs_sizes *sizes, const hs_example *example);

/* All the disks in one pile, numbered, with no peg or base. */
void hs_draw_pile(hs_pen pen, const hs_sizes *sizes, uint32_t disks);

/* The tower's number from 1, and what the sheet says of each tower. */
void hs_draw_caption(hs_pen pen, const hs_sheet *sheet, double pitch, uint32_t number,
                     const hs_drawn_tower *tower);
/* From the top of the base to the bottom of the caption. */
double hs_caption_depth(const hs_sheet *sheet, double pitch);

#endif
