#include "text/run_store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { DATA_MAX = 1024 * 1024, ENTRIES_MAX = 16384, PARTS_MAX = 8192 };

static hs_entry *entries_of(const hs_run_store *store)
{
    return (void *)store->entries.bytes;
}

size_t hs_store_percent_full(const hs_run_store *store)
{
    const size_t entries = store->entries.size / sizeof(hs_entry);

    return hs_max(100 * store->data.size / DATA_MAX,
                  hs_max(100 * entries / ENTRIES_MAX, 100 * hs_stored_count(store) / PARTS_MAX));
}

hstego_status hs_store_begin(hs_run_store *store, const hs_part *part, hs_error *error)
{
    const size_t entry = store->entries.size / sizeof(hs_entry);
    const hs_stored_part stored = {.part = *part,
                                   .has_copy = part->repeated,
                                   .entry = entry,
                                   .entry_end = entry,
                                   .bit = store->bits,
                                   .bit_end = store->bits};
    return hs_buffer_append(&store->parts, &stored, sizeof stored, error);
}

/* Adds the towers of `next` to `last` if they follow at the same distance. */
static bool extend(hs_entry *last, const hs_entry *next)
{
    if (!hs_is_sound(last) || !hs_is_sound(next) || last->disks != next->disks ||
        last->source != next->source || next->line < last->line ||
        hs_data_bits(last) + hs_data_bits(next) > HS_ENTRY_BITS)
        return false;
    const uint32_t step = last->count > 1 ? last->line_step : (uint32_t)(next->line - last->line);
    if (next->line != last->line + (uint64_t)last->count * step ||
        (next->count > 1 && next->line_step != step))
        return false;
    last->line_step = step;
    last->count += next->count;
    return true;
}

hstego_status hs_store_put(hs_run_store *store, const hs_entry *entry, hs_error *error)
{
    hs_stored_part *const part = &hs_stored_parts(store)[hs_stored_count(store) - 1];
    const size_t bits = hs_data_bits(entry);

    if (bits > 0) {
        HS_TRY(hs_buffer_fill(&store->data, 0, hs_bytes_for(store->bits + bits) - store->data.size,
                              error));
        hs_copy_bits(store->data.bytes, store->bits, entry->data, 0, bits);
    }
    part->bit_end = store->bits += bits;
    part->towers += entry->count;
    part->damaged |= !hs_is_sound(entry) || entry->disks != part->part.disks;
    if (part->entry_end > part->entry && extend(&entries_of(store)[part->entry_end - 1], entry))
        return HSTEGO_OK;
    HS_TRY(hs_buffer_append(&store->entries, entry, sizeof *entry, error));
    part->entry_end++;
    return HSTEGO_OK;
}

void hs_store_free(hs_run_store *store)
{
    hs_buffer_free(&store->parts);
    hs_buffer_free(&store->entries);
    hs_buffer_free(&store->data);
    store->bits = 0;
}

size_t hs_store_run_end(const hs_run_store *store, size_t index)
{
    do
        index++;
    while (index < hs_stored_count(store) && hs_stored_parts(store)[index].part.cut != HS_NEW_RUN);
    return index;
}

static int compare_places(const void *one, const void *other)
{
    const hs_stored_part *const a = one;
    const hs_stored_part *const b = other;

    if (a->part.order != b->part.order)
        return a->part.order < b->part.order ? -1 : 1;
    return (a->entry > b->entry) - (a->entry < b->entry);
}

/* The parts of a run as one. */
static hs_stored_part whole_run(const hs_run_store *store, size_t first, size_t end)
{
    const hs_stored_part *const parts = hs_stored_parts(store);
    hs_stored_part run = parts[first];

    while (++first < end) {
        run.towers += parts[first].towers;
        run.bit_end = parts[first].bit_end;
    }
    return run;
}

static bool same_bits(const hs_run_store *store, size_t one, size_t other, size_t count)
{
    for (size_t done = 0; done < count; done += 64) {
        const unsigned step = (unsigned)hs_min(count - done, 64);

        if (hs_get_bits(store->data.bytes, one + done, step) !=
            hs_get_bits(store->data.bytes, other + done, step))
            return false;
    }
    return true;
}

/* Begins a new run at each pause where the run repeats itself exactly. */
static void split_copies(const hs_run_store *store, size_t first, size_t end)
{
    hs_stored_part *const parts = hs_stored_parts(store);
    const size_t start = parts[first].bit;
    const size_t size = parts[end - 1].bit_end - start;
    uint64_t towers = parts[first].towers;
    size_t period = 0;

    for (size_t i = first + 1; i < end; towers += parts[i++].towers) {
        const size_t offset = parts[i].bit - start;

        if (parts[i].part.cut != HS_PAUSE || offset == 0)
            continue;
        if (period == 0 && towers >= HS_COPY_TOWERS && size % offset == 0 &&
            same_bits(store, start, start + offset, size - offset))
            period = offset;
        if (period > 0 && offset % period == 0)
            parts[i].part.cut = HS_NEW_RUN;
    }
}

/* Which kind of copy a run is of an earlier one. */
static hs_copy copy_of(const hs_run_store *store, const hs_stored_part *earlier,
                       const hs_stored_part *run)
{
    const size_t bits = run->bit_end - run->bit;

    if (earlier->bit_end - earlier->bit != bits || earlier->towers != run->towers || bits == 0 ||
        earlier->copy != HS_ORIGINAL || !same_bits(store, earlier->bit, run->bit, bits))
        return HS_ORIGINAL;
    if (run->part.quoted || run->part.numbered || earlier->part.quoted || earlier->part.numbered)
        return HS_QUOTED_COPY;
    if (run->towers >= HS_COPY_TOWERS)
        return HS_COPY;
    return earlier->bit_end == run->bit ? HS_SHORT_COPY : HS_ORIGINAL;
}

static void mark_if_copy(const hs_run_store *store, size_t first, size_t end)
{
    hs_stored_part *const parts = hs_stored_parts(store);
    const hs_stored_part run = whole_run(store, first, end);
    hs_copy copy = HS_ORIGINAL;

    for (size_t i = 0, next = 0; i < first && copy == HS_ORIGINAL; i = next) {
        next = hs_store_run_end(store, i);

        const hs_stored_part earlier = whole_run(store, i, next);
        copy = copy_of(store, &earlier, &run);
        parts[i].has_copy |= copy != HS_ORIGINAL && run.towers >= HS_COPY_TOWERS;
    }
    while (first < end)
        parts[first++].copy = copy;
}

void hs_store_finish(hs_run_store *store)
{
    const size_t count = hs_stored_count(store);

    if (count > 1)
        qsort(store->parts.bytes, count, sizeof(hs_stored_part), compare_places);
    for (size_t i = 0; i < count; i = hs_store_run_end(store, i)) {
        split_copies(store, i, hs_store_run_end(store, i));
        mark_if_copy(store, i, hs_store_run_end(store, i));
    }
}

hstego_status hs_store_replay(const hs_run_store *store, size_t index, hs_part_sink *sink,
                              hs_error *error)
{
    const hs_stored_part *const part = &hs_stored_parts(store)[index];
    uint8_t data[HSTEGO_MAX_DISKS];
    size_t at = part->bit;

    HS_TRY(sink->begin(sink, &part->part, error));
    for (size_t i = part->entry; i < part->entry_end; i++) {
        hs_entry entry = entries_of(store)[i];
        const size_t bits = hs_data_bits(&entry);

        if (bits > 0)
            hs_copy_bits(memset(data, 0, hs_bytes_for(bits)), 0, store->data.bytes, at, bits);
        entry.data = data;
        at += bits;
        HS_TRY(sink->put(sink, &entry, error));
    }
    return HSTEGO_OK;
}
