#include "choose/found.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

enum {
    RUNS_MAX = 4096,
    TOWERS_MAX = 132000, /* the longest repaired note at 8 disks fits */
    DATA_MAX = 1 << 20,
    MANY_TOWERS = 8192 /* from here on room is made once, since doubling would need twice as much */
};

enum { AT_MASK = (1 << 28) - 1, DISKS_MASK = (1 << 17) - 1, SOURCE_MASK = (1 << 15) - 1 };

/* In the data, its fault follows, and then its pegs if it has them. */
typedef struct stored_flaw {
    uint32_t disk, has_pegs;
} stored_flaw;

static uint32_t tower_count(const hs_found *found)
{
    return (uint32_t)(found->towers.size / sizeof(hs_found_tower));
}

static hs_found_run *last_run(const hs_found *found)
{
    return hs_runs_in(&found->runs) + hs_run_count(&found->runs) - 1;
}

hstego_status hs_found_begin(hs_found *found, const hs_run *run, hs_error *error)
{
    const hs_found_run next = {.shown = *run, .towers.first = tower_count(found)};

    found->mirroring = run->mirror_image;
    if (!run->mirror_image)
        return hs_buffer_append(&found->runs, &next, sizeof next, error);
    last_run(found)->mirrored = next.towers;
    return HSTEGO_OK;
}

static bool numbers_start_again(const hs_found *found, uint32_t number)
{
    if (number > 1 || last_run(found)->towers.count == 0)
        return false;
    const uint32_t before = hs_found_tower_at(found, tower_count(found) - 1)->number;
    return before > 1 && before != HS_NO_NUMBER;
}

static const char *const *source_names(const hs_found *found)
{
    return (const void *)found->sources.bytes;
}

static hstego_status find_source(hs_found *found, const char *name, size_t *index, hs_error *error)
{
    const size_t count = found->sources.size / sizeof name;

    for (*index = count; (*index)-- > 0;)
        if (source_names(found)[*index] == name)
            return HSTEGO_OK;
    *index = count;
    if (count > SOURCE_MASK || found->data.size > AT_MASK)
        return hs_fail(error, HSTEGO_LIMIT, "one note can't be joined from so many files");
    return hs_buffer_append(&found->sources, &name, sizeof name, error);
}

/* Adds a tower whose data is to follow. */
static hstego_status add_tower(hs_found *found, const hs_place *place, uint32_t disks,
                               hs_label label, bool damaged, hs_error *error)
{
    const uint64_t spot = place->row != 0 ? place->row << 8 | place->column : place->line;
    size_t source = 0;

    HS_TRY(find_source(found, place->source, &source, error));
    const hs_found_tower tower = {.number = label.number,
                                  .spot = spot <= UINT32_MAX ? (uint32_t)spot : 0,
                                  .at = found->data.size & AT_MASK,
                                  .certainty = label.certainty & 3U,
                                  .damaged = damaged,
                                  .pictured = place->row != 0,
                                  .disks = disks & DISKS_MASK,
                                  .source = source & SOURCE_MASK};
    if (numbers_start_again(found, label.number)) {
        hs_run another = last_run(found)->shown;

        another.goes_on = false;
        HS_TRY(hs_found_begin(found, &another, error));
    }
    if (tower_count(found) == MANY_TOWERS)
        HS_TRY(hs_buffer_reserve(&found->towers, TOWERS_MAX * sizeof tower, error));
    HS_TRY(hs_buffer_append(&found->towers, &tower, sizeof tower, error));
    (found->mirroring ? &last_run(found)->mirrored : &last_run(found)->towers)->count++;
    return HSTEGO_OK;
}

hstego_status hs_found_put(hs_found *found, const hs_towers *towers, hs_label label,
                           hs_error *error)
{
    const size_t size = hs_bytes_for(towers->disks);
    hs_place place = towers->place;

    for (size_t i = 0; i < towers->count; i++) {
        HS_TRY(add_tower(found, &place, towers->disks, label, false, error));
        HS_TRY(hs_buffer_fill(&found->data, 0, size, error));
        hs_copy_bits(found->data.bytes + found->data.size - size, 0, towers->bits,
                     i * towers->disks, towers->disks);
        place.line += towers->line_step;
        label.number += label.number != HS_NO_NUMBER;
    }
    return HSTEGO_OK;
}

hstego_status hs_found_flaw(hs_found *found, const hs_flaw *flaw, hs_label label, hs_error *error)
{
    const stored_flaw stored = {flaw->disk, flaw->pegs != NULL};

    HS_TRY(add_tower(found, &flaw->place, flaw->disks, label, true, error));
    HS_TRY(hs_buffer_append(&found->data, &stored, sizeof stored, error));
    HS_TRY(hs_buffer_append(&found->data, flaw->fault, strlen(flaw->fault) + 1, error));
    return hs_buffer_append(&found->data, flaw->pegs, stored.has_pegs ? flaw->disks : 0, error);
}

void hs_found_free(hs_found *found)
{
    hs_buffer_free(&found->runs);
    hs_buffer_free(&found->towers);
    hs_buffer_free(&found->data);
    hs_buffer_free(&found->sources);
}

size_t hs_found_percent_full(const hs_found *found)
{
    return hs_max(hs_max(100 * hs_run_count(&found->runs) / RUNS_MAX,
                         100 * (size_t)tower_count(found) / TOWERS_MAX),
                  100 * found->data.size / DATA_MAX);
}

hs_place hs_found_place(const hs_found *found, const hs_found_tower *tower)
{
    const char *const source = source_names(found)[tower->source];

    return tower->pictured ? (hs_place){source, 0, tower->spot >> 8, tower->spot & 0xFF}
                           : (hs_place){.source = source, .line = tower->spot};
}

hs_towers hs_found_sound(const hs_found *found, const hs_found_tower *tower)
{
    return (hs_towers){.bits = found->data.bytes + tower->at,
                       .count = 1,
                       .disks = tower->disks,
                       .place = hs_found_place(found, tower)};
}

hs_flaw hs_found_damaged(const hs_found *found, const hs_found_tower *tower)
{
    const uint8_t *const data = found->data.bytes + tower->at;
    const char *const fault = (const char *)data + sizeof(stored_flaw);
    stored_flaw stored;

    memcpy(&stored, data, sizeof stored);
    return (hs_flaw){.disks = tower->disks,
                     .place = hs_found_place(found, tower),
                     .fault = fault,
                     .disk = stored.disk,
                     .pegs = stored.has_pegs ? (const uint8_t *)fault + strlen(fault) + 1 : NULL};
}

/* FNV-1a. */
static uint64_t hash(const uint8_t *bytes, size_t size)
{
    uint64_t value = UINT64_C(0xCBF29CE484222325);

    for (size_t i = 0; i < size; i++)
        value = (value ^ bytes[i]) * UINT64_C(0x100000001B3);
    return value;
}

uint64_t hs_found_value(const hs_found *found, const hs_found_tower *tower)
{
    const uint8_t *const bits = found->data.bytes + tower->at;

    if (tower->damaged) {
        const uint8_t *const pegs = hs_found_damaged(found, tower).pegs;

        return pegs == NULL ? HS_UNKNOWN_TOWER : hash(pegs, tower->disks);
    }
    return tower->disks <= 64 ? hs_get_bits(bits, 0, tower->disks)
                              : hash(bits, hs_bytes_for(tower->disks));
}
