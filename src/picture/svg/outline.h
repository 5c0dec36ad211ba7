/* SVG's shapes as outlines. We write only <rect>, which editors turn into all the others. */
#ifndef HS_PICTURE_SVG_OUTLINE_H
#define HS_PICTURE_SVG_OUTLINE_H

#include "picture/svg/brush.h"
#include "picture/svg/xml.h"

/* Fills the element, if it is a shape. */
void hs_fill_shape(hs_brush *brush, const hs_tag *tag);

#endif
