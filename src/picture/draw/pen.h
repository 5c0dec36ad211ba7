/* Drawing on a canvas from a movable origin, and the colours to do it in. */
#ifndef HS_PICTURE_DRAW_PEN_H
#define HS_PICTURE_DRAW_PEN_H

#include "picture/canvas.h"
#include "picture/geometry.h"

enum {
    HS_INK = 0x26324A,
    HS_SOFT_INK = 0x5B667A,
    HS_CUT_INK = 0xA3ABBA,
    HS_PALE_INK = 0xBCC3CF,
    HS_TINT = 0xEFF2F7,
    HS_CREAM = 0xFFF5DA,
    HS_GOLD = 0xC98500
};

/* A dry pen draws nothing, so the code that draws a thing can also find its height. */
typedef struct hs_pen {
    hs_canvas *canvas;
    hs_point origin;
    bool dry;
} hs_pen;

#define HS_HAIRLINE 1.2

hs_pen hs_pen_moved(hs_pen pen, double x, double y);
void hs_pen_box(hs_pen pen, hs_box box);
/* A box with an outline, which lies within its extent. */
void hs_pen_outlined_box(hs_pen pen, hs_box box, double thickness, hs_colour outline);
void hs_pen_circle(hs_pen pen, hs_point centre, double radius, hs_colour colour);
/* A thin line to the right, to write on. */
void hs_pen_rule(hs_pen pen, hs_point from, double length);

/* These two take a NULL text for none. */

/* One line, shrunk if it is wider than `text.width`. Returns its width. */
double hs_pen_label(hs_pen pen, hs_text text);
/* Wrapped text, with its top at `text.y`. Returns its height. */
double hs_pen_paragraphs(hs_pen pen, hs_text text);

/* All are about as dark, so that they turn black in a black-and-white copy. */
hs_colour hs_disk_colour(uint32_t disk);

#endif
