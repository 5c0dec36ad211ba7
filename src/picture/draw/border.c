/* The grid of a worksheet: towers as large as will fit, within a plain border. */
#include "picture/draw/grid.h"
#include "picture/draw/tower.h"
#include "picture/draw/words.h"

enum { MOST_PITCH = 166 };
#define CLEAR 0.3 /* pitches of bare paper outside the border */

static double border_width(uint32_t columns, double pitch)
{
    return ((columns - 1) * HS_COLUMN_STEP + 2 * HS_BORDER_SIDE) * pitch;
}

/* From the top of the room to the top of the border. */
static double border_top(double pitch, uint32_t pages)
{
    return CLEAR * pitch + (pages > 1 ? HS_PAGE_NUMBER_HEIGHT : 0) + 8;
}

/* The border's top left corner. */
static hs_point border_corner(const hs_page_grid *grid)
{
    const double pitch = grid->sizes.pitch;

    return (hs_point){-border_width(grid->header.columns, pitch) / 2,
                      border_top(pitch, hs_header_pages(&grid->header))};
}

static bool fit_at(hs_page_grid *grid, const hs_sheet *sheet, double room, uint32_t pages,
                   double pitch)
{
    hs_page_header *const header = &grid->header;
    const uint32_t towers = HS_DIVIDE_UP(header->towers, pages);
    uint32_t columns = 1;

    while (columns < HS_GRID_MAX_COLUMNS && border_width(columns + 1, pitch) <= HS_TEXT_WIDTH)
        columns++;
    header->rows = HS_DIVIDE_UP(towers, columns);
    header->columns = HS_DIVIDE_UP(towers, header->rows);
    grid->sizes = hs_tower_sizes(pitch, header->disks);

    const double pegs = hs_peg_height(&grid->sizes, header->disks);
    const double rows = room - border_top(pitch, pages) - (HS_BORDER_TOP + CLEAR) * pitch;
    const double gap = rows / header->rows - pegs;
    const double least_gap = hs_caption_depth(sheet, pitch) + 0.25 * pitch;
    const hs_point corner = border_corner(grid);

    grid->sizes.row = pegs + fmin(gap, least_gap + 0.3 * pitch);
    grid->first =
        (hs_point){corner.x + HS_BORDER_SIDE * pitch, corner.y + HS_BORDER_TOP * pitch + pegs};
    return gap >= least_gap && hs_reads_unmarked(grid);
}

static bool fit(hs_page_grid *grid, const hs_sheet *sheet, double room, uint32_t pages)
{
    grid->header.captions = true;
    for (uint32_t used = 1; used <= pages; used++)
        for (int pitch = MOST_PITCH; pitch > 0; pitch--)
            if (fit_at(grid, sheet, room, used, pitch))
                return true;
    return false;
}

/* A level or upright line, from its top left end to the other. It juts out by `jut` at both. */
static void draw_line(hs_pen pen, hs_point from, hs_point to, double thickness, double jut)
{
    const double across = from.x < to.x ? jut : thickness / 2;
    const double down = from.x < to.x ? thickness / 2 : jut;

    hs_pen_box(pen, (hs_box){from.x - across, from.y - down, to.x - from.x + 2 * across,
                             to.y - from.y + 2 * down, 0, HS_INK});
}

/* The part of the top line that is heavy shows which page this is, as an index tab does. */
static void draw_tab(hs_pen pen, const hs_page_grid *grid, const hs_sheet *sheet, double width,
                     double heavy)
{
    const uint32_t page = grid->header.page, pages = hs_header_pages(&grid->header);
    const double length = width / pages, left = page * length;

    if (pages == 1)
        return;
    draw_line(pen, (hs_point){left, 0}, (hs_point){left + length, 0}, heavy, 0);
    hs_draw_page_number(hs_pen_moved(pen, left + length / 2, -CLEAR * grid->sizes.pitch - 6), sheet,
                        &grid->header);
}

/*
 * The border steps in around a short last row, so that a covered tower can't pass for an empty
 * cell. Its right and bottom are heavy, like a shadow, which shows whether a picture is mirrored.
 */
static double draw(hs_pen pen, const hs_page_grid *grid, const hs_sheet *sheet)
{
    const hs_page_header *const header = &grid->header;
    const uint32_t rows = hs_header_rows(header);
    const uint32_t in_last_row = hs_header_count(header) - (rows - 1) * header->columns;
    const double pitch = grid->sizes.pitch;
    const double thin = fmax(0.03 * pitch, 2), heavy = HS_BORDER_HEAVY * thin;
    const double bottom = HS_BORDER_TOP * pitch + rows * grid->sizes.row;
    const double inner = border_width(in_last_row, pitch);
    const double right = rows > 1 ? border_width(header->columns, pitch) : inner;
    const double step = inner < right ? bottom - grid->sizes.row : bottom;
    const hs_point corner = border_corner(grid);

    pen = hs_pen_moved(pen, corner.x, corner.y);
    draw_line(pen, (hs_point){0, 0}, (hs_point){right, 0}, thin, thin / 2);
    draw_line(pen, (hs_point){0, 0}, (hs_point){0, bottom}, thin, thin / 2);
    draw_line(pen, (hs_point){right, 0}, (hs_point){right, step}, heavy, thin / 2);
    if (inner < right) {
        draw_line(pen, (hs_point){inner, step}, (hs_point){right, step}, heavy, heavy / 2);
        draw_line(pen, (hs_point){inner, step}, (hs_point){inner, bottom}, heavy, 0);
    }
    draw_line(pen, (hs_point){thin, bottom}, (hs_point){inner, bottom}, heavy, heavy / 2);
    draw_tab(pen, grid, sheet, right, heavy);
    return corner.y + bottom + CLEAR * pitch;
}

const hs_grid_kind hs_bordered_grid = {fit, draw};
