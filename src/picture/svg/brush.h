/* Fills outlines on grey pixels. All of a page's shapes are convex, so no others come out right. */
#ifndef HS_PICTURE_SVG_BRUSH_H
#define HS_PICTURE_SVG_BRUSH_H

#include "picture/read/geometry.h"

enum { HS_BRUSH_MAX_SIDE = 4096 };

typedef struct hs_brush {
    uint8_t *pixels;
    uint32_t width, height;
    hs_patch space; /* from the outline's coordinates to pixels */
    uint8_t grey;
    uint64_t work; /* about the pixels painted so far */
    /* The outline so far: its ends, and its extent in each of the rows from `top` to `bottom`. */
    hs_point first, last;
    uint32_t top, bottom;
    double left[HS_BRUSH_MAX_SIDE], right[HS_BRUSH_MAX_SIDE];
} hs_brush;

/* Fills the outline so far, and begins another. Does nothing more once the brush is worn out. */
void hs_brush_move(hs_brush *brush, hs_point to);
void hs_brush_line(hs_brush *brush, hs_point to);
/* Whether it has done far more work than any page needs. */
bool hs_brush_is_worn(const hs_brush *brush);

#endif
