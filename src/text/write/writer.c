#include "text/write/writer.h"

#include <string.h>

#include "base/bits.h"
#include "hanoi/count.h"

enum { BLOCK_SIZE = 128 * 1024 };

hstego_status hs_writer_flush(hs_writer *writer, hs_error *error)
{
    const size_t size = writer->text.size;

    writer->text.size = 0;
    return hs_write(&writer->out, writer->text.bytes, size, error);
}

hstego_status hs_writer_room(hs_writer *writer, size_t size, hs_error *error)
{
    if (writer->text.size >= BLOCK_SIZE)
        HS_TRY(hs_writer_flush(writer, error));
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

hstego_status hs_writer_add_glyph(hs_writer *writer, const uint8_t *bits, size_t at, uint32_t disks,
                                  hs_error *error)
{
    if (disks > 64)
        return HSTEGO_OK;
    const hs_glyph glyph = hs_sheet_glyph(writer->sheet, hs_get_bits(bits, at, disks));
    HS_TRY(hs_writer_add(writer, glyph.text[0] != '\0' ? " -- " : "", error));
    return hs_writer_add(writer, glyph.text, error);
}

hstego_status hs_writer_add_answer(hs_writer *writer, const uint8_t *bits, size_t at,
                                   uint32_t disks, hs_error *error)
{
    const hs_sheet *const sheet = writer->sheet;

    if (!sheet->wordless)
        HS_TRY(hs_writer_add(writer, hs_translate(sheet->language, "moves: "), error));
    if (sheet->caption == HS_BLANK)
        return hs_writer_add(writer, "________", error);
    if (sheet->caption == HS_BLANK_AND_BOX)
        return hs_writer_add(writer, "_____  [___]", error);
    HS_TRY(hs_writer_count(writer, bits, at, disks, error));
    HS_TRY(hs_writer_add(writer, (const char *)writer->answer.bytes, error));
    return hs_writer_add_glyph(writer, bits, at, disks, error);
}
