/* The two shapes that every page is made of, and the canvas that takes them. */
#ifndef HS_PICTURE_CANVAS_H
#define HS_PICTURE_CANVAS_H

#include "base/utf8.h"
#include "picture/picture.h"

#define HS_FONT "DejaVu Sans"
#define HS_MM_PER_UNIT 0.15

typedef uint32_t hs_colour; /* 0xRRGGBB */
enum { HS_WHITE = 0xFFFFFF };

/* A filled rectangle with round corners; a circle if they meet. */
typedef struct hs_box {
    double x, y, width, height, radius;
    hs_colour colour;
} hs_box;

typedef enum hs_anchor { HS_AT_START, HS_AT_MIDDLE, HS_AT_END } hs_anchor;

/* XML and cairo both refuse Unicode's noncharacters. */
static inline bool hs_is_printable(uint32_t character)
{
    return !hs_is_control(character) && (character & 0xFFFE) != 0xFFFE &&
           (character < 0xFDD0 || character > 0xFDEF);
}

/* A line of printable UTF-8, with `y` on its baseline. */
typedef struct hs_label {
    const char *text;
    double x, y, size;
    hs_colour colour;
    hs_anchor anchor;
    bool bold;
} hs_label;

typedef struct hs_leaf {
    double width, height;
    bool on_paper;          /* it has a true size, by HS_MM_PER_UNIT */
    uint32_t number, total; /* from 1 */
} hs_leaf;

/*
 * Implementations put this struct first in their own. A leaf starts transparent. A shape that
 * fails makes `end` fail.
 */
struct hs_canvas {
    bool needs_paper;
    hstego_status (*begin)(hs_canvas *canvas, const hs_leaf *leaf, hs_error *error);
    void (*box)(hs_canvas *canvas, const hs_box *box);
    void (*label)(hs_canvas *canvas, const hs_label *label);
    hstego_status (*end)(hs_canvas *canvas, hs_error *error);
    void (*free)(hs_canvas *canvas);
};

#endif
