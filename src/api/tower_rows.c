#include "api/tower_rows.h"

#include "base/bits.h"
#include "base/memory.h"
#include "hanoi/count.h"
#include "note/mask.h"
#include "note/packed.h"

enum { HEAD_BITS = HS_PACKED_HEAD_SIZE * 8 };

/* The type of packed note that the towers begin, or 0. A byte's worth of the head must be there. */
static uint8_t packed_type(const hs_tower_rows *rows)
{
    static const uint8_t types[] = {HS_MASKED_STORED, HS_MASKED_COMPRESSED, HS_BODY_STORED,
                                    HS_BODY_COMPRESSED};
    unsigned known = 0;

    for (unsigned bit = 0; bit < HEAD_BITS; bit++)
        known += rows->head_known >> bit & 1U;
    for (size_t i = 0; i < HS_COUNT(types) && known >= 8; i++) {
        if (((HS_PACKED_MARK << 8 | types[i]) & rows->head_known) == rows->head)
            return types[i];
    }
    return 0;
}

/* Adds the character just completed, or in hex those bytes that make none. */
static hstego_status add_character(hs_tower_rows *rows, hs_error *error)
{
    const hs_sink out = hs_buffer_sink(&rows->characters);
    const size_t size = rows->character_bits / 8;
    const uint8_t last = rows->character[size - 1];
    uint32_t character = 0;

    if (size < hs_utf8_size(rows->character[0]) && (size == 1 || hs_utf8_continues(last)))
        return HSTEGO_OK;
    rows->character_bits = 0;
    if (size == 1 && last < 0x80)
        return hs_print(&out, error, " %s", hs_character_glyph((hs_span){&last, 1}).text);
    if (hs_utf8_decode(rows->character, size, &character) == size && !hs_is_control(character))
        return hs_print(&out, error, " %.*s", (int)size, (const char *)rows->character);
    for (size_t i = 0; i < size; i++)
        HS_TRY(hs_print(&out, error, " \\x%02X", rows->character[i]));
    return HSTEGO_OK;
}

/* Adds what the byte just completed stands for, which is the note's `place`-th from 0. */
static hstego_status add_byte(hs_tower_rows *rows, uint64_t place, hs_error *error)
{
    const hs_sink out = hs_buffer_sink(&rows->characters);
    const uint8_t type = packed_type(rows);
    const bool in_check = *rows->note_bits > 0 && place + HS_CHECK_SIZE >= *rows->note_bits / 8;

    if (type != 0 && (place < HS_PACKED_HEAD_SIZE || in_check)) {
        static const char *const names[] = {" (mark)", " (type)", " (check)"};

        rows->character_bits = 0;
        return hs_write_string(&out, names[place < HS_PACKED_HEAD_SIZE ? place : 2], error);
    }
    if (type == HS_MASKED_STORED)
        hs_mask(&rows->character[rows->character_bits / 8 - 1], 1, place);
    return add_character(rows, error);
}

static hstego_status add_characters(hs_tower_rows *rows, hs_span digits, hs_error *error)
{
    for (size_t i = 0; i < digits.size; i++, rows->bits_seen++) {
        const unsigned bit = digits.bytes[i] == '1';

        if (rows->bits_seen < HEAD_BITS) {
            rows->head_known |= (uint16_t)(1U << (HEAD_BITS - 1 - rows->bits_seen));
            rows->head |= (uint16_t)(bit << (HEAD_BITS - 1 - rows->bits_seen));
        }
        hs_set_bit(rows->character, rows->character_bits++, bit);
        if (rows->character_bits % 8 == 0 && rows->spoiled) {
            rows->character_bits = 0;
            rows->spoiled = false;
        } else if (rows->character_bits % 8 == 0) {
            HS_TRY(add_byte(rows, rows->bits_seen / 8, error));
        }
    }
    return HSTEGO_OK;
}

static hstego_status add_glyph(hs_tower_rows *rows, hs_span digits, hs_error *error)
{
    const hs_sink out = hs_buffer_sink(&rows->characters);
    uint64_t moves = 0;

    if (digits.size != rows->alphabet->disks)
        return hs_write_string(&out, " (not this alphabet's number of disks)", error);
    for (size_t i = 0; i < digits.size; i++)
        moves = moves << 1 | (digits.bytes[i] == '1');

    const hs_glyph glyph = hs_alphabet_glyph(rows->alphabet, moves);
    return hs_print(&out, error, " %s", glyph.text[0] != '\0' ? glyph.text : "(none)");
}

/* Completes the row with the strings that were made for it, and hands it over. */
static hstego_status give(hs_tower_rows *rows, hs_tower_row row, hs_error *error)
{
    hs_buffer *const cells[] = {&rows->pegs, &rows->bits, &rows->moves, &rows->characters};

    for (size_t i = 0; i < rows->pegs.size; i++)
        rows->pegs.bytes[i] = (uint8_t)hs_peg_name(rows->pegs.bytes[i]);
    for (size_t i = 0; i < HS_COUNT(cells); i++) {
        HS_TRY(hs_buffer_fill(cells[i], '\0', 1, error));
        cells[i]->size = 0;
    }
    row.pegs = (const char *)rows->pegs.bytes;
    row.bits = (const char *)rows->bits.bytes;
    row.moves = (const char *)rows->moves.bytes;
    row.characters = (const char *)rows->characters.bytes + (rows->characters.bytes[0] == ' ');
    return rows->callback(rows->context, &row, error);
}

static hstego_status spell(hs_tower_rows *rows, const hs_towers *towers, size_t index,
                           hs_error *error)
{
    const size_t at = index * towers->disks;

    HS_TRY(hs_buffer_fill(&rows->pegs, 0, towers->disks, error));
    HS_TRY(hs_buffer_fill(&rows->bits, 0, towers->disks, error));
    hs_tower_position(towers, index, rows->pegs.bytes);
    for (size_t i = 0; i < towers->disks; i++)
        rows->bits.bytes[i] = (uint8_t)('0' + hs_bit(towers->bits, at + i));
    return hs_count_to_decimal(towers->bits, at, towers->disks, &rows->moves, error);
}

static hstego_status put(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    hs_tower_rows *const rows = (hs_tower_rows *)sink;
    hs_tower_row row = {.place = towers->place, .disks = towers->disks};

    for (size_t i = 0; i < towers->count; i++, row.place.line += towers->line_step) {
        HS_TRY(spell(rows, towers, i, error));
        HS_TRY((rows->alphabet->size > 0 ? add_glyph : add_characters)(
            rows, hs_buffer_span(&rows->bits), error));
        row.number = ++rows->count;
        HS_TRY(give(rows, row, error));
    }
    return rows->next->put(rows->next, towers, error);
}

static hstego_status flaw(hs_tower_sink *sink, const hs_flaw *flawed, hs_error *error)
{
    hs_tower_rows *const rows = (hs_tower_rows *)sink;
    const uint64_t towers = flawed->missing == 0 ? 1 : flawed->missing;
    const hs_tower_row row = {.number = rows->count + 1,
                              .missing = flawed->missing,
                              .place = flawed->place,
                              .disks = flawed->disks,
                              .fault = flawed->missing == 0 ? flawed->fault : NULL,
                              .disk = flawed->disk};

    rows->count += towers;
    rows->bits_seen += towers * flawed->disks;
    rows->character_bits = (size_t)(rows->bits_seen % 8);
    rows->spoiled = rows->character_bits != 0;
    if (flawed->pegs != NULL)
        HS_TRY(hs_buffer_append(&rows->pegs, flawed->pegs, flawed->disks, error));
    HS_TRY(give(rows, row, error));
    return rows->next->flaw(rows->next, flawed, error);
}

hstego_status hs_give_mended_row(hs_tower_rows *rows, const hs_mended_tower *tower, uint32_t disks,
                                 hs_error *error)
{
    uint8_t bits[sizeof tower->moves] = {0};
    const hs_tower_row row = {
        .number = tower->received + 1, .disks = disks, .mended = hs_harm_name(tower->harm)};

    hs_put_bits(bits, 0, disks, tower->moves);
    HS_TRY(spell(rows, &(hs_towers){.bits = bits, .count = 1, .disks = disks}, 0, error));
    return give(rows, row, error);
}

static void release(hs_tower_sink *sink)
{
    hs_tower_rows *const rows = (hs_tower_rows *)sink;

    hs_buffer_free(&rows->pegs);
    hs_buffer_free(&rows->bits);
    hs_buffer_free(&rows->moves);
    hs_buffer_free(&rows->characters);
}

hs_tower_rows hs_tower_rows_of(const hs_alphabet *alphabet, const uint64_t *note_bits,
                               hs_row_fn *callback, void *context, hs_tower_sink *next)
{
    return (hs_tower_rows){{.put = put, .flaw = flaw, .free = release},
                           next,
                           alphabet,
                           note_bits,
                           callback,
                           .context = context};
}
