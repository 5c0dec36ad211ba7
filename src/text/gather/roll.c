#include "text/gather/roll.h"

#include <string.h>

#include "base/memory.h"
#include "note/repaired.h"

enum {
    REORDERED_BYTES = HS_REPAIRED_MAX,
    REORDERED_BITS = 8 * REORDERED_BYTES,
    BITS_SIZE = REORDERED_BYTES + 2 * HSTEGO_MAX_DISKS / 8,
    ODDITIES_MAX = 1024 * 1024,
    LONGEST_GAP = 1024 /* past the limit, a longer one is more likely a slip in a number */
};

/* Where a number comes twice, the higher rank stays. */
typedef enum rank { EMPTY, DAMAGED, SHORT, WHOLE, DISPUTED } rank;

typedef struct hs_slot {
    uint32_t line; /* or for an oddity, where it is kept */
    unsigned source : 24, rank : 3, guessed : 1, odd : 1;
} slot;

hstego_status hs_roll_open(hs_roll *roll, uint32_t disks, uint32_t first, hs_error *error)
{
    const size_t capacity = REORDERED_BITS / disks + 2;

    if (capacity != roll->capacity) {
        hs_roll_free(roll);
        roll->slots = hs_alloc(capacity, sizeof *roll->slots);
        roll->bits = hs_alloc(BITS_SIZE, 1);
        if (roll->slots == NULL || roll->bits == NULL)
            return hs_fail_memory(error);
    }
    roll->capacity = capacity;
    roll->disks = disks;
    roll->first = first;
    roll->start = roll->expected = roll->first;
    return HSTEGO_OK;
}

void hs_roll_free(hs_roll *roll)
{
    hs_free(roll->slots);
    hs_free(roll->bits);
    hs_buffer_free(&roll->oddities);
    *roll = (hs_roll){.taker = roll->taker, .outlet = roll->outlet};
}

static rank rank_of(const hs_roll *roll, const hs_find *find)
{
    return !hs_is_sound(find) ? DAMAGED : find->disks < roll->disks ? SHORT : WHOLE;
}

/* A sound tower's move count goes to `bits`. */
static hs_find find_in(const hs_roll *roll, size_t index, uint8_t *bits)
{
    const slot held = roll->slots[index];
    hs_find find = {
        .disks = roll->disks, .count = 1, .data = bits, .line = held.line, .source = held.source};

    if (held.odd) {
        memcpy(&find, roll->oddities.bytes + held.line, sizeof find);
        find.data = roll->oddities.bytes + held.line + sizeof find;
    } else if (held.rank == WHOLE) {
        bits[(roll->disks - 1) / 8] = 0;
        hs_copy_bits(bits, 0, roll->bits, index * roll->disks, roll->disks);
    } else {
        find.fault.kind = HS_GARBLED;
    }
    return held.rank == DISPUTED ? hs_damaged(&find, (hs_fault){HS_TWO_VERSIONS, 0}) : find;
}

static bool differs(const hs_roll *roll, size_t index, const hs_find *find)
{
    uint8_t bits[HSTEGO_MAX_DISKS / 8];

    if (index >= roll->size || !hs_is_sound(find) || roll->slots[index].rank != rank_of(roll, find))
        return false;
    const hs_find held = find_in(roll, index, bits);
    return held.disks != find->disks || memcmp(held.data, find->data, hs_data_size(find)) != 0;
}

bool hs_roll_contradicts(const hs_roll *roll, const hs_find *find)
{
    return find->numbering != HS_NO_NUMBER && find->number >= roll->start &&
           find->disks == roll->disks && differs(roll, (size_t)(find->number - roll->start), find);
}

static hstego_status store(hs_roll *roll, size_t index, const hs_find *find, hs_error *error)
{
    slot *const place = &roll->slots[index];
    const rank level = rank_of(roll, find);

    *place = (slot){.line = (uint32_t)find->line,
                    .source = find->source & 0xFFFFFF,
                    .rank = level & 7U,
                    .guessed = find->numbering == HS_NO_NUMBER};
    roll->size = hs_max(roll->size, index + 1);
    if (level == WHOLE) {
        hs_copy_bits(roll->bits, index * roll->disks, find->data, 0, roll->disks);
    } else if (roll->oddities.size < ODDITIES_MAX) {
        place->line = (uint32_t)roll->oddities.size;
        place->odd = true;
        HS_TRY(hs_buffer_append(&roll->oddities, find, sizeof *find, error));
        HS_TRY(hs_buffer_append(&roll->oddities, find->data, hs_data_size(find), error));
    } else {
        place->rank = DAMAGED;
    }
    return HSTEGO_OK;
}

static void note_stray(hs_roll *roll, const hs_find *find, hs_fault fault)
{
    if (roll->stray.count == 0)
        roll->stray = hs_damaged(find, fault);
}

static hstego_status fill(hs_roll *roll, size_t index, const hs_find *find, hs_error *error)
{
    slot *const place = &roll->slots[index];
    const bool guessed = find->numbering == HS_NO_NUMBER;
    const bool disputed = differs(roll, index, find);

    if (place->rank == EMPTY)
        return store(roll, index, find, error);
    if (guessed) {
        if (hs_is_sound(find) && (disputed || place->rank != WHOLE))
            note_stray(roll, find, (hs_fault){HS_UNNUMBERED, 0});
        return HSTEGO_OK;
    }
    if (place->guessed && place->rank == WHOLE && (disputed || rank_of(roll, find) != WHOLE)) {
        uint8_t bits[HSTEGO_MAX_DISKS / 8];
        const hs_find displaced = find_in(roll, index, bits);

        note_stray(roll, &displaced, (hs_fault){HS_UNNUMBERED, 0});
    }
    if (place->guessed || rank_of(roll, find) > place->rank)
        return store(roll, index, find, error);
    if (disputed)
        place->rank = DISPUTED;
    return HSTEGO_OK;
}

static hstego_status empty_out(hs_roll *roll, hs_error *error)
{
    uint8_t bits[HSTEGO_MAX_DISKS / 8];
    uint32_t missing = 0;

    for (size_t i = 0; i < roll->size; i++) {
        if (roll->slots[i].rank == EMPTY) {
            missing++;
            continue;
        }
        const hs_find find = find_in(roll, i, bits);
        if (missing > 0) {
            hs_find gap = hs_damaged(&find, (hs_fault){HS_MISSING, 0});

            gap.count = missing;
            HS_TRY(hs_take(roll->taker, &gap, error));
        }
        HS_TRY(hs_take(roll->taker, &find, error));
        roll->slots[i] = (slot){0};
        missing = 0;
    }
    roll->start += roll->size;
    roll->size = roll->oddities.size = 0;
    return HSTEGO_OK;
}

static hstego_status fail_too_late(const hs_roll *roll, const hs_find *find, hs_error *error)
{
    const hs_place place = hs_place_of(roll->outlet, find);

    hs_fail_at(error, HSTEGO_LIMIT, &place,
               "this tower is out of order, and only notes of up to 131,727 bytes are reordered");
    return hs_advise(error, "put the towers in the order of their numbers, each once");
}

static hstego_status put_one(hs_roll *roll, const hs_find *find, hs_error *error)
{
    const uint64_t number = find->numbering != HS_NO_NUMBER ? find->number : roll->expected;
    const bool beyond = number >= roll->start + roll->capacity;
    const size_t reach = hs_min(LONGEST_GAP, roll->capacity);

    if (number < roll->first || (beyond && number >= roll->start + roll->size + reach)) {
        note_stray(roll, find, (hs_fault){HS_MISNUMBERED, find->number});
        return HSTEGO_OK;
    }
    if (number < roll->start)
        return fail_too_late(roll, find, error);
    if (beyond)
        HS_TRY(empty_out(roll, error));
    roll->expected = number + 1;
    return fill(roll, (size_t)(number - roll->start), find, error);
}

hstego_status hs_roll_put(hs_roll *roll, const hs_find *find, hs_error *error)
{
    uint8_t bits[HSTEGO_MAX_DISKS / 8];
    hs_find one = *find;

    if (find->count == 1)
        return put_one(roll, find, error);
    one.count = 1;
    one.data = memset(bits, 0, hs_bytes_for(find->disks));
    for (size_t i = 0; i < find->count; i++, one.line++) {
        hs_copy_bits(bits, 0, find->data, i * find->disks, find->disks);
        HS_TRY(put_one(roll, &one, error));
    }
    return HSTEGO_OK;
}

hstego_status hs_roll_call(hs_roll *roll, hs_error *error)
{
    const hs_find stray = roll->stray;

    if (!hs_roll_is_open(roll))
        return HSTEGO_OK;
    if (stray.count > 0 && stray.fault.kind == HS_MISNUMBERED && roll->size == roll->capacity)
        return fail_too_late(roll, &stray, error);
    HS_TRY(empty_out(roll, error));
    roll->disks = roll->stray.count = 0;
    return stray.count > 0 ? hs_take(roll->taker, &stray, error) : HSTEGO_OK;
}
