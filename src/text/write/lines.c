#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "text/ascii.h"
#include "text/write/lines.h"

enum {
    TABULATE_FROM = 256,   /* towers */
    BATCH_ROOM = 32 * 1024 /* text made between two looks at the buffer */
};

static hstego_status add_number(hs_writer *writer, hs_error *error)
{
    hs_buffer *const text = &writer->text;

    text->size += hs_put_decimal(text->bytes + text->size, writer->towers + 1);
    return hs_buffer_append(text, ". ", 2, error);
}

/* Sets the width of a table's counts to that of the game's last. */
static hstego_status measure_counts(hs_writer *writer, uint32_t disks, hs_error *error)
{
    uint8_t ones[HSTEGO_MAX_DISKS / 8];

    memset(ones, 0xFF, hs_bytes_for(disks));
    HS_TRY(hs_writer_count(writer, ones, 0, disks, error));
    writer->count_width = writer->answer.size;
    return HSTEGO_OK;
}

static hstego_status add_table_count(hs_writer *writer, hs_error *error)
{
    const size_t size = writer->answer.size;
    const uint64_t moves = strtoull((const char *)writer->answer.bytes, NULL, 10);

    HS_TRY(hs_buffer_fill(&writer->text, ' ', hs_max(writer->count_width, size) - size, error));
    HS_TRY(hs_writer_add(writer, (const char *)writer->answer.bytes, error));
    /* Translators: after a count. Pad the forms to one width. Scripts read the English as it is. */
    return hs_writer_add(
        writer, hs_translate_plural(writer->sheet->language, " moves -- ", " moves -- ", moves),
        error);
}

/* Pads a tower of `size` bytes so that the answers of small towers form a column. */
static hstego_status pad_tower(hs_writer *writer, size_t size, hs_error *error)
{
    const size_t widest = writer->formatter.room - 2 * HS_PIECE_SIZE;
    const size_t column = widest + (writer->notation->lists != NULL ? 15 : 5);

    return hs_buffer_fill(&writer->text, ' ', hs_max(column, size + 2) - size, error);
}

static hstego_status add_line(hs_writer *writer, const hs_towers *towers, size_t at,
                              hs_error *error)
{
    const bool in_table = writer->sheet->caption == HS_CHART_ENTRY;
    const hs_formatter *const formatter = &writer->formatter;
    hs_buffer *const text = &writer->text;

    HS_TRY(hs_writer_room(writer, HS_DECIMAL_MAX, error));
    const size_t start = text->size;
    if (writer->sheet->numbered)
        HS_TRY(add_number(writer, error));
    if (in_table) {
        HS_TRY(hs_writer_count(writer, towers->bits, at, towers->disks, error));
        HS_TRY(add_table_count(writer, error));
    }
    HS_TRY(hs_buffer_reserve(text, formatter->room, error));
    uint8_t *const out = text->bytes + text->size;
    const uint8_t *const end = towers->pegs != NULL
                                   ? hs_format_position(formatter, towers->pegs + at, out)
                                   : hs_format_tower(formatter, towers->bits, at, out);
    text->size = (size_t)(end - text->bytes);
    if (writer->sheet->caption != HS_NO_CAPTION && !in_table) {
        HS_TRY(pad_tower(writer, text->size - start, error));
        HS_TRY(hs_writer_add_answer(writer, towers->bits, at, towers->disks, error));
    }
    if (in_table)
        HS_TRY(hs_writer_add_glyph(writer, towers->bits, at, towers->disks, error));
    writer->towers++;
    return hs_buffer_append(text, "\n", 1, error);
}

static hstego_status add_plain_lines(hs_writer *writer, const hs_towers *towers, hs_error *error)
{
    const hs_formatter *const formatter = &writer->formatter;
    const size_t batch = hs_max(BATCH_ROOM / formatter->room, 1);
    hs_buffer *const text = &writer->text;

    for (size_t done = 0; done < towers->count; done += batch) {
        const size_t count = hs_min(batch, towers->count - done);

        HS_TRY(hs_writer_room(writer, count * formatter->room, error));
        const uint8_t *const end = hs_format_lines(formatter, towers->bits, done * towers->disks,
                                                   count, text->bytes + text->size);
        text->size = (size_t)(end - text->bytes);
    }
    writer->towers += towers->count;
    return HSTEGO_OK;
}

hstego_status hs_write_lines(hs_writer *writer, const hs_towers *towers, hs_error *error)
{
    if (writer->formatter.disks != towers->disks)
        HS_TRY(hs_formatter_open(&writer->formatter, writer->notation, towers->disks, error));
    if (writer->towers + towers->count >= TABULATE_FROM)
        HS_TRY(hs_formatter_tabulate(&writer->formatter, error));
    if (writer->sheet->caption == HS_NO_CAPTION && !writer->sheet->numbered && towers->pegs == NULL)
        return add_plain_lines(writer, towers, error);

    if (writer->sheet->caption == HS_CHART_ENTRY && writer->towers == 0)
        HS_TRY(measure_counts(writer, towers->disks, error));
    for (size_t i = 0; i < towers->count; i++)
        HS_TRY(add_line(writer, towers, i * towers->disks, error));
    return HSTEGO_OK;
}
