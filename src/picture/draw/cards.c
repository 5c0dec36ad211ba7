/* The grid of cards: the page's whole width, parted by lines to cut along. */
#include "picture/draw/grid.h"
#include "picture/draw/tower.h"
#include "picture/draw/words.h"

enum {
    ABOVE = 22,
    DASHES = 8, /* along a card's width */
    LEAST_SCORES = 150,
    MOST_SCORES = 460
};

/* In pitches, the room that a card has above its pegs. */
#define LEAST_HEADROOM 0.27
#define MOST_HEADROOM 0.9

static bool fit_in(hs_page_grid *grid, const hs_sheet *sheet, double room, uint32_t pages,
                   uint32_t columns)
{
    hs_page_header *const header = &grid->header;
    const double pitch = HS_TEXT_WIDTH / (columns * HS_COLUMN_STEP);

    header->columns = columns;
    header->rows = HS_DIVIDE_UP(HS_DIVIDE_UP(header->towers, pages), columns);
    grid->sizes = hs_tower_sizes(pitch, header->disks);
    grid->sizes.foot = hs_caption_depth(sheet, pitch);

    const double pegs = hs_peg_height(&grid->sizes, header->disks);
    const double rows = room - ABOVE - (pages > 1 ? HS_PAGE_NUMBER_HEIGHT : 0);
    const double headroom =
        fmin(rows / header->rows - pegs - grid->sizes.foot, MOST_HEADROOM * pitch);

    grid->sizes.row = headroom + pegs + grid->sizes.foot;
    grid->first = (hs_point){(HS_COLUMN_STEP * pitch - HS_TEXT_WIDTH) / 2, ABOVE + headroom + pegs};
    return headroom >= LEAST_HEADROOM * pitch && hs_reads_unmarked(grid);
}

static bool fit(hs_page_grid *grid, const hs_sheet *sheet, double room, uint32_t pages)
{
    grid->header.captions = true;
    grid->room = room;
    for (uint32_t used = 1; used <= pages; used++)
        for (uint32_t columns = 2; columns <= HS_GRID_MAX_COLUMNS; columns++)
            if (fit_in(grid, sheet, room, used, columns))
                return true;
    return false;
}

/* The pen stands at the top left corner of the first card. */
static void draw_cut_lines(hs_pen pen, hs_point card, uint32_t columns, uint32_t rows)
{
    const uint32_t dashes_down = (uint32_t)lround(DASHES * card.y / card.x);
    const hs_point step = {card.x / DASHES, card.y / dashes_down};
    const double half = HS_HAIRLINE / 2;

    for (uint32_t row = 0; row <= rows; row++)
        for (uint32_t i = 0; i < columns * DASHES; i++)
            hs_pen_box(pen, (hs_box){(i + 0.2) * step.x, row * card.y - half, 0.6 * step.x,
                                     HS_HAIRLINE, 0, HS_CUT_INK});
    for (uint32_t column = 0; column <= columns; column++)
        for (uint32_t i = 0; i < rows * dashes_down; i++)
            hs_pen_box(pen, (hs_box){column * card.x - half, (i + 0.2) * step.y, HS_HAIRLINE,
                                     0.6 * step.y, 0, HS_CUT_INK});
    hs_pen_label(pen, (hs_text){"✂", -4, 9, 26, 30, HS_SOFT_INK, HS_AT_RIGHT, false});
}

/* It fills up the last row. The pen stands in the middle of the card. */
static void draw_joker(hs_pen pen, hs_language language, double pitch)
{
    const hs_text lines[] = {
        {"★", 0, -0.15 * pitch, pitch, 3 * pitch, HS_GOLD, HS_AT_MIDDLE, false},
        {hs_translate(language, "Joker"), 0, 0.4 * pitch, 0.42 * pitch, 3 * pitch,
         hs_disk_colour(1), HS_AT_MIDDLE, true},
        {hs_translate(language, "A free star!"), 0, 0.8 * pitch, 0.26 * pitch, 3 * pitch, HS_INK,
         HS_AT_MIDDLE, false}};

    for (size_t i = 0; i < HS_COUNT(lines); i++)
        hs_pen_label(pen, lines[i]);
}

/* A row for each of four players. The pen stands at its top left corner. */
static void draw_scores(hs_pen pen, hs_language language, double height)
{
    static const char *const head[] = {HS_WORDS("Player"), HS_WORDS("Round 1"), HS_WORDS("Round 2"),
                                       HS_WORDS("Round 3"), HS_WORDS("Total")};
    enum { HEAD = 36, PLAYERS = 4, COLUMNS = HS_COUNT(head) };
    const double width = (double)HS_TEXT_WIDTH / COLUMNS, row = (height - HEAD) / PLAYERS;

    for (int column = 0; column < COLUMNS; column++) {
        hs_pen_label(pen, (hs_text){hs_translate(language, head[column]), (column + 0.5) * width,
                                    24, 22, width, hs_disk_colour(2), HS_AT_MIDDLE, true});
        for (int player = 0; player < PLAYERS; player++)
            hs_pen_box(pen, (hs_box){column * width + 3, HEAD + player * row, width - 6, row - 6, 8,
                                     HS_CREAM});
    }
}

static double draw(hs_pen pen, const hs_page_grid *grid, const hs_sheet *sheet)
{
    const hs_page_header *const header = &grid->header;
    const hs_point card = {HS_COLUMN_STEP * grid->sizes.pitch, grid->sizes.row};
    const uint32_t rows = hs_header_rows(header);
    const hs_pen corner = hs_pen_moved(pen, -HS_TEXT_WIDTH / 2.0, ABOVE);
    const double bottom = ABOVE + rows * card.y + HS_PAGE_NUMBER_HEIGHT;

    draw_cut_lines(corner, card, header->columns, rows);
    for (uint32_t column = hs_header_count(header) - (rows - 1) * header->columns;
         column < header->columns; column++)
        draw_joker(hs_pen_moved(corner, (column + 0.5) * card.x, (rows - 0.5) * card.y),
                   sheet->language, grid->sizes.pitch);
    hs_draw_page_number(hs_pen_moved(pen, 0, bottom), sheet, header);

    /* A score pad takes up what the cards leave of the page. */
    const double spare = fmin(grid->room - bottom - ABOVE, MOST_SCORES);
    if (spare >= LEAST_SCORES)
        draw_scores(hs_pen_moved(corner, 0, bottom), sheet->language, spare);
    return grid->room;
}

const hs_grid_kind hs_card_grid = {fit, draw};
