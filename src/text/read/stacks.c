#include "text/read/stacks.h"

#include "base/memory.h"
#include "text/notation.h"

enum { NO_PEG = HS_PEGS };

/* Goes through the disks of all three lists. */
typedef struct walk {
    const hs_peg_lists *stacks;
    bool by_digits; /* "43" is two disks */
    uint8_t peg;
    const char *at;
    uint32_t disk;
} walk;

static walk start_walk(const hs_peg_lists *stacks, bool by_digits)
{
    return (walk){stacks, by_digits, HS_PEG_A, stacks->lists[HS_PEG_A].start, 0};
}

static bool next_disk(walk *self)
{
    const hs_stretch *const lists = self->stacks->lists;

    for (;; self->at = lists[++self->peg].start) {
        for (; self->at != NULL && self->at != lists[self->peg].end; self->at++) {
            if (!hs_at_digit(self->at))
                continue;
            self->disk =
                self->by_digits ? (uint32_t)(*self->at++ - '0') : hs_take_numeral(&self->at);
            return true;
        }
        if (self->peg == HS_PEG_C)
            return false;
    }
}

/* How many of the disks make up the tower, when they are read in one way. */
typedef struct extent {
    bool by_digits;
    bool adds_up; /* they have the largest and the sum of the disks from 1 to `count` */
    uint32_t count, largest;
    const char *end;
} extent;

/* All of them up to `most`, but that an open list ends where the disks last add up. */
static extent measure(const hs_peg_lists *stacks, bool by_digits, uint32_t most)
{
    const hs_stretch *const lists = stacks->lists;
    const uint8_t last_peg = lists[HS_PEG_C].start != NULL   ? HS_PEG_C
                             : lists[HS_PEG_B].start != NULL ? HS_PEG_B
                                                             : HS_PEG_A;
    extent all = {.by_digits = by_digits};
    extent whole = all;
    uint64_t sum = 0;

    for (walk disks = start_walk(stacks, by_digits); next_disk(&disks);) {
        const bool may_end = stacks->open_ended && disks.peg == last_peg;

        if (may_end && all.adds_up && all.count <= most && !hs_at_digit(all.end))
            whole = all;
        all.count++;
        all.largest = disks.disk > all.largest ? disks.disk : all.largest;
        all.end = disks.at;
        sum += disks.disk;
        all.adds_up = all.largest == all.count && 2 * sum == (uint64_t)all.count * (all.count + 1);
    }
    return (all.adds_up && all.count <= most) || !whole.adds_up ? all : whole;
}

static extent best_extent(const hs_peg_lists *stacks, uint32_t most)
{
    const extent numbers = measure(stacks, false, most);
    const extent digits =
        numbers.count <= HS_ONE_DIGIT_DISKS + 1 ? measure(stacks, true, most) : numbers;

    if (numbers.adds_up != digits.adds_up)
        return numbers.adds_up ? numbers : digits;
    /* If it is damaged, the fault is named as the likelier reading has it. */
    return digits.count > numbers.count && digits.count <= HS_ONE_DIGIT_DISKS + 1 ? digits
                                                                                  : numbers;
}

static hs_fault place_disks(const hs_peg_lists *stacks, extent size, hs_text_tower *tower)
{
    uint8_t *const pegs = memset(tower->pegs, NO_PEG, size.largest);
    walk disks = start_walk(stacks, size.by_digits);
    walk below = {.peg = NO_PEG};
    uint32_t on_smaller = 0;
    bool on_larger = false;

    for (uint32_t i = 0; i < size.count && next_disk(&disks); i++, below = disks) {
        if (disks.disk == 0)
            return (hs_fault){HS_NO_SUCH_DISK, 0};
        if (pegs[size.largest - disks.disk] != NO_PEG)
            return (hs_fault){HS_DISK_TWICE, disks.disk};
        pegs[size.largest - disks.disk] = disks.peg;
        on_larger |= below.peg == disks.peg && below.disk > disks.disk;
        if (below.peg == disks.peg && below.disk < disks.disk && on_smaller == 0)
            on_smaller = disks.disk;
    }

    const uint8_t *const missing = memchr(pegs, NO_PEG, size.largest);
    if (missing != NULL)
        return (hs_fault){HS_DISK_MISSING, size.largest - (uint32_t)(missing - pegs)};
    /* Digits that are run together can't be from the top, or a date such as 4/15/23 would be. */
    tower->top_first = on_smaller != 0 && !on_larger && !size.by_digits;
    return (hs_fault){on_smaller != 0 && !tower->top_first ? HS_DISK_ON_SMALLER : HS_NO_FAULT,
                      on_smaller};
}

static extent read_up_to(const hs_peg_lists *stacks, uint32_t most, hs_text_tower *tower)
{
    const extent size = best_extent(stacks, most);
    /* Past this, a number is surely no disk. It also keeps the work in step with the text. */
    const size_t largest = hs_min(2 * (size_t)size.count + HS_ONE_DIGIT_DISKS, HSTEGO_MAX_DISKS);

    tower->disks = (uint32_t)hs_min(size.count, HSTEGO_MAX_DISKS);
    tower->top_first = false;
    if (size.adds_up && size.count > HSTEGO_MAX_DISKS)
        *tower =
            (hs_text_tower){.disks = size.count, .pegs = tower->pegs}; /* for hs_find to refuse */
    else if (size.count == 0)
        tower->fault = (hs_fault){HS_NO_DISKS, 0};
    else if (size.largest > largest)
        tower->fault = (hs_fault){HS_NO_SUCH_DISK, 0};
    else
        tower->fault = place_disks(stacks, size, tower);
    return size;
}

const char *hs_read_stacks(const hs_peg_lists *stacks, hs_text_tower *tower)
{
    const extent size = read_up_to(stacks, UINT32_MAX, tower);

    /* After eight disks, the number of tower 9 adds up too. */
    if (stacks->open_ended && size.adds_up && !hs_is_legal(tower))
        return read_up_to(stacks, size.count - 1, tower).end;
    return size.end;
}
