#include "puzzle/cover.h"

#include "puzzle/rules.h"

static hstego_status check_json(const hs_style *style, hs_error *error)
{
    const char *extra = NULL;

    if (style->title != NULL && style->cover != HSTEGO_EXERCISE)
        extra = "have a title";
    if (style->numbered)
        extra = "have numbers";
    if (style->cover == HSTEGO_WORKSHEET || style->purpose == HS_FOR_ANSWERS)
        extra = "be a worksheet";
    if (extra == NULL)
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_MISUSE, "JSON is only an array of towers, and can't %s", extra);
    return hs_suggest(error, HS_SETTING_FORMAT, "rods");
}

hstego_status hs_check_style(const hs_style *style, hs_error *error)
{
    const bool is_picture = style->format == HSTEGO_SVG;
    const hstego_cover cover = style->purpose == HS_FOR_ANSWERS ? HSTEGO_WORKSHEET : style->cover;

    if (cover == HSTEGO_CARDS && !is_picture) {
        hs_fail(error, HSTEGO_MISUSE, "cards are a picture, and can't be text");
        return hs_suggest(error, HS_SETTING_FORMAT, "svg");
    }
    if (cover == HSTEGO_EXERCISE && is_picture) {
        hs_fail(error, HSTEGO_MISUSE, "the exercise is text, and can't be a picture");
        return hs_suggest(error, HS_SETTING_FORMAT, "rods");
    }
    if (cover == HSTEGO_EXERCISE && style->question == HS_ASK_LEFT) {
        hs_fail(error, HSTEGO_MISUSE, "the exercise asks for the moves played");
        return hs_suggest_leaving_out(error, HS_SETTING_ASK);
    }
    return style->format == HSTEGO_JSON ? check_json(style, error) : HSTEGO_OK;
}

/* The towers alone, under a title if they have one. */
static hs_sheet plain_sheet(const hs_style *style)
{
    const bool is_picture = style->format == HSTEGO_SVG;
    hs_sheet sheet = hs_sheet_in(style, is_picture ? HS_WORDS("Tower of Hanoi") : NULL);

    sheet.frame = style->purpose == HS_FOR_NOTE ? HS_MARKS : HS_NO_FRAME;
    if (style->purpose == HS_FOR_TABLE && style->format != HSTEGO_JSON)
        sheet.caption = HS_CHART_ENTRY;
    sheet.subtitle = style->remark;
    return sheet;
}

static void make_worksheet(hs_handout *handout, const hs_style *style)
{
    hs_sheet *const sheet = &handout->sheet;

    *sheet = hs_sheet_in(style, style->question == HS_ASK_LEFT
                                    ? HS_WORDS("Tower of Hanoi: count the moves left")
                                    : HS_WORDS("Tower of Hanoi: count the moves"));
    sheet->text = hs_question_text(style->language, style->question);
    sheet->frame = HS_BORDER;
    sheet->numbered = true;
    if (style->purpose == HS_FOR_ANSWERS) {
        sheet->caption = HS_ANSWER;
        sheet->subtitle = hs_translate(style->language, "Answers");
    } else {
        sheet->caption = HS_BLANK;
        sheet->asks_name = true;
    }
}

static hstego_status make_cards(hs_handout *handout, const hs_style *style, unsigned disks,
                                hs_error *error)
{
    const hs_sink subtitle = hs_buffer_sink(&handout->title);
    hs_sheet *const sheet = &handout->sheet;

    *sheet = hs_sheet_in(style, HS_WORDS("Tower of Hanoi Challenge"));
    sheet->frame = HS_CUT_LINES;
    sheet->caption = HS_CHALLENGE;
    /* Translators: each rule should fit a line of about 95 letters. */
    sheet->text = hs_translate(
        style->language,
        "1. Cut out the cards, shuffle them and lay them face down.\n"
        "2. Take turns to draw a card, and set up the disks as it shows.\n"
        "3. Bring them all to the right-hand peg, one at a time, never onto a smaller disk.\n"
        "4. Do it in the moves on the card to win its stars. Most stars after three rounds wins!");
    HS_TRY(hs_print(
        &subtitle, error,
        hs_translate_plural(style->language,
                            "Cards for the set with %u disk · 2 to 4 players · ages 8+",
                            "Cards for the set with %u disks · 2 to 4 players · ages 8+", disks),
        disks));
    return hs_end_string(&handout->title, &sheet->subtitle, error);
}

static hstego_status write_problem(const hs_style *style, unsigned sample_disks, const hs_sink *out,
                                   hs_error *error)
{
    const hs_language language = style->language;

    HS_TRY(hs_write_string(
        out,
        hs_translate(language,
                     "The Tower of Hanoi has three pegs, A, B and C, and n disks, numbered by size "
                     "from 1, the smallest. All disks start on peg A and must end on peg C. A move "
                     "takes the top disk of any peg to another, never onto a smaller disk. Exactly "
                     "one solution takes the fewest moves.\n\n"
                     "A demo program plays that solution, but it keeps crashing. After each crash "
                     "it logs the position and starts again. Your input is that log."),
        error));
    HS_TRY(hs_print(out, error, " %s", hs_notation_text(language, style->format)));
    if (style->format != HSTEGO_JSON)
        HS_TRY(hs_print(out, error, " %s", hs_translate(language, "The entries are numbered.")));
    return hs_print(out, error,
                    hs_translate(language,
                                 "\n\nPart 1. Write a program that finds how many moves had been "
                                 "made at each crash, and prints the total. Here is a sample log "
                                 "with %u disks:"),
                    sample_disks);
}

static hstego_status write_tasks(hs_language language, unsigned disks, const hs_sink *out,
                                 hs_error *error)
{
    HS_TRY(hs_write_string(
        out,
        hs_translate(
            language,
            "The first crash came after two moves, the second after three and the last "
            "after five, so the answer for the sample is 10.\n\n"
            "Part 2. Which disk was about to move at each crash? Print the total of those "
            "disks' numbers, with 0 for a game that was already solved. In the sample they "
            "are disk 1, disk 3 and disk 2, so the answer is 6.\n\n"
            "Hand in your source code and both answers. For full marks, take time "
            "proportional to n for each position, without replaying the game.\n\n"),
        error));
    /* Unless the towers divide a byte, the last may be shorter. */
    if (8 % disks != 0)
        return hs_print(out, error, hs_translate(language, "Your input, with up to %u disks:"),
                        disks);
    return hs_print(out, error,
                    hs_translate_plural(
                        language, "Your input, with %u disk:", "Your input, with %u disks:", disks),
                    disks);
}

static hstego_status make_exercise(hs_handout *handout, const hs_style *style, unsigned disks,
                                   hs_error *error)
{
    /* Both are 2, 3 and 5 moves. A reader tells the sample from the note by its size. */
    static const uint8_t three_disks[] = {0x4E, 0x80};
    static const uint8_t four_disks[] = {0x23, 0x50};
    const hs_sink problem = hs_buffer_sink(&handout->text);
    const hs_sink tasks = hs_buffer_sink(&handout->example);
    hs_sheet *const sheet = &handout->sheet;

    *sheet = hs_sheet_in(style, HS_WORDS("Programming exercise: the Hanoi crash log"));
    /* Always, or the numbers would show which notes have repair. */
    sheet->numbered = style->format != HSTEGO_JSON;
    sheet->sample = disks == 3 ? (hs_towers){.bits = four_disks, .count = 3, .disks = 4}
                               : (hs_towers){.bits = three_disks, .count = 3, .disks = 3};
    HS_TRY(write_problem(style, sheet->sample.disks, &problem, error));
    HS_TRY(hs_end_string(&handout->text, &sheet->text, error));
    HS_TRY(write_tasks(style->language, disks, &tasks, error));
    return hs_end_string(&handout->example, &sheet->example.lines, error);
}

static hstego_cover choose_cover(const hs_style *style)
{
    if (style->purpose == HS_FOR_ANSWERS)
        return HSTEGO_WORKSHEET;
    if (style->cover != HSTEGO_DEFAULT_COVER)
        return style->cover;
    if (style->format != HSTEGO_SVG || style->purpose != HS_FOR_NOTE)
        return HSTEGO_DEFAULT_COVER;
    return style->proof == HS_HAS_PROOF ? HSTEGO_CARDS : HSTEGO_WORKSHEET;
}

/* Cards have no border, and the exercise has other towers: only a proof finds the whole note. */
static hstego_status require_proof(const hs_style *style, hs_error *warning, hs_error *error)
{
    if (style->proof == HS_PROOF_IF_SEALED)
        hs_fail(warning, HSTEGO_OK, "this cover reads back only if the towers are a sealed note");
    if (style->proof != HS_NO_PROOF)
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_MISUSE, "this cover needs a note with a check, a seal or repair");
    return hs_suggest(error, HS_SETTING_COVER, "worksheet");
}

hstego_status hs_cover_make(hs_handout *handout, const hs_style *style, uint32_t disks,
                            hs_error *warning, hs_error *error)
{
    const hstego_cover cover = choose_cover(style);

    if (cover == HSTEGO_DEFAULT_COVER) {
        handout->sheet = plain_sheet(style);
        return HSTEGO_OK;
    }
    if (cover == HSTEGO_WORKSHEET) {
        make_worksheet(handout, style);
    } else {
        HS_TRY(require_proof(style, warning, error));
        HS_TRY((cover == HSTEGO_CARDS ? make_cards : make_exercise)(handout, style, disks, error));
    }
    /* Marks spoil any cover, so only a worksheet that was asked for keeps its words beside them. */
    const bool keeps_words = style->cover == HSTEGO_WORKSHEET || style->purpose == HS_FOR_ANSWERS;
    hs_allow_marks(handout, keeps_words ? handout->sheet : plain_sheet(style), style);
    return HSTEGO_OK;
}
