#include "text/read/scraps.h"

#include "base/memory.h"
#include "text/notation.h"

enum { FOREIGN, OWN, TELLING };

enum {
    SAMPLE_SIZE = 64, /* how much of a model is looked at, from each end */
    LONGEST_DATE = 16
};

static void learn(hs_makeup *makeup, const char *characters, size_t size)
{
    for (const char *at = characters; at < characters + size; at++) {
        const bool tells = hs_at_letter(at) || hs_at_opening(at) || hs_at_closing(at) || *at == '/';

        if (*at != ' ' && *at != '\n' && !hs_at_digit(at))
            makeup->roles[(uint8_t)*at] = tells ? TELLING : OWN;
    }
}

hs_makeup hs_makeup_of(const hs_text_tower *model)
{
    static const char *const always[HS_FORMS] = {[HS_AS_LISTS] = "[],",
                                                 [HS_AS_LABELS] = ":-",
                                                 [HS_AS_CELLS] = "-",
                                                 [HS_AS_WORD] = "ABC",
                                                 [HS_AS_DRAWING] = "|="};
    const hs_stretch text = model->text;
    const size_t sample = hs_min(hs_stretch_size(text), SAMPLE_SIZE);
    hs_makeup makeup = {model->form, model->run_disks, false, {FOREIGN}};

    learn(&makeup, always[model->form], strlen(always[model->form]));
    if (model->form == HS_AS_WORD) {
        learn(&makeup, "abc", text.end[-1] >= 'a' ? HS_PEGS : 0);
        return makeup;
    }
    if (model->form != HS_AS_DRAWING) {
        makeup.spans_lines = hs_count_of('\n', (hs_stretch){text.start, text.start + sample}) > 1;
        learn(&makeup, text.start, sample);
        learn(&makeup, text.end - sample, sample);
    }
    /* Where no bracket ends a tower, digits may be all that is left of one. */
    memset(&makeup.roles['0'], hs_at_closing(text.end - 1) ? OWN : TELLING, 10);
    return makeup;
}

/* Returns the end of a time, and of any date before it, or else `at`. */
static const char *skip_stamp(const char *at)
{
    const char *colon = at;

    while (colon - at < LONGEST_DATE && (hs_at_digit(colon) || hs_is_one_of(*colon, "/.,- T")))
        colon++;

    const bool is_time =
        *colon == ':' && hs_at_digit(colon - 1) && hs_at_digit(colon + 1) && hs_at_digit(colon + 2);
    return is_time ? hs_skip(colon, HS_DIGITS ":") : at;
}

/* Returns the end of a numeral that can't be disks, such as a year, or else `at`. */
static const char *skip_figure(const hs_makeup *makeup, const char *at)
{
    const char *end = at;
    const uint32_t value = hs_take_numeral(&end);

    /* This is a tower's number. */
    if (hs_is_one_of(*end, ".:") && end[1] == ' ' && hs_at_blank(at - 1) &&
        makeup->form != HS_AS_LABELS)
        return end;
    if (end - at == 1 || makeup->form == HS_AS_WORD)
        return at;
    if (makeup->disks > HS_ONE_DIGIT_DISKS)
        return value > makeup->disks ? end : at;
    return hs_count_of('0', (hs_stretch){at, end}) > 0 ? end : at;
}

/* Returns the end of a word that is not mostly of the towers' own letters, or else `at`. */
static const char *skip_word(const hs_makeup *makeup, const char *at)
{
    const char *const end = hs_skip_letters(at);
    ptrdiff_t foreign = 0;

    for (const char *letter = at; letter < end; letter++)
        foreign += makeup->roles[(uint8_t)*letter] == FOREIGN;
    return end - at > 1 && 4 * foreign > end - at ? end : at;
}

/* Returns the end of a word, phone number or the like, with its brackets, or else `at`. */
static const char *skip_prose(const hs_makeup *makeup, const char *at)
{
    const char *const start = at + hs_at_opening(at);
    const char *end = start;

    if (hs_at_letter(start) && !hs_at_letter(start - 1))
        end = skip_word(makeup, start);
    if (*start == '+' && hs_at_digit(start + 1))
        end = hs_skip_back(hs_skip(start + 1, HS_DIGITS " ()-"), start, " (");
    if (hs_at_digit(start) && !hs_at_digit(start - 1))
        end = skip_stamp(start) > start ? skip_stamp(start) : skip_figure(makeup, start);
    return end == start ? at : end + hs_at_closing(end);
}

/* Where a tower takes several lines, it is a blank one that ends it. */
static bool ends_line(const hs_makeup *makeup, const char *at)
{
    return *at == '\n' && (!makeup->spans_lines || *hs_skip(at + 1, " ") == '\n');
}

static void count_character(const hs_makeup *makeup, const char *at, hs_scrap *scrap)
{
    const uint8_t role = makeup->roles[(uint8_t)*at];

    if (role == FOREIGN) {
        if (!hs_at_blank(at) && scrap->foreign++ == 0)
            scrap->first_foreign = *at;
    } else if (hs_at_digit(at)) {
        scrap->disks += makeup->disks <= HS_ONE_DIGIT_DISKS || !hs_at_digit(at - 1);
        scrap->digits |= (uint16_t)(1 << (*at - '0'));
    } else {
        ++*(makeup->form == HS_AS_WORD ? &scrap->disks : &scrap->marks);
    }
    scrap->telling += role == TELLING;
}

/* A scrap begins and ends with one of the towers' own characters, or with a word of them. */
static bool is_edge(const hs_makeup *makeup, const char *at)
{
    return makeup->roles[(uint8_t)*at] != FOREIGN ||
           (hs_at_letter(at) && (hs_at_letter(at - 1) || hs_at_letter(at + 1)));
}

bool hs_next_scrap(const hs_makeup *makeup, hs_stretch *text, hs_scrap *scrap)
{
    const char *at = text->start;
    hs_scrap seen = {0}; /* goes on past the scrap's end */

    for (*scrap = seen; at < text->end; at++) {
        const char *const prose_end = ends_line(makeup, at) ? at + 1 : skip_prose(makeup, at);

        if (prose_end > at && seen.text.start != NULL)
            break;
        if (prose_end > at) {
            at = prose_end - 1;
        } else if (is_edge(makeup, at)) {
            seen.text = (hs_stretch){seen.text.start != NULL ? seen.text.start : at, at + 1};
            count_character(makeup, at, &seen);
            *scrap = seen;
        } else if (seen.text.start != NULL) {
            count_character(makeup, at, &seen);
        }
    }
    text->start = at < text->end ? at : text->end;
    return scrap->text.start != NULL;
}
