/* What an SVG element inherits and changes: its place and its fill. */
#ifndef HS_PICTURE_SVG_LOOK_H
#define HS_PICTURE_SVG_LOOK_H

#include "picture/read/geometry.h"
#include "picture/svg/xml.h"

typedef struct hs_look {
    hs_patch space; /* from the element's coordinates to pixels */
    uint8_t grey;
    bool unfilled, hidden;
} hs_look;

/* `sheet` is the text of a <style> element, of which only rules for a class count. */
hs_look hs_look_of(const hs_tag *tag, hs_look parent, hs_span sheet);

#endif
