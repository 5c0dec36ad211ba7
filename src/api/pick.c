#include "api/pick.h"

#include <inttypes.h>

#include "api/handle.h"

enum { SUMMED_UP_MAX = 8 };

static const char *state_of(const hs_listed_note *note)
{
    static const char *const states[] = {[HS_DAMAGED] = ", and is damaged",
                                         [HS_LOCKED] = ", and is locked or damaged",
                                         [HS_UNCHECKED] = ", and no check",
                                         [HS_PROVEN] = ""};

    return note->verdict == HS_LOCKED && note->whole ? ", and is locked" : states[note->verdict];
}

static void count_note(hs_picker *self, const hs_listed_note *note)
{
    const hs_place place = hs_listed_place(note);
    const size_t towers = hs_listed_towers(note);

    self->has_whole |= note->whole;
    self->has_locked |= note->verdict == HS_LOCKED;
    self->may_lack_page |= note->doubt == HS_UNFRAMED || note->doubt == HS_GUESSWORK;
    self->has_open |= note->verdict == HS_PROVEN;
    if (++self->listed <= SUMMED_UP_MAX)
        hs_error_add(&self->summary, &place,
                     "note %" PRIu64 " has %zu tower%s of %" PRIu32 " disk%s%s", self->listed,
                     towers, hs_plural(towers), note->reading.disks, hs_plural(note->reading.disks),
                     state_of(note));
}

static hstego_status fail_to_pick(const hs_picker *self, hs_error *error)
{
    const hs_read_options *const options = &self->handle->read_options;

    if (options->note > 0)
        hs_fail(error, HSTEGO_AMBIGUOUS, "there is no note %" PRIu32, options->note);
    else
        hs_fail(error, HSTEGO_AMBIGUOUS, "there are several notes in the input");
    hs_error_add(error, NULL, "%s", self->summary.text);
    hs_set_place(error, &(hs_place){.source = self->summary.source, .line = self->summary.line});
    if (self->listed > SUMMED_UP_MAX)
        hs_error_add(error, NULL, "and %" PRIu64 " more", self->listed - SUMMED_UP_MAX);
    if (self->may_lack_page)
        hs_error_add(error, NULL, "if those are pages of one note, a page may be missing");
    hs_set_cause(error, HS_CAUSE_SEVERAL_NOTES);
    for (uint64_t i = 1; i <= self->listed && i <= SUMMED_UP_MAX; i++)
        hs_suggest_number(error, HS_SETTING_NOTE, i);
    if (options->note == 0 && !options->join && !self->has_whole)
        hs_suggest(error, HS_SETTING_JOIN, "");
    if (self->has_locked && !self->has_open && self->taker->request_key != NULL &&
        self->handle->keys.mode == HS_NO_KEY)
        hs_suggest(error, HS_SETTING_KEY, "");
    return error->status;
}

static hstego_status hand_over(hs_picker *self, const hs_listed_note *note, hs_error *error)
{
    hs_note_taker *const taker = self->taker;
    hs_tower_sink *sink = NULL;

    self->taken++;
    HS_TRY(taker->begin(taker, note, &sink, error));
    const hstego_status status = hs_put_reading(&note->reading, sink, error);
    return taker->end != NULL ? taker->end(taker, status, error) : status;
}

/* The first locked note, if a key could change what is picked. */
static const hs_listed_note *note_to_unlock(const hs_picker *self)
{
    const hs_listed_note *const notes = hs_listed_in(&self->list.notes);
    const uint32_t asked = self->handle->read_options.note;
    const hs_listed_note *locked = NULL;

    for (size_t i = 0; i < hs_listed_count(&self->list.notes); i++) {
        const bool settles =
            asked == 0 ? notes[i].verdict == HS_PROVEN
                       : self->listed + i + 1 == asked && notes[i].verdict >= HS_UNCHECKED;

        if (settles && !self->taker->takes_every_note)
            return NULL;
        if (locked == NULL && notes[i].verdict == HS_LOCKED)
            locked = &notes[i];
    }
    return locked;
}

static hstego_status make_list(hs_picker *self, const hs_found *found, size_t runs, hs_error *error)
{
    hstego *const handle = self->handle;
    const hs_choice_options options = {&handle->keys, &handle->alphabet, handle->question,
                                       handle->raw, handle->read_options.join};

    HS_TRY(hs_list_notes(found, runs, &options, &self->list, error));

    const hs_listed_note *const locked = note_to_unlock(self);
    if (locked != NULL && self->taker->request_key != NULL &&
        self->taker->request_key(self->taker, locked))
        HS_TRY(hs_list_notes(found, runs, &options, &self->list, error));
    return hs_progress(&handle->callbacks, error);
}

static void hint_left_out(const hs_picker *self, const hs_place *place, size_t towers)
{
    hs_error hint;

    if (towers == 1)
        hs_fail_at(&hint, HSTEGO_OK, place, "left out this tower, which is no part of the note");
    else
        hs_fail_at(&hint, HSTEGO_OK, place, "left out %zu towers, which are no part of the note",
                   towers);
    hs_report(&self->handle->callbacks, HSTEGO_HINT, &hint);
}

/* A note that is passed over is still the one to blame, if there is no other. */
static hstego_status pick_only_note(hs_picker *self, hs_error *error)
{
    const hs_listed_note *const notes = hs_listed_in(&self->list.notes);
    const size_t count = hs_listed_count(&self->list.notes);
    const hs_listed_note *only = NULL;
    size_t rivals = 0;

    for (size_t i = 0; i < count; i++) {
        count_note(self, &notes[i]);
        if (count == 1 || !(notes[i].unwanted && self->taker->sealed_only)) {
            only = &notes[i];
            rivals++;
        }
    }
    if (rivals + self->taken > 1)
        return fail_to_pick(self, error);
    if (only == NULL)
        return HSTEGO_OK;
    HS_TRY(hand_over(self, only, error));
    for (const hs_listed_note *note = notes; note < notes + count; note++) {
        const hs_place place = hs_listed_place(note);

        if (note != only)
            hint_left_out(self, &place, hs_listed_towers(note));
    }
    return HSTEGO_OK;
}

static hstego_status pick_by_number(hs_picker *self, hs_error *error)
{
    for (size_t i = 0; i < hs_listed_count(&self->list.notes); i++) {
        const hs_listed_note *const note = hs_listed_in(&self->list.notes) + i;

        count_note(self, note);
        if (self->taker->takes_every_note || self->listed == self->handle->read_options.note)
            HS_TRY(hand_over(self, note, error));
    }
    return HSTEGO_OK;
}

static bool wants_only_note(const hs_picker *self)
{
    return !self->taker->takes_every_note && self->handle->read_options.note == 0;
}

hstego_status hs_pick_among(hs_picker *picker, const hs_found *found, size_t runs, hs_error *error)
{
    hstego_status status = make_list(picker, found, runs, error);

    if (status == HSTEGO_OK)
        status =
            wants_only_note(picker) ? pick_only_note(picker, error) : pick_by_number(picker, error);
    if (status == HSTEGO_OK && picker->list.strays > 0)
        hint_left_out(picker, &picker->list.stray_place, picker->list.strays);
    hs_note_list_free(&picker->list);
    return status;
}

hstego_status hs_pick_long(hs_picker *picker, const hs_place *place, bool *wanted, hs_error *error)
{
    if (++picker->listed <= SUMMED_UP_MAX)
        hs_error_add(&picker->summary, place, "note %" PRIu64 " is a long one", picker->listed);
    if (wants_only_note(picker) && picker->taken > 0)
        return fail_to_pick(picker, error);
    *wanted = picker->handle->read_options.note == 0 ||
              picker->handle->read_options.note == picker->listed;
    picker->taken += *wanted;
    return HSTEGO_OK;
}

hstego_status hs_pick_end(const hs_picker *picker, hs_error *error)
{
    return picker->taken > 0 ? HSTEGO_OK : fail_to_pick(picker, error);
}
