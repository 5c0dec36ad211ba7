#include "text/write/writer.h"

#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "hanoi/count.h"
#include "note/alphabet.h"

enum { BLOCK_SIZE = 128 * 1024 };

static hstego_status flush(hs_writer *writer, hs_error *error)
{
    const size_t size = writer->text.size;

    writer->text.size = 0;
    return size == 0 ? HSTEGO_OK : hs_write(&writer->out, writer->text.bytes, size, error);
}

hstego_status hs_writer_room(hs_writer *writer, size_t size, hs_error *error)
{
    if (writer->text.size >= BLOCK_SIZE)
        HS_TRY(flush(writer, error));
    return hs_buffer_reserve(&writer->text, size, error);
}

hstego_status hs_writer_add(hs_writer *writer, const char *text, hs_error *error)
{
    return hs_buffer_append(&writer->text, text, strlen(text), error);
}

hstego_status hs_writer_count(hs_writer *writer, const uint8_t *bits, size_t at, uint32_t disks,
                              hs_error *error)
{
    writer->answer.size = 0;
    return hs_count_to_decimal(bits, at, disks, &writer->answer, error);
}

void hs_writer_caption(const hs_writer *writer, const uint8_t *bits, size_t at, uint32_t disks,
                       char caption[HS_CAPTION_SIZE])
{
    const hstego_alphabet alphabet = writer->style.alphabet;
    char label[HS_LABEL_SIZE] = "";

    if (disks == hs_alphabet_disks(alphabet) || (disks == 8 && alphabet == HSTEGO_ASCII))
        hs_alphabet_label(alphabet, hs_get_bits(bits, at, disks), label);
    (void)snprintf(caption, HS_CAPTION_SIZE, "%s%s", label[0] != '\0' ? " -- " : "", label);
}

static bool is_worksheet(const hs_style *style)
{
    return style->purpose == HS_FOR_SHEET || style->purpose == HS_FOR_ANSWERS;
}

static hstego_status begin(hs_writer *writer, hs_error *error)
{
    const char *const title = writer->style.title;

    if (writer->notation->in_array)
        return hs_writer_add(writer, "[\n", error);
    if (is_worksheet(&writer->style)) {
        HS_TRY(hs_writer_add(writer, title != NULL ? title : HS_SHEET_TITLE, error));
        return hs_writer_add(writer, "\n\n" HS_SHEET_RULE_1 "\n" HS_SHEET_RULE_2 "\n\n", error);
    }
    if (title == NULL)
        return HSTEGO_OK;
    HS_TRY(hs_writer_add(writer, title, error));
    return hs_writer_add(writer, "\n\n", error);
}

static hstego_status put(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    hs_writer *const writer = (hs_writer *)sink;

    if (towers->count == 0)
        return HSTEGO_OK;
    if (writer->towers == 0 && writer->checks_title)
        HS_TRY(hs_check_title(&writer->style, towers->disks, error));
    if (writer->towers == 0)
        HS_TRY(begin(writer, error));
    return (writer->notation->drawn ? hs_write_art : hs_write_lines)(writer, towers, error);
}

static hstego_status end_array(hs_writer *writer, hs_error *error)
{
    if (writer->towers == 0)
        return hs_writer_add(writer, "[]\n", error);
    /* Text is only written out to make room for more, so the last comma is still here. */
    writer->text.size -= strlen(hs_line_end(writer->notation));
    return hs_writer_add(writer, "\n]\n", error);
}

/* Without towers there is no heading either, since it would not read back as the empty note. */
static hstego_status finish(hs_tower_sink *sink, hs_error *error)
{
    hs_writer *const writer = (hs_writer *)sink;

    if (writer->notation->in_array)
        HS_TRY(end_array(writer, error));
    if (writer->row_size > 0)
        HS_TRY(hs_write_art_row(writer, error));
    return flush(writer, error);
}

static void free_writer(hs_tower_sink *sink)
{
    hs_writer *const writer = (hs_writer *)sink;

    hs_speller_close(&writer->speller);
    hs_buffer_free(&writer->text);
    hs_buffer_free(&writer->answer);
    hs_free(writer);
}

hstego_status hs_writer_new(const hs_style *style, hs_sink out, hs_tower_sink **sink,
                            hs_error *error)
{
    hs_writer *const writer = hs_alloc(1, sizeof *writer);

    if (writer == NULL)
        return hs_fail_memory(error);
    writer->sink = (hs_tower_sink){.put = put, .finish = finish, .free = free_writer};
    writer->style = *style;
    writer->notation = hs_notation_of(style->format);
    writer->style.numbered = style->numbered || is_worksheet(style);
    if (writer->notation->in_array)
        writer->style.purpose = HS_FOR_NOTE;
    writer->out = out;
    *sink = &writer->sink;
    return HSTEGO_OK;
}

static hstego_status check_array(const hs_style *style, hs_error *error)
{
    const char *const extra = is_worksheet(style)    ? "be a worksheet"
                              : style->numbered      ? "have numbers"
                              : style->title != NULL ? "have a title"
                                                     : NULL;

    if (extra == NULL)
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_MISUSE, "JSON is only an array of towers, and can't %s", extra);
    return hs_advise(error, "choose another format, such as -f rods");
}

hstego_status hs_text_writer_open(const hs_style *style, hs_sink out, hs_tower_sink **writer,
                                  hs_error *error)
{
    const hs_notation *const notation = hs_notation_of(style->format);

    *writer = NULL;
    if (notation == NULL)
        return hs_fail(error, HSTEGO_MISUSE, "that format is not text");
    if (notation->in_array)
        HS_TRY(check_array(style, error));
    HS_TRY(hs_writer_new(style, out, writer, error));
    ((hs_writer *)*writer)->checks_title = style->title != NULL;
    return HSTEGO_OK;
}
