#include "choose/slots.h"

#include "base/memory.h"

enum { NUMBER_MAX = 1 << 18 }; /* A larger one is a date or the like. */
enum { LONGEST_STEP = 3 };

typedef struct sorter {
    const hs_found *found;
    const hs_slot *written;
    size_t count;
    size_t first, last; /* the numbers that are believed */
    bool *named;        /* for each number: whether a tower has it */
    hs_slot *row;       /* for each number */
} sorter;

static uint32_t number_at(const sorter *self, size_t index)
{
    return index < self->count ? hs_found_tower_at(self->found, self->written[index].tower)->number
                               : HS_NO_NUMBER;
}

/*
 * Counts the numbers that are one more than the one before. Those that are a little more are
 * believed however high they are, and others only a little past the count of towers, for the few
 * that may be lost.
 */
static size_t count_steps(sorter *self)
{
    size_t steps = 0;

    self->last = self->count + self->count / 4 + 2;
    for (size_t i = 1; i < self->count; i++) {
        const uint32_t number = number_at(self, i), before = number_at(self, i - 1);

        if (number > before && number - before <= LONGEST_STEP && number <= NUMBER_MAX) {
            self->last = hs_max(self->last, number);
            steps += number - before == 1;
        }
    }
    return steps;
}

static size_t count_named(const sorter *self)
{
    size_t different = 0;

    for (size_t i = 0; i < self->count; i++) {
        const uint32_t number = number_at(self, i);

        if (number <= self->last && !self->named[number]) {
            self->named[number] = true;
            different++;
        }
    }
    return different;
}

/*
 * A tower goes where its number says. It takes the free place `next` instead if it has no number
 * that is believed, or if the following tower's shows that its own is a slip.
 */
static size_t place_of(const sorter *self, size_t index, size_t next)
{
    const uint32_t own = number_at(self, index);
    const bool is_slip =
        own > self->last || own < self->first || number_at(self, index + 1) == next + 1;

    return is_slip && !self->named[next] ? next : own;
}

/* Of two towers for one place, the surer is kept. Returns whether they dispute it. */
static bool fill(const hs_found *found, hs_slot *slot, uint32_t index)
{
    const hs_found_tower *const tower = hs_found_tower_at(found, index);
    const hs_found_tower *const kept =
        slot->tower == HS_NO_TOWER ? NULL : hs_found_tower_at(found, slot->tower);

    if (kept == NULL || (!tower->damaged && (kept->damaged || tower->certainty > kept->certainty)))
        slot->tower = index & HS_NO_TOWER;
    else if (!tower->damaged && tower->certainty == kept->certainty)
        slot->disputed |= hs_found_value(found, tower) != hs_found_value(found, kept);
    return slot->disputed;
}

/* Returns the number after the last that is in use. */
static size_t sort(const sorter *self, hs_numbering *numbering)
{
    size_t end = self->first;

    for (size_t i = 0, next = self->first; i < self->count; i++) {
        const uint32_t index = self->written[i].tower;
        const hs_found_tower *const tower = hs_found_tower_at(self->found, index);
        const size_t place = place_of(self, i, next);
        const bool is_placed = place == next || (place >= self->first && place <= self->last);
        const bool fits =
            is_placed ? tower->number == place || tower->number == HS_NO_NUMBER : tower->damaged;

        if (!fits && numbering->misnumbered == HS_NO_TOWER)
            numbering->misnumbered = index;
        if (is_placed) {
            numbering->disputed |= fill(self->found, &self->row[place], index);
            next = place + 1;
            end = hs_max(end, next);
        }
    }
    return end;
}

static hstego_status sort_if_numbered(sorter *self, size_t steps, size_t room, hs_buffer *slots,
                                      uint32_t total, hs_numbering *numbering, hs_error *error)
{
    const size_t different = count_named(self);
    const bool counts_up = steps > 0 && 3 * steps >= self->count;
    const bool fills_places = different > 1 && 2 * different > self->count;

    if (!counts_up && !fills_places && total == 0)
        return HSTEGO_OK;
    numbering->followed = true;
    for (size_t i = 0; i < room; i++)
        self->row[i].tower = HS_NO_TOWER;

    const size_t first = self->first = number_at(self, 0) == 0 && self->named[1] ? 0 : 1;
    const size_t end = hs_max(sort(self, numbering), first + total);
    slots->size = 0;
    return hs_buffer_append(slots, self->row + first, (end - first) * sizeof(hs_slot), error);
}

hstego_status hs_follow_numbers(const hs_found *found, hs_buffer *slots, uint32_t total,
                                hs_numbering *numbering, hs_error *error)
{
    sorter self = {found, hs_slots_in(slots), .count = hs_slot_count(slots)};
    const size_t steps = count_steps(&self);

    self.last = hs_max(self.last, total);

    /* Towers whose numbers are not believed may go on past the last that is. */
    const size_t room = self.last + self.count + 2;
    self.named = hs_alloc(room, sizeof *self.named);
    self.row = hs_alloc(room, sizeof *self.row);
    const hstego_status status =
        self.named == NULL || self.row == NULL
            ? hs_fail_memory(error)
            : sort_if_numbered(&self, steps, room, slots, total, numbering, error);
    hs_free(self.named);
    hs_free(self.row);
    return status;
}
