/* Shapes as PNG and PDF, through cairo. */
#include "files/draw/canvas.h"

#include <cairo-pdf.h>
#include <cairo.h>
#include <math.h>
#include <zlib.h>

#include "base/memory.h"
#include "files/draw/typesetter.h"

#define POINTS_PER_UNIT (HS_MM_PER_UNIT * 72 / 25.4)
#define PRINT_PIXELS_PER_UNIT 1.5

typedef struct cairo_canvas {
    hs_canvas canvas;
    hs_files out;
    hs_canvas_page page;
    cairo_surface_t *surface;
    cairo_t *cairo;
    hs_typesetter typesetter;
    hs_error error; /* of the sink, which cairo calls when it likes */
} cairo_canvas;

static void set_colour(cairo_t *cairo, hs_colour colour)
{
    cairo_set_source_rgb(cairo, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0);
}

static void draw_box(hs_canvas *canvas, const hs_box *box)
{
    cairo_t *const cairo = ((cairo_canvas *)canvas)->cairo;
    const double radius = box->radius;
    const double left = box->x + radius, right = box->x + box->width - radius;
    const double top = box->y + radius, bottom = box->y + box->height - radius;

    cairo_new_path(cairo);
    if (radius > 0) {
        cairo_arc(cairo, right, bottom, radius, 0, M_PI / 2);
        cairo_arc(cairo, left, bottom, radius, M_PI / 2, M_PI);
        cairo_arc(cairo, left, top, radius, M_PI, 3 * M_PI / 2);
        cairo_arc(cairo, right, top, radius, 3 * M_PI / 2, 2 * M_PI);
    } else {
        cairo_rectangle(cairo, box->x, box->y, box->width, box->height);
    }
    set_colour(cairo, box->colour);
    cairo_fill(cairo);
}

static void draw_text(hs_canvas *canvas, const hs_text *text)
{
    cairo_canvas *const self = (cairo_canvas *)canvas;
    /* Glyphs snap to whole pixels, off the middle of their disks. Paths don't, but lack emoji. */
    const bool as_paths = !canvas->needs_paper && g_str_is_ascii(text->text);

    set_colour(self->cairo, text->colour);
    hs_typesetter_draw(&self->typesetter, self->cairo, text, as_paths);
}

static hs_text_extent measure(hs_canvas *canvas, const hs_text *text)
{
    return hs_typesetter_measure(&((cairo_canvas *)canvas)->typesetter, text);
}

static void start_drawing(cairo_canvas *self, cairo_surface_t *surface, double scale)
{
    self->surface = surface;
    self->cairo = cairo_create(surface);
    cairo_scale(self->cairo, scale, scale);
}

static void stop_drawing(cairo_canvas *self)
{
    cairo_destroy(self->cairo);
    cairo_surface_destroy(self->surface);
    self->cairo = NULL;
    self->surface = NULL;
}

static hstego_status drawing_status(const cairo_canvas *self, hs_error *error)
{
    cairo_status_t status = cairo_status(self->cairo);

    if (self->error.status != HSTEGO_OK) {
        *error = self->error;
        return error->status;
    }
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(self->surface);
    if (status == CAIRO_STATUS_SUCCESS)
        return HSTEGO_OK;
    return hs_fail(error, status == CAIRO_STATUS_NO_MEMORY ? HSTEGO_NO_MEMORY : HSTEGO_IO,
                   "can't draw the page: %s", cairo_status_to_string(status));
}

static hstego_status begin_png(hs_canvas *canvas, const hs_canvas_page *page, hs_error *error)
{
    cairo_canvas *const self = (cairo_canvas *)canvas;
    const double scale = page->on_paper ? PRINT_PIXELS_PER_UNIT : 1;

    self->page = *page;
    stop_drawing(self);
    start_drawing(self,
                  cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)lround(page->width * scale),
                                             (int)lround(page->height * scale)),
                  scale);
    HS_TRY(drawing_status(self, error));
    return self->out.begin(self->out.context, page->number, page->total, error);
}

static cairo_status_t write_bytes(void *context, const unsigned char *bytes, unsigned size)
{
    cairo_canvas *const self = context;

    if (self->error.status == HSTEGO_OK)
        self->error.status = hs_write(&self->out.bytes, bytes, size, &self->error);
    return self->error.status == HSTEGO_OK ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_status_t keep_bytes(void *context, const unsigned char *bytes, unsigned size)
{
    g_byte_array_append(context, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

/* cairo leaves out the chunk that says how large to print the page. */
static void write_resolution(cairo_canvas *self)
{
    const uint32_t per_metre = (uint32_t)lround(PRINT_PIXELS_PER_UNIT * 1000 / HS_MM_PER_UNIT);
    const uint32_t both_ways[] = {GUINT32_TO_BE(per_metre), GUINT32_TO_BE(per_metre)};
    uint8_t chunk[] = "\0\0\0\11pHYsXXXXYYYY\1";

    memcpy(chunk + 8, both_ways, sizeof both_ways);
    const uint32_t checksum = GUINT32_TO_BE((uint32_t)crc32(0, chunk + 4, sizeof chunk - 5));
    write_bytes(self, chunk, sizeof chunk - 1);
    write_bytes(self, (const uint8_t *)&checksum, sizeof checksum);
}

static hstego_status end_png(hs_canvas *canvas, hs_error *error)
{
    enum { HEADER_SIZE = 33 }; /* the signature and the first chunk */
    cairo_canvas *const self = (cairo_canvas *)canvas;
    g_autoptr(GByteArray) png = g_byte_array_new();

    HS_TRY(drawing_status(self, error));
    if (cairo_surface_write_to_png_stream(self->surface, keep_bytes, png) != CAIRO_STATUS_SUCCESS)
        return hs_fail_memory(error);
    write_bytes(self, png->data, HEADER_SIZE);
    if (self->page.on_paper)
        write_resolution(self);
    write_bytes(self, png->data + HEADER_SIZE, png->len - HEADER_SIZE);
    return drawing_status(self, error);
}

static hstego_status begin_pdf(hs_canvas *canvas, const hs_canvas_page *page, hs_error *error)
{
    cairo_canvas *const self = (cairo_canvas *)canvas;

    self->page = *page;
    if (page->number == 1) {
        HS_TRY(self->out.begin(self->out.context, 1, 1, error));
        start_drawing(self,
                      cairo_pdf_surface_create_for_stream(write_bytes, self,
                                                          page->width * POINTS_PER_UNIT,
                                                          page->height * POINTS_PER_UNIT),
                      POINTS_PER_UNIT);
        /* Or the file would tell when the note was written, and in which time zone. */
        cairo_pdf_surface_set_metadata(self->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    }
    return drawing_status(self, error);
}

static hstego_status end_pdf(hs_canvas *canvas, hs_error *error)
{
    cairo_canvas *const self = (cairo_canvas *)canvas;

    cairo_show_page(self->cairo);
    if (self->page.number == self->page.total)
        cairo_surface_finish(self->surface);
    return drawing_status(self, error);
}

static void free_canvas(hs_canvas *canvas)
{
    cairo_canvas *const self = (cairo_canvas *)canvas;

    self->error.status = HSTEGO_CANCELLED; /* an unfinished PDF must write no more */
    stop_drawing(self);
    hs_typesetter_close(&self->typesetter);
    hs_free(self);
}

static hstego_status open_canvas(hs_canvas kind, const hs_files *out, hs_canvas **canvas,
                                 hs_error *error)
{
    cairo_canvas *const self = hs_alloc(1, sizeof *self);

    if (self == NULL)
        return hs_fail_memory(error);
    self->canvas = kind;
    self->out = *out;
    self->typesetter = hs_typesetter_open();
    *canvas = &self->canvas;
    return HSTEGO_OK;
}

hstego_status hs_png_canvas_open(const hs_files *out, hs_canvas **canvas, hs_error *error)
{
    return open_canvas(
        (hs_canvas){false, measure, begin_png, draw_box, draw_text, end_png, free_canvas}, out,
        canvas, error);
}

hstego_status hs_pdf_canvas_open(const hs_files *out, hs_canvas **canvas, hs_error *error)
{
    return open_canvas(
        (hs_canvas){true, measure, begin_pdf, draw_box, draw_text, end_pdf, free_canvas}, out,
        canvas, error);
}

uint32_t hs_image_missing_glyph(const char *text)
{
    return hs_typesetter_missing_glyph(text);
}
