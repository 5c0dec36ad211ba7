#include "choose/choose.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "choose/copies.h"
#include "choose/group.h"
#include "choose/proofs.h"
#include "note/packed.h"
#include "note/sealed.h"

enum {
    SEARCHES_MAX = 8, /* thorough ones, for notes that show no sign of repair */
    JOINED_MAX = 6    /* runs that are also searched thoroughly as one */
};

typedef struct chooser {
    hs_search search;
    hs_buffer open;
    hs_listed_note note;
    size_t searches;
    hs_run lacking; /* of the note before, if that lacks a page */
} chooser;

static bool has_proofs(const hs_choice_options *options)
{
    return !options->raw && options->alphabet->size == 0;
}

static bool begins_packed(const hs_found *found, uint32_t first, uint32_t end)
{
    uint8_t start[2] = {0};
    size_t bits = 0;

    for (uint32_t index = first; index < end && bits < 8 * sizeof start; index++) {
        const hs_found_tower *const tower = hs_found_tower_at(found, index);
        const size_t taken = hs_min(tower->disks, 8 * sizeof start - bits);

        if (tower->damaged)
            return false;
        hs_copy_bits(start, bits, hs_found_sound(found, tower).bits, 0, taken);
        bits += taken;
    }
    return hs_packed_begins((hs_span){start, sizeof start});
}

/* Random bytes begin like a note now and then, but its numbers would start again. */
static bool may_begin_note(const hs_found *found, uint32_t index, uint32_t end)
{
    const uint32_t before = hs_found_tower_at(found, index - 1)->number;

    if (before != HS_NO_NUMBER && hs_found_tower_at(found, index)->number == before + 1)
        return false;
    return begins_packed(found, index, end);
}

/* Notes may follow each other with nothing between, so a run pauses where one seems to begin. */
static hstego_status open_run(chooser *self, hs_found_run run, hs_error *error)
{
    const uint32_t end = run.towers.first + run.towers.count;
    const bool may_cut = has_proofs(self->search.options) && !run.shown.pictured;

    for (uint32_t index = run.towers.first + 1; may_cut && index < end; index++) {
        if (!may_begin_note(self->search.found, index, end))
            continue;
        run.towers.count = index - run.towers.first;
        HS_TRY(hs_buffer_append(&self->open, &run, sizeof run, error));
        run.towers = (hs_tower_range){index, end - index};
        run.shown.goes_on = true;
    }
    return hs_buffer_append(&self->open, &run, sizeof run, error);
}

static void close_runs(chooser *self, size_t first, size_t count)
{
    hs_found_run *const runs = hs_runs_in(&self->open) + first;

    self->open.size -= count * sizeof *runs;
    memmove(runs, runs + count, (hs_run_count(&self->open) - first) * sizeof *runs);
}

/* Even where all is to be joined, a quoted copy is no part of the message. */
static void close_quoted_copies(chooser *self)
{
    for (size_t i = 1; i < hs_run_count(&self->open);) {
        const hs_found_run *const run = hs_runs_in(&self->open) + i;
        const bool is_copy = hs_repeats_runs(self->search.found, run, 1) ||
                             hs_repeats_runs(self->search.found, run, i);

        if (is_copy && (run->shown.quoted || run[-1].shown.quoted))
            close_runs(self, i, 1);
        else
            i++;
    }
}

static hstego_status read_group(chooser *self, size_t size, hs_ways ways, hs_error *error)
{
    const hs_search *const search = &self->search;
    const hs_found_run *const runs = hs_runs_in(&self->open);
    hs_reading *const reading = &self->note.reading;

    HS_TRY(hs_read_runs(search->found, runs, size, ways, reading, error));
    if (search->options->join && reading->numbering.disputed)
        HS_TRY(hs_read_runs(search->found, runs, size, ways | HS_IGNORE_NUMBERS, reading, error));
    return hs_judge(search->options, HS_QUICK, &self->note, error);
}

/* Only certain towers count. But a page that looks sealed is called so, though some are unclear. */
static hstego_status judge_group(chooser *self, size_t size, hs_error *error)
{
    const hs_ways ways = hs_ways_of(self->search.found, hs_runs_in(&self->open), size);

    if (ways & (HS_TAKE_GUESSES | HS_ONLY_CERTAIN)) {
        HS_TRY(read_group(self, size, HS_TAKE_GUESSES, error));
        if (self->note.verdict == HS_LOCKED && hs_runs_in(&self->open)->shown.total == 0)
            return HSTEGO_OK;
    }
    return read_group(self, size, HS_ONLY_CERTAIN, error);
}

/* After a note that lacks a page, nothing shows whose the next such pages are. */
static hstego_status size_of_group(const chooser *self, size_t *size, hs_error *error)
{
    const hs_found_run *const runs = hs_runs_in(&self->open);

    *size = self->search.options->join ? hs_run_count(&self->open) : 1;
    if (self->search.options->join ||
        (runs->shown.pages > 1 && runs->shown.pages == self->lacking.pages))
        return HSTEGO_OK;
    return hs_group_size(self->search.found, runs, hs_run_count(&self->open), size, error);
}

/* Lists the first open runs as a note, unless a thorough search finds a proof for them. */
static hstego_status list_group(chooser *self, hs_error *error)
{
    hs_listed_note *const note = &self->note;
    bool is_whole = false;
    size_t size = 0;

    HS_TRY(size_of_group(self, &size, error));
    HS_TRY(judge_group(self, size, error));
    if (has_proofs(self->search.options) && note->verdict < HS_UNCHECKED &&
        (note->has_header || self->searches++ < SEARCHES_MAX)) {
        HS_TRY(hs_search_thoroughly(&self->search, size, &is_whole, error));
        note->searched = true;
    }
    if (is_whole)
        return HSTEGO_OK;

    const hs_found_run *const runs = hs_runs_in(&self->open);
    if (!note->whole)
        hs_find_doubt(runs, size, note);
    note->quoted = runs->shown.quoted;
    self->lacking = note->doubt == HS_PAGE_MISSING ? runs->shown : (hs_run){0};
    close_runs(self, 0, size);
    return hs_listed_keep(self->search.notes, note, error);
}

static hstego_status list_all(chooser *self, size_t runs, hs_error *error)
{
    hs_search *const search = &self->search;
    bool is_whole = false;

    for (size_t i = 0; i < runs; i++)
        HS_TRY(open_run(self, hs_runs_in(&search->found->runs)[i], error));
    if (has_proofs(search->options)) {
        HS_TRY(hs_find_proofs(search, error));

        /* A line that turned into prose both parts a note and shifts its towers. */
        const size_t left = hs_run_count(&self->open);
        if (left > 1 && left <= JOINED_MAX)
            HS_TRY(hs_search_thoroughly(search, left, &is_whole, error));
    }
    if (search->options->join)
        close_quoted_copies(self);
    while (self->open.size > 0)
        HS_TRY(list_group(self, error));
    return HSTEGO_OK;
}

static bool is_sound_but_no_note(const hs_listed_note *note)
{
    const hs_reading *const reading = &note->reading;

    for (size_t slot = 0; slot < hs_slot_count(&reading->slots); slot++)
        if (hs_value_in(reading, slot) == HS_UNKNOWN_TOWER || hs_tower_in(reading, slot)->damaged)
            return false;
    return note->verdict == HS_DAMAGED && hs_listed_values(note)[0] != HS_PACKED_MARK;
}

/* The parts of a sealed note may each be too short for one, and only its key can join them. */
static void lock_short_parts(const hs_buffer *notes)
{
    hs_listed_note *const first = hs_listed_in(notes);
    hs_listed_note *const end = first + hs_listed_count(notes);
    size_t bits = 0;

    for (const hs_listed_note *note = first; note < end; note++)
        bits += is_sound_but_no_note(note) ? hs_listed_towers(note) * note->reading.disks : 0;
    for (hs_listed_note *note = first; note < end && bits / 8 >= HS_SEALED_MIN; note++) {
        note->is_locked_part = is_sound_but_no_note(note);
        note->verdict = note->is_locked_part ? HS_LOCKED : note->verdict;
    }
}

static int by_place(const void *one, const void *other)
{
    const uint32_t first = ((const hs_listed_note *)one)->first;
    const uint32_t second = ((const hs_listed_note *)other)->first;

    return (first > second) - (first < second);
}

hstego_status hs_list_notes(const hs_found *found, size_t runs, const hs_choice_options *options,
                            hs_note_list *list, hs_error *error)
{
    chooser self = {
        .search = {.found = found, .options = options, .open = &self.open, .notes = &list->notes}};

    hs_note_list_free(list);
    const hstego_status status = list_all(&self, runs, error);
    if (status == HSTEGO_OK && runs > 0) {
        qsort(list->notes.bytes, hs_listed_count(&list->notes), sizeof(hs_listed_note), by_place);
        hs_drop_copies(&list->notes);
        list->strays = hs_drop_strays(&list->notes, &list->stray_place);
        if (has_proofs(options) && hs_listed_count(&list->notes) > 1)
            lock_short_parts(&list->notes);
    }
    hs_search_free(&self.search);
    hs_listed_free(&self.note);
    hs_buffer_free(&self.open);
    return status;
}

void hs_note_list_free(hs_note_list *list)
{
    for (size_t i = 0; i < hs_listed_count(&list->notes); i++)
        hs_listed_free(hs_listed_in(&list->notes) + i);
    hs_buffer_free(&list->notes);
    *list = (hs_note_list){0};
}
