/* One page as shapes. */
#include "picture/draw/page.h"

#include "picture/draw/words.h"

enum { SCREEN_WIDTH = HS_FRAME_WIDTH + 120, SCREEN_MARGIN = 34 };

hs_canvas_page hs_paper_page(hstego_paper paper)
{
    const bool letter = paper == HSTEGO_LETTER;

    return (hs_canvas_page){.width = (letter ? 215.9 : 210) / HS_MM_PER_UNIT,
                            .height = (letter ? 279.4 : 297) / HS_MM_PER_UNIT,
                            .on_paper = true};
}

static double draw_grid(hs_pen pen, const hs_page_contents *contents)
{
    const hs_page_grid *const grid = &contents->grid;
    const uint32_t first = hs_header_first(&grid->header);
    const uint32_t count = contents->towers == NULL ? 0 : hs_header_count(&grid->header);
    const double height = contents->kind->draw(pen, grid, contents->sheet);

    for (uint32_t cell = 0; cell < count; cell++) {
        const uint32_t row = cell / grid->header.columns, column = cell % grid->header.columns;
        const hs_drawn_tower *const tower = &contents->towers[first + cell];
        const hs_pen there =
            hs_pen_moved(pen, grid->first.x + column * HS_COLUMN_STEP * grid->sizes.pitch,
                         grid->first.y + row * grid->sizes.row);

        hs_draw_tower(there, contents->sheet, &grid->sizes, tower);
        if (grid->header.captions)
            hs_draw_caption(there, contents->sheet, grid->sizes.pitch, first + cell + 1, tower);
    }
    return height;
}

static double draw_contents(hs_pen pen, const hs_page_contents *contents)
{
    const bool is_game = contents->sheet->frame == HS_CUT_LINES;
    double y = is_game ? hs_draw_game_heading(pen, contents->sheet, contents->grid.header.disks)
                       : hs_draw_heading(pen, contents->sheet);

    if (contents->parts & HS_INSTRUCTIONS && !is_game)
        y += hs_draw_instructions(hs_pen_moved(pen, 0, y), contents->sheet, contents->text_size);
    if (contents->parts & HS_TOWERS)
        y += draw_grid(hs_pen_moved(pen, 0, y), contents);
    if (contents->parts & HS_LEGEND)
        y += hs_draw_legend(hs_pen_moved(pen, 0, y), contents->sheet, contents->text_size);
    return y;
}

double hs_contents_height(hs_canvas *canvas, const hs_page_contents *contents)
{
    return draw_contents((hs_pen){.canvas = canvas, .dry = true}, contents);
}

hstego_status hs_draw_page(hs_canvas *canvas, hs_canvas_page page, const hs_page_contents *contents,
                           hs_error *error)
{
    if (!page.on_paper) {
        page.width = SCREEN_WIDTH;
        page.height = ceil(hs_contents_height(canvas, contents) + 2 * SCREEN_MARGIN);
    }
    const hs_point top = {page.width / 2, page.on_paper ? HS_PAPER_MARGIN : SCREEN_MARGIN};

    HS_TRY(canvas->begin(canvas, &page, error));
    canvas->box(canvas, &(hs_box){0, 0, page.width, page.height, 0, HS_WHITE});
    draw_contents((hs_pen){.canvas = canvas, .origin = top}, contents);
    return canvas->end(canvas, error);
}
