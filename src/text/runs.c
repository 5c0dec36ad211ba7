#include "text/runs.h"

#include <string.h>

static hstego_status hand_on(const hs_run_joiner *joiner, const hs_entry *entry, hs_error *error)
{
    if (joiner->sound_only && !hs_is_sound(entry))
        return HSTEGO_OK;
    return hs_put_entry(joiner->towers, entry, joiner->disks, joiner->sources[entry->source].name,
                        error);
}

static hstego_status fail_to_join(const hs_run_joiner *joiner, const hs_entry *first,
                                  hs_error *error)
{
    const hs_place place = {.source = joiner->sources[first->source].name, .line = first->line};

    hs_fail_at(error, HSTEGO_AMBIGUOUS, &place,
               "the towers from here on have another size, so they can't be joined to the others");
    hs_set_cause(error, HS_CAUSE_SEVERAL_NOTES);
    hs_suggest_number(error, HS_SETTING_NOTE, 1);
    return hs_suggest_number(error, HS_SETTING_NOTE, 2);
}

static hstego_status begin(hs_part_sink *sink, const hs_part *part, hs_error *error)
{
    hs_run_joiner *const joiner = (hs_run_joiner *)sink;

    (void)error;
    joiner->part_disks = part->disks;
    joiner->disks = joiner->disks == 0 ? part->disks : joiner->disks;
    return HSTEGO_OK;
}

static hstego_status put(hs_part_sink *sink, const hs_entry *entry, hs_error *error)
{
    hs_run_joiner *const joiner = (hs_run_joiner *)sink;
    const bool is_small = hs_is_legal(entry) && entry->disks < joiner->disks;
    const bool may_be_last = is_small && entry->count == 1 && joiner->small.count == 0;

    if (joiner->part_disks != joiner->disks && !may_be_last)
        return fail_to_join(joiner, joiner->small.count > 0 ? &joiner->small : entry, error);
    for (uint32_t i = 0; i < entry->count && (is_small || i == 0); i++) {
        if (joiner->small.count > 0) {
            const hs_entry damaged =
                hs_damaged(&joiner->small, (hs_fault){HS_WRONG_SIZE, joiner->small.disks});

            joiner->small.count = 0;
            HS_TRY(hand_on(joiner, &damaged, error));
        }
        if (!is_small)
            return hand_on(joiner, entry, error);
        joiner->small = *entry;
        joiner->small.count = 1;
        joiner->small.line += (uint64_t)i * entry->line_step;
        joiner->small.data = memset(joiner->data, 0, entry->disks);
        hs_copy_bits(joiner->data, 0, entry->data, (size_t)i * entry->disks,
                     hs_data_bits(&joiner->small));
    }
    return HSTEGO_OK;
}

void hs_run_joiner_open(hs_run_joiner *joiner, const hs_source *sources, hs_tower_sink *towers)
{
    joiner->runs = (hs_part_sink){begin, put};
    joiner->towers = towers;
    joiner->sources = sources;
    joiner->sound_only = false;
    joiner->disks = joiner->small.count = 0;
}

hstego_status hs_run_joiner_finish(hs_run_joiner *joiner, hs_error *error)
{
    return joiner->small.count > 0 ? hand_on(joiner, &joiner->small, error) : HSTEGO_OK;
}
