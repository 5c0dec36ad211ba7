#include "puzzle/key.h"

#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"
#include "note/grapheme.h"
#include "note/plain_text.h"

static bool begins_invisibly(hs_span text)
{
    uint32_t point = 0;

    return hs_utf8_decode(text.bytes, text.size, &point) == 0 || hs_is_invisible(point);
}

/* A byte that is not UTF-8 counts as a character, since a file's name may have one. */
static hs_span take_character(hs_span *rest)
{
    const size_t size = hs_grapheme_size(*rest);
    const hs_span first = {rest->bytes, size > 0 ? size : 1};

    *rest = (hs_span){rest->bytes + first.size, rest->size - first.size};
    return first;
}

hstego_status hs_write_answer(const hs_puzzle *puzzle, const hs_sink *out, hs_error *error)
{
    for (hs_span rest = hs_buffer_span(&puzzle->answer); rest.size > 0;) {
        const hs_span next = take_character(&rest);

        HS_TRY(begins_invisibly(next) ? hs_print(out, error, "<%s>", hs_character_glyph(next).text)
                                      : hs_write(out, next.bytes, next.size, error));
    }
    return HSTEGO_OK;
}

static bool needs_escapes(hs_span rest)
{
    while (rest.size > 0) {
        if (begins_invisibly(take_character(&rest)))
            return true;
    }
    return false;
}

static hstego_status write_escaped(hs_span character, const hs_sink *out, hs_error *error)
{
    const bool escaped = begins_invisibly(character) || strchr("'\\", character.bytes[0]) != NULL;

    for (size_t i = 0; escaped && i < character.size; i++)
        HS_TRY(hs_print(out, error, "\\%03o", character.bytes[i]));
    return escaped ? HSTEGO_OK : hs_write(out, character.bytes, character.size, error);
}

/* In '...', or in $'...' if there is a character that can't be printed as it is. */
static hstego_status write_quoted(hs_span text, const hs_sink *out, hs_error *error)
{
    const bool escapes = needs_escapes(text);

    HS_TRY(hs_write_string(out, escapes ? "$'" : "'", error));
    while (text.size > 0) {
        const hs_span next = take_character(&text);

        if (escapes) {
            HS_TRY(write_escaped(next, out, error));
            continue;
        }
        HS_TRY(hs_write_string(out, next.bytes[0] == '\'' ? "'\\'" : "", error));
        HS_TRY(hs_write(out, next.bytes, next.size, error));
    }
    return hs_write_string(out, "'", error);
}

static hstego_status write_characters(const hs_alphabet *alphabet, const hs_sink *out,
                                      hs_error *error)
{
    hs_buffer all = {0};
    hstego_status status = hs_write_string(out, "--characters ", error);

    for (size_t i = 0; i < alphabet->size && status == HSTEGO_OK; i++)
        status = hs_buffer_append(&all, alphabet->own[i], strlen(alphabet->own[i]), error);
    if (status == HSTEGO_OK)
        status = write_quoted(hs_buffer_span(&all), out, error);
    hs_buffer_free(&all);
    return status;
}

static hstego_status write_flags(const hs_puzzle *puzzle, const hs_sink *out, hs_error *error)
{
    const hs_alphabet *const alphabet = &puzzle->alphabet;

    HS_TRY(alphabet->own != NULL
               ? write_characters(alphabet, out, error)
               : hs_print(out, error, "--alphabet %s", hs_alphabet_name(alphabet->built_in)));
    if (alphabet->disks != hs_fewest_disks(alphabet->size))
        HS_TRY(hs_print(out, error, " -n %" PRIu32, alphabet->disks));
    return hs_write_string(out, puzzle->options->question == HS_ASK_LEFT ? " --ask left" : "",
                           error);
}

hstego_status hs_write_check_command(const hs_puzzle *puzzle, const hs_sink *out, hs_error *error)
{
    static const char harmless[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                                   "0123456789._/-";
    const char *const file = puzzle->options->sheet_file;

    HS_TRY(hs_write_string(out, "hstego decode ", error));
    HS_TRY(write_flags(puzzle, out, error));
    if (file == NULL)
        return HSTEGO_OK;
    HS_TRY(hs_write_string(out, file[0] == '-' ? " ./" : " ", error));
    if (file[strspn(file, harmless)] == '\0')
        return hs_write_string(out, file, error);
    return write_quoted(hs_string_span(file), out, error);
}

static hstego_status write_pupil(const hs_puzzle *puzzle, size_t number, const hs_sink *out,
                                 hs_error *error)
{
    HS_TRY(hs_print(out, error, "%zu%c%s%c", number, '\0', puzzle->name, '\0'));
    HS_TRY(hs_write_answer(puzzle, out, error));
    for (size_t i = 0; i < puzzle->towers.count; i++)
        HS_TRY(hs_print(out, error, "%c%" PRIu64, i == 0 ? '\0' : ' ', hs_puzzle_moves(puzzle, i)));
    HS_TRY(hs_write(out, "", 1, error));
    HS_TRY(write_flags(puzzle, out, error));
    return hs_write(out, "", 1, error);
}

hstego_status hs_write_class_key(const hs_puzzle *puzzles, size_t count, const hs_sink *out,
                                 hs_error *error)
{
    static const char head[] = "Sheet\0Name\0Answer\0Moves\0Flags";

    HS_TRY(hs_write(out, head, sizeof head, error));
    for (size_t i = 0; i < count; i++)
        HS_TRY(write_pupil(&puzzles[i], i + 1, out, error));
    return HSTEGO_OK;
}
