/*
 * Reads a source a window at a time: fold, find, vote, and cut, which has each gap blamed. Every
 * rule looks only at a tower's neighbours. So a window's last few towers wait for the next one, and
 * the few before them stay as its context, and it does not matter where a window ends.
 */
#include "base/memory.h"
#include "text/read/cut.h"
#include "text/read/drawing.h"
#include "text/read/fast_path.h"
#include "text/read/find.h"
#include "text/read/vote.h"

enum {
    /* A window grows from one step until it has enough towers. Half of it holds the largest. */
    STEP_SIZE = 32 * 1024,
    WINDOW_SIZE = 1024 * 1024,
    MOST_TOWERS = 20000,
    CONTEXT_TOWERS = HS_NEIGHBOURS + 1,
    CONTEXT_SIZE = 8 * 1024
};

typedef struct reader {
    hs_text_input input;
    hs_window window;
    hs_text_towers found;
    uint8_t *pegs;
    hs_cutter cutter;
    hs_fast_path *fast;
    const char *unread; /* the first text in the window that has not been handed on */
} reader;

static hstego_status open_reader(reader *self, const hs_source *source, hs_error *error)
{
    HS_TRY(hs_text_input_open(&self->input, source, error));

    /* A short text gets a short window, since folding makes nothing longer. */
    const size_t size = self->input.ended ? hs_text_input_left(&self->input) + 1 : WINDOW_SIZE;
    HS_TRY(hs_window_open(&self->window, size, error));
    self->unread = self->window.text.start;
    self->found.capacity = hs_min(size, MOST_TOWERS) + HS_MOST_ABREAST;
    self->found.at = hs_alloc(self->found.capacity, sizeof *self->found.at);
    self->pegs = hs_alloc(size + 2 * HSTEGO_MAX_DISKS, 1);
    if (self->found.at == NULL || self->pegs == NULL)
        return hs_fail_memory(error);
    self->cutter.window = &self->window;
    self->cutter.pegs = self->pegs + size + HSTEGO_MAX_DISKS;
    return HSTEGO_OK;
}

/* Whether the window ends with a tower to a line, and the fast path can read the last. */
static hstego_status learn_last_line(reader *self, bool *is_learnt, hs_error *error)
{
    const hs_text_towers *const found = &self->found;

    *is_learnt = false;
    if (found->count < found->done + CONTEXT_TOWERS ||
        !hs_order_is_usual(self->cutter.options->order))
        return HSTEGO_OK;

    const hs_text_tower *const last = &found->at[found->count - 1];
    for (size_t back = 0; back < CONTEXT_TOWERS; back++) {
        const hs_text_tower *const tower = last - back;

        if (!hs_is_legal(tower) || tower->form != last->form || tower->disks != last->run_disks ||
            tower->brackets != 0 ||
            hs_line_at(&self->window, tower->text.start) != self->window.line - 1 - back)
            return HSTEGO_OK;
    }
    return hs_fast_path_learn(&self->fast, last, hs_text_input_last_line(&self->input), is_learnt,
                              error);
}

/* The lines that this reads never enter the window, whose last towers stand in for them. */
static hstego_status read_fast(reader *self, hs_error *error)
{
    for (;;) {
        HS_TRY(hs_text_input_need(&self->input, hs_fast_path_room(self->fast), error));

        hs_span text = {(const uint8_t *)self->input.next, hs_text_input_left(&self->input)};
        hs_towers towers = hs_fast_path_read(self->fast, &text);
        if (towers.count == 0)
            break;
        self->input.next = (const char *)text.bytes;
        towers.place = (hs_place){.source = self->input.source->name, .line = self->window.line};
        self->window.line += towers.count;
        HS_TRY(hs_cut_more(&self->cutter, &towers, error));
    }
    self->found.at[self->found.done - 1] = self->cutter.last;
    return HSTEGO_OK;
}

/* How far a window can be handed on, if the text goes on after `end`. */
static const char *safe_end(const reader *self, const char *end, bool is_full)
{
    const hs_text_towers *const found = &self->found;

    if (found->count > found->done + CONTEXT_TOWERS)
        return found->at[found->count - CONTEXT_TOWERS - 1].text.end;
    return is_full ? self->unread + (end - self->unread) / 2 : self->unread;
}

static void shift(hs_stretch *stretch, const char *floor, ptrdiff_t distance)
{
    stretch->start = (stretch->start > floor ? stretch->start : floor) - distance;
    stretch->end = (stretch->end > floor ? stretch->end : floor) - distance;
}

/* Drops what has been handed on, but for its end. A gap that is longer than that ends the run. */
static hstego_status slide(reader *self, hs_error *error)
{
    hs_text_towers *const found = &self->found;
    const char *const start = self->window.text.start;
    const char *const floor =
        self->unread - start > CONTEXT_SIZE ? self->unread - CONTEXT_SIZE : start;
    size_t kept = 0;

    for (size_t i = found->done - hs_min(found->done, CONTEXT_TOWERS); i < found->done; i++) {
        hs_text_tower tower = found->at[i];

        if (tower.text.end <= floor)
            continue;
        shift(&tower.text, floor, floor - start);
        shift(&tower.gap.text, floor, floor - start);
        found->at[kept++] = tower;
    }
    found->done = found->count = kept;
    hs_window_slide(&self->window, floor);
    self->unread -= floor - start;
    return kept == 0 ? hs_end_run(&self->cutter, error) : HSTEGO_OK;
}

/* JSON for no towers is blank too. */
static bool is_blank(const char *text)
{
    const char *const start = hs_skip(text, HS_BLANKS);

    return *hs_skip(start + (strncmp(start, "[]", 2) == 0 ? 2 : 0), HS_BLANKS) == '\0';
}

/* Hands on what it can of the window. `ended` tells whether that was the rest of the source. */
static hstego_status read_window(reader *self, hs_search_end *stop, bool *ended, hs_error *error)
{
    const hs_text_options *const options = self->cutter.options;
    const hs_stretch text = self->window.text;
    hs_text_towers *const found = &self->found;
    hs_text_search search = {self->unread,
                             found->done > 0 ? found->at[found->done - 1].text.end : text.start,
                             self->pegs, options->loose};
    bool goes_fast = false;

    if (options->has_words != NULL && !is_blank(self->unread))
        *options->has_words = true;
    *stop = hs_find(&search, found);
    if (*stop == HS_TOWER_TOO_LARGE) {
        const hs_place place = {.source = self->input.source->name,
                                .line = hs_line_at(&self->window, search.at)};

        return hs_fail_at(error, HSTEGO_LIMIT, &place, "a tower has at most 65,536 disks");
    }
    *ended = *stop == HS_TEXT_ENDED && self->input.ended && hs_text_input_left(&self->input) == 0;
    if (!*ended)
        hs_forget_unfinished(found, text.end);
    hs_vote(found, text.start, options->loose);
    if (*stop == HS_TEXT_ENDED && !*ended)
        HS_TRY(learn_last_line(self, &goes_fast, error));

    hs_stretch part = {self->unread, text.end};
    if (goes_fast)
        part.end = found->at[found->count - 1].text.end;
    else if (!*ended)
        part.end = safe_end(self, search.at,
                            *stop == HS_LIST_FULL || hs_stretch_size(text) >= WINDOW_SIZE);
    HS_TRY(hs_cut(&self->cutter, found, &part, error));
    self->unread = part.start;
    return goes_fast && self->cutter.sound_in_a_row >= CONTEXT_TOWERS && !self->cutter.shows_counts
               ? read_fast(self, error)
               : HSTEGO_OK;
}

static hstego_status read_all(reader *self, const hs_source *source, hs_error *error)
{
    hs_search_end stop = HS_TEXT_ENDED;

    HS_TRY(open_reader(self, source, error));
    for (bool ended = false; !ended;) {
        const size_t waiting = (size_t)(self->window.text.end - self->unread);

        /* Doubling keeps the time linear, although what waits is searched again. */
        if (stop != HS_LIST_FULL)
            HS_TRY(hs_fold(&self->window, &self->input, hs_max(waiting, STEP_SIZE), error));
        HS_TRY(read_window(self, &stop, &ended, error));
        HS_TRY(slide(self, error));
    }
    return hs_end_run(&self->cutter, error);
}

hstego_status hs_text_read(const hs_source *source, const hs_text_options *options,
                           hs_run_sink *sink, hs_error *error)
{
    reader self = {.cutter = {.sink = sink, .options = options, .place.source = source->name}};
    const hstego_status status = read_all(&self, source, error);

    hs_fast_path_free(self.fast);
    hs_free(self.pegs);
    hs_free(self.found.at);
    hs_window_close(&self.window);
    hs_text_input_close(&self.input);
    return status;
}
