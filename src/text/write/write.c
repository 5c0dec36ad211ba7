/* Sets out each sheet: its words, then its towers in lines or drawings. */
#include "text/write/write.h"

#include <string.h>

#include "base/memory.h"
#include "text/write/art.h"
#include "text/write/lines.h"
#include "text/write/sheet.h"
#include "text/write/title.h"

static hstego_status add_towers(hs_writer *writer, const hs_towers *towers, hs_error *error)
{
    if (writer->towers == 0 && writer->notation->in_array)
        HS_TRY(hs_writer_add(writer, "[\n", error));
    return (writer->notation->drawn ? hs_write_art : hs_write_lines)(writer, towers, error);
}

/* Like every part of a sheet, towers are followed by an empty line. */
static hstego_status end_towers(hs_writer *writer, hs_error *error)
{
    if (writer->towers == 0)
        return HSTEGO_OK;
    if (writer->row_size > 0)
        HS_TRY(hs_write_art_row(writer, error));
    writer->towers = 0;
    if (!writer->notation->in_array)
        return hs_writer_add(writer, "\n", error);
    /* Text is only written out to make room for more, so the last comma is still here. */
    writer->text.size -= strlen(hs_line_end(writer->notation));
    return hs_writer_add(writer, "\n]\n\n", error);
}

static hstego_status end_sheet(hs_writer *writer, hs_error *error)
{
    HS_TRY(end_towers(writer, error));
    if (writer->sheet->footer != NULL) {
        HS_TRY(hs_writer_add(writer, writer->sheet->footer, error));
        HS_TRY(hs_writer_add(writer, "\n", error));
    } else if (writer->text.size > 0) {
        writer->text.size--; /* the empty line after the last part */
    }
    return hs_writer_flush(writer, error);
}

static hstego_status begin(hs_sheet_writer *sheets, const hs_sheet *sheet, hs_error *error)
{
    hs_writer *const writer = (hs_writer *)sheets;
    const hs_sink text = hs_buffer_sink(&writer->text);

    if (writer->sheet != NULL) {
        HS_TRY(end_sheet(writer, error));
        HS_TRY(hs_writer_add(writer, HS_PAGE_BREAK, error));
    }
    writer->sheet = sheet;
    HS_TRY(hs_write_sheet_head(sheet, &text, error));
    if (sheet->sample.count > 0) {
        HS_TRY(add_towers(writer, &sheet->sample, error));
        HS_TRY(end_towers(writer, error));
    }
    HS_TRY(hs_write_sheet_aids(sheet, &text, error));
    writer->page_lines = 0;
    for (size_t i = 0; i < writer->text.size; i++)
        writer->page_lines += writer->text.bytes[i] == '\n';
    return HSTEGO_OK;
}

static hstego_status put(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    hs_writer *const writer = (hs_writer *)sink;

    if (writer->towers == 0 && writer->sheet->title != NULL)
        HS_TRY(hs_check_title(writer->sheet->title, writer->notation, towers, error));
    return add_towers(writer, towers, error);
}

static hstego_status finish(hs_tower_sink *sink, hs_error *error)
{
    hs_writer *const writer = (hs_writer *)sink;

    if (writer->sheet != NULL)
        return end_sheet(writer, error);
    return writer->notation->in_array ? hs_write_string(&writer->out, "[]\n", error) : HSTEGO_OK;
}

static void free_writer(hs_tower_sink *sink)
{
    hs_writer *const writer = (hs_writer *)sink;

    hs_formatter_close(&writer->formatter);
    hs_buffer_free(&writer->text);
    hs_buffer_free(&writer->answer);
    hs_free(writer);
}

hstego_status hs_text_writer_open(hstego_format format, hs_sink out, hs_sheet_writer **writer,
                                  hs_error *error)
{
    hs_writer *const opened = hs_alloc(1, sizeof *opened);

    if (opened == NULL)
        return hs_fail_memory(error);
    opened->sheets.towers = (hs_tower_sink){.put = put, .finish = finish, .free = free_writer};
    opened->sheets.begin = begin;
    opened->notation = hs_notation_of(format);
    opened->out = out;
    *writer = &opened->sheets;
    return HSTEGO_OK;
}
