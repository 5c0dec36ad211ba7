/* Towers -> shapes -> SVG, and grey pixels or SVG -> towers. */
#ifndef HS_PICTURE_PICTURE_H
#define HS_PICTURE_PICTURE_H

#include "base/stream.h"
#include "hanoi/towers.h"
#include "sheet/sheet.h"

enum { HS_PICTURE_MAX_DISKS = 64, HS_PICTURE_MAX_TOWERS = 10000, HS_PICTURE_MAX_SIDE = 1000000 };
#define HS_PICTURE_MAX_PIXELS UINT64_C(100000000)

/* Where a canvas writes its files. */
typedef struct hs_files {
    /* Called before the first byte of each file; `file` counts from 1. */
    hstego_status (*begin)(void *context, uint32_t file, uint32_t files, hs_error *error);
    void *context;
    hs_sink bytes;
} hs_files;

/* Something that turns shapes into files: SVG here, PNG and PDF in the program. */
typedef struct hs_canvas hs_canvas;
typedef hstego_status hs_canvas_open_fn(const hs_files *out, hs_canvas **canvas, hs_error *error);

hs_canvas_open_fn hs_svg_canvas_open;

/* The writer draws its sheets on finishing. Unless `*writer` is NULL, it is to be freed. */
hstego_status hs_picture_writer_open(hs_canvas_open_fn *open_canvas, const hs_files *out,
                                     hs_sheet_writer **writer, hs_error *error);

/* A byte of grey to a pixel, row after row. */
typedef struct hs_pixels {
    const uint8_t *grey;
    uint32_t width, height;
} hs_pixels;

/* Fails with HSTEGO_LIMIT if a picture of this size is too large to read. `name` may be NULL. */
hstego_status hs_admit_pixels(uint32_t width, uint32_t height, const char *name, hs_error *error);

/*
 * `grey` is a see-through picture on white, and `clearness` how much of that white shows in each
 * pixel. Puts it on black instead if it shows more of a note there.
 */
hstego_status hs_choose_background(uint8_t *grey, const uint8_t *clearness, uint32_t width,
                                   uint32_t height, hs_error *error);

/*
 * Appends an hs_seen_page (seen.h) to `seen` for each page that the picture shows, or fails with
 * HS_CAUSE_NO_TOWERS. `name` may be NULL.
 */
hstego_status hs_find_pages(const hs_pixels *pixels, const char *name, hs_buffer *seen,
                            hs_error *error);

/* Whether a file that begins with these bytes (up to 512) is SVG. */
bool hs_is_svg(const uint8_t *bytes, size_t size);

#endif
