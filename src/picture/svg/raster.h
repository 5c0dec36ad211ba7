/* Fills outlines on grey pixels. All of a page's shapes are convex, so no others come out right. */
#ifndef HS_PICTURE_SVG_RASTER_H
#define HS_PICTURE_SVG_RASTER_H

#include <stdint.h>

#include "picture/geometry.h"

enum { HS_RASTER_MAX_SIDE = 4096 };

typedef struct hs_rasterizer {
    uint8_t *pixels;
    uint32_t width, height;
    hs_affine space; /* from the outline's coordinates to pixels */
    uint8_t grey;
    uint64_t work; /* about the pixels painted so far */
    /* The outline so far: its ends, and its extent in each of the rows from `top` to `bottom`. */
    hs_point first, last;
    uint32_t top, bottom;
    double left[HS_RASTER_MAX_SIDE], right[HS_RASTER_MAX_SIDE];
} hs_rasterizer;

/* Fills the outline so far, and begins another. Does nothing more once the raster is worn out. */
void hs_rasterizer_move(hs_rasterizer *raster, hs_point to);
void hs_rasterizer_line(hs_rasterizer *raster, hs_point to);
/* Whether it has done far more work than any page needs. */
bool hs_rasterizer_is_over_budget(const hs_rasterizer *raster);

#endif
