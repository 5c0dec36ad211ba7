#include "puzzle/parts.h"

#include <string.h>

#include "puzzle/hints.h"
#include "puzzle/key.h"
#include "puzzle/rules.h"

static hstego_status write_our_rules(const hs_puzzle *puzzle, const hs_style *style,
                                     const hs_sink *out, hs_error *error)
{
    const hs_question question = puzzle->options->question;
    const hs_language language = style->language;
    const char *const task =
        puzzle->options->no_legend
            ? hs_translate(language, "These towers hide a message, one character in each. Find "
                                     "each tower's number of moves, work out what the numbers "
                                     "stand for, and write the character in the box.")
            : hs_translate(language, "These towers hide a message, one character in each. Find "
                                     "each tower's number of moves, look it up in the legend, and "
                                     "write the character in the box.");

    HS_TRY(hs_print(out, error, "%s\n\n", task));
    HS_TRY(hs_print(out, error, "%s\n", hs_question_text(language, question)));
    HS_TRY(hs_print(out, error, "%s\n\n", hs_notation_text(language, style->format)));
    HS_TRY(hs_print(out, error, "%s\n", hs_values_text(language)));
    return hs_write_string(out, hs_method_text(language, question), error);
}

static hstego_status add_text(hs_handout *handout, const hs_puzzle *puzzle, const hs_style *style,
                              hs_error *error)
{
    const hs_sink out = hs_buffer_sink(&handout->text);
    const char *rest = puzzle->options->text != NULL ? puzzle->options->text : HS_OUR_RULES;

    for (const char *rules = strstr(rest, HS_OUR_RULES); rules != NULL;
         rules = strstr(rest, HS_OUR_RULES)) {
        HS_TRY(hs_write(&out, rest, (size_t)(rules - rest), error));
        HS_TRY(write_our_rules(puzzle, style, &out, error));
        rest = rules + strlen(HS_OUR_RULES);
    }
    HS_TRY(hs_write_string(&out, rest, error));
    return hs_end_string(&handout->text, &handout->sheet.text, error);
}

/* Each is on the shortest game, and for either question has a disk that is added and one that
 * is not. */
static const uint8_t examples[][4] = {
    {HS_PEG_A, HS_PEG_B, HS_PEG_B, HS_PEG_A}, {HS_PEG_C, HS_PEG_B, HS_PEG_B, HS_PEG_C},
    {HS_PEG_C, HS_PEG_C, HS_PEG_A, HS_PEG_B}, {HS_PEG_A, HS_PEG_A, HS_PEG_C, HS_PEG_B},
    {HS_PEG_C, HS_PEG_B, HS_PEG_A, HS_PEG_A},
};

static bool is_in_answer(const hs_puzzle *puzzle, const hs_working *example)
{
    const uint32_t moves = hs_working_moves(example);

    for (size_t i = 0; i < puzzle->towers.count; i++) {
        if (hs_puzzle_moves(puzzle, i) == moves)
            return true;
    }
    return false;
}

/* Its size sets it apart from the puzzle's towers, and where it can, so does its number. */
static hstego_status add_example(hs_handout *handout, const hs_puzzle *puzzle, hs_error *error)
{
    const hs_sink out = hs_buffer_sink(&handout->example);
    hs_sheet *const sheet = &handout->sheet;
    hs_working example = {puzzle->options->question, examples[0], puzzle->towers.disks == 4 ? 3 : 4,
                          sheet->language, sheet->wordless};

    for (size_t i = 1; i < HS_COUNT(examples) && is_in_answer(puzzle, &example); i++)
        example.pegs = examples[i];
    if (!sheet->wordless)
        HS_TRY(
            hs_print(&out, error,
                     hs_translate(sheet->language,
                                  "An example with %u disks, which is no part of the message:\n"),
                     (unsigned)example.disks));
    HS_TRY(hs_write_working(&example, example.disks, &out, error));
    sheet->example = (hs_example){.pegs = example.pegs, .disks = example.disks};
    return hs_end_string(&handout->example, &sheet->example.lines, error);
}

static hstego_status add_legend(hs_handout *handout, const hs_alphabet *alphabet, hs_error *error)
{
    for (size_t i = 0; i < alphabet->size; i++) {
        const hs_span character = hs_alphabet_character(alphabet, i);
        const bool as_sign =
            handout->sheet.wordless && hs_spans_equal(character, hs_string_span(" "));
        hs_legend_entry entry = {hs_alphabet_moves(alphabet, i), hs_character_glyph(character)};

        if (as_sign)
            entry.glyph = (hs_glyph){"␣"};
        HS_TRY(hs_buffer_append(&handout->legend, &entry, sizeof entry, error));
    }
    handout->sheet.legend = (const void *)handout->legend.bytes;
    handout->sheet.legend_size = alphabet->size;
    return HSTEGO_OK;
}

/* It lets a solver check the work. Where all towers are alike, it would give the answer away. */
static hstego_status add_sum(hs_handout *handout, const hs_puzzle *puzzle, hs_error *error)
{
    const hs_sink out = hs_buffer_sink(&handout->footer);
    hs_sheet *const sheet = &handout->sheet;
    unsigned long long sum = 0;

    if (hs_puzzle_has_one_character(puzzle))
        return HSTEGO_OK;
    for (size_t i = 0; i < puzzle->towers.count; i++)
        sum += hs_puzzle_moves(puzzle, i);
    HS_TRY(
        hs_print(&out, error,
                 sheet->wordless
                     ? "Σ = %llu"
                     : hs_translate(sheet->language,
                                    "To check your work: the moves of all towers add up to %llu."),
                 sum));
    return hs_end_string(&handout->footer, &sheet->footer, error);
}

/* With the setter's words in place of our rules, the sheet has none of ours. */
static hstego_status make_sheet(hs_handout *handout, const hs_puzzle *puzzle, const hs_style *style,
                                hs_error *error)
{
    const hs_puzzle_options *const options = puzzle->options;
    const bool wordless = options->text != NULL && strstr(options->text, HS_OUR_RULES) == NULL;
    hs_sheet *const sheet = &handout->sheet;

    *sheet = hs_sheet_in(style, wordless ? NULL : HS_WORDS("Tower of Hanoi: find the message"));
    sheet->wordless = wordless;
    sheet->caption = HS_BLANK_AND_BOX;
    HS_TRY(add_text(handout, puzzle, style, error));
    HS_TRY(add_example(handout, puzzle, error));
    HS_TRY(add_sum(handout, puzzle, error));
    return options->no_legend ? HSTEGO_OK : add_legend(handout, &puzzle->alphabet, error);
}

/* A key and hints always say what they are, so that neither is handed out by mistake. */
static hstego_status begin_aid(hs_handout *handout, const hs_style *style, hs_puzzle_part part,
                               hs_error *error)
{
    const hs_sink title = hs_buffer_sink(&handout->title);

    handout->sheet = hs_sheet_in(style, HS_WORDS("Tower of Hanoi"));
    HS_TRY(hs_print(&title, error,
                    part == HS_PUZZLE_KEY ? hs_translate(style->language, "%s: answer key")
                                          : hs_translate(style->language, "%s: hints"),
                    handout->sheet.title));
    return hs_end_string(&handout->title, &handout->sheet.title, error);
}

static hstego_status make_key(hs_handout *handout, const hs_puzzle *puzzle, const hs_style *style,
                              hs_error *error)
{
    const hs_sink text = hs_buffer_sink(&handout->text);
    const hs_sink footer = hs_buffer_sink(&handout->footer);

    HS_TRY(begin_aid(handout, style, HS_PUZZLE_KEY, error));
    handout->sheet.caption = HS_ANSWER;
    HS_TRY(hs_write_string(&text, hs_translate(style->language, "The message: "), error));
    HS_TRY(hs_write_answer(puzzle, &text, error));
    HS_TRY(hs_end_string(&handout->text, &handout->sheet.text, error));
    HS_TRY(add_legend(handout, &puzzle->alphabet, error));
    HS_TRY(hs_write_string(
        &footer, hs_translate(style->language, "To check the sheet, read it with this command:\n"),
        error));
    HS_TRY(hs_write_check_command(puzzle, &footer, error));
    return hs_end_string(&handout->footer, &handout->sheet.footer, error);
}

static hstego_status make_hints(hs_handout *handout, const hs_puzzle *puzzle, const hs_style *style,
                                hs_error *error)
{
    const hs_sink text = hs_buffer_sink(&handout->text);

    HS_TRY(begin_aid(handout, style, HS_PUZZLE_HINTS, error));
    handout->sheet.name = puzzle->name;
    HS_TRY(hs_write_hints(puzzle, style->language, &text, error));
    return hs_end_string(&handout->text, &handout->sheet.text, error);
}

hstego_status hs_handout_make(hs_handout *handout, const hs_puzzle *puzzle, hs_puzzle_part part,
                              const hs_style *style, hs_error *error)
{
    hs_sheet *const sheet = &handout->sheet;

    if (part == HS_PUZZLE_HINTS)
        return make_hints(handout, puzzle, style, error);
    HS_TRY((part == HS_PUZZLE_KEY ? make_key : make_sheet)(handout, puzzle, style, error));
    sheet->name = puzzle->name;
    sheet->frame = HS_BORDER;
    sheet->numbered = true;
    sheet->glyphs = hs_alphabet_glyphs(&puzzle->alphabet);
    hs_allow_marks(handout, *sheet, style);
    return HSTEGO_OK;
}

hstego_status hs_class_key_make(hs_handout *handout, const hs_puzzle *puzzles, size_t count,
                                const hs_style *style, hs_error *error)
{
    const hs_sink cells = hs_buffer_sink(&handout->text);
    const hs_sink footer = hs_buffer_sink(&handout->footer);

    HS_TRY(begin_aid(handout, style, HS_PUZZLE_KEY, error));
    HS_TRY(hs_write_class_key(puzzles, count, style->language, &cells, &footer, error));
    for (size_t at = 0; at < handout->text.size;) {
        const char *const cell = (const char *)handout->text.bytes + at;

        HS_TRY(hs_buffer_append(&handout->cells, (const void *)&cell, sizeof cell, error));
        at += strlen(cell) + 1;
    }
    handout->sheet.table =
        (hs_text_table){(const char *const *)(void *)handout->cells.bytes, count + 1,
                        handout->cells.size / sizeof(char *) / (count + 1)};
    return hs_end_string(&handout->footer, &handout->sheet.footer, error);
}
