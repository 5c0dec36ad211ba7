#include "text/group/reorder.h"

#include <string.h>

#include "base/memory.h"

enum {
    BITS_SIZE = HS_REORDERED_BYTES + 2 * HSTEGO_MAX_DISKS / 8,
    OTHERS_MAX = 1024 * 1024,
    LONGEST_GAP = 1024 /* past the limit, a longer one is more likely a slip in a number */
};

/* Where a number comes twice, the higher rank stays. */
typedef enum rank { EMPTY, DAMAGED, OFF_THE_GAME, SHORT, WHOLE, DISPUTED } rank;

typedef struct hs_slot {
    uint32_t line; /* or its place in `others` */
    unsigned source : 24, rank : 3, guessed : 1, in_others : 1;
} slot;

hstego_status hs_reorder_open(hs_reorder *reorder, const hs_part *part, uint32_t first,
                              hs_error *error)
{
    const size_t capacity = 8 * HS_REORDERED_BYTES / part->disks + 2;

    if (capacity != reorder->capacity) {
        hs_reorder_free(reorder);
        reorder->slots = hs_alloc(capacity, sizeof *reorder->slots);
        reorder->bits = hs_alloc(BITS_SIZE, 1);
        if (reorder->slots == NULL || reorder->bits == NULL)
            return hs_fail_memory(error);
    }
    reorder->capacity = capacity;
    reorder->part = *part;
    reorder->part.numbered = true;
    reorder->start = reorder->expected = reorder->first = first;
    reorder->repeats = reorder->unplaced.count = 0;
    return HSTEGO_OK;
}

void hs_reorder_free(hs_reorder *reorder)
{
    hs_free(reorder->slots);
    hs_free(reorder->bits);
    hs_buffer_free(&reorder->others);
    *reorder = (hs_reorder){.sink = reorder->sink, .sources = reorder->sources};
}

static rank rank_of(const hs_reorder *reorder, const hs_entry *entry)
{
    if (!hs_is_sound(entry))
        return hs_is_legal(entry) ? OFF_THE_GAME : DAMAGED;
    return entry->disks < reorder->part.disks ? SHORT : WHOLE;
}

/* The entry of the slots from `index` on. The move counts of whole towers go to `bits`. */
static hs_entry entry_at(const hs_reorder *reorder, size_t index, uint32_t count, uint8_t *bits)
{
    const slot held = reorder->slots[index];
    const uint32_t disks = reorder->part.disks;
    hs_entry entry = {
        .data = bits, .disks = disks, .count = count, .line = held.line, .source = held.source};

    if (held.in_others) {
        memcpy(&entry, reorder->others.bytes + held.line, sizeof entry);
        entry.data = reorder->others.bytes + held.line + sizeof entry;
    } else if (held.rank == WHOLE) {
        bits[((size_t)count * disks - 1) / 8] = 0;
        hs_copy_bits(bits, 0, reorder->bits, index * disks, (size_t)count * disks);
        entry.line_step = count > 1 ? reorder->slots[index + 1].line - held.line : 0;
    } else {
        entry.fault.kind = HS_GARBLED;
    }
    return held.rank == DISPUTED ? hs_damaged(&entry, (hs_fault){HS_TWO_VERSIONS, 0}) : entry;
}

static bool differs(const hs_reorder *reorder, size_t index, const hs_entry *entry)
{
    uint8_t bits[HS_ENTRY_BITS / 8];

    if (index >= reorder->size || !hs_is_legal(entry) ||
        reorder->slots[index].rank != rank_of(reorder, entry))
        return false;
    const hs_entry held = entry_at(reorder, index, 1, bits);
    const size_t size = hs_data_bits(&held);
    return held.disks != entry->disks || memcmp(held.data, entry->data, size / 8) != 0 ||
           hs_get_bits(held.data, size - size % 8, size % 8) !=
               hs_get_bits(entry->data, size - size % 8, size % 8);
}

bool hs_reorder_contradicts(const hs_reorder *reorder, const hs_entry *entry, uint32_t number)
{
    return number >= reorder->start && entry->disks == reorder->part.disks &&
           differs(reorder, (size_t)(number - reorder->start), entry);
}

static hstego_status store(hs_reorder *reorder, size_t index, const hs_entry *entry, bool guessed,
                           hs_error *error)
{
    slot *const place = &reorder->slots[index];
    const rank level = rank_of(reorder, entry);

    for (uint32_t i = 0; i < entry->count; i++)
        place[i] = (slot){.line = (uint32_t)entry->line + i * entry->line_step,
                          .source = entry->source & 0xFFFFFF,
                          .rank = level & 7U,
                          .guessed = guessed};
    reorder->size = hs_max(reorder->size, index + entry->count);
    if (level == WHOLE) {
        hs_copy_bits(reorder->bits, index * entry->disks, entry->data, 0, hs_data_bits(entry));
    } else if (reorder->others.size < OTHERS_MAX) {
        place->line = (uint32_t)reorder->others.size;
        place->in_others = true;
        HS_TRY(hs_buffer_append(&reorder->others, entry, sizeof *entry, error));
        HS_TRY(hs_buffer_append(&reorder->others, entry->data, hs_bytes_for(hs_data_bits(entry)),
                                error));
    } else {
        place->rank = DAMAGED;
    }
    return HSTEGO_OK;
}

static void leave_unplaced(hs_reorder *reorder, const hs_entry *entry, hs_fault fault)
{
    if (reorder->unplaced.count == 0)
        reorder->unplaced = hs_damaged(entry, fault);
}

/* Settles between a tower and the one that has its place. */
static hstego_status contest(hs_reorder *reorder, size_t index, const hs_entry *entry, bool guessed,
                             hs_error *error)
{
    slot *const place = &reorder->slots[index];
    const bool disputed = differs(reorder, index, entry);
    const rank level = rank_of(reorder, entry);

    reorder->repeats += !disputed && level == place->rank;
    if (guessed) {
        if (hs_is_sound(entry) && (disputed || place->rank != WHOLE))
            leave_unplaced(reorder, entry, (hs_fault){HS_UNNUMBERED, 0});
        return HSTEGO_OK;
    }
    if (place->guessed && place->rank == WHOLE && (disputed || level != WHOLE)) {
        uint8_t bits[HS_ENTRY_BITS / 8];
        const hs_entry displaced = entry_at(reorder, index, 1, bits);

        leave_unplaced(reorder, &displaced, (hs_fault){HS_UNNUMBERED, 0});
    }
    if (place->guessed || level > place->rank)
        return store(reorder, index, entry, false, error);
    if (disputed)
        place->rank = DISPUTED;
    return HSTEGO_OK;
}

/* How many slots from `index` on make one entry: empty ones, or whole towers at even distances. */
static uint32_t count_alike(const hs_reorder *reorder, size_t index)
{
    const slot *const first = &reorder->slots[index];
    const size_t most = hs_min(reorder->size - index, HS_ENTRY_BITS / reorder->part.disks);
    uint32_t count = 1;

    while (first->rank == EMPTY && first[count].rank == EMPTY)
        count++;
    while (count < most && first->rank == WHOLE && first[count].rank == WHOLE &&
           first[count].source == first->source && first[1].line >= first->line &&
           first[count].line == first->line + count * (first[1].line - first->line))
        count++;
    return count;
}

static hstego_status flush(hs_reorder *reorder, hs_error *error)
{
    hs_part_sink *const sink = reorder->sink;
    uint8_t bits[HS_ENTRY_BITS / 8];
    hs_part doubtful = reorder->part;

    doubtful.cut = HS_DOUBT;
    reorder->part.repeated = reorder->repeats >= reorder->size && reorder->size >= HS_COPY_TOWERS;
    if (!reorder->begun)
        HS_TRY(sink->begin(sink, &reorder->part, error));
    reorder->begun = true;
    for (size_t i = 0; i < reorder->size;) {
        const uint32_t count = count_alike(reorder, i);
        const bool missing = reorder->slots[i].rank == EMPTY;
        hs_entry entry =
            missing ? entry_at(reorder, i + count, 1, bits) : entry_at(reorder, i, count, bits);

        if (missing) {
            entry = hs_damaged(&entry, (hs_fault){HS_NUMBER_SKIPPED, 0});
            entry.count = count;
        }
        /* A piece with no number after the last tower may be no part of the note. */
        if (i > 0 && reorder->slots[i].guessed && reorder->slots[i].rank != WHOLE)
            HS_TRY(sink->begin(sink, &doubtful, error));
        HS_TRY(sink->put(sink, &entry, error));
        i += count;
    }
    memset(reorder->slots, 0, reorder->size * sizeof *reorder->slots);
    reorder->start += reorder->size;
    reorder->size = reorder->others.size = 0;
    return HSTEGO_OK;
}

static hstego_status fail_too_late(const hs_reorder *reorder, const hs_entry *entry,
                                   hs_error *error)
{
    const hs_place place = {.source = reorder->sources[entry->source].name, .line = entry->line};

    hs_fail_at(error, HSTEGO_LIMIT, &place,
               "this tower is out of order, and only notes of up to 131,727 bytes are reordered");
    return hs_advise(error, "put the towers in the order of their numbers, each once");
}

/* Places the first of the entry's towers and any more that are new, and sets its count to those. */
static hstego_status place_some(hs_reorder *reorder, hs_entry *entry, uint64_t number, bool guessed,
                                hs_error *error)
{
    const bool beyond = number >= reorder->start + reorder->capacity;
    const uint32_t count = entry->count;

    entry->count = 1;
    if (number < reorder->first ||
        (beyond &&
         number >= reorder->start + reorder->size + hs_min(LONGEST_GAP, reorder->capacity))) {
        leave_unplaced(reorder, entry, (hs_fault){HS_MISNUMBERED, (uint32_t)number});
        return HSTEGO_OK;
    }
    if (number < reorder->start)
        return fail_too_late(reorder, entry, error);
    if (beyond)
        HS_TRY(flush(reorder, error));

    const size_t index = (size_t)(number - reorder->start);
    if (index >= reorder->size)
        entry->count = (uint32_t)hs_min(count, reorder->capacity - index);
    reorder->expected = number + entry->count;
    return (reorder->slots[index].rank == EMPTY ? store : contest)(reorder, index, entry, guessed,
                                                                   error);
}

hstego_status hs_reorder_put(hs_reorder *reorder, const hs_entry *entry, const uint32_t *number,
                             hs_error *error)
{
    const uint64_t first = number != NULL ? *number : reorder->expected;
    uint8_t bits[HS_ENTRY_BITS / 8];
    hs_entry some = *entry;

    for (uint32_t done = 0; done < entry->count; done += some.count) {
        /* After the first step, towers go one by one. */
        if (done > 0) {
            hs_copy_bits(memset(bits, 0, hs_bytes_for(entry->disks)), 0, entry->data,
                         (size_t)done * entry->disks, entry->disks);
            some.data = bits;
            some.count = 1;
            some.line = entry->line + (uint64_t)done * entry->line_step;
        }
        HS_TRY(place_some(reorder, &some, first + done, number == NULL, error));
    }
    return HSTEGO_OK;
}

hstego_status hs_reorder_close(hs_reorder *reorder, hs_error *error)
{
    const hs_entry *const unplaced = &reorder->unplaced;

    if (!hs_reorder_is_open(reorder))
        return HSTEGO_OK;
    if (unplaced->count > 0 && unplaced->fault.kind == HS_MISNUMBERED &&
        reorder->size == reorder->capacity)
        return fail_too_late(reorder, unplaced, error);
    HS_TRY(flush(reorder, error));
    reorder->part.disks = 0;
    reorder->begun = false;
    return unplaced->count > 0 ? reorder->sink->put(reorder->sink, unplaced, error) : HSTEGO_OK;
}
