#include "note/characters.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/text_file.h"
#include "base/utf8.h"
#include "note/grapheme.h"
#include "note/plain_text.h"

enum {
    BLOCK_SIZE = 4096,
    BATCH_SIZE = 1024, /* towers */
    LINE_END_MAX = 2,
    LOST_SHOWN_MAX = 65536
};

typedef struct encoder {
    const hs_alphabet *alphabet;
    hs_tower_sink *towers;
    hs_place place;
    uint64_t column;
} encoder;

typedef struct description {
    char text[HS_CHARACTER_SIZE + 32];
} description;

/* "the alphabet 'digits'" */
static description describe_alphabet(const hs_alphabet *alphabet)
{
    description words = {"the given alphabet"};

    if (alphabet->built_in != HSTEGO_NO_ALPHABET)
        (void)snprintf(words.text, sizeof words.text, "the alphabet '%s'",
                       hs_alphabet_name(alphabet->built_in));
    return words;
}

static description describe_character(hs_span text)
{
    description words = {"a line end"};
    uint32_t point = 0;

    if (hs_utf8_decode(text.bytes, text.size, &point) == 0)
        (void)snprintf(words.text, sizeof words.text, "the byte %02X", text.bytes[0]);
    else if (!hs_is_invisible(point))
        (void)snprintf(words.text, sizeof words.text, "'%s' (U+%04" PRIX32 ")",
                       point == ' ' ? " " : hs_character_glyph(text).text, point);
    else if (point != '\n' && point != '\r')
        (void)snprintf(words.text, sizeof words.text, "U+%04" PRIX32, point);
    return words;
}

static hstego_status refuse_character(const encoder *state, hs_span text, hs_error *error)
{
    static const char *const contents[] = {[HSTEGO_DIGITS] = "digits, space and . , - : /",
                                           [HSTEGO_LETTERS] = "A to Z, space and . , ? ! '",
                                           [HSTEGO_ALNUM] = "A to Z, a to z, digits, space and .",
                                           [HSTEGO_ASCII] = "the 128 characters of ASCII"};
    const hstego_alphabet built_in = state->alphabet->built_in;
    const size_t size = hs_grapheme_size(text);

    hs_fail_at(error, HSTEGO_DAMAGED, &state->place, "character %" PRIu64 ", %s, is not in %s",
               state->column, describe_character((hs_span){text.bytes, size > 0 ? size : 1}).text,
               describe_alphabet(state->alphabet).text);
    if (built_in != HSTEGO_NO_ALPHABET)
        hs_advise(error, "it has %s", contents[built_in]);
    return HSTEGO_DAMAGED;
}

/* Encodes the characters that begin before `end`. */
static hstego_status encode_text(encoder *state, hs_span text, size_t end, hs_error *error)
{
    const hs_alphabet *const alphabet = state->alphabet;
    uint8_t bits[BATCH_SIZE * HS_ALPHABET_MAX_DISKS / 8] = {0};
    hs_towers batch = {.bits = bits, .disks = alphabet->disks};

    for (size_t at = 0, size = 0; at < end; at += size) {
        const hs_span rest = hs_span_after(text, at);

        size = alphabet->own == NULL ? 1 : hs_grapheme_size(rest);
        const size_t index = hs_alphabet_find_character(alphabet, (hs_span){rest.bytes, size});
        state->column++;
        if (index == alphabet->size)
            return refuse_character(state, rest, error);
        if (rest.bytes[0] == '\n') {
            state->place.line++;
            state->column = 0;
        }
        hs_put_bits(bits, batch.count++ * batch.disks, batch.disks,
                    hs_alphabet_moves(alphabet, index));
        if (batch.count == BATCH_SIZE || at + size == end) {
            HS_TRY(state->towers->put(state->towers, &batch, error));
            batch.count = 0;
        }
    }
    return HSTEGO_OK;
}

/* Built-in alphabets are ASCII, so their messages stream. */
static hstego_status encode_blocks(encoder *state, const hs_source *message, hs_error *error)
{
    /* The end of a block waits: it may be the final line end, or half of a character to be named.
     */
    enum { HELD_BACK = LINE_END_MAX + HS_UTF8_MAX };
    uint8_t block[BLOCK_SIZE];

    for (size_t held = 0;; held = HELD_BACK) {
        size_t got = 0;

        HS_TRY(hs_read_fully(message, block + held, BLOCK_SIZE - held, &got, error));
        const hs_span read = {block, held + got};
        const hs_span text = held == 0 ? hs_without_bom(read) : read;
        if (read.size < BLOCK_SIZE)
            return encode_text(state, text, hs_without_line_end(text).size, error);
        HS_TRY(encode_text(state, text, text.size - HELD_BACK, error));
        memcpy(block, block + BLOCK_SIZE - HELD_BACK, HELD_BACK);
    }
}

static hstego_status encode_whole(encoder *state, const hs_source *message, hs_buffer *read,
                                  hs_buffer *normal, hs_error *error)
{
    HS_TRY(hs_buffer_reserve(read, HS_OWN_MESSAGE_MAX + 1, error));
    HS_TRY(hs_read_fully(message, read->bytes, HS_OWN_MESSAGE_MAX + 1, &read->size, error));
    if (read->size > HS_OWN_MESSAGE_MAX)
        return hs_fail(error, HSTEGO_LIMIT, "a message in one's own alphabet has at most 64 KiB");

    const hs_span text = hs_without_line_end(hs_without_bom(hs_buffer_span(read)));
    HS_TRY(hs_normalize(text, message->name, normal, error));
    return encode_text(state, hs_buffer_span(normal), normal->size, error);
}

hstego_status hs_characters_encode(const hs_alphabet *alphabet, const hs_source *message,
                                   hs_tower_sink *towers, hs_error *error)
{
    encoder state = {alphabet, towers, .place = {.source = message->name, .line = 1}};
    hs_buffer read = {0};
    hs_buffer normal = {0};

    if (alphabet->own == NULL)
        return encode_blocks(&state, message, error);
    const hstego_status status = encode_whole(&state, message, &read, &normal, error);
    hs_buffer_free(&read);
    hs_buffer_free(&normal);
    return status;
}

static hstego_status refuse_size(const hs_alphabet *alphabet, const hs_towers *towers,
                                 hs_error *error)
{
    hs_fail_at(error, HSTEGO_DAMAGED, &towers->place,
               "this tower has %" PRIu32 " disk%s, but %s uses %" PRIu32, towers->disks,
               hs_plural(towers->disks), describe_alphabet(alphabet).text, alphabet->disks);
    hs_alphabet spread = *alphabet;
    hs_alphabet_spread(&spread, towers->disks);
    if (spread.disks == towers->disks)
        hs_suggest_number(error, HS_SETTING_DISKS, towers->disks);
    return HSTEGO_DAMAGED;
}

static hstego_status decode_towers(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    const hs_character_decoder *const state = (hs_character_decoder *)sink;
    const hs_alphabet *const alphabet = state->alphabet;
    hs_place place = towers->place;

    if (towers->disks != alphabet->disks)
        return refuse_size(alphabet, towers, error);
    for (size_t i = 0; i < towers->count; i++, place.line += towers->line_step) {
        const uint64_t moves = hs_get_bits(towers->bits, i * towers->disks, towers->disks);
        const size_t index = hs_alphabet_find_moves(alphabet, moves);

        if (index == alphabet->size)
            return hs_fail_at(error, HSTEGO_DAMAGED, &place,
                              "no character of the given alphabet stands for %" PRIu64 " move%s",
                              moves, hs_plural(moves));
        const hs_span character = hs_alphabet_character(alphabet, index);
        HS_TRY(hs_write(&state->message, character.bytes, character.size, error));
    }
    return HSTEGO_OK;
}

static hstego_status decode_flaw(hs_tower_sink *sink, const hs_flaw *flaw, hs_error *error)
{
    const hs_character_decoder *const state = (hs_character_decoder *)sink;

    for (uint64_t i = 0; i == 0 || (i < flaw->missing && i < LOST_SHOWN_MAX); i++)
        HS_TRY(hs_write_string(&state->message, HS_UTF8_REPLACEMENT, error));
    return HSTEGO_OK;
}

hs_character_decoder hs_character_decoder_of(const hs_alphabet *alphabet, hs_sink message)
{
    return (hs_character_decoder){{.put = decode_towers, .flaw = decode_flaw}, alphabet, message};
}
