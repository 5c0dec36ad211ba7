#include "picture/draw/pen.h"

#include <math.h>
#include <string.h>

#include "base/utf8.h"

enum { LABEL_SIZE = 1024, REPLACEMENT = 0xFFFD };

hs_pen hs_pen_moved(hs_pen pen, hs_point by)
{
    return (hs_pen){pen.canvas, {pen.origin.x + by.x, pen.origin.y + by.y}};
}

void hs_pen_box(hs_pen pen, hs_box box)
{
    box.x += pen.origin.x;
    box.y += pen.origin.y;
    pen.canvas->box(pen.canvas, &box);
}

void hs_pen_circle(hs_pen pen, hs_point centre, double radius, hs_colour colour)
{
    hs_pen_box(pen, (hs_box){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius, radius,
                             colour});
}

void hs_pen_rule(hs_pen pen, hs_point from, double length)
{
    hs_pen_box(pen, (hs_box){from.x, from.y, length, 1.2, 0, HS_SOFT_INK});
}

/* In ems, and on the wide side: an SVG's font is the viewer's choice. */
static double width_of(uint32_t character)
{
    if (character >= 0x80)
        return character < 0x250 ? 0.75 : character < 0x2000 ? 0.85 : 1.05;
    if (strchr(" !',./:;Iijlft", (int)character) != NULL)
        return 0.38;
    if (strchr("%@MWmw", (int)character) != NULL)
        return 1;
    return character >= 'a' || (character >= '0' && character <= '9') ? 0.64 : 0.8;
}

void hs_pen_label(hs_pen pen, hs_label label, double room)
{
    const uint8_t *const text = (const uint8_t *)label.text;
    const size_t size = strlen(label.text);
    uint8_t clean[LABEL_SIZE];
    size_t used = 0;
    double ems = 0;

    for (size_t at = 0; at < size && used + HS_UTF8_MAX < sizeof clean;) {
        uint32_t character = 0;
        const size_t taken = hs_utf8_decode(text + at, size - at, &character);
        if (taken == 0 || !hs_is_printable(character))
            character = REPLACEMENT;
        at += taken == 0 ? 1 : taken;
        used += hs_utf8_encode(character, clean + used);
        ems += width_of(character) * (label.bold ? 1.12 : 1);
    }
    if (used == 0)
        return;
    clean[used] = '\0';
    label.text = (const char *)clean;
    label.size = fmin(label.size, room / ems);
    label.x += pen.origin.x;
    label.y += pen.origin.y;
    pen.canvas->label(pen.canvas, &label);
}

hs_colour hs_disk_colour(uint32_t disk)
{
    static const hs_colour colours[] = {0xC2410C, 0xE69F00, 0x00795B, 0x56B4E9,
                                        0x6B4C9A, 0xDB7FAE, 0x0B67A8, 0x8DB33A};

    return colours[(disk - 1) % HS_COUNT(colours)];
}
