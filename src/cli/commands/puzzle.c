/* hstego puzzle: a sheet whose message is meant to be found. */
#include <string.h>

#include "api/puzzles.h"
#include "cli/commands/commands.h"
#include "cli/csv.h"
#include "cli/message.h"
#include "cli/style.h"
#include "cli/system/say.h"
#include "note/grapheme.h"
#include "puzzle/class_list.h"

/* What a run owns. It makes either `puzzle` or `list`. */
typedef struct puzzle_run {
    hs_puzzle_options options;
    hs_buffer text_file, text, input;
    hs_puzzle puzzle;
    hs_class list;
} puzzle_run;

/* Reads one byte past `limit`, so that whoever takes the bytes can refuse them. */
static hstego_status read_up_to(const hs_source *source, size_t limit, hs_buffer *bytes,
                                hs_error *error)
{
    HS_TRY(hs_buffer_reserve(bytes, limit + 1, error));
    return hs_read_fully(source, bytes->bytes, limit + 1, &bytes->size, error);
}

static hstego_status read_options(hs_job *job, puzzle_run *made)
{
    const char *const output = hs_flag_text(job, HS_FLAG_OUTPUT);
    hs_source file;

    made->options = hs_puzzle_options_of(job->handle);
    made->options.no_legend = hs_has(job, HS_FLAG_NO_LEGEND);
    made->options.sheet_file = output != NULL && strcmp(output, "-") != 0 ? output : NULL;
    if (!hs_has(job, HS_FLAG_TEXT))
        return HSTEGO_OK;
    HS_TRY(hs_input_open(&job->inputs, hs_flag_text(job, HS_FLAG_TEXT), &file, job->error));
    HS_TRY(read_up_to(&file, HS_PUZZLE_MAX_TEXT, &made->text_file, job->error));
    HS_TRY(hs_read_own_text(hs_buffer_span(&made->text_file), file.name, &made->text, job->error));
    made->options.text = (const char *)made->text.bytes;
    return HSTEGO_OK;
}

static hstego_status write_part(hs_job *job, hs_job_output *out, const hs_puzzle *puzzles,
                                size_t count, hs_puzzle_part part)
{
    if (out->handle == NULL ||
        hs_write_puzzles(out->handle, puzzles, count, part, hs_job_output_write, out) == HSTEGO_OK)
        return HSTEGO_OK;
    *job->error = *hstego_error(out->handle);
    return job->error->status;
}

/* A line for each name and each alphabet that was not built in. */
static hstego_status list_characters(const hs_puzzle *puzzles, size_t count, hs_buffer *text,
                                     hs_error *error)
{
    const hs_sink out = hs_buffer_sink(text);

    for (size_t i = 0; i < count; i++) {
        const hs_alphabet *const alphabet = &puzzles[i].alphabet;

        HS_TRY(hs_print(&out, error, "\n%s ", puzzles[i].name != NULL ? puzzles[i].name : ""));
        for (size_t k = 0; alphabet->own != NULL && k < alphabet->size; k++)
            HS_TRY(hs_write_string(
                &out, hs_character_glyph(hs_alphabet_character(alphabet, k)).text, error));
    }
    return hs_buffer_fill(text, '\0', 1, error);
}

static hstego_status check_fonts(const hs_puzzle *puzzles, size_t count, hs_error *error)
{
    hs_buffer text = {0};
    const hstego_status status = list_characters(puzzles, count, &text, error);

    if (status == HSTEGO_OK)
        hs_warn_of_missing_glyph((const char *)text.bytes, "in a legend or a name");
    if (puzzles->options->text != NULL)
        hs_warn_of_missing_glyph(puzzles->options->text, "in the text");
    hs_buffer_free(&text);
    return status;
}

static hstego_status write_parts(hs_job *job, hs_puzzle_options *options, const hs_puzzle *puzzles,
                                 size_t count)
{
    HS_TRY(hs_open_styled_files(job));
    if (job->out.uses_fonts)
        HS_TRY(check_fonts(puzzles, count, job->error));
    HS_TRY(write_part(job, &job->out, puzzles, count, HS_PUZZLE_SHEET));
    /* Several pages go to files of other names. */
    if (job->out.target.pages > 1)
        options->sheet_file = NULL;
    HS_TRY(write_part(job, &job->answers, puzzles, count, HS_PUZZLE_KEY));
    return write_part(job, &job->hints, puzzles, count, HS_PUZZLE_HINTS);
}

static hstego_status run_for_class(hs_job *job, puzzle_run *made)
{
    hs_source file;

    if (hs_has(job, HS_FLAG_MESSAGE) || job->given.operand_count > 0)
        return hs_fail(job->error, HSTEGO_MISUSE, "--list has the words, so it takes no message");
    HS_TRY(hs_input_open(&job->inputs, hs_flag_text(job, HS_FLAG_LIST), &file, job->error));
    HS_TRY(read_up_to(&file, HS_CLASS_MAX_FILE, &made->input, job->error));
    HS_TRY(hs_class_make(&made->list, hs_buffer_span(&made->input), file.name, hs_split_csv,
                         &made->options, job->error));
    hs_append(job->last_line, sizeof job->last_line, "%s", made->list.summary);
    return write_parts(job, &made->options, made->list.puzzles, made->list.size);
}

static hstego_status run_for_message(hs_job *job, puzzle_run *made)
{
    hs_span argument;
    hs_source message;

    HS_TRY(hs_open_message(job, &argument, &message));
    HS_TRY(read_up_to(&message, HS_PUZZLE_MAX_MESSAGE, &made->input, job->error));
    HS_TRY(hs_puzzle_make(&made->puzzle, hs_buffer_span(&made->input), &made->options, job->error));
    HS_TRY(write_parts(job, &made->options, &made->puzzle, 1));
    if (made->options.no_legend && made->puzzle.alphabet.own != NULL &&
        !hs_has(job, HS_FLAG_CHARACTERS))
        hs_say("warning: this puzzle has a legend of its own, which a solver can't guess; "
               "--answers and --hints give it");
    return HSTEGO_OK;
}

static hstego_status run(hs_job *job)
{
    puzzle_run made = {0};

    hstego_status status = read_options(job, &made);
    if (status == HSTEGO_OK)
        status = (hs_has(job, HS_FLAG_LIST) ? run_for_class : run_for_message)(job, &made);
    hs_class_free(&made.list);
    hs_puzzle_free(&made.puzzle);
    hs_buffer_free(&made.input);
    hs_buffer_free(&made.text);
    hs_buffer_free(&made.text_file);
    return status;
}

const hs_command hs_puzzle_command = {
    .name = "puzzle",
    .summary = "write a sheet that a stranger can solve with a pencil",
    .synopsis = "[FILE | -m TEXT | --list FILE] [FLAG...]",
    .details = "Writes a sheet whose message is meant to be found: rules, an example, a tower\n"
               "and a box for each character, and a legend. It takes the fewest disks that will\n"
               "do; -n takes more, and spreads the move counts over the whole game.\n"
               "--text replaces all our words. Put {rules} in it to keep them beside a story.\n",
    .examples = "  hstego puzzle -m 'N 51 28.674' --text story.txt --hints hints.txt -o cache.png\n"
                "  hstego puzzle -m 4729 -n 5 --ask left -o lock.pdf --answers key.txt\n"
                "  hstego puzzle --list class.csv -o sheets.pdf --answers key.pdf\n",
    .flags = HS_WITH(MESSAGE) | HS_WITH(LIST) | HS_WITH(DISKS) | HS_WITH(ALPHABET) |
             HS_WITH(CHARACTERS) | HS_WITH(ASK) | HS_WITH(TEXT) | HS_WITH(NO_LEGEND) |
             HS_WITH(HINTS) | HS_WITH(FORMAT) | HS_WITH(TITLE) | HS_WITH(ANSWERS) | HS_WITH(PAPER) |
             HS_WITH(LANGUAGE),
    .most_operands = 1,
    .run = run,
};
