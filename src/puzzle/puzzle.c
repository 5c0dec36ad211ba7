#include "puzzle/puzzle.h"

#include <string.h>

#include "base/bits.h"
#include "base/text_file.h"
#include "base/utf8.h"
#include "note/characters.h"
#include "note/grapheme.h"
#include "note/plain_text.h"
#include "puzzle/choose_alphabet.h"

uint64_t hs_puzzle_moves(const hs_puzzle *puzzle, size_t tower)
{
    const uint32_t disks = puzzle->towers.disks;

    return hs_get_bits(puzzle->towers.bits, tower * disks, disks);
}

bool hs_puzzle_has_one_character(const hs_puzzle *puzzle)
{
    for (size_t i = 1; i < puzzle->towers.count; i++) {
        if (hs_puzzle_moves(puzzle, i) != hs_puzzle_moves(puzzle, 0))
            return false;
    }
    return true;
}

/* Normalises a file's text, with LF for each line end. */
static hstego_status read_text(hs_span file, const char *source, hs_buffer *text, hs_error *error)
{
    hs_buffer typed = {0};
    size_t size = 0;

    hstego_status status = hs_text_of_file(file, source, &typed, error);
    if (status == HSTEGO_OK)
        status = hs_normalize(hs_buffer_span(&typed), source, text, error);
    hs_buffer_free(&typed);
    HS_TRY(status);
    for (size_t at = 0; at < text->size; at++) {
        const uint8_t byte = text->bytes[at];

        if (byte != '\r' || text->bytes[at + 1] != '\n')
            text->bytes[size++] = byte == '\r' ? '\n' : byte;
    }
    text->bytes[text->size = size] = '\0';
    return HSTEGO_OK;
}

/* Whether `text` begins with the word "rules" in braces, however typed. Then it has `*size`. */
static bool asks_for_rules(const char *text, size_t *size)
{
    const char *at = text + strspn(text, "{ ");

    for (const char *letter = "rules"; *letter != '\0'; letter++) {
        if (*text != '{' || hs_ascii_lower(*at++) != *letter)
            return false;
    }
    at += strspn(at, " ");
    *size = (size_t)(at - text) + strspn(at, "}");
    return *at == '}';
}

/* A word in braces on a line of its own was meant to bring in the rules. */
static hstego_status settle_rules(hs_buffer *text, const char *source, hs_error *error)
{
    char *const start = (char *)text->bytes;
    hs_place place = {.source = source, .line = 1};
    size_t size = 0;

    for (char *at = start; *at != '\0'; at++) {
        if (!asks_for_rules(at, &size))
            continue;
        memmove(at + strlen(HS_OUR_RULES), at + size, strlen(at + size) + 1);
        memcpy(at, HS_OUR_RULES, sizeof HS_OUR_RULES - 1);
    }
    text->size = strlen(start);
    if (strstr(start, HS_OUR_RULES) != NULL)
        return HSTEGO_OK;
    for (const char *line = start; *line != '\0'; place.line++) {
        line += strspn(line, " ");
        size = strcspn(line, " \n");
        const char after = line[size + strspn(line + size, " ")];
        if (line[0] == '{' && line[size - 1] == '}' && (after == '\n' || after == '\0')) {
            hs_fail_at(error, HSTEGO_DAMAGED, &place, "this word in braces stands for nothing");
            return hs_advise(error, "write " HS_OUR_RULES " for our rules, in any language");
        }
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    return HSTEGO_OK;
}

hstego_status hs_read_own_text(hs_span file, const char *source, hs_buffer *text, hs_error *error)
{
    hs_place place = {.source = source};

    if (file.size > HS_PUZZLE_MAX_TEXT)
        return hs_fail_at(error, HSTEGO_LIMIT, &place, "a sheet's text has at most 8,000 bytes");
    HS_TRY(read_text(file, source, text, error));
    place.line = 1;
    for (size_t at = 0, size = 0; at < text->size; at += size) {
        uint32_t point = 0;

        size = hs_utf8_decode(text->bytes + at, text->size - at, &point);
        if (point == '\t')
            text->bytes[at] = ' ';
        else if (point == '\n')
            place.line++;
        else if (!hs_is_printable_point(point))
            return hs_fail_at(error, HSTEGO_DAMAGED, &place,
                              "the control character U+%04X can't be printed", (unsigned)point);
    }
    while (text->size > 0 && strchr(" \n", text->bytes[text->size - 1]) != NULL)
        text->bytes[--text->size] = '\0';
    if (text->size == 0)
        return hs_fail_at(error, HSTEGO_DAMAGED, &(hs_place){.source = source},
                          "the sheet's text is empty");
    return settle_rules(text, source, error);
}

/* A blank at either end would be a tower that no solver could see the point of. */
static void trim(hs_buffer *message)
{
    size_t start = message->size;
    size_t end = 0;

    for (size_t at = 0, size = 0; at < message->size; at += size) {
        uint32_t point = 0;

        size = hs_grapheme_size(hs_span_after(hs_buffer_span(message), at));
        (void)hs_utf8_decode(message->bytes + at, size, &point);
        if (point == ' ' || hs_is_invisible(point))
            continue;
        start = end == 0 ? at : start;
        end = at + size;
    }
    message->size = end == 0 ? 0 : end - start;
    memmove(message->bytes, message->bytes + start, message->size);
    message->bytes[message->size] = '\0';
}

static hstego_status refuse_length(hs_error *error)
{
    return hs_fail(error, HSTEGO_LIMIT, "a puzzle's message has at most 1,000 characters");
}

static hstego_status check_message(hs_span rest, hs_error *error)
{
    if (rest.size == 0)
        return hs_fail(error, HSTEGO_DAMAGED, "the message is empty, so there is nothing to find");
    for (size_t count = 1; rest.size > 0; count++) {
        const size_t size = hs_grapheme_size(rest);

        if (count > HS_PUZZLE_MAX_TOWERS)
            return refuse_length(error);
        if (size >= HS_CHARACTER_SIZE)
            return hs_fail(error, HSTEGO_LIMIT, "character %zu has too many accents", count);
        rest = hs_span_after(rest, size);
    }
    return HSTEGO_OK;
}

typedef struct collector {
    hs_tower_sink sink;
    hs_puzzle *puzzle;
} collector;

static hstego_status collect(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    hs_puzzle *const puzzle = ((collector *)sink)->puzzle;
    const size_t at = puzzle->towers.count * towers->disks;
    const size_t more = towers->count * towers->disks;

    HS_TRY(hs_buffer_fill(&puzzle->bits, 0, hs_bytes_for(more), error));
    hs_copy_bits(puzzle->bits.bytes, at, towers->bits, 0, more);
    puzzle->towers = (hs_towers){.bits = puzzle->bits.bytes,
                                 .count = puzzle->towers.count + towers->count,
                                 .disks = towers->disks};
    return HSTEGO_OK;
}

/* The answer is read back from the towers, so that the key shows what a solver will find. */
static hstego_status make_towers(hs_puzzle *puzzle, hs_span message, hs_error *error)
{
    const hs_source source = hs_span_source(&message, NULL);
    collector towers = {{.put = collect}, puzzle};
    hs_character_decoder answer =
        hs_character_decoder_of(&puzzle->alphabet, hs_buffer_sink(&puzzle->answer));

    HS_TRY(hs_characters_encode(&puzzle->alphabet, &source, &towers.sink, error));
    return answer.towers.put(&answer.towers, &puzzle->towers, error);
}

/* The choice of positions need only look irregular, and be the same each time: FNV-1a will do. */
static uint32_t mix(uint32_t state, uint8_t byte)
{
    return (state ^ byte) * UINT32_C(16777619);
}

/* Returns whether any of them is off the shortest game. */
static bool try_positions(hs_puzzle *puzzle, uint32_t *state)
{
    const uint32_t disks = puzzle->towers.disks;
    uint8_t *const pegs = puzzle->pegs.bytes;
    uint8_t played[HS_ALPHABET_MAX_DISKS / 8] = {0};
    bool is_off = false;

    for (size_t i = 0; i < puzzle->pegs.size; i++) {
        *state = mix(*state, (uint8_t)i);
        pegs[i] = (uint8_t)(*state >> 24);
    }
    for (size_t at = 0; at < puzzle->pegs.size; at += disks) {
        hs_position_from_moves_left(puzzle->towers.bits, at, disks, pegs + at);
        is_off |= hs_position_to_count(pegs + at, disks, played, 0) != 0;
    }
    return is_off;
}

/* One position off the shortest game keeps the sheet from reading as moves played. */
static hstego_status choose_positions(hs_puzzle *puzzle, hs_error *error)
{
    enum { TRIES = 32 }; /* with no moves left, there is no such position */
    uint32_t state = UINT32_C(2166136261);

    HS_TRY(hs_buffer_fill(&puzzle->pegs, 0, puzzle->towers.count * puzzle->towers.disks, error));
    puzzle->towers.pegs = puzzle->pegs.bytes;
    for (size_t i = 0; i < puzzle->answer.size; i++)
        state = mix(state, puzzle->answer.bytes[i]);
    for (int i = 0; i < TRIES; i++) {
        if (try_positions(puzzle, &state))
            break;
    }
    return HSTEGO_OK;
}

static hstego_status make(hs_puzzle *puzzle, hs_span file, hs_buffer *message, hs_error *error)
{
    if (file.size > HS_PUZZLE_MAX_MESSAGE)
        return refuse_length(error);
    if (puzzle->options->disks > HS_ALPHABET_MAX_DISKS)
        return hs_fail(error, HSTEGO_MISUSE, "a puzzle's towers have at most %d disks",
                       HS_ALPHABET_MAX_DISKS);
    HS_TRY(read_text(file, NULL, message, error));
    trim(message);
    HS_TRY(check_message(hs_buffer_span(message), error));
    HS_TRY(hs_choose_alphabet(hs_buffer_span(message), puzzle->options->alphabet,
                              puzzle->options->disks, &puzzle->alphabet, error));
    HS_TRY(make_towers(puzzle, hs_buffer_span(message), error));
    return puzzle->options->question == HS_ASK_LEFT ? choose_positions(puzzle, error) : HSTEGO_OK;
}

hstego_status hs_puzzle_make(hs_puzzle *puzzle, hs_span message, const hs_puzzle_options *options,
                             hs_error *error)
{
    hs_buffer normal = {0};

    *puzzle = (hs_puzzle){.options = options};
    const hstego_status status = make(puzzle, message, &normal, error);
    hs_buffer_free(&normal);
    return status;
}

void hs_puzzle_free(hs_puzzle *puzzle)
{
    hs_alphabet_free(&puzzle->alphabet);
    hs_buffer_free(&puzzle->answer);
    hs_buffer_free(&puzzle->bits);
    hs_buffer_free(&puzzle->pegs);
}
