/* Turns the reader's parts into runs. */
#include "text/text.h"

typedef struct adapter {
    hs_part_sink parts;
    hs_tower_sink towers;
    hs_run_sink *runs;
    const hs_source *source;
    uint32_t disks, number;
} adapter;

static adapter *of_towers(hs_tower_sink *sink)
{
    return (void *)((char *)sink - offsetof(adapter, towers));
}

static hs_label take_label(adapter *self, uint64_t count)
{
    const hs_label label = {self->number, HS_CERTAIN};

    if (self->number != HS_NO_NUMBER)
        self->number += (uint32_t)count;
    return label;
}

static hstego_status put(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    adapter *const self = of_towers(sink);

    return self->runs->put(self->runs, towers, take_label(self, towers->count), error);
}

static hstego_status flaw(hs_tower_sink *sink, const hs_flaw *flawed, hs_error *error)
{
    adapter *const self = of_towers(sink);
    const hs_label label = take_label(self, flawed->missing > 0 ? flawed->missing : 1);

    return flawed->missing > 0 ? HSTEGO_OK : self->runs->flaw(self->runs, flawed, label, error);
}

static hstego_status begin(hs_part_sink *sink, const hs_part *part, hs_error *error)
{
    adapter *const self = (adapter *)sink;
    const hs_run run = {
        .disks = part->disks, .goes_on = part->cut != HS_NEW_RUN, .quoted = part->quoted};

    if (run.goes_on && (part->numbered || part->cut != HS_PAUSE) && part->disks == self->disks)
        return HSTEGO_OK;
    self->disks = part->disks;
    self->number = part->numbered ? 1 : HS_NO_NUMBER;
    return self->runs->begin(self->runs, &run, error);
}

static hstego_status put_entry(hs_part_sink *sink, const hs_entry *entry, hs_error *error)
{
    adapter *const self = (adapter *)sink;

    return hs_put_entry(&self->towers, entry, self->disks, self->source->name, error);
}

hstego_status hs_text_read(const hs_source *source, const hs_text_options *options,
                           hs_run_sink *sink, hs_error *error)
{
    adapter self = {{begin, put_entry}, {.put = put, .flaw = flaw}, sink, source, 0, 0};
    const hs_part_options parts = {.order = options->order, .loose = options->loose};
    bool has_words = false;
    const hstego_status status =
        hs_text_read_runs(source, 1, &parts, &self.parts, &has_words, error);

    if (status == HSTEGO_OK || error->advice.cause != HS_CAUSE_NO_TOWERS)
        return status;
    if (options->has_words != NULL)
        *options->has_words = true;
    hs_error_clear(error);
    return HSTEGO_OK;
}
