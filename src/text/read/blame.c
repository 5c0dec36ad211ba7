/*
 * First the wrapping comes off: whatever the gap shares with the usual one, at each end. In the
 * rest, a scrap that holds most of a tower is a damaged one wherever it stands. Right beside a
 * tower, where a cut leaves its remains, any scrap of the towers' own characters is.
 */
#include "text/read/blame.h"

#include "base/memory.h"
#include "text/notation.h"
#include "text/read/forms.h"
#include "text/read/scraps.h"

typedef struct inquiry {
    const hs_scene *scene;
    hs_stretch rest;       /* of the unwrapped gap */
    const char *tower_end; /* of the last tower, sound or damaged, after its wrapping; or NULL */
    hs_text_tower damaged; /* held back while the next scrap may be more of it */
    size_t disks;          /* that it shows */
    hs_blame_fn *take;
    void *context;
} inquiry;

/* Such a scrap is a tower in a notation that was not understood. */
static bool has_each_disk(const hs_makeup *makeup, const hs_scrap *scrap)
{
    return makeup->disks >= HS_SMALL_DISKS && makeup->disks <= HS_ONE_DIGIT_DISKS &&
           scrap->digits == (2U << makeup->disks) - 2;
}

static bool is_most_of_a_tower(const hs_makeup *makeup, const hs_scrap *scrap)
{
    const bool is_mostly_own = scrap->disks + scrap->marks >= 3 * scrap->foreign;

    if (has_each_disk(makeup, scrap) && makeup->disks > HS_SMALL_DISKS)
        return true;
    /* Prose has nothing like "(A:8". */
    if (makeup->form == HS_AS_LABELS && scrap->foreign == 0 && scrap->disks > 0 &&
        scrap->marks > HS_PEGS)
        return true;
    if (makeup->form == HS_AS_WORD)
        return is_mostly_own && scrap->disks >= HS_SMALL_DISKS && 2 * scrap->disks > makeup->disks;
    if (makeup->form != HS_AS_DRAWING)
        return is_mostly_own && scrap->disks >= HS_PEGS && 2 * scrap->disks >= makeup->disks &&
               scrap->marks >= 2 && scrap->telling > 0;

    /* A row of a drawing has pegs, or disks with their wings. */
    const size_t wings = hs_count_of('=', scrap->text);
    return scrap->foreign == 0 &&
           (scrap->marks >= wings + 2 || (scrap->disks > 0 && wings >= 2 * scrap->disks));
}

static bool could_be_remains(const hs_makeup *makeup, const hs_scrap *scrap)
{
    if (has_each_disk(makeup, scrap))
        return true;
    /* One more character may be foreign, since a slip makes one. */
    return makeup->form != HS_AS_DRAWING && scrap->telling > 0 &&
           scrap->disks + scrap->marks + 3 >= 3 * scrap->foreign;
}

/* Whether nothing but punctuation and the usual line ends stand between two places. */
static bool touch(const hs_scene *scene, const char *from, const char *to)
{
    size_t line_ends = 0;

    for (; from < to && line_ends <= scene->usual.blank_lines + 1 && !hs_at_letter_or_digit(from);
         from++)
        line_ends += *from == '\n';
    return from >= to && line_ends <= scene->usual.blank_lines + 1;
}

/*
 * Goes along a text and a model, forwards or backwards by `step`, while they have the same words
 * and marks. Blanks don't count, and any two numerals are the same. Returns how far that was.
 */
static ptrdiff_t shared_size(const char *text, ptrdiff_t size, const char *model,
                             ptrdiff_t model_size, ptrdiff_t step)
{
    ptrdiff_t shared = 0;

    for (ptrdiff_t i = 0, j = 0;;) {
        while (i < size && hs_at_blank(text + i * step))
            i++;
        while (j < model_size && hs_at_blank(model + j * step))
            j++;
        if (i == size || j == model_size)
            return shared;
        if (hs_at_digit(text + i * step) && hs_at_digit(model + j * step)) {
            while (i < size && hs_at_digit(text + i * step))
                i++;
            while (j < model_size && hs_at_digit(model + j * step))
                j++;
        } else if (text[i++ * step] != model[j++ * step]) {
            return shared;
        }
        if (!hs_at_letter(text + (i - 1) * step) || !hs_at_letter(text + i * step))
            shared = i;
    }
}

static hs_stretch unwrap(const hs_scene *scene, const hs_makeup *makeup)
{
    const hs_stretch usual = scene->usual.text;
    const ptrdiff_t usual_size = usual.end - usual.start;
    hs_stretch rest = scene->gap;
    hs_scrap scrap;

    /* Where damage is the usual thing, it must not pass for wrapping. */
    for (hs_stretch text = usual; hs_next_scrap(makeup, &text, &scrap);)
        if (is_most_of_a_tower(makeup, &scrap))
            return rest;
    if (scene->before != NULL && usual_size > 0)
        rest.start += shared_size(rest.start, rest.end - rest.start, usual.start, usual_size, 1);
    if (scene->after != NULL && usual_size > 0)
        rest.end -= shared_size(rest.end - 1, rest.end - rest.start, usual.end - 1, usual_size, -1);
    return rest;
}

/* Parses the first thing in the text that has the form's shape. */
static bool parse_as(hs_form form, hs_stretch text, hs_text_tower *parsed)
{
    const char *at = text.start;

    if (form == HS_AS_CELLS) {
        at = hs_skip(at, HS_DIGITS " ,-");
        return hs_is_one_of(*at, HS_CELL_DELIMITERS) && hs_parse_cells(at, text.start, parsed);
    }
    while (at < text.end &&
           !(form == HS_AS_LISTS ? hs_at_opening(at) && !hs_at_opening(at + 1) : hs_at_letter(at)))
        at++;
    if (at == text.end || form == HS_AS_DRAWING)
        return false;
    return (form == HS_AS_LISTS    ? hs_parse_lists
            : form == HS_AS_LABELS ? hs_parse_labels
                                   : hs_parse_word)(at, parsed);
}

static hs_fault name_fault(const inquiry *self, const hs_makeup *makeup)
{
    hs_stretch text = self->damaged.text;
    hs_text_tower parsed = {.pegs = self->scene->pegs};
    hs_scrap scrap;

    if (makeup->form == HS_AS_DRAWING)
        return (hs_fault){HS_COLUMNS_LOST, 0};
    if (hs_next_scrap(makeup, &text, &scrap) && scrap.foreign == 1 && scrap.first_foreign > ' ' &&
        scrap.first_foreign < HS_SYMBOL)
        return (hs_fault){makeup->form == HS_AS_WORD ? HS_NOT_A_PEG : HS_NOT_A_DISK,
                          (uint32_t)scrap.first_foreign};
    if (!parse_as(makeup->form, self->damaged.text, &parsed) ||
        parsed.text.end > self->damaged.text.end)
        return (hs_fault){HS_GARBLED, 0};
    if (parsed.top_first)
        return (hs_fault){HS_DISK_ON_SMALLER, parsed.fault.value};
    if (!hs_is_legal(&parsed))
        return parsed.fault;
    return parsed.disks != makeup->disks && parsed.disks == self->disks
               ? (hs_fault){HS_WRONG_SIZE, parsed.disks}
               : (hs_fault){HS_GARBLED, 0};
}

static hstego_status hand_on(inquiry *self, const hs_makeup *makeup, hs_error *error)
{
    hs_text_tower damaged = self->damaged;

    if (damaged.text.start == NULL)
        return HSTEGO_OK;
    damaged.fault = name_fault(self, makeup);
    self->damaged.text.start = NULL;
    return self->take(self->context, &damaged, error);
}

/* Makes the text a damaged tower, or more of the last one, as when a line was broken in it. */
static hstego_status accuse(inquiry *self, const hs_makeup *makeup, hs_stretch text, size_t disks,
                            hs_error *error)
{
    hs_text_tower *const damaged = &self->damaged;
    const char *const floor =
        damaged->text.end != NULL ? damaged->text.end : self->scene->gap.start;
    const bool goes_on = damaged->text.start != NULL && self->disks + disks <= makeup->disks + 1 &&
                         (touch(self->scene, floor, text.start) ||
                          hs_count_of('\n', (hs_stretch){floor, text.start}) == 0);

    self->tower_end = text.end;
    if (goes_on) {
        damaged->text.end = text.end;
        self->disks += disks;
        return HSTEGO_OK;
    }
    HS_TRY(hand_on(self, makeup, error));
    *damaged = (hs_text_tower){.text = text,
                               .form = makeup->form,
                               .disks = makeup->disks,
                               .run_disks = makeup->disks,
                               .number = hs_number_ending((hs_stretch){floor, text.start})};
    self->disks = disks;
    return HSTEGO_OK;
}

/* The vote has let a small position go, and away from the towers it is a sample. */
static bool is_sample(const inquiry *self, const hs_makeup *makeup, const hs_scrap *scrap)
{
    hs_text_tower parsed = {.pegs = self->scene->pegs};

    return parse_as(makeup->form, scrap->text, &parsed) && hs_is_legal(&parsed) &&
           parsed.disks <= HS_SMALL_DISKS && parsed.disks != makeup->disks &&
           scrap->disks <= 2 * parsed.disks;
}

/* What a cut leaves is a tower's start after the others, and its end before them. */
static bool is_beside_a_tower(const inquiry *self, hs_stretch scrap)
{
    const hs_scene *const scene = self->scene;

    if (self->tower_end != NULL && touch(scene, self->tower_end, scrap.start) &&
        !hs_is_one_of(*scrap.start, ")]}:"))
        return true;
    return scene->after != NULL && touch(scene, scrap.end, self->rest.end) &&
           !hs_at_opening(scrap.end - 1);
}

static hstego_status blame_scraps(inquiry *self, const hs_makeup *makeup, hs_error *error)
{
    hs_scrap scrap;

    for (hs_stretch text = self->rest; hs_next_scrap(makeup, &text, &scrap);) {
        const bool is_beside = is_beside_a_tower(self, scrap.text);

        if (is_beside ? could_be_remains(makeup, &scrap) || is_most_of_a_tower(makeup, &scrap)
                      : is_most_of_a_tower(makeup, &scrap) && !is_sample(self, makeup, &scrap)) {
            /* A slip may make a tower's start look like a word or a time: "(AX87", "(1:87". */
            while (scrap.text.start > self->rest.start && !hs_at_blank(scrap.text.start - 1))
                scrap.text.start--;
            HS_TRY(accuse(self, makeup, scrap.text, scrap.disks, error));
            self->rest.start = scrap.text.end;
        } else if (!is_beside) {
            self->tower_end = NULL;
        }
    }
    return hand_on(self, makeup, error);
}

/* Whatever follows the next number, or is like "???" between two towers, is in a tower's place. */
static bool holds_a_place(const inquiry *self, hs_stretch *place)
{
    const hs_scene *const scene = self->scene;
    const hs_stretch rest = self->rest;

    if (scene->before == NULL)
        return false;
    if (scene->before->number != HS_NO_NUMBER &&
        hs_number_ending((hs_stretch){scene->gap.start, rest.start}) == scene->before->number + 1) {
        const char *const line_end =
            memchr(rest.start, '\n', (size_t)(scene->gap.end - rest.start));

        *place = (hs_stretch){rest.start, line_end != NULL ? line_end : scene->gap.end};
        return scene->after == NULL || line_end != NULL;
    }
    *place =
        (hs_stretch){hs_skip(rest.start, HS_BLANKS), hs_skip_back(rest.end, rest.start, HS_BLANKS)};
    return scene->after != NULL && place->start < place->end &&
           hs_skip(place->start, "?.[]()") >= place->end &&
           hs_count_of('?', *place) + hs_count_of('.', *place) / 2 > 0;
}

static bool parse_line(const char *start, hs_text_tower *tower)
{
    const char *const inner = start + hs_at_opening(start);
    const bool has_shape = hs_at_letter(inner)
                               ? hs_parse_labels(inner, tower) && tower->disks > 0
                               : hs_parse_lists(hs_at_opening(inner) ? inner : start, tower);

    return has_shape && strcspn(hs_skip(tower->text.end, " ],"), "\n") == 0;
}

/* With no tower to go by, only a line that is nothing but lists or labels is a damaged one. */
static hstego_status blame_lines(const hs_scene *scene, hs_blame_fn *take, void *context,
                                 hs_error *error)
{
    hs_text_tower line = {.pegs = scene->pegs};

    for (const char *at = scene->gap.start; at < scene->gap.end; at += strcspn(at, "\n") + 1) {
        const char *const start = hs_skip(at, HS_DIGITS " .");

        if (at[-1] != '\n' || !parse_line(start, &line) || (hs_is_legal(&line) && !line.top_first))
            continue;
        if (line.top_first)
            line.fault.kind = HS_DISK_ON_SMALLER;
        line.disks = line.run_disks = (uint32_t)hs_max(line.disks, 1);
        line.number = hs_number_ending((hs_stretch){at, start});
        HS_TRY(take(context, &line, error));
        at = line.text.end;
    }
    return HSTEGO_OK;
}

hstego_status hs_blame_gap(const hs_scene *scene, hs_blame_fn *take, void *context, hs_error *error)
{
    const hs_text_tower *const model = scene->before != NULL ? scene->before : scene->after;
    inquiry self = {.scene = scene, .take = take, .context = context};
    hs_stretch place;

    if (hs_skip(scene->gap.start, HS_BLANKS) >= scene->gap.end ||
        (scene->before != NULL && scene->after != NULL &&
         hs_counts_on(scene->before, scene->after)))
        return HSTEGO_OK;
    if (model == NULL)
        return blame_lines(scene, take, context, error);

    hs_makeup makeup = hs_makeup_of(model);
    self.rest = unwrap(scene, &makeup);
    self.tower_end = scene->before != NULL ? self.rest.start : NULL;
    if (holds_a_place(&self, &place)) {
        hs_stretch text = place;
        hs_scrap scrap;

        HS_TRY(accuse(&self, &makeup, place,
                      hs_next_scrap(&makeup, &text, &scrap) ? scrap.disks : makeup.disks, error));
        self.rest.start = place.end < self.rest.end ? place.end : self.rest.end;
    }
    HS_TRY(blame_scraps(&self, &makeup, error));
    if (scene->after == NULL || hs_are_alike(model, scene->after))
        return HSTEGO_OK;
    makeup = hs_makeup_of(scene->after);
    self.tower_end = NULL;
    return blame_scraps(&self, &makeup, error);
}
