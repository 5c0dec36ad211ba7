#include "text/read/cut.h"

#include "base/bits.h"
#include "base/memory.h"
#include "text/read/blame.h"

/* Where the text is being handed on. */
typedef struct progress {
    hs_cutter *cutter;
    hs_stretch *part;
    const char *gap_start; /* the end of the last tower, sound or damaged */
    hs_gap usual;
} progress;

/* The commonest gap near the one before tower `index`, and of several the shortest. */
static hs_gap usual_gap(const hs_text_towers *found, size_t index)
{
    const hs_gap *near[2 * HS_NEIGHBOURS];
    const char *const own = index < found->count ? found->at[index].gap.text.start : NULL;
    size_t count = 0;
    hs_gap usual = {0};
    size_t most_votes = 0;

    for (size_t i = index > HS_NEIGHBOURS ? index - HS_NEIGHBOURS : 1;
         i <= index + HS_NEIGHBOURS && i < found->count; i++)
        if (found->at[i].gap.text.start != own &&
            found->at[i].gap.text.start != found->at[0].gap.text.start)
            near[count++] = &found->at[i].gap;
    /* With nothing else to go by, what is before the first tower may be before the second too. */
    if (count == 0 && index > 0 && found->at[0].gap.text.start != own)
        return (hs_gap){found->at[0].gap.text, found->at[0].gap.words, 0};

    for (size_t i = 0; i < count; i++) {
        size_t votes = 0;

        for (size_t j = 0; j < count; j++)
            votes += near[j]->words == near[i]->words;
        if (votes > most_votes ||
            (votes == most_votes && hs_stretch_size(near[i]->text) < hs_stretch_size(usual.text))) {
            usual = *near[i];
            most_votes = votes;
        }
    }
    return usual;
}

static bool shows_its_count(const hs_text_tower *tower)
{
    uint8_t bits[4];

    return tower->number != HS_NO_NUMBER && hs_is_legal(tower) && tower->disks <= 8 * sizeof bits &&
           hs_position_to_count(tower->pegs, tower->disks, memset(bits, 0, sizeof bits), 0) == 0 &&
           hs_get_bits(bits, 0, tower->disks) == tower->number;
}

/* Whether the numbers in sight are all move counts, and could not also be places with some lost. */
static bool all_show_counts(const hs_text_towers *found, size_t index)
{
    enum { ENOUGH = 64 };
    const hs_text_tower *const first = &found->at[index];
    bool could_be_places = true;

    for (size_t i = 0; index + i < found->count && i < ENOUGH && hs_are_alike(first, first + i);
         i++) {
        if (!shows_its_count(first + i))
            return false;
        could_be_places &=
            first[i].number <= 2 * i + 2 && (i == 0 || first[i].number > first[i - 1].number);
    }
    return !could_be_places;
}

static hstego_status begin_run(const hs_cutter *self, hs_run run, hs_error *error)
{
    return self->sink->begin == NULL ? HSTEGO_OK : self->sink->begin(self->sink, &run, error);
}

static hstego_status put_flaw(hs_cutter *self, hs_fault fault, uint32_t number, hs_error *error)
{
    const hs_fault_words words = hs_describe_fault(fault, self->last.run_disks);
    const hs_flaw flaw = {.disks = self->last.run_disks,
                          .place = self->place,
                          .fault = words.text,
                          .disk = hs_disk_at_fault(fault)};

    self->has_damage = true;
    self->sound_in_a_row = 0;
    return self->sink->flaw(self->sink, &flaw, (hs_label){number, HS_CERTAIN}, error);
}

hstego_status hs_end_run(hs_cutter *cutter, hs_error *error)
{
    const bool is_cut_off = cutter->is_open && cutter->open_brackets != 0 && !cutter->has_damage;
    const hs_fault fault = {cutter->open_brackets > 0 ? HS_UNCLOSED : HS_UNOPENED, 0};

    cutter->is_open = false;
    /* Nothing may follow a smaller last tower in its run. */
    if (is_cut_off && cutter->last.disks < cutter->last.run_disks)
        HS_TRY(
            begin_run(cutter, (hs_run){.disks = cutter->last.run_disks, .goes_on = true}, error));
    return is_cut_off ? put_flaw(cutter, fault, HS_NO_NUMBER, error) : HSTEGO_OK;
}

typedef enum boundary { NO_BOUNDARY, PAUSE, NEW_RUN } boundary;

static boundary boundary_before(const progress *self, const hs_text_tower *tower, bool quoted)
{
    const hs_cutter *const cutter = self->cutter;
    const hs_text_tower *const last = &cutter->last;

    /* A smaller tower ends its run, unless the numbers show that the lines are out of order. */
    const bool is_out_of_order =
        last->number != HS_NO_NUMBER && tower->number > 1 && tower->number < last->number;
    if (!cutter->is_open || !hs_are_alike(last, tower) ||
        (last->disks < last->run_disks && !is_out_of_order))
        return NEW_RUN;
    /* Markdown quotes a whole paragraph with one mark, on its first line. */
    if (quoted != cutter->quoted && (quoted || cutter->sound_in_a_row > 1))
        return NEW_RUN;
    if (tower->text.start < self->gap_start || hs_counts_on(last, tower))
        return NO_BOUNDARY;

    const hs_gap gap = self->gap_start == tower->gap.text.start
                           ? tower->gap
                           : hs_measure_gap(self->gap_start, tower->text.start);
    if (gap.words != 0 && gap.words != self->usual.words)
        return NEW_RUN;
    if (last->number != HS_NO_NUMBER && tower->number != HS_NO_NUMBER)
        return NO_BOUNDARY;
    /* A blank line parts the rows of drawings. */
    const size_t usual = hs_max(self->usual.blank_lines, tower->form == HS_AS_DRAWING);
    return gap.blank_lines > usual ? PAUSE : NO_BOUNDARY;
}

/* Begins a run at the tower if it needs one, and makes the tower that run's last. */
static hstego_status step_to(progress *self, const hs_text_tower *tower, hs_error *error)
{
    hs_cutter *const cutter = self->cutter;
    /* The bracket of an array may be on a line of its own. */
    const char *const start =
        tower->brackets > 0 ? hs_skip(tower->text.start + 1, HS_BLANKS) : tower->text.start;
    const bool quoted = hs_is_quoted_at(cutter->window, start);
    const boundary kind = boundary_before(self, tower, quoted);
    const hs_run run = {tower->run_disks, kind == PAUSE, quoted, .total = tower->total};

    if (kind == NEW_RUN) {
        HS_TRY(hs_end_run(cutter, error));
        cutter->has_damage = false;
        cutter->open_brackets = 0;
    }
    if (kind != NO_BOUNDARY) {
        HS_TRY(begin_run(cutter, run, error));
        cutter->sound_in_a_row = 0;
    }
    cutter->is_open = true;
    cutter->last = *tower;
    cutter->place.line = hs_line_at(cutter->window, start);
    cutter->quoted = run.quoted;
    cutter->open_brackets += tower->brackets;
    self->gap_start = self->part->start = tower->text.end;
    return HSTEGO_OK;
}

static hstego_status put_damaged(void *context, const hs_text_tower *damaged, hs_error *error)
{
    progress *const self = context;

    if (damaged->text.start >= self->part->end)
        return HSTEGO_OK;
    HS_TRY(step_to(self, damaged, error));
    return put_flaw(self->cutter, damaged->fault, damaged->number, error);
}

static hstego_status put_tower(progress *self, const hs_text_towers *found, hs_error *error)
{
    hs_cutter *const cutter = self->cutter;
    const hs_text_tower *const tower = &found->at[found->done];

    if (!hs_is_legal(tower))
        return put_damaged(self, tower, error);
    HS_TRY(step_to(self, tower, error));
    cutter->shows_counts = cutter->sound_in_a_row++ == 0
                               ? all_show_counts(found, found->done)
                               : cutter->shows_counts && shows_its_count(tower);

    const hs_label label = {cutter->shows_counts ? HS_NO_NUMBER : tower->number, HS_CERTAIN};
    hs_position_reorder(tower->pegs, tower->disks, cutter->options->order);
    return hs_put_position(cutter->sink, tower->pegs, tower->disks, &cutter->place, label, error);
}

hstego_status hs_cut(hs_cutter *cutter, hs_text_towers *found, hs_stretch *part, hs_error *error)
{
    const hs_stretch text = cutter->window->text;
    progress self = {cutter,
                     part,
                     found->done > 0 ? found->at[found->done - 1].text.end : text.start,
                     {{0}, 0, 0}};

    for (;; found->done++) {
        const hs_gap usual = usual_gap(found, found->done);
        const hs_text_tower *const before = found->done > 0 ? &found->at[found->done - 1] : NULL;
        const hs_text_tower *const after =
            found->done < found->count ? &found->at[found->done] : NULL;
        const hs_scene scene = {{part->start, after != NULL ? after->text.start : text.end},
                                before,
                                after,
                                usual,
                                cutter->pegs};

        self.usual = usual;
        if (part->start < part->end && scene.gap.start < scene.gap.end)
            HS_TRY(hs_blame_gap(&scene, put_damaged, &self, error));
        if (after == NULL || after->text.start >= part->end)
            break;
        HS_TRY(put_tower(&self, found, error));
    }
    part->start = part->start > part->end ? part->start : part->end;
    return HSTEGO_OK;
}

hstego_status hs_cut_more(hs_cutter *cutter, const hs_towers *towers, hs_error *error)
{
    hs_text_tower *const last = &cutter->last;
    const bool is_numbered = last->number != HS_NO_NUMBER;
    const hs_label label = {last->number + is_numbered, HS_CERTAIN};

    last->number += is_numbered ? (uint32_t)towers->count : 0;
    last->spare_bits = (uint8_t)((last->spare_bits + towers->count * towers->disks) % 8);
    cutter->place.line += towers->count;
    return cutter->sink->put(cutter->sink, towers, label, error);
}
