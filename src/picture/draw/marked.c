/*
 * The grid of a marked page: four corner marks, and the header as beads between them. A chart has
 * the same grid without them.
 */
#include "base/bits.h"
#include "picture/draw/grid.h"
#include "picture/draw/words.h"
#include "picture/header_bits.h"

enum {
    ABOVE = 44, /* the room that the grid needs beyond the centres of its marks */
    BELOW = 48,
    SHORT_FRAME = 1300, /* a picture for the screen gains columns until it is about square */
    TALL_FRAME = 1900   /* and past this, pages: chat programs shrink taller pictures too far */
};

/* As many as leave the disks easy to tell apart, for the eye on paper and for the reader. */
static uint32_t most_columns(uint32_t disks, bool on_paper)
{
    if (disks <= 5)
        return on_paper ? 5 : 6;
    if (disks <= 8)
        return on_paper ? 4 : 6;
    if (disks <= 12)
        return 4;
    return disks <= 24 ? 3 : 2;
}

/* One, two or four towers make a full grid of fewer than the usual three. */
static uint32_t least_columns(uint32_t towers)
{
    if (towers == 1 || towers == 2)
        return towers;
    return towers == 4 ? 2 : 3;
}

static uint32_t rows_within(const hs_page_header *header, double height)
{
    uint32_t rows = 1;

    while (rows < HS_MAX_ROWS && hs_frame_height(header, rows + 1) <= height)
        rows++;
    return rows;
}

/* Towers are drawn as large as will still fit on one page. */
static bool fit(hs_page_grid *grid, const hs_sheet *sheet, double room, uint32_t pages)
{
    hs_page_header *const header = &grid->header;
    const bool on_paper = room != 0;
    const double frame = room - ABOVE - BELOW;
    const uint32_t least = least_columns(header->towers);
    const uint32_t most = most_columns(header->disks, on_paper);

    header->captions = sheet->numbered || sheet->caption != HS_NO_CAPTION;
    header->columns = least < most ? least : most;
    while (header->columns < most &&
           header->columns * rows_within(header, on_paper ? frame : SHORT_FRAME) < header->towers)
        header->columns++;
    header->rows = rows_within(header, on_paper ? frame : TALL_FRAME);
    grid->sizes = hs_header_sizes(header);

    const hs_point first = hs_cell_origin(header, 0);
    grid->first = (hs_point){first.x - HS_FRAME_WIDTH / 2.0, first.y + ABOVE};
    return hs_header_pages(header) <= pages && (!on_paper || hs_frame_height(header, 1) <= frame);
}

static void draw_mark(hs_pen pen, hs_point centre)
{
    hs_pen_circle(pen, centre, HS_MARK_RADIUS, HS_INK);
    hs_pen_circle(pen, centre, HS_MARK_GAP_RADIUS, HS_WHITE);
    hs_pen_circle(pen, centre, HS_MARK_CORE_RADIUS, HS_INK);
}

static void draw_beads(hs_pen pen, const hs_page_header *header, hs_edge edge, double y)
{
    const hs_header_bits bits = hs_header_to_bits(header, edge);
    uint32_t large = 0;

    for (uint32_t bead = 0; bead < HS_BEADS; bead++) {
        const hs_point centre = {hs_bead_offset(edge == HS_TOP ? bead : HS_BEADS - 1 - bead), y};
        if (hs_bit(bits.bytes, bead))
            hs_pen_circle(pen, centre, 6, hs_disk_colour(++large));
        else
            hs_pen_circle(pen, centre, 2.75, HS_INK);
    }
}

/* The pen stands at the centre of the top left mark. */
static void draw_marks(hs_pen pen, const hs_page_header *header, double height)
{
    const double clear = HS_MARK_RADIUS + 24;

    for (int side = 0; side < 2; side++) {
        const double x = side * HS_FRAME_WIDTH;
        draw_mark(pen, (hs_point){x, 0});
        draw_mark(pen, (hs_point){x, height});
        hs_pen_box(pen, (hs_box){x - 1, clear, 2, height - 2 * clear, 1, HS_PALE_INK});
    }
    draw_beads(pen, header, HS_TOP, 0);
    draw_beads(pen, header, HS_BOTTOM, height);
}

static double draw(hs_pen pen, const hs_page_grid *grid, const hs_sheet *sheet)
{
    const hs_page_header *const header = &grid->header;
    const double height = hs_frame_height(header, hs_header_rows(header));

    if (sheet->frame == HS_MARKS)
        draw_marks(hs_pen_moved(pen, -HS_FRAME_WIDTH / 2.0, ABOVE), header, height);
    hs_draw_page_number(hs_pen_moved(pen, 0, ABOVE + height + 42), sheet, header);
    return ABOVE + height + BELOW;
}

const hs_grid_kind hs_marked_grid = {fit, draw};
