/*
 * The tower finder. Random pixels never look like a tower, so an input is a recipe: a note, a kind
 * of page, a view, and blots. Its first page is drawn from that, found and merged.
 *
 * Every tower that is seen must be in a legal position. Unless it was blotted, each clear tower of
 * a whole page must be the one drawn.
 *
 * With SHRINK=8 in the environment, pictures have an eighth of the size, for far more runs.
 */
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "fuzz/fuzz.h"
#include "picture/canvas.h"
#include "picture/pages/merge.h"
#include "picture/svg/outline.h"

enum { TOWERS, DISKS, KIND, LAST_DISKS, BITS, WIDTH, HEIGHT, VIEW, RECIPE_SIZE = VIEW + 6 };
enum { MARKED = 1, SHEET = 2, NEGATIVE = 4, BOXES = 8 };
enum { BLOT_SIZE = 5, BLOTS_MAX = 32, TOWERS_MAX = 24, SIDE = 1024 };

/* A canvas that fills the boxes of the first page, and leaves out its text. */
typedef struct raster_canvas {
    hs_canvas canvas;
    hs_rasterizer raster;
    uint32_t page;
} raster_canvas;

static hs_text_extent measure(hs_canvas *canvas, const hs_text *text)
{
    (void)canvas, (void)text;
    return (hs_text_extent){1, 1};
}

static hstego_status begin(hs_canvas *canvas, const hs_canvas_page *page, hs_error *error)
{
    (void)error;
    ((raster_canvas *)canvas)->page = page->number;
    return HSTEGO_OK;
}

static void fill_box(hs_rasterizer *raster, const hs_box *box)
{
    const hs_point half = {box->width / 2, box->height / 2};

    raster->grey = (uint8_t)(box->colour >> 8);
    hs_trace_box(raster, hs_along((hs_point){box->x, box->y}, half, 1), half,
                 (hs_point){box->radius, box->radius});
    hs_rasterizer_move(raster, (hs_point){0, 0});
}

static void draw_box(hs_canvas *canvas, const hs_box *box)
{
    raster_canvas *const self = (raster_canvas *)canvas;

    if (self->page == 1)
        fill_box(&self->raster, box);
}

static void skip_text(hs_canvas *canvas, const hs_text *text)
{
    (void)canvas, (void)text;
}

static hstego_status end(hs_canvas *canvas, hs_error *error)
{
    (void)canvas, (void)error;
    return HSTEGO_OK;
}

static void keep_canvas(hs_canvas *canvas)
{
    (void)canvas;
}

static hstego_status open_canvas(const hs_files *out, hs_canvas **canvas, hs_error *error)
{
    (void)error;
    *canvas = out->context;
    return HSTEGO_OK;
}

static double signed_share(uint8_t byte)
{
    return (byte < 128 ? byte : byte - 256) / 128.0;
}

/* All zeros give an upright page. */
static hs_affine view_from(const uint8_t *view, double scale)
{
    return (hs_affine){
        hs_scaled((hs_point){signed_share(view[0]), signed_share(view[1])}, SIDE * scale),
        hs_scaled((hs_point){0.5 + signed_share(view[2]), signed_share(view[3])}, scale),
        hs_scaled((hs_point){signed_share(view[4]), 0.5 + signed_share(view[5])}, scale)};
}

/* False if no such picture can be drawn. */
static bool draw(raster_canvas *canvas, const uint8_t *recipe, const hs_towers *towers)
{
    const bool is_sheet = (recipe[KIND] & (MARKED | SHEET)) != MARKED;
    const hs_caption blank = recipe[KIND] & BOXES ? HS_BLANK_AND_BOX : HS_BLANK;
    const hs_sheet sheet = {.frame = recipe[KIND] & MARKED ? HS_MARKS : HS_BORDER,
                            .caption = is_sheet ? blank : HS_NO_CAPTION,
                            .numbered = is_sheet,
                            .title = "Towers",
                            .text = is_sheet ? "Count." : NULL};
    const hs_towers last = {.bits = towers->bits,
                            .count = 1,
                            .disks = towers->disks - recipe[LAST_DISKS] % towers->disks};
    hs_sheet_writer *sheets = NULL;
    hs_error error;

    REQUIRE(hs_picture_writer_open(open_canvas, &(hs_files){.context = canvas}, &sheets, &error) ==
            HSTEGO_OK);
    REQUIRE(sheets->begin(sheets, &sheet, &error) == HSTEGO_OK);
    hs_tower_sink *const writer = &sheets->towers;
    const bool drawn = writer->put(writer, towers, &error) == HSTEGO_OK &&
                       writer->put(writer, &last, &error) == HSTEGO_OK &&
                       writer->finish(writer, &error) == HSTEGO_OK;
    writer->free(writer);
    return drawn;
}

static void check_page(const hs_seen_page *page, const hs_towers *drawn, bool blotted)
{
    REQUIRE(page->count <= page->rows * page->columns && page->number <= page->total);
    for (uint32_t cell = 0; cell < page->count; cell++) {
        const hs_seen_tower *const tower = hs_seen_cell(page, cell);
        uint8_t pegs[HS_PICTURE_MAX_DISKS];

        REQUIRE(tower->disks <= page->disks);
        for (uint32_t i = 0; i < tower->disks; i++)
            REQUIRE(tower->pegs[i] < HS_PEGS);
        if (blotted || !page->whole || tower->sight != HS_CLEAR)
            continue;
        REQUIRE(page->disks == drawn->disks && cell <= drawn->count);
        hs_position_from_count(drawn->bits, cell % drawn->count * drawn->disks, tower->disks, pegs);
        REQUIRE(memcmp(pegs, tower->pegs, tower->disks) == 0);
    }
}

static void read_back(const hs_pixels *pixels, const hs_towers *drawn, bool blotted)
{
    hs_buffer seen = {0}, merged = {0};
    hs_error error;

    REQUIRE(hs_find_pages(pixels, NULL, &seen, &error) <= HSTEGO_AMBIGUOUS);
    for (int twice = 0; twice < 2; twice++)
        REQUIRE(hs_merge_pages(&merged, (hs_span){seen.bytes, seen.size}, &error) == HSTEGO_OK);

    const hs_seen_page *const pages = (const void *)merged.bytes;
    for (size_t i = 0; i < merged.size / sizeof *pages; i++)
        check_page(&pages[i], drawn, blotted);
    hs_buffer_free(&seen);
    hs_buffer_free(&merged);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t recipe[RECIPE_SIZE + BLOTS_MAX * BLOT_SIZE] = {0};
    uint8_t bits[TOWERS_MAX * HS_PICTURE_MAX_DISKS / 8];
    raster_canvas *const canvas = hs_alloc(1, sizeof *canvas);

    size = hs_min(size, sizeof recipe);
    memcpy(recipe, data, size);
    for (size_t i = 0; i < sizeof bits; i++)
        bits[i] =
            (uint8_t)((i + 1) * (recipe[BITS] + UINT64_C(1)) * UINT64_C(0x9E3779B97F4A7C15) >> 56);

    const char *const asked = getenv("SHRINK");
    const uint32_t shrink = asked == NULL ? 1 : (uint32_t)hs_max(strtoul(asked, NULL, 10), 1);
    const uint32_t most_disks = recipe[KIND] & MARKED ? HS_PICTURE_MAX_DISKS : 12;
    const hs_towers towers = {.bits = bits,
                              .count = recipe[TOWERS] % hs_max(TOWERS_MAX / shrink, 1) + 1U,
                              .disks = (recipe[DISKS] + 4U) % most_disks + 1};
    const uint32_t width = (SIDE - 4U * recipe[WIDTH]) / shrink + 1,
                   height = (SIDE - 4U * recipe[HEIGHT]) / shrink + 1;
    uint8_t *const grey = hs_alloc(width, height);

    canvas->canvas = (hs_canvas){false, measure, begin, draw_box, skip_text, end, keep_canvas};
    canvas->raster.pixels = grey;
    canvas->raster.width = width;
    canvas->raster.height = height;
    canvas->raster.space = view_from(recipe + VIEW, 1.0 / shrink);
    if (draw(canvas, recipe, &towers)) {
        for (const uint8_t *blot = recipe + RECIPE_SIZE; blot < recipe + size; blot += BLOT_SIZE)
            fill_box(&canvas->raster, &(hs_box){6.0 * blot[0], 8.0 * blot[1], blot[2], blot[3],
                                                blot[4] % 2 * 200.0, blot[4] * 0x10101U});
        for (size_t i = 0; recipe[KIND] & NEGATIVE && i < (size_t)width * height; i++)
            grey[i] ^= 0xFF;
        read_back(&(hs_pixels){grey, width, height}, &towers, size > RECIPE_SIZE);
    }
    hs_free(grey);
    hs_free(canvas);
    return 0;
}
