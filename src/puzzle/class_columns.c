#include "puzzle/class_columns.h"

/* How a cell is spelled. A header or a title is seldom spelled as the pupils' rows are. */
enum {
    BEGINS_WITH_CAPITAL = 1,
    HAS_SMALL_LETTER = 2,
    HAS_DIGIT = 4,
};

/* In small letters, each between two bars. */
static const char name_headings[] =
    "|name|names|pupil|pupils|student|students|child|player|team|first name|given name|forename"
    "|last name|family name|surname|full name|pupil name|student name"
    "|vorname|nachname|schüler|nom|prénom|élève|nombre|apellido|alumno|nome|naam|";
static const char word_headings[] =
    "|word|words|secret|secret word|hidden word|message|answer|code|password"
    "|wort|lösungswort|mot|palabra|palavra|parola|woord|";
/* What a gradebook puts between its header and its pupils. */
static const char gradebook_rows[] = "|date|points|points possible|class average|";

/* In any case, with '_' for a space, and with or without a colon. */
static bool is_heading(const char *text, const char *headings)
{
    char wanted[32] = "|";
    size_t size = 1;

    if (strlen(text) + sizeof "||" > sizeof wanted || strchr(text, '|') != NULL)
        return false;
    for (const uint8_t *byte = (const uint8_t *)text; *byte != '\0'; byte++) {
        /* The capitals of Latin-1 follow the byte C3, and differ in the same bit as ASCII's. */
        const bool capital = (*byte >= 'A' && *byte <= 'Z') || (uint8_t)wanted[size - 1] == 0xC3;

        wanted[size++] = (char)(*byte == '_' ? ' ' : capital ? *byte | 0x20 : *byte);
    }
    size -= wanted[size - 1] == ':';
    wanted[size] = '|';
    return strstr(headings, wanted) != NULL;
}

static size_t count_headings(const hs_grid *grid, const hs_grid_row *row, const char *headings)
{
    size_t count = 0;

    for (size_t i = 0; i < row->size; i++)
        count += is_heading(hs_cell_text(grid, &row->cells[i]), headings);
    return count;
}

const char *hs_text_in_column(const hs_grid *grid, const hs_grid_row *row, size_t column)
{
    for (size_t i = 0; i < row->size; i++) {
        if (row->cells[i].column == column)
            return hs_cell_text(grid, &row->cells[i]);
    }
    return "";
}

bool hs_is_class_header(const hs_grid *grid, const hs_grid_row *row)
{
    return count_headings(grid, row, name_headings) > 0 &&
           count_headings(grid, row, word_headings) > 0;
}

hstego_status hs_advise_class_header(hs_error *error)
{
    return hs_advise(error, "put a header row just above the pupils, with 'name' over the names "
                            "and 'word' over the words");
}

/* All that stands in its columns of names is a label such as "Points". */
static bool is_gradebook_row(const hs_grid *grid, const hs_grid_row *row,
                             const hs_class_columns *columns)
{
    size_t names = 0;
    size_t labels = 0;

    for (size_t i = 0; i < columns->names; i++) {
        const char *const text = hs_text_in_column(grid, row, columns->name[i]);

        names += text[0] != '\0';
        labels += is_heading(text, gradebook_rows);
    }
    return labels == 1 && names == 1;
}

static hstego_status read_header(const hs_grid *grid, hs_grid_row *row, hs_class_columns *found,
                                 hs_error *error)
{
    if (count_headings(grid, row, word_headings) != 1 ||
        count_headings(grid, row, name_headings) > HS_NAME_COLUMNS_MAX) {
        hs_fail(error, HSTEGO_AMBIGUOUS,
                "row %zu is a header, but does not show which one column holds the words",
                row->number);
        return hs_advise(error, "write 'word' over that column, and 'name' over the names");
    }
    *found = (hs_class_columns){.last = row->cells[row->size - 1].column, .has_header = true};
    for (size_t i = 0; i < row->size; i++) {
        const char *const text = hs_cell_text(grid, &row->cells[i]);

        if (is_heading(text, name_headings))
            found->name[found->names++] = row->cells[i].column;
        else if (is_heading(text, word_headings))
            found->word = row->cells[i].column;
    }
    for (hs_grid_row next = *row; hs_grid_next_row(grid, &next); *row = next) {
        if (!is_gradebook_row(grid, &next, found))
            break;
    }
    return HSTEGO_OK;
}

/* Only ASCII and the letters of Latin-1 have a case here. */
static unsigned spelling_of(const char *text)
{
    const uint8_t first = (uint8_t)text[0];
    const bool is_capital = (first >= 'A' && first <= 'Z') || (first == 0xC3 && !(text[1] & 0x20));

    return (is_capital ? BEGINS_WITH_CAPITAL : 0U) |
           (strpbrk(text, "abcdefghijklmnopqrstuvwxyz") != NULL ? HAS_SMALL_LETTER : 0U) |
           (strpbrk(text, "0123456789") != NULL ? HAS_DIGIT : 0U);
}

/* Whether the first row's name is spelled like none below, or its word like a heading alone. */
static bool stands_out(const hs_grid *grid, const hs_grid_row *first)
{
    const char *const name = hs_cell_text(grid, &first->cells[0]);
    const unsigned word = spelling_of(hs_cell_text(grid, &first->cells[1]));
    bool name_fits = false;
    bool word_fits = (word & BEGINS_WITH_CAPITAL) == 0 || word != spelling_of(name);
    size_t rows = 0;
    size_t full_names = 0;

    for (hs_grid_row row = *first; hs_grid_next_row(grid, &row) && row.size > 1; rows++) {
        const char *const other = hs_cell_text(grid, &row.cells[0]);

        name_fits |= spelling_of(other) == spelling_of(name);
        word_fits |= spelling_of(hs_cell_text(grid, &row.cells[1])) == word;
        full_names += strchr(other, ' ') != NULL;
    }
    if (rows > 1 && full_names == rows && strchr(name, ' ') == NULL)
        return true;
    return rows > 0 && !(name_fits && word_fits);
}

static hstego_status refuse_row(size_t number, const char *readings, hs_error *error)
{
    hs_fail(error, HSTEGO_AMBIGUOUS, "row %zu may be %s", number, readings);
    return hs_advise_class_header(error);
}

hstego_status hs_find_class_columns(const hs_grid *grid, hs_grid_row *row, hs_class_columns *found,
                                    hs_error *error)
{
    if (!hs_grid_next_row(grid, row))
        return hs_fail(error, HSTEGO_DAMAGED, "the list is empty");

    const hs_grid_row first = *row;
    while (row->size == 1) {
        if (hs_grid_next_row(grid, row))
            continue;
        hs_fail(error, HSTEGO_DAMAGED, "no row from row %zu on has both a name and a word",
                first.number);
        return hs_advise(error, "part them with a comma, a semicolon or a tab");
    }
    if (count_headings(grid, row, name_headings) > 0)
        return read_header(grid, row, found, error);
    if (first.size == 1)
        return refuse_row(first.number, "a title, or a pupil without a word", error);
    if (count_headings(grid, row, word_headings) > 0 || stands_out(grid, row))
        return refuse_row(first.number, "a header, a title or a pupil", error);
    *found = (hs_class_columns){.name = {first.cells[0].column},
                                .names = 1,
                                .word = first.cells[1].column,
                                .last = first.cells[1].column};
    *row = (hs_grid_row){0};
    return HSTEGO_OK;
}
