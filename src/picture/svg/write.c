/* Shapes as plain SVG: no style sheet, script, link or id, so that any page can embed it. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "picture/canvas.h"

typedef struct svg_canvas {
    hs_canvas canvas;
    hs_files out;
    hs_buffer text;
    hs_error error; /* its status stays set from the first failure on */
} svg_canvas;

static void add_bytes(svg_canvas *svg, const char *bytes, size_t size)
{
    if (svg->error.status == HSTEGO_OK)
        (void)hs_buffer_append(&svg->text, bytes, size, &svg->error);
}

static void add(svg_canvas *svg, const char *text)
{
    add_bytes(svg, text, strlen(text));
}

/* Not with %f, whose decimal point follows the caller's locale. No value is negative. */
static void add_number(svg_canvas *svg, const char *before, double value, const char *after)
{
    const long hundredths = lround(value * 100);
    char text[32];
    size_t size =
        (size_t)snprintf(text, sizeof text, "%ld.%02ld", hundredths / 100, hundredths % 100);

    size -= hundredths % 100 == 0 ? 3 : hundredths % 10 == 0 ? 1 : 0;
    add(svg, before);
    add_bytes(svg, text, size);
    add(svg, after);
}

static void add_fill(svg_canvas *svg, hs_colour colour)
{
    char text[24];

    (void)snprintf(text, sizeof text, " fill=\"#%06lx\"", (unsigned long)colour);
    add(svg, text);
}

static hstego_status begin(hs_canvas *canvas, const hs_leaf *leaf, hs_error *error)
{
    svg_canvas *const svg = (svg_canvas *)canvas;
    const double scale = leaf->on_paper ? HS_MM_PER_UNIT : 1;
    const char *const unit = leaf->on_paper ? "mm\"" : "\"";

    svg->text.size = 0;
    add(svg, "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    add_number(svg, " width=\"", leaf->width * scale, unit);
    add_number(svg, " height=\"", leaf->height * scale, unit);
    add_number(svg, " viewBox=\"0 0 ", leaf->width, " ");
    add_number(svg, "", leaf->height, "\"");
    add(svg, " font-family=\"" HS_FONT ", Verdana, sans-serif\" text-anchor=\"middle\">\n");
    return svg->out.begin(svg->out.context, leaf->number, leaf->total, error);
}

static void draw_box(hs_canvas *canvas, const hs_box *box)
{
    svg_canvas *const svg = (svg_canvas *)canvas;

    add_number(svg, "<rect x=\"", box->x, "\"");
    add_number(svg, " y=\"", box->y, "\"");
    add_number(svg, " width=\"", box->width, "\"");
    add_number(svg, " height=\"", box->height, "\"");
    if (box->radius > 0)
        add_number(svg, " rx=\"", box->radius, "\"");
    add_fill(svg, box->colour);
    add(svg, "/>\n");
}

static void draw_label(hs_canvas *canvas, const hs_label *label)
{
    svg_canvas *const svg = (svg_canvas *)canvas;

    add_number(svg, "<text x=\"", label->x, "\"");
    add_number(svg, " y=\"", label->y, "\"");
    add_number(svg, " font-size=\"", label->size, label->bold ? "\" font-weight=\"bold\"" : "\"");
    if (label->anchor != HS_AT_MIDDLE)
        add(svg, label->anchor == HS_AT_START ? " text-anchor=\"start\"" : " text-anchor=\"end\"");
    add_fill(svg, label->colour);
    add(svg, ">");
    for (const char *at = label->text; *at != '\0'; at++) {
        if (*at == '<' || *at == '>' || *at == '&')
            add(svg, *at == '<' ? "&lt;" : *at == '>' ? "&gt;" : "&amp;");
        else
            add_bytes(svg, at, 1);
    }
    add(svg, "</text>\n");
}

static hstego_status end(hs_canvas *canvas, hs_error *error)
{
    svg_canvas *const svg = (svg_canvas *)canvas;

    add(svg, "</svg>\n");
    if (svg->error.status != HSTEGO_OK)
        return hs_fail_memory(error);
    return hs_write(&svg->out.bytes, svg->text.bytes, svg->text.size, error);
}

static void free_canvas(hs_canvas *canvas)
{
    hs_buffer_free(&((svg_canvas *)canvas)->text);
    hs_free(canvas);
}

hstego_status hs_svg_canvas_open(const hs_files *out, hs_canvas **canvas, hs_error *error)
{
    svg_canvas *const svg = hs_alloc(1, sizeof *svg);

    if (svg == NULL)
        return hs_fail_memory(error);
    svg->canvas = (hs_canvas){false, begin, draw_box, draw_label, end, free_canvas};
    svg->out = *out;
    *canvas = &svg->canvas;
    return HSTEGO_OK;
}
