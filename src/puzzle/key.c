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

    *rest = hs_span_after(*rest, first.size);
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
    const bool escaped =
        begins_invisibly(character) || strchr("'\\%-!", character.bytes[0]) != NULL;

    for (size_t i = 0; escaped && i < character.size; i++)
        HS_TRY(hs_print(out, error, "\\%03o", character.bytes[i]));
    return escaped ? HSTEGO_OK : hs_write(out, character.bytes, character.size, error);
}

/* As any sh reads it. That drops a command's last line ends, and has one in IFS to make up. */
static hstego_status write_through_printf(hs_span text, const hs_sink *out, hs_error *error)
{
    HS_TRY(hs_write_string(out, "\"$(printf '", error));
    for (hs_span rest = text; rest.size > 0;)
        HS_TRY(write_escaped(take_character(&rest), out, error));
    HS_TRY(hs_write_string(out, "')", error));
    for (; text.size > 0 && text.bytes[text.size - 1] == '\n'; text.size--)
        HS_TRY(hs_write_string(out, "${IFS#??}", error));
    return hs_write_string(out, "\"", error);
}

static hstego_status write_quoted(hs_span text, const hs_sink *out, hs_error *error)
{
    if (needs_escapes(text))
        return write_through_printf(text, out, error);
    HS_TRY(hs_write_string(out, "'", error));
    for (size_t i = 0; i < text.size; i++)
        HS_TRY(text.bytes[i] == '\'' ? hs_write_string(out, "'\\''", error)
                                     : hs_write(out, text.bytes + i, 1, error));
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

/* A class shares its options, so the alphabet decides the flags. */
static bool same_flags(const hs_puzzle *one, const hs_puzzle *other)
{
    const hs_alphabet *const first = &one->alphabet, *const second = &other->alphabet;

    if (first->built_in != second->built_in || first->disks != second->disks ||
        first->size != second->size)
        return false;
    return first->own == NULL ||
           memcmp(first->own, second->own, first->size * sizeof *first->own) == 0;
}

/* Returns how many puzzles share the flags of `*usual`, which are the commonest. */
static size_t find_usual(const hs_puzzle *puzzles, size_t count, const hs_puzzle **usual)
{
    size_t most = 0;

    for (size_t i = 0; i < count - most; i++) {
        size_t alike = 0;

        for (size_t k = i; k < count; k++)
            alike += same_flags(&puzzles[i], &puzzles[k]);
        if (alike > most) {
            most = alike;
            *usual = &puzzles[i];
        }
    }
    return most;
}

static hstego_status write_pupil(const hs_puzzle *puzzle, size_t number, const hs_sink *out,
                                 hs_error *error)
{
    HS_TRY(hs_print(out, error, "%zu%c%s%c", number, '\0', puzzle->name, '\0'));
    HS_TRY(hs_write_answer(puzzle, out, error));
    for (size_t i = 0; i < puzzle->towers.count; i++)
        HS_TRY(hs_print(out, error, "%c%" PRIu64, i == 0 ? '\0' : ' ', hs_puzzle_moves(puzzle, i)));
    return hs_write(out, "", 1, error);
}

hstego_status hs_write_class_key(const hs_puzzle *puzzles, size_t count, hs_language language,
                                 const hs_sink *cells, const hs_sink *footer, hs_error *error)
{
    static const char *const head[] = {HS_WORDS("Sheet"), HS_WORDS("Name"), HS_WORDS("Answer"),
                                       HS_WORDS("Moves"), HS_WORDS("Other flags")};
    const hs_puzzle *usual = puzzles;
    const bool has_others = find_usual(puzzles, count, &usual) < count;

    for (size_t i = 0; i < HS_COUNT(head) - !has_others; i++)
        HS_TRY(hs_print(cells, error, "%s%c", hs_translate(language, head[i]), '\0'));
    for (size_t i = 0; i < count; i++) {
        HS_TRY(write_pupil(&puzzles[i], i + 1, cells, error));
        if (!same_flags(&puzzles[i], usual))
            HS_TRY(write_flags(&puzzles[i], cells, error));
        HS_TRY(hs_write(cells, "", has_others, error));
    }
    HS_TRY(hs_write_string(
        footer,
        has_others ? hs_translate(language, "To check a sheet, give it to this command, or use the "
                                            "flags in its row:\n")
                   : hs_translate(language, "To check a sheet, give it to this command:\n"),
        error));
    HS_TRY(hs_write_string(footer, "hstego decode ", error));
    return write_flags(usual, footer, error);
}
