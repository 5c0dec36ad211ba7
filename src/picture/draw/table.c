/* A table of text on paper, such as a class's answer key. */
#include "base/memory.h"
#include "picture/draw/grid.h"
#include "picture/draw/words.h"

enum { ROWS_PER_PAGE = 40, CELL_TEXT_SIZE = 19, PADDING = 10, MOST_HEIGHT = 44 };

typedef struct table_layout {
    const hs_text_table *table;
    double widths[HS_TABLE_MAX_COLUMNS];
} table_layout;

static hs_text cell_text(const hs_text_table *table, size_t row, size_t column)
{
    return (hs_text){.text = table->cells[row * table->columns + column],
                     .size = CELL_TEXT_SIZE,
                     .colour = HS_INK,
                     .bold = row == 0};
}

/* The table's row that stands on a line of the page. Each page repeats the head. */
static size_t row_on(const hs_page_header *page, size_t line)
{
    return line == 0 ? 0 : hs_header_first(page) + line;
}

static double capped_sum(const table_layout *layout, double cap)
{
    double sum = 0;

    for (size_t column = 0; column < layout->table->columns; column++)
        sum += fmin(layout->widths[column], cap);
    return sum;
}

/* Each column is as wide as its widest cell. If that is too much, the widest columns give way. */
static table_layout lay_out(hs_canvas *canvas, const hs_text_table *table,
                            const hs_page_header *page)
{
    table_layout layout = {.table = table};
    double cap = HS_TEXT_WIDTH;

    for (size_t i = 0; i < (hs_header_count(page) + 1) * table->columns; i++) {
        const size_t column = i % table->columns;
        const hs_text text = cell_text(table, row_on(page, i / table->columns), column);

        layout.widths[column] =
            fmax(layout.widths[column], canvas->measure(canvas, &text).width + 2 * PADDING + 1);
    }
    while (capped_sum(&layout, cap) > HS_TEXT_WIDTH)
        cap -= 1;

    const double spare = (HS_TEXT_WIDTH - capped_sum(&layout, cap)) / (double)table->columns;
    for (size_t column = 0; column < table->columns; column++)
        layout.widths[column] = fmin(layout.widths[column], cap) + spare;
    return layout;
}

/* The text wraps and shrinks until it fits. The pen stands at the cell's top left corner. */
static void draw_cell(hs_pen pen, hs_text text, double width, double height)
{
    const hs_pen dry = {.canvas = pen.canvas, .dry = true};

    text.x = PADDING;
    text.width = width - 2 * PADDING;
    while (text.size > 1 && hs_pen_paragraphs(dry, text) > height)
        text.size *= 0.95;
    text.y = (height - hs_pen_paragraphs(dry, text)) / 2;
    hs_pen_paragraphs(pen, text);
}

static void draw_row(hs_pen pen, const table_layout *layout, size_t row, double height)
{
    if (row == 0)
        hs_pen_rule(pen, (hs_point){0, height - HS_HAIRLINE}, HS_TEXT_WIDTH);
    else if (row % 2 == 0)
        hs_pen_box(pen, (hs_box){0, 0, HS_TEXT_WIDTH, height, 0, HS_TINT});
    for (size_t column = 0; column < layout->table->columns; column++) {
        draw_cell(pen, cell_text(layout->table, row, column), layout->widths[column], height);
        pen.origin.x += layout->widths[column];
    }
}

static bool fit(hs_page_grid *grid, const hs_sheet *sheet, double room, uint32_t pages)
{
    const uint32_t rows = (uint32_t)sheet->table.rows - 1;
    const double lines = (double)hs_min(rows, ROWS_PER_PAGE) + 1;

    grid->header = (hs_page_header){.towers = rows, .columns = 1, .rows = ROWS_PER_PAGE};
    grid->sizes.row = fmin((room - PADDING - HS_PAGE_NUMBER_HEIGHT) / lines, MOST_HEIGHT);
    return hs_header_pages(&grid->header) <= pages;
}

static double draw(hs_pen pen, const hs_page_grid *grid, const hs_sheet *sheet)
{
    const table_layout layout = lay_out(pen.canvas, &sheet->table, &grid->header);
    double y = PADDING;

    for (size_t line = 0; line <= hs_header_count(&grid->header); line++) {
        draw_row(hs_pen_moved(pen, -HS_TEXT_WIDTH / 2.0, y), &layout, row_on(&grid->header, line),
                 grid->sizes.row);
        y += grid->sizes.row;
    }
    y += HS_PAGE_NUMBER_HEIGHT;
    hs_draw_page_number(hs_pen_moved(pen, 0, y), sheet, &grid->header);
    return y;
}

const hs_grid_kind hs_table_grid = {fit, draw};
