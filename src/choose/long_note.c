#include "choose/long_note.h"

static uint32_t number_after(const hs_reading *reading)
{
    const hs_found_tower *const last = hs_tower_in(reading, hs_slot_count(&reading->slots) - 1);

    return reading->numbering.followed && last != NULL && last->number != HS_NO_NUMBER
               ? last->number + 1
               : HS_NO_NUMBER;
}

static hstego_status refuse_number(const hs_place *place, hs_error *error)
{
    return hs_fail_at(error, HSTEGO_LIMIT, place,
                      "this number is out of order, and the note is too long to be sorted");
}

hstego_status hs_long_note_begin(hs_long_note *note, const hs_found *found,
                                 const hs_found_run *runs, size_t count, hs_error *error)
{
    hs_reading kept = {0};
    hstego_status status = hs_read_runs(found, runs, count, HS_ONLY_CERTAIN, &kept, error);

    if (status == HSTEGO_OK && kept.numbering.misnumbered != HS_NO_TOWER) {
        const hs_place place =
            hs_found_place(found, hs_found_tower_at(found, kept.numbering.misnumbered));

        status = refuse_number(&place, error);
    }
    if (status == HSTEGO_OK) {
        note->disks = kept.disks;
        note->next_number = number_after(&kept);
        status = hs_put_reading(&kept, note->sink, error);
    }
    hs_buffer_free(&kept.slots);
    return status;
}

/* Accounts for `count` towers with this label, and for those that their number skips. */
static hstego_status count_on(hs_long_note *note, const hs_place *place, size_t count,
                              hs_label label, hs_error *error)
{
    const uint32_t expected = note->next_number;
    const uint32_t number = label.number == HS_NO_NUMBER ? expected : label.number;
    const hs_flaw gap = {.missing = number - expected, .disks = note->disks, .place = *place};

    if (expected == HS_NO_NUMBER)
        return HSTEGO_OK;
    if (number < expected)
        return refuse_number(place, error);
    note->next_number = number + (uint32_t)count;
    return number == expected ? HSTEGO_OK : note->sink->flaw(note->sink, &gap, error);
}

hstego_status hs_long_note_flaw(hs_long_note *note, const hs_flaw *flaw, hs_label label,
                                hs_error *error)
{
    HS_TRY(count_on(note, &flaw->place, 1, label, error));
    return note->sink->flaw(note->sink, flaw, error);
}

hstego_status hs_long_note_put(hs_long_note *note, const hs_towers *towers, hs_label label,
                               hs_error *error)
{
    const bool is_last = towers->disks < note->disks && towers->count == 1;

    if (label.certainty != HS_CERTAIN) {
        const hs_flaw unclear = {
            .disks = towers->disks, .place = towers->place, .fault = HS_UNCLEAR_FAULT};

        return hs_long_note_flaw(note, &unclear, label, error);
    }
    if (note->disks != 0 && (note->has_ended || (towers->disks != note->disks && !is_last)))
        return hs_fail_at(error, HSTEGO_DAMAGED, &towers->place, "the towers differ in size");
    note->has_ended = is_last;
    HS_TRY(count_on(note, &towers->place, towers->count, label, error));
    return note->sink->put(note->sink, towers, error);
}
