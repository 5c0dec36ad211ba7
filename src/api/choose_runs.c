#include "api/choose_runs.h"

#include <inttypes.h>

#include "api/decode.h"
#include "api/run_stream.h"
#include "base/memory.h"
#include "note/repair_format.h"

_Static_assert((int)HS_REORDERED_BYTES == (int)HS_REPAIRED_MAX,
               "any repaired note can be reordered");

typedef struct chooser {
    hs_part_sink runs;
    hs_note_finder finder;
    hs_tower_sink *sink;
    bool every_note;
    bool among_text; /* or in several sources */
    hs_note_list notes;
    hs_run_stream stream; /* takes over once the store is full */
} chooser;

static bool is_streaming(const chooser *self)
{
    return self->stream.finder != NULL;
}

static hs_note_summary summary_of_note(const chooser *self, size_t note)
{
    return hs_summary_of(&self->finder, &hs_part_at(&self->finder, note)->part,
                         self->finder.notes[note].towers);
}

static void hint_left_out(const chooser *self, size_t index)
{
    const hs_note_summary other = summary_of_note(self, index);
    hs_error hint;

    if (other.towers == 1)
        hs_fail_at(&hint, HSTEGO_OK, &other.place,
                   "left out this tower, which is no part of the note");
    else
        hs_fail_at(&hint, HSTEGO_OK, &other.place,
                   "left out %" PRIu64 " towers, which are no part of the note", other.towers);
    hs_report(self->finder.handle, HSTEGO_HINT, &hint);
}

static bool takes_stray(const hs_note_finder *finder, size_t index)
{
    return index >= finder->strays_from && index < finder->strays_to;
}

/* Says what the user can't see from the message. */
static void give_hints(const chooser *self, size_t note)
{
    const hs_note_finder *const finder = &self->finder;
    const bool was_named = finder->handle->read_options.note > 0;
    hs_note_summary whole = summary_of_note(self, note);
    hs_error hint;

    for (size_t i = 0, given = 0; i < finder->count; i++) {
        const bool is_stray = hs_may_belong(finder, i, note);
        const bool is_other_note = i != note && hs_is_note(finder, i);

        if (is_stray && takes_stray(finder, i))
            whole.towers++;
        else if ((is_stray || is_other_note) && !(was_named && self->notes.count > 1) &&
                 given++ < HS_LISTED_MAX)
            hint_left_out(self, i);
    }
    if (finder->notes[note].has_copy) {
        hs_fail_at(&hint, HSTEGO_OK, &whole.place,
                   "this note comes more than once, and was read once");
        hs_set_cause(&hint, HS_CAUSE_COPIES);
        hs_report(finder->handle, HSTEGO_HINT, &hint);
    }
    if (self->among_text && finder->notes[note].judgement.verdict == HS_UNCHECKED) {
        hs_fail_at(&hint, HSTEGO_OK, &whole.place,
                   "read %" PRIu64 " tower%s; nothing checks that none is lost", whole.towers,
                   hs_plural(whole.towers));
        hs_set_cause(&hint, HS_CAUSE_UNCHECKED);
        hs_report(finder->handle, HSTEGO_HINT, &hint);
    }
}

/* Whether the note is text if the strays among the parts `from` to `to` are read with it. */
static hstego_status try_strays(hs_note_finder *finder, size_t note, size_t from, size_t to,
                                bool *is_text, hs_error *error)
{
    hs_judgement judgement;

    finder->strays_from = from;
    finder->strays_to = to;
    HS_TRY(hs_judge_reading(finder->handle, hs_replay_note, finder, note, HS_QUICK, &judgement,
                            error));
    *is_text = judgement.verdict == HS_UNCHECKED;
    if (*is_text)
        finder->notes[note].judgement = judgement;
    else
        finder->strays_to = 0;
    return HSTEGO_OK;
}

/*
 * Only being text speaks for a bare note, so it must be text in just one way: by itself, with one
 * of the strays among the parts `from` to `to`, or with them all.
 */
static hstego_status settle_strays(chooser *self, size_t note, size_t from, size_t to,
                                   hs_error *error)
{
    hs_note_finder *const finder = &self->finder;
    const bool is_text_alone = finder->notes[note].judgement.verdict == HS_UNCHECKED;
    bool is_text = false;
    size_t strays = 0;
    size_t latest = 0;

    if (finder->notes[note].judgement.verdict == HS_PROVEN)
        return HSTEGO_OK;
    for (size_t i = from; i < to; i++) {
        if (!hs_may_belong(finder, i, note) || (++strays > 1 && is_text))
            continue;
        latest = i;
        if (strays <= HS_LISTED_MAX)
            HS_TRY(try_strays(finder, note, i, i + 1, &is_text, error));
        /* Nothing shows that a damaged tower would not have been text. */
        is_text |= is_text_alone && (strays > HS_LISTED_MAX || hs_part_at(finder, i)->damaged);
    }

    const bool takes_all = strays == 1 || !is_text;
    if (!is_text && strays > 1)
        HS_TRY(try_strays(finder, note, from, to, &is_text, error));
    if (!is_text || (takes_all && !is_text_alone))
        return HSTEGO_OK;
    return hs_fail_in_doubt(summary_of_note(self, note), summary_of_note(self, latest),
                            self->every_note, error);
}

/* The first note from the part `from` on, or else the count of parts. */
static size_t next_note(const hs_note_finder *finder, size_t from)
{
    while (from < finder->count && !hs_is_note(finder, from))
        from++;
    return from;
}

/* The only note that decoding would accept, or the only one that holds. Else the count of parts. */
static size_t only_good_note(const hs_note_finder *finder)
{
    size_t best = finder->count;
    size_t notes = 0;
    size_t messages = 0;

    for (size_t i = next_note(finder, 0); i < finder->count; i = next_note(finder, i + 1)) {
        const hs_judgement *const judgement = &finder->notes[i].judgement;

        if (judgement->unwanted)
            continue;
        messages += judgement->verdict >= HS_UNCHECKED;
        if (notes++ == 0 || judgement->verdict == HS_PROVEN)
            best = i;
    }
    const bool stands_out = messages == 1 && finder->notes[best].judgement.verdict == HS_PROVEN;
    return notes == 1 || stands_out ? best : finder->count;
}

/* The count of parts if there is no such note. */
static size_t pick_note(const chooser *self)
{
    const hs_note_finder *const finder = &self->finder;
    const uint32_t wanted = finder->handle->read_options.note;
    size_t note = next_note(finder, 0);

    if (wanted == 0 && self->notes.count > 1)
        return only_good_note(finder);
    for (uint32_t number = 1; number < wanted && note < finder->count; number++)
        note = next_note(finder, note + 1);
    return note;
}

static hstego_status choose(chooser *self, hs_error *error)
{
    hs_note_finder *const finder = &self->finder;

    HS_TRY(hs_find_notes(finder, error));
    for (size_t i = 0; i < finder->count; i++)
        if (hs_is_note(finder, i))
            hs_list_note(&self->notes, summary_of_note(self, i));

    const size_t note = pick_note(self);
    if (note == finder->count)
        return hs_fail_among_notes(&self->notes, finder->handle->read_options.note, error);
    if (self->notes.count == 1 && finder->handle->read_options.note == 0)
        HS_TRY(settle_strays(self, note, 0, finder->count, error));
    HS_TRY(hs_replay_note(finder, note, self->sink, error));
    give_hints(self, note);
    return HSTEGO_OK;
}

/* A note of a log, with the strays among the parts `from` to `to`. */
static hstego_status decode_listed(chooser *self, size_t note, size_t from, size_t to,
                                   hs_error *error)
{
    hs_note_finder *const finder = &self->finder;
    const hs_place place = summary_of_note(self, note).place;
    const hstego_status status = settle_strays(self, note, from, to, error);

    if (status == HSTEGO_AMBIGUOUS)
        return hs_announce_failure(finder->handle, &place, error);
    HS_TRY(status);
    HS_TRY(hs_decode_one(finder->handle, hs_replay_note, finder, note, &place));
    for (size_t i = from == 0 ? 0 : note; i < to; i++)
        if (hs_may_belong(finder, i, note) && !takes_stray(finder, i))
            hint_left_out(self, i);
    return HSTEGO_OK;
}

static hstego_status decode_every_note(chooser *self, hs_error *error)
{
    hs_note_finder *const finder = &self->finder;

    HS_TRY(hs_find_notes(finder, error));
    for (size_t note = next_note(finder, 0), from = 0; note < finder->count;) {
        const size_t next = next_note(finder, note + 1);

        HS_TRY(decode_listed(self, note, from, next, error));
        finder->strays_to = 0;
        from = note + 1;
        note = next;
    }
    hs_note_finder_free(finder);
    return HSTEGO_OK;
}

static hstego_status begin(hs_part_sink *sink, const hs_part *part, hs_error *error)
{
    chooser *const self = (chooser *)sink;

    /* A long log is decoded in batches, each of which leaves room for a long note. */
    if (self->every_note && !is_streaming(self) && part->cut == HS_NEW_RUN &&
        hs_store_percent_full(&self->finder.store) >= 75)
        HS_TRY(decode_every_note(self, error));
    return is_streaming(self) ? hs_run_stream_begin(&self->stream, part, error)
                              : hs_store_begin(&self->finder.store, part, error);
}

static hstego_status put(hs_part_sink *sink, const hs_entry *entry, hs_error *error)
{
    chooser *const self = (chooser *)sink;

    if (!is_streaming(self) && hs_store_percent_full(&self->finder.store) >= 100)
        HS_TRY(hs_run_stream_start(&self->stream, &self->finder, self->sink, error));
    return is_streaming(self) ? hs_run_stream_put(&self->stream, entry, error)
                              : hs_store_put(&self->finder.store, entry, error);
}

static hstego_status read_and_choose(chooser *self, size_t count, hs_error *error)
{
    hs_note_finder *const finder = &self->finder;
    const hs_read_options *const options = &finder->handle->read_options;

    HS_TRY(
        hs_text_read_runs(finder->sources, count, options, &self->runs, &self->among_text, error));
    self->among_text |= count > 1;
    if (is_streaming(self))
        return hs_run_stream_end(&self->stream, self->every_note, error);
    if (hs_stored_count(&finder->store) == 0)
        return HSTEGO_OK;
    if (self->every_note)
        return decode_every_note(self, error);

    /* Where nothing is to be chosen or said, the judge would only do the decoder's work twice. */
    const hs_stored_part *const first = hs_part_at(finder, 0);
    const bool is_plain = hs_stored_count(&finder->store) == 1 && !self->among_text &&
                          !first->has_copy && !first->damaged;
    if (!is_plain && !options->join)
        return choose(self, error);
    hs_store_finish(&finder->store);
    HS_TRY(hs_run_stream_start(&self->stream, &self->finder, self->sink, error));
    return hs_run_stream_end(&self->stream, self->every_note, error);
}

hstego_status hs_choose_runs(hstego *handle, const hs_source *sources, size_t count,
                             hs_tower_sink *sink, hs_error *error)
{
    if (handle->read_options.loose)
        return hs_text_read_positions(sources, count, handle->read_options.order, sink, error);

    chooser *const self = hs_alloc(1, sizeof *self);
    if (self == NULL)
        return hs_fail_memory(error);
    self->runs = (hs_part_sink){begin, put};
    self->finder.handle = handle;
    self->finder.sources = sources;
    self->sink = sink;
    self->every_note =
        hs_wants_every_note(handle) && handle->read_options.note == 0 && !handle->read_options.join;

    const hstego_status status = read_and_choose(self, count, error);
    hs_note_finder_free(&self->finder);
    hs_free(self);
    return status;
}
