#include "puzzle/class_list.h"

#include <string.h>

#include "base/memory.h"
#include "base/signature.h"
#include "base/text_file.h"
#include "base/utf8.h"
#include "note/plain_text.h"
#include "puzzle/class_columns.h"

enum { NO_BREAK_SPACE = 0xA0 };

typedef struct pupil {
    size_t row;
    char name[HS_CLASS_MAX_NAME + 1];
    char word[HS_CLASS_MAX_WORD * HS_CHARACTER_SIZE];
} pupil;

/* Adds a cell to the string `line`, after a space if it has text. Line ends become spaces too. */
static hstego_status add_cell(char *line, size_t capacity, const char *cell, size_t row,
                              hs_error *error)
{
    size_t size = strlen(line);
    bool wants_space = size > 0;

    for (size_t at = 0, length = 0; cell[at] != '\0'; at += length) {
        uint32_t point = 0;

        length = hs_utf8_decode((const uint8_t *)cell + at, HS_UTF8_MAX, &point);
        if (point == '\r' || point == '\n' || point == NO_BREAK_SPACE) {
            wants_space = true;
            continue;
        }
        if (!hs_is_printable_point(point))
            return hs_fail(error, HSTEGO_DAMAGED, "row %zu has the control character U+%04X", row,
                           (unsigned)point);
        if (size + wants_space + length >= capacity)
            return hs_fail(error, HSTEGO_LIMIT, "row %zu has a cell of more than %zu bytes", row,
                           capacity - 1);
        if (wants_space)
            line[size++] = ' ';
        wants_space = false;
        memcpy(line + size, cell + at, length);
        size += length;
    }
    line[size] = '\0';
    return HSTEGO_OK;
}

static hstego_status read_pupil(const hs_grid *grid, const hs_grid_row *row,
                                const hs_class_columns *at, pupil *found, hs_error *error)
{
    const size_t number = row->number;

    if (row->cells[row->size - 1].column > at->last || (!at->has_header && row->size > 2)) {
        hs_fail(error, HSTEGO_AMBIGUOUS, "row %zu has more cells than %s", number,
                at->has_header ? "the header" : "a name and a word");
        return hs_advise(error, "put quotes around a name or word that has a comma in it; other "
                                "columns need a header row that says 'name' and 'word'");
    }
    found->row = number;
    for (size_t i = 0; i < at->names; i++)
        HS_TRY(add_cell(found->name, sizeof found->name, hs_text_in_column(grid, row, at->name[i]),
                        number, error));
    HS_TRY(add_cell(found->word, sizeof found->word, hs_text_in_column(grid, row, at->word), number,
                    error));
    if (found->name[0] == '\0' || found->word[0] == '\0')
        return hs_fail(error, HSTEGO_DAMAGED, "row %zu has no %s", number,
                       found->name[0] == '\0' ? "name" : "word");
    if (hs_is_class_header(grid, row)) {
        hs_fail(error, HSTEGO_AMBIGUOUS,
                "row %zu is a header, but what stands above it is more than a title", number);
        return hs_advise(error, "keep one header, above all the pupils, and any title in one cell");
    }
    return HSTEGO_OK;
}

static hstego_status read_pupils(const hs_grid *grid, hs_buffer *pupils, hs_error *error)
{
    hs_grid_row row = {0};
    hs_class_columns at = {0};

    HS_TRY(hs_find_class_columns(grid, &row, &at, error));
    while (hs_grid_next_row(grid, &row)) {
        pupil next = {0};

        if (pupils->size == HS_CLASS_MAX_PUPILS * sizeof next)
            return hs_fail(error, HSTEGO_LIMIT, "row %zu is past the limit of 1,000 pupils",
                           row.number);
        HS_TRY(read_pupil(grid, &row, &at, &next, error));
        HS_TRY(hs_buffer_append(pupils, &next, sizeof next, error));
    }
    if (pupils->size == 0)
        return hs_fail(error, HSTEGO_DAMAGED, "no pupil follows the header in row %zu", row.number);
    return HSTEGO_OK;
}

/* The list as one delimiter parts it. */
typedef struct attempt {
    hs_buffer pupils;
    size_t parted_rows;
    hs_error error;
} attempt;

static void try_delimiter(attempt *tried, hs_span file, char delimiter, hs_split_fn *split)
{
    hs_grid grid = {0};

    if (split(file, delimiter, &grid, &tried->error) == HSTEGO_OK)
        (void)read_pupils(&grid, &tried->pupils, &tried->error);
    tried->parted_rows = grid.parted_rows;
    hs_grid_free(&grid);
}

/* The delimiter parts the most rows. Of equals, it is the one that is rarest in text. */
static hstego_status choose_attempt(attempt *attempts, size_t count, hs_buffer *pupils,
                                    hs_error *error)
{
    attempt *best = attempts;
    size_t equals = 0;

    for (size_t i = 0; i < count; i++) {
        if (attempts[i].error.status == HSTEGO_NO_MEMORY)
            return hs_fail_memory(error);
        if (attempts[i].parted_rows >= best->parted_rows)
            best = &attempts[i];
    }
    if (best->error.status != HSTEGO_OK) {
        *error = best->error;
        return error->status;
    }
    for (size_t i = 0; i < count; i++)
        equals +=
            attempts[i].parted_rows == best->parted_rows && attempts[i].error.status == HSTEGO_OK;
    if (equals > 1) {
        hs_fail(error, HSTEGO_AMBIGUOUS, "row %zu can be parted into a name and a word in two ways",
                ((const pupil *)(void *)best->pupils.bytes)->row);
        return hs_advise_class_header(error);
    }
    *pupils = best->pupils;
    best->pupils = (hs_buffer){0};
    return HSTEGO_OK;
}

/* The delimiter that a first line of "sep=;" names, or 0. That line is then left empty. */
static char take_named_delimiter(hs_span *text)
{
    const size_t quote = hs_span_begins(*text, "\"");
    const hs_span line = hs_span_after(*text, quote);

    if (!hs_span_begins(line, "sep=?") && !hs_span_begins(line, "SEP=?"))
        return 0;
    while (text->size > 0 && text->bytes[0] != '\r' && text->bytes[0] != '\n')
        *text = hs_span_after(*text, 1);
    return (char)line.bytes[strlen("sep=")];
}

static hstego_status read_text(hs_span text, hs_split_fn *split, hs_buffer *pupils, hs_error *error)
{
    static const char usual[] = {',', ';', '\t'}; /* the rarest last */
    const char named = take_named_delimiter(&text);
    const size_t count = named != 0 ? 1 : sizeof usual;
    attempt attempts[sizeof usual] = {0};

    for (size_t i = 0; i < count; i++)
        try_delimiter(&attempts[i], text, (named != 0 ? &named : usual)[i], split);

    const hstego_status status = choose_attempt(attempts, count, pupils, error);
    for (size_t i = 0; i < count; i++)
        hs_buffer_free(&attempts[i].pupils);
    return status;
}

static hstego_status read_list(hs_span file, hs_split_fn *split, hs_buffer *pupils, hs_error *error)
{
    hs_buffer text = {0};

    /* The first is a ZIP archive, as .xlsx, .ods and .numbers are, and the second an old .xls. */
    if (hs_span_begins(file, "PK\x03\x04") || hs_span_begins(file, "\xD0\xCF\x11\xE0")) {
        hs_fail(error, HSTEGO_DAMAGED, "this is a spreadsheet's workbook, or another document");
        return hs_advise(error, "save the list as CSV in UTF-8");
    }
    if (file.size > HS_CLASS_MAX_FILE)
        return hs_fail(error, HSTEGO_LIMIT, "a class list has at most 1 MiB");
    hstego_status status = hs_text_of_file(file, NULL, &text, error);
    if (status == HSTEGO_OK)
        status = read_text(hs_buffer_span(&text), split, pupils, error);
    hs_buffer_free(&text);
    return status;
}

/* Only rows above the first pupil are ever passed over, besides empty ones. */
static void summarize(hs_class *list, const pupil *first)
{
    char *const text = list->summary;

    hs_append(text, sizeof list->summary, "made %zu sheet%s", list->size, hs_plural(list->size));
    if (first->row == 2)
        hs_append(text, sizeof list->summary, " and passed over row 1");
    if (first->row > 2)
        hs_append(text, sizeof list->summary, " and passed over rows 1 to %zu", first->row - 1);
    hs_append(text, sizeof list->summary, "; the first is for %s", first->name);
}

static hstego_status blame_row(hs_error *error, const char *source, size_t row)
{
    const hs_error fault = *error;

    hs_fail_at(error, fault.status, &(hs_place){.source = source}, "row %zu: %s", row, fault.text);
    return hs_add_advice(error, &fault.advice);
}

static hstego_status make_puzzle(hs_puzzle *puzzle, const pupil *who,
                                 const hs_puzzle_options *options, hs_error *error)
{
    HS_TRY(hs_puzzle_make(puzzle, hs_string_span(who->word), options, error));
    puzzle->name = who->name;
    if (puzzle->towers.count > HS_CLASS_MAX_WORD)
        return hs_fail(error, HSTEGO_LIMIT, "a pupil's word has at most %d characters, not %zu",
                       HS_CLASS_MAX_WORD, puzzle->towers.count);
    return HSTEGO_OK;
}

hstego_status hs_class_make(hs_class *list, hs_span file, const char *source, hs_split_fn *split,
                            const hs_puzzle_options *options, hs_error *error)
{
    *list = (hs_class){0};
    if (read_list(file, split, &list->pupils, error) != HSTEGO_OK)
        return hs_name_source(error, source);

    const pupil *const pupils = (const void *)list->pupils.bytes;
    const size_t count = list->pupils.size / sizeof *pupils;
    list->puzzles = hs_alloc(count, sizeof *list->puzzles);
    if (list->puzzles == NULL)
        return hs_fail_memory(error);
    list->size = count;
    for (size_t i = 0; i < count; i++) {
        if (make_puzzle(&list->puzzles[i], &pupils[i], options, error) != HSTEGO_OK)
            return blame_row(error, source, pupils[i].row);
    }
    summarize(list, pupils);
    return HSTEGO_OK;
}

void hs_class_free(hs_class *list)
{
    for (size_t i = 0; i < list->size; i++)
        hs_puzzle_free(&list->puzzles[i]);
    hs_free(list->puzzles);
    hs_buffer_free(&list->pupils);
    *list = (hs_class){0};
}
