#include "api/diagnostics.h"

#include <inttypes.h>
#include <string.h>

#include "api/handle.h"

static void note_place(hs_diagnostics *seen, hs_place first, uint64_t lines_to_last)
{
    if (!seen->has_place)
        seen->first_place = first;
    seen->has_place = true;
    seen->last_place = first;
    seen->last_place.line += lines_to_last;
}

/* Makes room in the sample for one more position, if it is wanted, or leaves `*pegs` NULL. */
static hstego_status grow_sample(hs_diagnostics *seen, uint32_t disks, uint8_t **pegs,
                                 hs_error *error)
{
    *pegs = NULL;
    if (seen->sample.size >= HS_SAMPLE_PEGS || disks == 0 || disks != seen->disks)
        return HSTEGO_OK;
    HS_TRY(hs_buffer_fill(&seen->sample, HS_PEGS, disks, error));
    *pegs = seen->sample.bytes + seen->sample.size - disks;
    return HSTEGO_OK;
}

static hstego_status put(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    hs_diagnostics *const seen = (hs_diagnostics *)sink;

    if (towers->count == 0)
        return HSTEGO_OK;
    if (seen->disks == 0)
        seen->disks = towers->disks;
    note_place(seen, towers->place, (towers->count - 1) * towers->line_step);
    for (size_t i = 0; i < towers->count; i++) {
        uint8_t *pegs = NULL;

        HS_TRY(grow_sample(seen, towers->disks, &pegs, error));
        if (pegs == NULL)
            break;
        hs_position_from_count(towers->bits, i * towers->disks, towers->disks, pegs);
    }
    seen->count += towers->count;
    seen->last_disks = towers->disks;
    if (seen->next == NULL || (seen->flaws > 0 && seen->next->flaw == NULL))
        return HSTEGO_OK;
    return seen->next->put(seen->next, towers, error);
}

void hs_describe_flaw(hs_error *report, const hs_flaw *flaw, uint64_t first)
{
    if (flaw->missing == 0)
        hs_error_add(report, &flaw->place, "tower %" PRIu64 " is damaged: %s", first, flaw->fault);
    else if (flaw->missing == 1)
        hs_error_add(report, &flaw->place, "tower %" PRIu64 " is missing", first);
    else
        hs_error_add(report, &flaw->place, "towers %" PRIu64 " to %" PRIu64 " are missing", first,
                     first + flaw->missing - 1);
    if (report->tower == 0) {
        report->tower = first;
        report->missing = flaw->missing;
    }
}

static hstego_status flaw(hs_tower_sink *sink, const hs_flaw *flawed, hs_error *error)
{
    hs_diagnostics *const seen = (hs_diagnostics *)sink;
    hs_error report;
    uint8_t *pegs = NULL;

    if (seen->disks == 0)
        seen->disks = flawed->disks;
    if (flawed->missing == 0)
        note_place(seen, flawed->place, 0);
    HS_TRY(grow_sample(seen, flawed->disks, &pegs, error));
    if (pegs != NULL && flawed->pegs != NULL)
        memcpy(pegs, flawed->pegs, flawed->disks);

    hs_error_clear(&report);
    hs_describe_flaw(&report, flawed, seen->count + 1);
    if (seen->next != NULL)
        hs_report(&seen->handle->callbacks,
                  flawed->missing ? HSTEGO_TOWER_MISSING : HSTEGO_TOWER_DAMAGED, &report);
    if (seen->flaws++ < HS_FLAWS_LISTED)
        hs_describe_flaw(&seen->listed, flawed, seen->count + 1);
    seen->count += flawed->missing ? flawed->missing : 1;
    seen->last_disks = flawed->disks;
    if (seen->next == NULL || seen->next->flaw == NULL)
        return HSTEGO_OK;
    return seen->next->flaw(seen->next, flawed, error);
}

void hs_diagnostics_begin(hs_diagnostics *seen, const hstego *handle, hs_tower_sink *next)
{
    *seen = (hs_diagnostics){.towers = {.put = put, .flaw = flaw}, .next = next, .handle = handle};
}

void hs_diagnostics_free(hs_diagnostics *seen)
{
    hs_buffer_free(&seen->sample);
}
