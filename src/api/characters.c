#include "api/characters.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/utf8.h"
#include "note/alphabet.h"

enum { BLOCK_SIZE = 4096, LINE_END_MAX = 2, LOST_SHOWN_MAX = 65536 };

typedef struct speller {
    hstego_alphabet alphabet;
    hs_place place;
    uint64_t column;
    uint8_t text[BLOCK_SIZE];
    size_t size;
    uint8_t bits[BLOCK_SIZE];
} speller;

static hstego_status refuse_character(const speller *state, size_t at, hs_error *error)
{
    static const char *const contents[] = {[HSTEGO_DIGITS] = "digits, space and . , - : /",
                                           [HSTEGO_LETTERS] = "A to Z, space and . , ? ! '",
                                           [HSTEGO_ALNUM] = "A to Z, a to z, digits, space and .",
                                           [HSTEGO_ASCII] = "the 128 characters of ASCII"};
    uint32_t character = 0;
    const size_t size = hs_utf8_decode(state->text + at, state->size - at, &character);
    char name[32];

    if (size == 0)
        (void)snprintf(name, sizeof name, "the byte %02X", state->text[at]);
    else if (character == '\n' || character == '\r')
        (void)snprintf(name, sizeof name, "a line end");
    else if (hs_is_control(character))
        (void)snprintf(name, sizeof name, "U+%04" PRIX32, character);
    else
        (void)snprintf(name, sizeof name, "'%.*s' (U+%04" PRIX32 ")", (int)size,
                       (const char *)state->text + at, character);
    hs_fail_at(error, HSTEGO_DAMAGED, &state->place,
               "character %" PRIu64 ", %s, is not in the alphabet '%s'", state->column, name,
               hs_alphabet_name(state->alphabet));
    return hs_advise(error, "it has %s", contents[state->alphabet]);
}

static hstego_status spell_block(speller *state, size_t count, hs_tower_sink *towers,
                                 hs_error *error)
{
    const uint32_t disks = hs_alphabet_disks(state->alphabet);

    for (size_t at = 0; at < count; at++) {
        const int moves = hs_alphabet_count(state->alphabet, state->text[at]);

        state->column++;
        if (moves < 0)
            return refuse_character(state, at, error);
        hs_put_bits(state->bits, at * disks, disks, (uint64_t)moves);
        if (state->text[at] == '\n') {
            state->place.line++;
            state->column = 0;
        }
    }
    const hs_towers batch = {.bits = state->bits, .count = count, .disks = disks};
    return count == 0 ? HSTEGO_OK : towers->put(towers, &batch, error);
}

static void drop_front(speller *state, size_t count)
{
    state->size -= count;
    memmove(state->text, state->text + count, state->size);
}

static size_t without_line_end(const uint8_t *text, size_t size)
{
    if (size > 0 && text[size - 1] == '\n')
        size -= size > 1 && text[size - 2] == '\r' ? 2 : 1;
    return size;
}

hstego_status hs_characters_encode(hstego_alphabet alphabet, const hs_source *message,
                                   hs_tower_sink *towers, hs_error *error)
{
    speller state = {.alphabet = alphabet, .place = {.source = message->name, .line = 1}};

    for (bool first = true;; first = false) {
        const size_t room = BLOCK_SIZE - state.size;
        size_t got = 0;

        HS_TRY(hs_read_fully(message, state.text + state.size, room, &got, error));
        state.size += got;
        if (first && state.size >= 3 && memcmp(state.text, "\xEF\xBB\xBF", 3) == 0)
            drop_front(&state, 3);
        if (got < room)
            return spell_block(&state, without_line_end(state.text, state.size), towers, error);

        /* The end waits: it may be the final line end, or half of a character to be named. */
        const size_t count = state.size - LINE_END_MAX - HS_UTF8_MAX;
        HS_TRY(spell_block(&state, count, towers, error));
        drop_front(&state, count);
    }
}

static hstego_status unspell(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    const hs_character_decoder *const state = (hs_character_decoder *)sink;
    const uint32_t disks = hs_alphabet_disks(state->alphabet);

    if (towers->disks != disks)
        return hs_fail_at(error, HSTEGO_DAMAGED, &towers->place,
                          "this tower has %" PRIu32 " disk%s, but the alphabet '%s' uses %" PRIu32,
                          towers->disks, hs_plural(towers->disks),
                          hs_alphabet_name(state->alphabet), disks);
    for (size_t i = 0; i < towers->count; i++) {
        const uint64_t moves = hs_get_bits(towers->bits, i * disks, disks);
        const char character = (char)hs_alphabet_character(state->alphabet, moves);

        HS_TRY(hs_write(&state->message, &character, 1, error));
    }
    return HSTEGO_OK;
}

static hstego_status unspell_flaw(hs_tower_sink *sink, const hs_flaw *flaw, hs_error *error)
{
    const hs_character_decoder *const state = (hs_character_decoder *)sink;

    for (uint64_t i = 0; i == 0 || (i < flaw->missing && i < LOST_SHOWN_MAX); i++)
        HS_TRY(hs_write_string(&state->message, HS_UTF8_REPLACEMENT, error));
    return HSTEGO_OK;
}

hs_character_decoder hs_character_decoder_of(hstego_alphabet alphabet, hs_sink message)
{
    return (hs_character_decoder){{.put = unspell, .flaw = unspell_flaw}, alphabet, message};
}
