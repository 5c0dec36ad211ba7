#include "text/read/forms.h"

#include "base/utf8.h"
#include "text/read/stacks.h"

#define IN_A_LIST HS_DIGITS HS_BLANKS ","
#define IN_A_CELL HS_DIGITS " -"

static bool take_shape(hs_text_tower *tower, hs_form form, const char *start, const char *end)
{
    tower->form = form;
    tower->text = (hs_stretch){start, end};
    return true;
}

bool hs_parse_word(const char *at, hs_text_tower *tower)
{
    const char *end = at;

    while (hs_ascii_lower(*end) >= 'a' && hs_ascii_lower(*end) <= 'c')
        end++;
    if (hs_at_letter_or_digit(end) || hs_at_digit(at - 1))
        return false;
    tower->disks = (uint32_t)(end - at);
    tower->fault = (hs_fault){HS_NO_FAULT, 0};
    tower->top_first = false;
    for (uint32_t i = 0; i < tower->disks && tower->disks <= HSTEGO_MAX_DISKS; i++)
        tower->pegs[i] = (uint8_t)(hs_ascii_lower(at[i]) - 'a');
    return take_shape(tower, HS_AS_WORD, at, end);
}

/* Returns the end of a list in brackets, or NULL if there is none. */
static const char *take_list(const char *at, hs_stretch *list)
{
    if (!hs_at_opening(at) || hs_at_opening(at + 1))
        return NULL;
    *list = (hs_stretch){at + 1, hs_skip(at + 1, IN_A_LIST ";-")};
    return hs_at_closing(list->end) ? list->end + 1 : NULL;
}

bool hs_parse_lists(const char *at, hs_text_tower *tower)
{
    hs_peg_lists stacks = {0};
    const char *end = at;

    for (size_t peg = 0; peg < HS_PEGS; peg++) {
        /* The brackets are alike, or "(3)" would be a peg where it is the tower's number. */
        end = hs_skip(end, HS_BLANKS ",;|/\"");
        end = *end == *at ? take_list(end, &stacks.lists[peg]) : NULL;
        if (end == NULL)
            return false;
    }
    hs_read_stacks(&stacks, tower);
    return take_shape(tower, HS_AS_LISTS, at, end);
}

/* Labels */

typedef struct label {
    int peg;       /* or -1 if this is no label */
    bool is_digit; /* as in "Peg 1", where the first label tells whether they count from 0 or 1 */
    const char *end;
} label;

static label read_label(const char *at)
{
    static const char *const names[HS_PEGS] = {" a left ", " b middle centre center ", " c right "};
    hs_stretch word = {at, hs_skip_letters(at)};

    if (hs_is_listed(word, " peg rod ")) {
        at = hs_skip(word.end, " \n");
        if (*at >= '0' && *at <= '3' && !hs_at_digit(at + 1))
            return (label){*at - '0', true, at + 1};
        word = (hs_stretch){at, hs_skip_letters(at)};
    }
    for (int peg = 0; peg < HS_PEGS; peg++)
        if (hs_is_listed(word, names[peg]))
            return (label){peg, false, word.end};
    return (label){-1, false, NULL};
}

/* Takes what follows a label. Returns its end, and tells whether anything closes the list. */
static const char *take_labelled_list(const char *label_end, hs_stretch *list, bool *is_open)
{
    const char *const mark_end = hs_skip(label_end, "\"':=");
    const char *const on_its_line = hs_skip(mark_end, " \t:=");
    const char *const start = hs_skip(on_its_line, HS_BLANKS);
    const hs_stretch word = {start, hs_skip_letters(start)};
    const char *const bracketed_end = take_list(start, list);

    *is_open = false;
    if (bracketed_end != NULL)
        return bracketed_end;
    *list = (hs_stretch){mark_end, mark_end};
    /* Chats turn the ":-)" of an empty last peg into a face. */
    if (*on_its_line == '-' || *on_its_line == HS_SYMBOL)
        return on_its_line + 1;
    if (hs_is_listed(word, " empty none "))
        return word.end;

    /* On a later line may be a table under its heads, or the next tower's number. */
    const char *const end = hs_skip_back(hs_skip(start, IN_A_LIST), start, HS_BLANKS ",");
    const bool is_lone = hs_skip(start, HS_DIGITS) == end && !hs_at_letter(hs_skip(end, " ,\n"));
    if (!hs_at_digit(start) || (start > on_its_line && (mark_end == label_end || is_lone)))
        return *start == '-' && start[1] != '-' && !hs_at_letter(hs_skip(start + 1, " "))
                   ? start + 1
                   : mark_end;
    *list = (hs_stretch){start, end};
    *is_open = *end != ')' && !hs_at_letter(end);
    return end;
}

bool hs_parse_labels(const char *at, hs_text_tower *tower)
{
    if (!hs_is_one_of((char)hs_ascii_lower(*at), "abclmpr"))
        return false;

    label next = read_label(at);
    const int first_digit = next.is_digit && next.peg > 0;
    hs_peg_lists stacks = {0};
    hs_stretch last_list = {0};
    const char *end = NULL;
    size_t labels = 0;

    /* The pegs come in order, and an empty one may be left out. */
    for (int peg = -1; next.peg - first_digit > peg && next.peg - first_digit < HS_PEGS; labels++) {
        peg = next.peg - first_digit;
        end = take_labelled_list(next.end, &last_list, &stacks.open_ended);
        stacks.lists[peg] = last_list;
        next = read_label(hs_skip(end, HS_BLANKS ",;|\"'-*/#~"));
    }
    if (labels == 0)
        return false;

    stacks.open_ended &= at[-1] != '(';
    const char *const disks_end = hs_read_stacks(&stacks, tower);
    /* One label may be the end of a name, as in "Abby C: [3, 2, 1] [] [4]". */
    if (labels == 1 && (tower->disks < HS_PEGS || *last_list.end == ']' || *last_list.end == '/'))
        return false;
    if (stacks.open_ended)
        end = disks_end > last_list.start ? disks_end : last_list.start;
    return take_shape(tower, HS_AS_LABELS, at - (at[-1] == '('), end + (*end == ')'));
}

/* Cells */

/* Returns the end of the cell. In CSV, one that holds commas is in quotes. */
static const char *take_cell(const char *at, char delimiter, hs_stretch *list)
{
    const char *const start = delimiter == ',' ? hs_skip(at, "\"") : at;
    const bool has_commas = delimiter != ',' || (start > at && hs_at_digit(start));

    *list = (hs_stretch){start, hs_skip(start, has_commas ? IN_A_CELL "," : IN_A_CELL)};
    return start > at ? hs_skip(list->end, "\"") : list->end;
}

static const char *start_of_cell(const char *end, const char *floor)
{
    const char *const inner_end = *end == ',' ? hs_skip_back(end, floor, "\"") : end;

    if (inner_end == end)
        return hs_skip_back(end, floor, *end == ',' ? IN_A_CELL : IN_A_CELL ",");
    if (!hs_at_digit(inner_end - 1))
        return inner_end;

    const char *const start = hs_skip_back(inner_end, floor, IN_A_CELL ",");
    return hs_skip_back(start, floor, "\"");
}

/* A row's last three cells are the pegs, since a number or a table's border may come first. */
static bool ends_row(const char *end, char delimiter, const hs_peg_lists *stacks)
{
    hs_stretch next;

    if (delimiter == '\n')
        return *end == '\n' || *end == '\0';
    if (delimiter == ',' && stacks->lists[HS_PEG_C].end == end && end[-1] != '"')
        return *end == '\n' || *end == '\0';
    if (*end != delimiter || delimiter == '/')
        return true;
    return delimiter != '\t' && *take_cell(end + 1, delimiter, &next) != delimiter &&
           !hs_at_digit(hs_skip(next.start, " "));
}

static bool is_a_peg_to_a_line(const hs_peg_lists *stacks)
{
    for (size_t peg = 0; peg < HS_PEGS; peg++)
        if (hs_skip(stacks->lists[peg].start, " ") == stacks->lists[peg].end)
            return false;
    return stacks->lists[HS_PEG_A].start[-1] == '\n';
}

/* Nothing closes the outer cells, so the tower begins and ends with the disks that fit it. */
static bool read_open_cells(hs_peg_lists *stacks, const char *start, hs_text_tower *tower)
{
    hs_stretch *const first = &stacks->lists[HS_PEG_A];
    const hs_stretch last = stacks->lists[HS_PEG_C];
    const char *const delimiter = first->end;
    const char *const after_numeral = hs_skip(hs_skip(start, " ,-"), HS_DIGITS);

    /* The first numeral may be the tower's number. */
    hs_read_stacks(stacks, tower);
    if (start[-1] == '#' || !hs_is_legal(tower))
        first->start = after_numeral < delimiter && *after_numeral == ' ' ? after_numeral : start;

    /* An empty outer cell gives the tower only its dash, if it has one. */
    const char *end = hs_read_stacks(stacks, tower);
    start = hs_skip(first->start, " ,-");
    if (start == delimiter)
        start = hs_skip_back(start, first->start, " ") - (hs_count_of('-', *first) > 0);
    if (end == NULL || end <= last.start)
        end = hs_skip_back(hs_skip(last.start, " -"), last.start, " ");
    return take_shape(tower, HS_AS_CELLS, start, end);
}

bool hs_parse_cells(const char *delimiter, const char *floor, hs_text_tower *tower)
{
    hs_peg_lists stacks = {.open_ended = *delimiter != '\n' && *delimiter != ','};
    const char *end = take_cell(delimiter + 1, *delimiter, &stacks.lists[HS_PEG_B]);

    if (*end != *delimiter)
        return false;
    end = take_cell(end + 1, *delimiter, &stacks.lists[HS_PEG_C]);
    if (!ends_row(end, *delimiter, &stacks))
        return false;
    const char *const start = start_of_cell(delimiter, floor);
    if (take_cell(start, *delimiter, &stacks.lists[HS_PEG_A]) != delimiter ||
        (*delimiter == '\n' && !is_a_peg_to_a_line(&stacks)))
        return false;
    if (stacks.open_ended)
        return read_open_cells(&stacks, start, tower);
    hs_read_stacks(&stacks, tower);
    return take_shape(tower, HS_AS_CELLS, start, end);
}
