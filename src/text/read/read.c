/* Drives the reader's stages, a batch at a time: bytes -> tokens -> candidates -> members -> runs.
 */
#include "base/memory.h"
#include "text/group/damage.h"
#include "text/group/grouper.h"
#include "text/group/pick.h"
#include "text/text.h"

typedef struct reader {
    hs_words skipped; /* since the last member, in text that has left the window */
    bool has_words;
    hs_grouper grouper;
    hs_members towers, members;
    hs_finder finder;
} reader;

/* Takes lines for as long as they are like the last tower's. */
static hstego_status read_fast(reader *self, hs_member *last, hs_error *error)
{
    hs_fast_path *const fast = &self->finder.fast;
    hs_tokens *const tokens = &self->finder.parser.tokens;
    hs_text_input *const input = &tokens->input;
    hs_entry towers = {
        .data = fast->bits, .disks = last->disks, .line_step = 1, .source = tokens->open.source};

    for (;;) {
        while (input->text.size < hs_min(hs_fast_path_room(fast), HS_BLOCK_SIZE / 2) &&
               !input->ended)
            HS_TRY(hs_text_input_refill(input, error));
        towers.count = (uint32_t)hs_fast_path_read(fast, &input->text);
        if (towers.count == 0)
            return HSTEGO_OK;
        towers.line = tokens->open.line;
        tokens->open.line += towers.count;
        HS_TRY(hs_group_more(&self->grouper, last, &towers, fast->counter_end > 0, error));
    }
}

/* Slides the window up to the last member that was handed on, or nearly to `limit` if that is far.
 */
static void slide(reader *self, size_t count, size_t limit)
{
    hs_tokens *const tokens = &self->finder.parser.tokens;
    hs_member *const last = &self->towers.at[0];

    *last = self->members.at[count];
    const size_t end = hs_min(last->tower.end, tokens->size);
    const size_t cut = end > limit / 2 + 1 ? end : limit - limit / 16;
    self->skipped = (count > 0 ? 0 : self->skipped) +
                    (hs_exists(last) ? hs_measure_gap(tokens, end, cut).words : 0);
    hs_tokens_slide(tokens, cut);
    last->tower.start = last->tower.end = 1;
}

static hstego_status read_batch(reader *self, hs_error *error)
{
    hs_finder *const finder = &self->finder;
    hs_members *const members = &self->members;

    HS_TRY(hs_find(finder, error));
    hs_pick_towers(finder, self->grouper.loose, &self->towers);
    hs_find_damage(finder, &self->towers, self->skipped, members);

    /* The batch's last sixteenth only shows how the rest goes on, and is searched again. */
    const size_t end = finder->found.end;
    const size_t limit = finder->ended || finder->fast.ready ? end : end - end / 16;
    size_t count = members->count;
    while (count > 0 && members->at[count].tower.start >= limit)
        count--;
    for (size_t i = 1; i <= count + 1; i++)
        self->has_words |= members->at[i].gap.words != 0;
    HS_TRY(hs_group(&self->grouper, members, count, finder->ended, error));

    const bool goes_fast =
        finder->fast.ready && count > 0 &&
        members->at[count].tower.end >= finder->found.at[finder->found.count - 1].end &&
        hs_is_full_size(&members->at[count]);
    finder->fast.ready = false;
    if (goes_fast)
        HS_TRY(read_fast(self, &members->at[count], error));
    slide(self, count, limit);
    return HSTEGO_OK;
}

static hstego_status read_all(reader *self, const hs_source *sources, size_t count,
                              const hs_part_options *options, hs_error *error)
{
    hs_tokens *const tokens = &self->finder.parser.tokens;

    HS_TRY(hs_tokens_open(tokens, sources, count, error));
    self->towers.at[0].tower.end = 1;
    while (!self->finder.ended)
        HS_TRY(read_batch(self, error));
    /* White space is the empty note, and so is an empty JSON array. */
    const bool is_blank = tokens->visible == 0 || tokens->visible == ('[' << 8 | ']');
    if (self->grouper.runs > 0 || (is_blank && !options->blank_fails))
        return HSTEGO_OK;

    const hs_place place = {.source = count == 1 ? sources[0].name : NULL};
    hs_fail_at(error, HSTEGO_DAMAGED, &place, "there are no towers in the input");
    hs_set_cause(error, HS_CAUSE_NO_TOWERS);
    return hs_advise(error, "a tower looks like [3] [2] [1], (A:3, B:2, C:1) or ABC");
}

hstego_status hs_text_read_runs(const hs_source *sources, size_t count,
                                const hs_part_options *options, hs_part_sink *sink, bool *has_words,
                                hs_error *error)
{
    reader *const self = hs_alloc(1, sizeof *self);

    if (self == NULL)
        return hs_fail_memory(error);
    self->finder.order = options->order;
    self->grouper =
        (hs_grouper){.loose = options->loose, .reorder = {.sink = sink, .sources = sources}};

    const hstego_status status =
        count > 0 ? read_all(self, sources, count, options, error) : HSTEGO_OK;
    *has_words = self->has_words;
    hs_finder_close(&self->finder);
    hs_reorder_free(&self->grouper.reorder);
    hs_free(self);
    return status;
}

/* Passes every entry on, whatever run it is in. */
typedef struct position_sink {
    hs_part_sink runs;
    hs_tower_sink *towers;
    const hs_source *sources;
    uint32_t disks;
} position_sink;

static hstego_status begin_positions(hs_part_sink *sink, const hs_part *part, hs_error *error)
{
    (void)error;
    ((position_sink *)sink)->disks = part->disks;
    return HSTEGO_OK;
}

static hstego_status put_positions(hs_part_sink *sink, const hs_entry *entry, hs_error *error)
{
    const position_sink *const self = (position_sink *)sink;

    return hs_put_entry(self->towers, entry, self->disks, self->sources[entry->source].name, error);
}

hstego_status hs_text_read_positions(const hs_source *sources, size_t count, hs_peg_order order,
                                     hs_tower_sink *sink, hs_error *error)
{
    position_sink positions = {{begin_positions, put_positions}, sink, sources, 0};
    bool has_words = false;

    return hs_text_read_runs(sources, count, &(hs_part_options){.order = order, .loose = true},
                             &positions.runs, &has_words, error);
}
