/* Fits a sheet on one page if it can, by smaller text and towers, and else on as few as it can. */
#include "picture/draw/layout.h"

#include <inttypes.h>

#include "picture/draw/words.h"

enum {
    LEAST_TEXT_SIZE = 17,   /* 7 points */
    COMFORTABLE_PITCH = 56, /* text shrinks before towers get smaller than this */
    ALL_PARTS = HS_INSTRUCTIONS | HS_TOWERS | HS_LEGEND
};

static double paper_room(const hs_layout *layout)
{
    return layout->page.height - 2 * HS_PAPER_MARGIN;
}

/* The height that a page's words leave for towers. */
static double room_left(hs_canvas *canvas, const hs_layout *layout, hs_page_contents contents)
{
    contents.parts &= ~(unsigned)HS_TOWERS;
    return paper_room(layout) - hs_contents_height(canvas, &contents);
}

static bool add_word_page(hs_canvas *canvas, hs_layout *layout, unsigned parts)
{
    hs_page_contents page = {.sheet = layout->tower_page.sheet, .parts = parts};

    for (int size = HS_TEXT_SIZE; size >= LEAST_TEXT_SIZE; size--) {
        page.text_size = size;
        if (room_left(canvas, layout, page) >= 0) {
            layout->word_pages[layout->word_page_count++] = page;
            return true;
        }
    }
    return false;
}

static hstego_status move_words_to_own_pages(hs_canvas *canvas, hs_layout *layout, hs_error *error)
{
    layout->tower_page.parts = HS_TOWERS;
    if (add_word_page(canvas, layout, HS_INSTRUCTIONS | HS_LEGEND))
        return HSTEGO_OK;
    if (add_word_page(canvas, layout, HS_INSTRUCTIONS) && add_word_page(canvas, layout, HS_LEGEND))
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_LIMIT, "the sheet's %s takes more than a page",
            layout->word_page_count == 0 ? "text" : "legend");
    return hs_advise(error, "shorten it, or use a text format");
}

static bool fits_on(hs_canvas *canvas, hs_layout *layout, uint32_t pages)
{
    hs_page_contents *const page = &layout->tower_page;
    const double room = layout->page.on_paper ? room_left(canvas, layout, *page) : 0;

    return page->kind->fit(&page->grid, page->sheet, room, pages);
}

/* A few lines of rules keep their size: shrinking them would gain next to nothing. */
static bool has_few_words(hs_canvas *canvas, const hs_layout *layout)
{
    return !layout->page.on_paper ||
           room_left(canvas, layout, layout->tower_page) > 0.75 * paper_room(layout);
}

static bool fits_with_many_words(hs_canvas *canvas, hs_layout *layout)
{
    bool fits = false;

    for (int size = HS_TEXT_SIZE; size >= LEAST_TEXT_SIZE; size--) {
        layout->tower_page.text_size = size;
        fits = fits_on(canvas, layout, 1);
        if (fits && layout->tower_page.grid.sizes.pitch >= COMFORTABLE_PITCH)
            break;
    }
    return fits;
}

static bool would_fit(hs_canvas *canvas, hs_layout layout, uint32_t towers, uint32_t disks)
{
    layout.tower_page.grid.header =
        (hs_page_header){.towers = towers, .disks = disks, .last_disks = disks};
    return fits_on(canvas, &layout, HS_UNMARKED_MAX_PAGES);
}

static hstego_status refuse_length(hs_canvas *canvas, const hs_layout *layout, hs_error *error)
{
    const hs_page_header *const note = &layout->tower_page.grid.header;
    const uint32_t bytes = ((note->towers - 1) * note->disks + note->last_disks + 7) / 8;
    uint32_t most = 0;

    while (would_fit(canvas, *layout, most + HS_UNMARKED_MAX_PAGES, note->disks))
        most += HS_UNMARKED_MAX_PAGES;
    hs_fail(error, HSTEGO_LIMIT,
            "an unmarked picture has at most %d pages, which hold %" PRIu32 " towers of %" PRIu32
            " disks",
            HS_UNMARKED_MAX_PAGES, most, note->disks);
    if (layout->tower_page.sheet->glyphs.find == NULL && would_fit(canvas, *layout, bytes, 8))
        hs_suggest_number(error, HS_SETTING_DISKS, 8);
    return HSTEGO_LIMIT;
}

static hstego_status admit_unmarked(const hs_page_header *note, hs_error *error)
{
    if (note->towers == 0)
        return hs_fail(error, HSTEGO_LIMIT, "an unmarked picture needs a tower");
    if (note->disks >= HS_UNMARKED_MIN_DISKS && note->disks <= HS_UNMARKED_MAX_DISKS)
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_LIMIT, "an unmarked picture's towers have %d to %d disks, not %" PRIu32,
            HS_UNMARKED_MIN_DISKS, HS_UNMARKED_MAX_DISKS, note->disks);
    return hs_suggest_number(error, HS_SETTING_DISKS, 8);
}

static hstego_status fit_pages(hs_canvas *canvas, hs_layout *layout, hs_error *error)
{
    const hs_page_contents *const page = &layout->tower_page;
    const bool is_unmarked = page->sheet->frame == HS_CUT_LINES || page->sheet->frame == HS_BORDER;

    if (is_unmarked)
        HS_TRY(admit_unmarked(&page->grid.header, error));
    if (!has_few_words(canvas, layout)) {
        if (fits_with_many_words(canvas, layout))
            return HSTEGO_OK;
        HS_TRY(move_words_to_own_pages(canvas, layout, error));
    }
    if (!fits_on(canvas, layout, is_unmarked ? HS_UNMARKED_MAX_PAGES : UINT32_MAX))
        return refuse_length(canvas, layout, error);
    return HSTEGO_OK;
}

hstego_status hs_lay_out(hs_canvas *canvas, const hs_sheet *sheet, const hs_page_header *note,
                         hs_layout *layout, hs_error *error)
{
    static const hs_grid_kind *const kinds[] = {[HS_NO_FRAME] = &hs_marked_grid,
                                                [HS_CUT_LINES] = &hs_card_grid,
                                                [HS_BORDER] = &hs_bordered_grid,
                                                [HS_MARKS] = &hs_marked_grid};
    const bool has_table = sheet->table.rows > 0;
    const hs_grid_kind *const kind = has_table ? &hs_table_grid : kinds[sheet->frame];

    *layout =
        (hs_layout){.tower_page = {sheet, ALL_PARTS, HS_TEXT_SIZE, kind, {.header = *note}, NULL}};
    if (canvas->needs_paper || sheet->text != NULL || kind != &hs_marked_grid)
        layout->page = hs_paper_page(sheet->paper);
    if (note->towers == 0 && sheet->frame == HS_NO_FRAME && !has_table)
        return move_words_to_own_pages(canvas, layout, error);
    HS_TRY(fit_pages(canvas, layout, error));
    layout->tower_page_count = hs_header_pages(&layout->tower_page.grid.header);
    return HSTEGO_OK;
}
