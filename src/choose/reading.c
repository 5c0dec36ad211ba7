#include "choose/reading.h"

#include <inttypes.h>

#include "base/memory.h"

static hs_ways ways_of_tower(const hs_found_tower *tower)
{
    static const hs_ways by_certainty[] = {
        [HS_GUESSED] = HS_TAKE_GUESSES, [HS_PROBABLE] = HS_ONLY_CERTAIN, [HS_CERTAIN] = 0};
    const hs_ways if_numbered = tower->number != HS_NO_NUMBER ? HS_IGNORE_NUMBERS : 0;

    return if_numbered | (tower->damaged ? HS_DROP_DAMAGED : by_certainty[tower->certainty]);
}

hs_ways hs_ways_of(const hs_found *found, const hs_found_run *runs, size_t count)
{
    hs_ways ways = 0;

    for (const hs_found_run *run = runs; run < runs + count; run++) {
        ways |= run->mirrored.count > 0 ? HS_MIRROR : 0;
        ways |= run->shown.pictured ? 0 : HS_DROP_FIRST | HS_DROP_LAST;
        for (size_t i = 0; i < run->towers.count; i++)
            ways |= ways_of_tower(hs_found_tower_at(found, run->towers.first + i));
    }
    return ways;
}

static hstego_status add_run(hs_reading *reading, const hs_found_run *run, hs_ways ways,
                             hs_error *error)
{
    const hs_tower_range towers =
        ways & HS_MIRROR && run->mirrored.count > 0 ? run->mirrored : run->towers;

    HS_TRY(hs_buffer_reserve(&reading->slots, towers.count * sizeof(hs_slot), error));
    for (uint32_t index = towers.first; index < towers.first + towers.count; index++) {
        if (ways & HS_DROP_DAMAGED && hs_found_tower_at(reading->found, index)->damaged)
            continue;
        hs_slots_in(&reading->slots)[hs_slot_count(&reading->slots)] =
            (hs_slot){.tower = index & HS_NO_TOWER};
        reading->slots.size += sizeof(hs_slot);
    }
    return HSTEGO_OK;
}

static void drop_ends(hs_buffer *slots, hs_ways ways)
{
    const size_t count = hs_slot_count(slots);
    const size_t first = hs_min(count, (ways & HS_DROP_FIRST) != 0);
    const size_t kept = count - hs_min(count, first + ((ways & HS_DROP_LAST) != 0));

    for (size_t i = 0; first > 0 && i < kept; i++)
        hs_slots_in(slots)[i] = hs_slots_in(slots)[i + first];
    slots->size = kept * sizeof(hs_slot);
}

static hs_certainty least_certainty(hs_ways ways)
{
    if (ways & HS_ONLY_CERTAIN)
        return HS_CERTAIN;
    return ways & HS_TAKE_GUESSES ? HS_GUESSED : HS_PROBABLE;
}

hstego_status hs_read_runs(const hs_found *found, const hs_found_run *runs, size_t count,
                           hs_ways ways, hs_reading *reading, hs_error *error)
{
    *reading = (hs_reading){.found = found,
                            .slots = reading->slots,
                            .numbering.misnumbered = HS_NO_TOWER,
                            .disks = runs->shown.disks,
                            .least = least_certainty(ways)};
    reading->slots.size = 0;
    for (size_t i = 0; i < count; i++)
        HS_TRY(add_run(reading, &runs[i], ways, error));
    drop_ends(&reading->slots, ways);
    if (ways & HS_IGNORE_NUMBERS || !(hs_ways_of(found, runs, count) & HS_IGNORE_NUMBERS))
        return HSTEGO_OK;
    return hs_follow_numbers(found, &reading->slots, runs->shown.total, &reading->numbering, error);
}

const hs_found_tower *hs_tower_in(const hs_reading *reading, size_t slot)
{
    const uint32_t index = hs_slots_in(&reading->slots)[slot].tower;

    return index == HS_NO_TOWER ? NULL : hs_found_tower_at(reading->found, index);
}

uint64_t hs_value_in(const hs_reading *reading, size_t slot)
{
    const hs_found_tower *const tower = hs_tower_in(reading, slot);

    if (tower == NULL || tower->certainty < reading->least ||
        hs_slots_in(&reading->slots)[slot].disputed)
        return HS_UNKNOWN_TOWER;
    return hs_found_value(reading->found, tower);
}

static hstego_status put_slot(const hs_reading *reading, size_t slot, hs_tower_sink *sink,
                              hs_error *error)
{
    const hs_found_tower *const tower = hs_tower_in(reading, slot);
    const bool is_last = slot + 1 == hs_slot_count(&reading->slots);
    const bool is_sized =
        tower->disks == reading->disks || (is_last && tower->disks < reading->disks);
    hs_flaw flaw = {.disks = reading->disks, .place = hs_found_place(reading->found, tower)};
    char wrong_size[64] = "";

    if (hs_slots_in(&reading->slots)[slot].disputed) {
        flaw.fault = "two different towers have this number";
    } else if (tower->certainty < reading->least) {
        flaw.fault = HS_UNCLEAR_FAULT;
    } else if (!is_sized) {
        hs_append(wrong_size, sizeof wrong_size,
                  "it has %" PRIu32 " disk%s, and the others have %" PRIu32, tower->disks,
                  hs_plural(tower->disks), reading->disks);
        flaw.fault = wrong_size;
    } else if (tower->damaged) {
        flaw = hs_found_damaged(reading->found, tower);
    } else {
        const hs_towers sound = hs_found_sound(reading->found, tower);

        return sink->put(sink, &sound, error);
    }
    return sink->flaw(sink, &flaw, error);
}

/* Missing towers are placed at the next one that is there, or else in the source of the last. */
hstego_status hs_put_reading(const hs_reading *reading, hs_tower_sink *sink, hs_error *error)
{
    hs_flaw gap = {.disks = reading->disks};

    for (size_t slot = 0; slot < hs_slot_count(&reading->slots); slot++) {
        const hs_found_tower *const tower = hs_tower_in(reading, slot);

        if (tower == NULL) {
            gap.missing++;
            continue;
        }
        gap.place = hs_found_place(reading->found, tower);
        gap.place.row = 0;
        if (gap.missing > 0)
            HS_TRY(sink->flaw(sink, &gap, error));
        gap.missing = gap.place.line = 0;
        HS_TRY(put_slot(reading, slot, sink, error));
    }
    return gap.missing > 0 ? sink->flaw(sink, &gap, error) : HSTEGO_OK;
}
