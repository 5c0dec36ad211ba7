#include "puzzle/hints.h"

#include <inttypes.h>

#include "puzzle/rules.h"

static hstego_status write_nudge(const hs_puzzle *puzzle, hs_language language, const hs_sink *out,
                                 hs_error *error)
{
    const unsigned long long most = (1ULL << puzzle->towers.disks) - 1;

    return hs_print(
        out, error,
        puzzle->options->question == HS_ASK_LEFT
            ? hs_translate(language, "Hint 1. Each tower stands for one character, by a number "
                                     "from 0 to %llu: the fewest moves that bring all its disks to "
                                     "peg C. Coins of different sizes will do for disks.")
            : hs_translate(language, "Hint 1. Each tower stands for one character, by a number "
                                     "from 0 to %llu: the moves made so far, if all disks start on "
                                     "peg A and go to peg C in the fewest moves possible. Coins of "
                                     "different sizes will do for disks."),
        most);
}

static hstego_status write_values(const hs_puzzle *puzzle, hs_language language, const hs_sink *out,
                                  hs_error *error)
{
    const hs_towers *const towers = &puzzle->towers;
    unsigned large = 0;

    for (size_t i = 0; i < towers->count; i++)
        large += (unsigned)(hs_puzzle_moves(puzzle, i) >> (towers->disks - 1));
    return hs_print(
        out, error,
        hs_translate_plural(language,
                            "\n\nHint 2. %s A tower's number is the sum of some of "
                            "these. The largest disk is part of it in %u tower out of %zu.",
                            "\n\nHint 2. %s A tower's number is the sum of some of "
                            "these. The largest disk is part of it in %u towers out of %zu.",
                            large),
        hs_values_text(language), large, towers->count);
}

static hs_glyph glyph_for(const hs_alphabet *alphabet, hs_language language, uint64_t moves)
{
    return hs_translate_glyph(language, hs_alphabet_glyph(alphabet, moves));
}

/* For a sheet without a legend. */
static hstego_status write_legend(const hs_alphabet *alphabet, hs_language language,
                                  const hs_sink *out, hs_error *error)
{
    HS_TRY(hs_write_string(out, hs_translate(language, "\nThe numbers stand for these characters:"),
                           error));
    for (size_t i = 0; i < alphabet->size; i++) {
        const uint64_t moves = hs_alphabet_moves(alphabet, i);

        HS_TRY(hs_print(out, error, "%s %" PRIu64 "=%s", i == 0 ? "" : ",", moves,
                        glyph_for(alphabet, language, moves).text));
    }
    return HSTEGO_OK;
}

/* Where the first character is the whole answer, this stops halfway down the tower. */
static hstego_status write_first_tower(const hs_puzzle *puzzle, hs_language language,
                                       const hs_sink *out, hs_error *error)
{
    const hs_towers *const towers = &puzzle->towers;
    uint8_t pegs[HS_ALPHABET_MAX_DISKS];
    const hs_working working = {puzzle->options->question, pegs, towers->disks, language, false};

    hs_tower_position(towers, 0, pegs);
    HS_TRY(
        hs_write_string(out, hs_translate(language, "\n\nHint 4. Take the first tower.\n"), error));
    if (hs_puzzle_has_one_character(puzzle)) {
        HS_TRY(hs_write_working(&working, towers->disks / 2, out, error));
        return hs_write_string(out, hs_translate(language, "\nGo on in the same way."), error);
    }
    HS_TRY(hs_write_working(&working, towers->disks, out, error));
    return hs_print(out, error, hs_translate(language, "\nSo the first character is: %s"),
                    glyph_for(&puzzle->alphabet, language, hs_puzzle_moves(puzzle, 0)).text);
}

hstego_status hs_write_hints(const hs_puzzle *puzzle, hs_language language, const hs_sink *out,
                             hs_error *error)
{
    HS_TRY(write_nudge(puzzle, language, out, error));
    HS_TRY(write_values(puzzle, language, out, error));
    HS_TRY(hs_write_string(out, hs_translate(language, "\n\nHint 3. "), error));
    HS_TRY(hs_write_string(out, hs_method_text(language, puzzle->options->question), error));
    if (puzzle->options->no_legend)
        HS_TRY(write_legend(&puzzle->alphabet, language, out, error));
    return write_first_tower(puzzle, language, out, error);
}
