#include "api/gather.h"

#include "api/handle.h"
#include "base/memory.h"
#include "choose/group.h"
#include "choose/long_note.h"

/* Notes are picked once the store is so full, which leaves room for one more. */
enum { BATCH_PERCENT = 75 };
/* Between two looks at how full it is. A multiple of 8. */
enum { SLICE_TOWERS = 4096 };

/* Where towers go, until a run begins that does not go on from the last. */
typedef enum destination {
    TO_STORE,     /* where they wait until the notes among them are listed */
    TO_LONG_NOTE, /* straight on, since their note has filled the store */
    TO_NOWHERE    /* their long note is not wanted, or has failed */
} destination;

typedef struct gatherer {
    hs_run_sink runs;
    hs_picker picker;
    hs_found found;
    hs_long_note long_note;
    destination destination;
    hs_run run;
    bool has_runs;
    bool run_is_new;      /* what becomes of it is decided at its first tower */
    uint32_t next_number; /* that would go on from the last tower's */
} gatherer;

static hstego_status pick_from_store(gatherer *self, hs_error *error)
{
    const hstego_status status =
        hs_pick_among(&self->picker, &self->found, hs_run_count(&self->found.runs), error);

    hs_found_free(&self->found);
    return status;
}

/* The rest of a long note that has failed goes nowhere, but the notes after it may be wanted. */
static hstego_status leave_destination(gatherer *self, hstego_status status, hs_error *error)
{
    hs_note_taker *const taker = self->picker.taker;
    const bool was_taken = self->destination == TO_LONG_NOTE;

    self->destination = TO_NOWHERE;
    return was_taken && taker->end != NULL ? taker->end(taker, status, error) : status;
}

static hstego_status check_long_note(gatherer *self, hstego_status status, hs_error *error)
{
    return status == HSTEGO_OK ? HSTEGO_OK : leave_destination(self, status, error);
}

static hstego_status open_long_note(gatherer *self, const hs_place *place, hs_error *error)
{
    hs_note_taker *const taker = self->picker.taker;
    bool wanted = false;

    self->destination = TO_NOWHERE;
    self->long_note = (hs_long_note){.next_number = HS_NO_NUMBER};
    HS_TRY(hs_pick_long(&self->picker, place, &wanted, error));
    if (!wanted)
        return HSTEGO_OK;
    HS_TRY(taker->begin(taker, NULL, &self->long_note.sink, error));
    self->destination = TO_LONG_NOTE;
    return HSTEGO_OK;
}

/* The last note has filled the store. Those before it are picked from, and it is passed on. */
static hstego_status overflow(gatherer *self, hs_error *error)
{
    const hs_found_run *const runs = hs_runs_in(&self->found.runs);
    const size_t count = hs_run_count(&self->found.runs);
    size_t first = 0;

    for (size_t size = 0; !self->picker.handle->read_options.join && first + size < count;) {
        first += size;
        HS_TRY(hs_group_size(&self->found, runs + first, count - first, &size, error));
    }
    HS_TRY(hs_pick_among(&self->picker, &self->found, first, error));

    const hs_place place =
        hs_found_place(&self->found, hs_found_tower_at(&self->found, runs[first].towers.first));
    HS_TRY(open_long_note(self, &place, error));
    const hstego_status status =
        self->destination == TO_LONG_NOTE
            ? hs_long_note_begin(&self->long_note, &self->found, runs + first, count - first, error)
            : HSTEGO_OK;
    hs_found_free(&self->found);
    return check_long_note(self, status, error);
}

/* A page is kept whole, with its mirror image. */
static hstego_status check_room(gatherer *self, hs_error *error)
{
    return self->run.pictured || hs_found_percent_full(&self->found) < 100 ? HSTEGO_OK
                                                                           : overflow(self, error);
}

static hstego_status start_run(gatherer *self, uint32_t number, hs_error *error)
{
    const hs_read_options *const options = &self->picker.handle->read_options;
    const bool numbers_go_on = number != HS_NO_NUMBER && number == self->next_number;
    const bool goes_on = options->join || self->picker.handle->extras.loose || self->run.goes_on ||
                         self->run.mirror_image || numbers_go_on;

    self->run_is_new = false;
    if (self->destination != TO_STORE && goes_on)
        return HSTEGO_OK;
    HS_TRY(leave_destination(self, HSTEGO_OK, error));
    self->destination = TO_STORE;
    if (!goes_on && hs_found_percent_full(&self->found) >= BATCH_PERCENT)
        HS_TRY(pick_from_store(self, error));
    return hs_found_begin(&self->found, &self->run, error);
}

static hstego_status admit(gatherer *self, hs_label label, size_t towers, hs_error *error)
{
    if (self->run_is_new)
        HS_TRY(start_run(self, label.number, error));
    self->next_number = label.number + (label.number == HS_NO_NUMBER ? 0 : (uint32_t)towers);
    return HSTEGO_OK;
}

static bool passes_on(const gatherer *self)
{
    return self->destination == TO_LONG_NOTE && !self->run.mirror_image;
}

static hstego_status begin(hs_run_sink *sink, const hs_run *run, hs_error *error)
{
    gatherer *const self = (gatherer *)sink;

    (void)error;
    self->run = *run;
    self->has_runs = self->run_is_new = true;
    return HSTEGO_OK;
}

static hstego_status put(hs_run_sink *sink, const hs_towers *towers, hs_label label,
                         hs_error *error)
{
    gatherer *const self = (gatherer *)sink;
    hs_towers rest = *towers;

    HS_TRY(admit(self, label, towers->count, error));
    while (self->destination == TO_STORE) {
        hs_towers slice = rest;

        slice.count = hs_min(rest.count, SLICE_TOWERS);
        HS_TRY(hs_found_put(&self->found, &slice, label, error));
        HS_TRY(check_room(self, error));
        if ((rest.count -= slice.count) == 0)
            return HSTEGO_OK;
        rest.bits += SLICE_TOWERS / 8 * rest.disks;
        rest.place.line += (uint64_t)SLICE_TOWERS * rest.line_step;
        label.number += label.number == HS_NO_NUMBER ? 0 : SLICE_TOWERS;
    }
    if (!passes_on(self))
        return HSTEGO_OK;
    return check_long_note(self, hs_long_note_put(&self->long_note, &rest, label, error), error);
}

static hstego_status flaw(hs_run_sink *sink, const hs_flaw *flawed, hs_label label, hs_error *error)
{
    gatherer *const self = (gatherer *)sink;

    HS_TRY(admit(self, label, 1, error));
    if (passes_on(self))
        return check_long_note(self, hs_long_note_flaw(&self->long_note, flawed, label, error),
                               error);
    if (self->destination != TO_STORE)
        return HSTEGO_OK;
    HS_TRY(hs_found_flaw(&self->found, flawed, label, error));
    return check_room(self, error);
}

static hstego_status gather(gatherer *self, hs_error *error)
{
    hstego *const handle = self->picker.handle;
    hs_sources *const sources = &handle->sources;
    bool has_words = false;
    const hs_text_options options = {handle->read_options.order, handle->extras.loose, &has_words};

    if (options.loose)
        HS_TRY(open_long_note(self, NULL, error));
    HS_TRY(
        leave_destination(self, hs_sources_put_runs(sources, &options, &self->runs, error), error));

    const bool is_blank = !has_words && sources->passed_over.status == HSTEGO_OK;
    if (!self->has_runs)
        return is_blank && (handle->raw || options.loose) ? HSTEGO_OK
                                                          : hs_sources_fail_empty(sources, error);
    HS_TRY(pick_from_store(self, error));
    return hs_pick_end(&self->picker, error);
}

hstego_status hs_take_notes(hstego *handle, hs_note_taker *taker, hs_error *error)
{
    if (handle->read_options.join && handle->read_options.note != 0)
        return hs_fail_conflict(error, HS_SETTING_NOTE, HS_SETTING_JOIN);

    gatherer self = {{begin, put, flaw}, .picker = {.handle = handle, .taker = taker}};
    const hstego_status status = gather(&self, error);
    hs_found_free(&self.found);
    return status;
}
