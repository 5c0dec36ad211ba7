#include "api/run_stream.h"

#include "base/memory.h"

static hstego_status stream_part(hs_run_stream *self, const hs_part *part, bool is_copy,
                                 hs_error *error)
{
    const hs_read_options *const options = &self->finder->handle->read_options;
    hs_part_sink *const joiner = &self->finder->joiner.runs;

    if (part->cut == HS_NEW_RUN) {
        const bool is_note = !is_copy && !part->in_sentence;

        if (is_note)
            hs_list_note(&self->notes, hs_summary_of(self->finder, part, 0));
        else if (!is_copy && (self->stray.disks == 0 || part->disks == self->notes.listed[0].disks))
            self->stray = hs_summary_of(self->finder, part, 1);
        self->counting = is_note && self->notes.count <= HS_LISTED_MAX;
        self->passing =
            options->join ? !is_copy : is_note && self->notes.count == hs_max(options->note, 1);
    }
    return self->passing ? joiner->begin(joiner, part, error) : HSTEGO_OK;
}

hstego_status hs_run_stream_start(hs_run_stream *self, hs_note_finder *finder, hs_tower_sink *sink,
                                  hs_error *error)
{
    const bool join = finder->handle->read_options.join;

    self->finder = finder;
    hs_run_joiner_open(&finder->joiner, finder->sources, sink);
    for (size_t i = 0; i < hs_stored_count(&finder->store); i++) {
        const hs_stored_part *const part = hs_part_at(finder, i);

        HS_TRY(stream_part(self, &part->part,
                           join ? part->copy == HS_QUOTED_COPY : part->copy >= HS_COPY, error));
        if (self->counting)
            self->notes.listed[self->notes.count - 1].towers += part->towers;
        if (self->passing)
            HS_TRY(hs_store_replay(&finder->store, i, &finder->joiner.runs, error));
    }
    return HSTEGO_OK;
}

hstego_status hs_run_stream_begin(hs_run_stream *self, const hs_part *part, hs_error *error)
{
    return stream_part(self, part, false, error);
}

hstego_status hs_run_stream_put(hs_run_stream *self, const hs_entry *entry, hs_error *error)
{
    hs_part_sink *const joiner = &self->finder->joiner.runs;

    if (self->counting)
        self->notes.listed[self->notes.count - 1].towers += entry->count;
    return self->passing ? joiner->put(joiner, entry, error) : HSTEGO_OK;
}

hstego_status hs_run_stream_end(hs_run_stream *self, bool every_note, hs_error *error)
{
    const hs_read_options *const options = &self->finder->handle->read_options;
    const bool must_choose = options->note == 0 && !options->join;

    if (every_note && self->notes.count > 1)
        return hs_fail(error, HSTEGO_LIMIT,
                       "notes are listed one by one only if each has at most 256 KiB");
    if (options->note > self->notes.count || (must_choose && self->notes.count != 1))
        return hs_fail_among_notes(&self->notes, options->note, error);
    if (must_choose && self->stray.disks == self->notes.listed[0].disks)
        return hs_fail_in_doubt(self->notes.listed[0], self->stray, every_note, error);
    return hs_run_joiner_finish(&self->finder->joiner, error);
}
