#include "puzzle/grid.h"

#include "base/utf8.h"
#include "note/plain_text.h"

static bool is_blank(uint32_t point)
{
    if (hs_is_printable_point(point))
        return point == ' ' || hs_is_invisible(point);
    return point == '\t' || point == '\r' || point == '\n';
}

/* Leaves out the blanks at both ends, which spreadsheets hide. */
static hstego_status trim(hs_span *cell, size_t row, hs_error *error)
{
    size_t start = cell->size;
    size_t end = 0;

    for (size_t at = 0, size = 0; at < cell->size; at += size) {
        uint32_t point = 0;

        size = hs_utf8_decode(cell->bytes + at, cell->size - at, &point);
        if (size == 0 || point == 0) {
            hs_fail(error, HSTEGO_DAMAGED, "row %zu is not UTF-8 text", row);
            return hs_advise(error, "save the list as CSV in UTF-8");
        }
        if (is_blank(point))
            continue;
        if (end == 0)
            start = at;
        end = at + size;
    }
    *cell = end == 0 ? (hs_span){cell->bytes, 0} : (hs_span){cell->bytes + start, end - start};
    return HSTEGO_OK;
}

hstego_status hs_grid_add(hs_grid *grid, size_t row, size_t column, hs_span cell, hs_error *error)
{
    const hs_cell entry = {row, column, grid->text.size};

    grid->parted_rows += column == 1;
    HS_TRY(trim(&cell, row, error));
    if (cell.size == 0)
        return HSTEGO_OK;
    HS_TRY(hs_buffer_append(&grid->text, cell.bytes, cell.size, error));
    HS_TRY(hs_buffer_fill(&grid->text, '\0', 1, error));
    return hs_buffer_append(&grid->cells, &entry, sizeof entry, error);
}

void hs_grid_free(hs_grid *grid)
{
    hs_buffer_free(&grid->cells);
    hs_buffer_free(&grid->text);
}

bool hs_grid_next_row(const hs_grid *grid, hs_grid_row *row)
{
    const hs_cell *const cells = (const void *)grid->cells.bytes;
    const size_t count = grid->cells.size / sizeof *cells;
    const size_t first = row->cells == NULL ? 0 : (size_t)(row->cells - cells) + row->size;

    if (first == count)
        return false;
    *row = (hs_grid_row){cells + first, 1, cells[first].row};
    while (first + row->size < count && row->cells[row->size].row == row->number)
        row->size++;
    return true;
}
