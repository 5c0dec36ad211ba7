#include "text/write/sheet.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { LINE_WIDTH = 79, COLUMN_GAP = 3 };

static size_t width_of(uint32_t point)
{
    static const struct {
        uint32_t first, last;
        uint8_t width;
    } ranges[] = {{0x300, 0x36F, 0},   {0x200B, 0x200F, 0}, {0x2E80, 0xD7A3, 2},
                  {0xFE00, 0xFE0F, 0}, {0xFF01, 0xFF60, 2}, {0x1F300, 0x3FFFF, 2}};

    for (size_t i = 0; i < HS_COUNT(ranges); i++) {
        if (point >= ranges[i].first && point <= ranges[i].last)
            return ranges[i].width;
    }
    return 1;
}

size_t hs_text_width(hs_span text)
{
    size_t width = 0;

    for (size_t at = 0; at < text.size;) {
        uint32_t point = 0;

        at += hs_max(hs_utf8_decode(text.bytes + at, text.size - at, &point), 1);
        width += width_of(point);
    }
    return width;
}

static hstego_status write_spaces(size_t count, const hs_sink *out, hs_error *error)
{
    for (size_t i = 0; i < count; i++)
        HS_TRY(hs_write(out, " ", 1, error));
    return HSTEGO_OK;
}

/* Breaks long lines at spaces. NULL is no part. */
static hstego_status write_wrapped(const char *text, const hs_sink *out, hs_error *error)
{
    size_t column = 0;

    if (text == NULL)
        return HSTEGO_OK;
    while (*text != '\0') {
        const size_t gap = strspn(text, " ");
        const hs_span word = {(const uint8_t *)text + gap, strcspn(text + gap, " \n")};
        const size_t width = hs_text_width(word);
        const bool breaks = column > 0 && width > 0 && column + gap + width > LINE_WIDTH;

        HS_TRY(breaks ? hs_write(out, "\n", 1, error) : hs_write(out, text, gap, error));
        HS_TRY(hs_write(out, word.bytes, word.size, error));
        column = breaks ? width : column + gap + width;
        for (text += gap + word.size; *text == '\n'; text++, column = 0)
            HS_TRY(hs_write(out, "\n", 1, error));
    }
    return hs_write_string(out, "\n\n", error);
}

hstego_status hs_write_sheet_head(const hs_sheet *sheet, const hs_sink *out, hs_error *error)
{
    const char *const name = sheet->wordless ? "" : hs_translate(sheet->language, "Name: ");

    if (sheet->title != NULL)
        HS_TRY(hs_print(out, error, "%s\n\n", sheet->title));
    if (sheet->name != NULL)
        HS_TRY(hs_print(out, error, "%s%s\n\n", name, sheet->name));
    return write_wrapped(sheet->text, out, error);
}

/* Pads it to `width`, unless it ends its row. */
static hstego_status write_cell(const char *text, size_t width, bool ends_row, const hs_sink *out,
                                hs_error *error)
{
    HS_TRY(hs_write_string(out, text, error));
    if (ends_row)
        return hs_write(out, "\n", 1, error);
    return write_spaces(width - hs_text_width(hs_string_span(text)) + COLUMN_GAP, out, error);
}

static hstego_status write_table(const hs_text_table *table, const hs_sink *out, hs_error *error)
{
    const size_t count = table->rows * table->columns;
    size_t widths[HS_TABLE_MAX_COLUMNS] = {0};

    for (size_t i = 0; i < count; i++) {
        size_t *const width = &widths[i % table->columns];

        *width = hs_max(*width, hs_text_width(hs_string_span(table->cells[i])));
    }
    for (size_t i = 0; i < count; i++) {
        const size_t column = i % table->columns;
        const bool ends_row = column + 1 == table->columns || table->cells[i + 1][0] == '\0';

        if (table->cells[i][0] != '\0')
            HS_TRY(write_cell(table->cells[i], widths[column], ends_row, out, error));
    }
    return hs_write(out, "\n", 1, error);
}

static hs_glyph legend_glyph(const hs_sheet *sheet, size_t index)
{
    return hs_translate_glyph(sheet->language, sheet->legend[index].glyph);
}

/* As many abreast as fit, and a power of two so that the rows come out even. */
static hstego_status write_legend(const hs_sheet *sheet, const hs_sink *out, hs_error *error)
{
    const size_t count = sheet->legend_size;
    const int digits = snprintf(NULL, 0, "%" PRIu64, sheet->legend[count - 1].moves);
    size_t widest = 0;
    size_t abreast = 1;

    for (size_t i = 0; i < count; i++)
        widest = hs_max(widest, hs_text_width(hs_string_span(legend_glyph(sheet, i).text)));
    const size_t pitch = (size_t)digits + strlen(" = ") + widest + COLUMN_GAP;
    while (2 * abreast * pitch <= LINE_WIDTH + COLUMN_GAP)
        abreast *= 2;
    if (!sheet->wordless)
        HS_TRY(hs_print(out, error, "%s\n",
                        hs_translate(sheet->language, "Legend (moves = character)")));
    for (size_t i = 0; i < count; i++) {
        const bool ends_row = (i + 1) % abreast == 0 || i + 1 == count;

        HS_TRY(hs_print(out, error, "%*" PRIu64 " = ", digits, sheet->legend[i].moves));
        HS_TRY(write_cell(legend_glyph(sheet, i).text, widest, ends_row, out, error));
    }
    return hs_write(out, "\n", 1, error);
}

hstego_status hs_write_sheet_aids(const hs_sheet *sheet, const hs_sink *out, hs_error *error)
{
    HS_TRY(write_wrapped(sheet->example.lines, out, error));
    if (sheet->table.rows > 0)
        HS_TRY(write_table(&sheet->table, out, error));
    return sheet->legend_size > 0 ? write_legend(sheet, out, error) : HSTEGO_OK;
}
