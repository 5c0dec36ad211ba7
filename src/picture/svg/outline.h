/* SVG's shapes as outlines. We write only <rect>, which editors turn into all the others. */
#ifndef HS_PICTURE_SVG_OUTLINE_H
#define HS_PICTURE_SVG_OUTLINE_H

#include "picture/svg/raster.h"
#include "picture/svg/xml.h"

/* Begins the outline of a box with round corners. `half` is half its size. */
void hs_trace_box(hs_rasterizer *raster, hs_point centre, hs_point half, hs_point radii);
/* Fills the element, if it is a shape. */
void hs_fill_shape(hs_rasterizer *raster, const hs_tag *tag);

#endif
