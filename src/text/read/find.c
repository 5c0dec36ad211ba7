#include "text/read/find.h"

#include "text/read/drawing.h"
#include "text/read/forms.h"

enum {
    SENTENCE_REACH = 64, /* how far from a position a word still makes it part of a sentence */
    SEPARATOR_SIZE = 8   /* more than towers in a line are parted by, such as " then " */
};

static hs_company company_before(const hs_text_tower *tower, const char *floor)
{
    const char *at = tower->text.start;
    bool ends_name = false;

    /* This is an entry of a legend. */
    if (hs_skip_back(at, floor, " ")[-1] == '=')
        return HS_AMONG_WORDS;
    for (; tower->text.start - at < SENTENCE_REACH && at > floor && at[-1] != '\n'; at--) {
        ends_name |=
            hs_is_one_of(at[-1], ":\t") || (at[-1] == '>' && hs_at_letter_or_digit(at - 2));
        if (!hs_at_letter(at - 1))
            continue;

        hs_stretch word = {at, at};
        while (hs_at_letter(word.start - 1))
            word.start--;
        if (!hs_is_listed(word, HS_UNIT_WORDS))
            return ends_name ? HS_AFTER_A_NAME : HS_AMONG_WORDS;
        at = word.start + 1;
    }
    return HS_ALONE;
}

/* Other towers don't count, nor does a word that asks for an answer, as "moves:" does. */
static bool has_word_after(const hs_text_tower *tower)
{
    const char *at = tower->text.end;

    while (at - tower->text.end < SENTENCE_REACH && *at != '\0' && *at != '\n') {
        const char *const end = hs_skip_letters(at);

        /* This ends a string of JSON or a cell of CSV. */
        if (*at == '"' && at[-1] != ' ')
            return false;
        if (hs_skip(at, "ABCabc") < end)
            return *hs_skip(end, " ") != ':';
        at = end > at ? end : at + 1;
    }
    return false;
}

static hs_company company_of(const hs_text_tower *tower, const char *floor)
{
    const bool is_bracketed = tower->form == HS_AS_LISTS || tower->form == HS_AS_LABELS;

    /* A slip has ended the last list early. */
    if (tower->text.start[0] == '(' && !hs_is_one_of(tower->text.end[-1], ")~"))
        return HS_AMONG_WORDS;
    if (tower->disks > HS_SMALL_DISKS || (tower->disks == HS_SMALL_DISKS && is_bracketed))
        return HS_ALONE;
    return has_word_after(tower) ? HS_AMONG_WORDS : company_before(tower, floor);
}

/* Makes the brackets of JSON's arrays part of the tower, and counts them. */
static void take_outer_brackets(hs_text_tower *tower, const char *floor)
{
    hs_stretch *const text = &tower->text;
    const char *at;

    for (; (at = hs_skip_back(text->start, floor, HS_BLANKS)) > floor && at[-1] == '[';
         tower->brackets++)
        text->start = at - 1;
    for (; *(at = hs_skip(text->end, HS_BLANKS)) == ']'; tower->brackets--)
        text->end = at + 1;
}

/*
 * The last lists of a damaged line may make a position with the first of the next. Then another
 * list stands before them, or the next line has a larger position of its own.
 */
static bool joins_remains(const hs_text_search *search, const hs_text_tower *tower)
{
    const char *const before = hs_skip_back(tower->text.start, search->floor, " ,");
    const char *const line_end = memchr(tower->text.start, '\n', hs_stretch_size(tower->text));
    hs_text_tower next = {.pegs = tower->pegs + tower->disks};

    if (line_end == NULL || before == search->floor)
        return false;
    return before[-1] == tower->text.end[-1] ||
           (hs_parse_lists(hs_skip(line_end, HS_BLANKS), &next) && hs_is_legal(&next) &&
            next.disks > tower->disks);
}

static bool parse_legal(const hs_text_search *search, hs_text_tower *tower)
{
    const char *const at = search->at;

    if (hs_at_letter(at))
        return (hs_parse_labels(at, tower) && hs_is_legal(tower)) || hs_parse_word(at, tower);
    if (hs_at_opening(at))
        return hs_parse_lists(at, tower) && hs_is_legal(tower) && !joins_remains(search, tower);
    return hs_is_one_of(*at, HS_CELL_DELIMITERS) && hs_parse_cells(at, search->floor, tower) &&
           hs_is_legal(tower);
}

/* Completes a position that was parsed, and tells whether it may be a tower. */
static bool admit(const hs_text_search *search, const hs_text_towers *found, hs_text_tower *tower)
{
    const hs_stretch gap = {search->floor, tower->text.start};
    /* Among words, the smallest positions count only as the next tower of a line. */
    const bool goes_on = found->count > 0 && found->at[found->count - 1].form == tower->form &&
                         hs_stretch_size(gap) < SEPARATOR_SIZE && hs_count_of('\n', gap) == 0;

    tower->company = company_of(tower, search->floor);
    if ((tower->company == HS_AMONG_WORDS && tower->disks < HS_SMALL_DISKS && !goes_on) ||
        (tower->top_first && search->loose))
        return false;
    tower->brackets = 0;
    if (tower->form == HS_AS_LISTS)
        take_outer_brackets(tower, search->floor);
    tower->number = hs_number_ending((hs_stretch){search->floor, tower->text.start});
    return true;
}

static void keep(hs_text_search *search, hs_text_towers *found, const hs_text_tower *tower)
{
    if (found->count > 0 && hs_counts_on(&found->at[found->count - 1], tower))
        found->at[found->count - 1].total =
            hs_total_ending((hs_stretch){search->floor, tower->text.start});
    found->at[found->count++] = *tower;
    search->at = search->floor = tower->text.end;
    search->pegs += tower->disks;
}

/* A drawing shows itself by its last line, so it displaces what was found in its rows. */
static bool find_drawings(hs_text_search *search, hs_text_towers *found, const char *floor)
{
    hs_text_tower towers[HS_MOST_ABREAST];
    size_t kept = found->count;

    while (kept > found->done && found->at[kept - 1].form == HS_AS_CELLS &&
           found->count - kept < HS_MOST_ABREAST)
        kept--;
    floor = kept > found->done ? found->at[kept - 1].text.end : floor;

    const size_t count = hs_parse_drawings(search->at + 1, floor, search->pegs, towers);
    while (count > 0 && found->count > kept &&
           found->at[found->count - 1].text.end > towers[0].text.start)
        found->count--;
    for (size_t i = 0; i < count; i++) {
        towers[i].company = HS_ALONE;
        keep(search, found, &towers[i]);
    }
    return count > 0;
}

hs_search_end hs_find(hs_text_search *search, hs_text_towers *found)
{
    const char *const start = search->at;
    hs_text_tower tower = {0};

    while (*search->at != '\0') {
        if (found->count + HS_MOST_ABREAST > found->capacity)
            return HS_LIST_FULL;
        if (*search->at == '\n' && hs_is_one_of(*hs_skip(search->at + 1, " \t"), "+-") &&
            find_drawings(search, found, start))
            continue;
        tower.pegs = search->pegs;
        if (parse_legal(search, &tower) && admit(search, found, &tower)) {
            if (tower.disks > HSTEGO_MAX_DISKS)
                return HS_TOWER_TOO_LARGE;
            keep(search, found, &tower);
        } else {
            search->at = hs_at_letter(search->at) ? hs_skip_letters(search->at) : search->at + 1;
        }
    }
    return HS_TEXT_ENDED;
}

void hs_forget_unfinished(hs_text_towers *found, const char *end)
{
    while (found->count > found->done) {
        const hs_text_tower *const last = &found->at[found->count - 1];

        if (last->disks > HS_SMALL_DISKS || end - last->text.end >= SENTENCE_REACH ||
            end[-1] == '\n')
            return;
        found->count--;
    }
}
