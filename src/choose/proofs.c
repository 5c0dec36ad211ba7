#include "choose/proofs.h"

#include <string.h>

#include "base/memory.h"
#include "choose/group.h"

enum {
    PARTS_MAX = 6,     /* that are tried in any order */
    SHUFFLED_MAX = 48, /* open runs among which that is done */
    SHIFT_MAX = 2      /* places by which lost or doubled towers move the others */
};

enum {
    PAGE_WAYS = HS_TAKE_GUESSES | HS_ONLY_CERTAIN | HS_MIRROR,
    USUAL_WAYS = PAGE_WAYS | HS_IGNORE_NUMBERS | HS_DROP_DAMAGED,
    END_WAYS = HS_DROP_FIRST | HS_DROP_LAST | HS_DROP_DAMAGED
};

/* The readings of some runs that are to be tried: with all of `fixed`, and any of `free`. */
typedef struct attempt {
    hs_ways fixed, free;
    hs_effort effort;
} attempt;

static bool is_in(hs_tower_range range, hs_slot slot)
{
    return slot.tower >= range.first && slot.tower < range.first + range.count;
}

/* How many of the note's towers from `range` are where they were sent, or nearly. */
static size_t count_right(const hs_listed_note *note, hs_tower_range range)
{
    const hs_buffer *const slots = &note->reading.slots;
    size_t right = 0;

    for (size_t i = 0; i < hs_slot_count(slots); i++) {
        const uint64_t value = hs_value_in(&note->reading, i);
        const size_t end = hs_min(i + SHIFT_MAX + 1, hs_listed_towers(note));
        size_t sent = i - hs_min(i, SHIFT_MAX);

        if (!is_in(range, hs_slots_in(slots)[i]) || value == HS_UNKNOWN_TOWER)
            continue;
        while (sent < end && hs_listed_values(note)[sent] != value)
            sent++;
        right += sent < end;
    }
    return right;
}

static size_t count_all_right(const hs_listed_note *note)
{
    return count_right(note, (hs_tower_range){0, HS_NO_TOWER});
}

/* The last tower may be unknown for its filler. */
static bool is_harmed(const hs_listed_note *note)
{
    const size_t towers = hs_listed_towers(note);

    return count_all_right(note) + (hs_listed_values(note)[towers - 1] == HS_UNKNOWN_TOWER) <
           towers;
}

/* The towers of `run` that come after the note's end, if they are enough to be another note. */
static uint32_t count_beyond(const hs_listed_note *note, const hs_found_run *run)
{
    const hs_buffer *const slots = &note->reading.slots;
    const uint32_t end = run->towers.first + run->towers.count;
    uint32_t beyond = 0;

    for (size_t i = hs_listed_towers(note); i < hs_slot_count(slots); i++)
        beyond += is_in(run->towers, hs_slots_in(slots)[i]);
    /* Less than a byte is the note's own filler. */
    if (beyond < HS_TELLING_TOWERS || beyond * (size_t)run->shown.disks < 8)
        return 0;
    return end - beyond > run->towers.first ? beyond : 0;
}

/* Repair also proves a reading with a stranger among its runs, whose towers it takes for slips. */
static bool is_stranger(const hs_listed_note *note, const hs_found_run *run)
{
    const size_t right = count_right(note, run->towers) + count_right(note, run->mirrored);
    size_t sound = 0;

    for (uint32_t i = 0; i < run->towers.count - count_beyond(note, run); i++) {
        const hs_found_tower *const tower =
            hs_found_tower_at(note->reading.found, run->towers.first + i);

        sound += !tower->damaged && tower->certainty == HS_CERTAIN;
    }
    return sound >= HS_TELLING_TOWERS && 3 * right < sound;
}

/* Takes a run of the note out of the open ones, but for the towers that follow the note's end. */
static void close_run(hs_search *self, const hs_found_run *closed)
{
    const uint32_t beyond = closed->shown.pictured ? 0 : count_beyond(&self->best, closed);
    hs_found_run *const end = hs_runs_in(self->open) + hs_run_count(self->open);
    hs_found_run *run = hs_runs_in(self->open);

    while (run->towers.first != closed->towers.first)
        run++;
    if (beyond > 0) {
        run->towers = (hs_tower_range){run->towers.first + run->towers.count - beyond, beyond};
        return;
    }
    memmove(run, run + 1, (size_t)(end - run - 1) * sizeof *run);
    self->open->size -= sizeof *run;
}

static hstego_status keep_best(hs_search *self, hs_error *error)
{
    const hs_found_run *const runs = hs_runs_in(&self->chosen);
    const size_t count = hs_run_count(&self->chosen);
    size_t strangers = 0;

    for (size_t i = 0; i < count; i++)
        strangers += is_stranger(&self->best, &runs[i]);
    for (size_t i = 0; i < count; i++)
        if (strangers == count || !is_stranger(&self->best, &runs[i]))
            close_run(self, &runs[i]);
    return hs_listed_keep(self->notes, &self->best, error);
}

/* One unit of work is about what a short note costs with a few keys. */
static hstego_status judge_chosen(hs_search *self, hs_ways ways, hs_effort effort,
                                  hs_listed_note *note, hs_error *error)
{
    HS_TRY(hs_read_runs(self->found, hs_runs_in(&self->chosen), hs_run_count(&self->chosen), ways,
                        &note->reading, error));

    const size_t cost = 1 + hs_slot_count(&note->reading.slots) / 256 +
                        hs_pair_count(&self->options->keys->candidates) / 128;
    self->work -= hs_min(self->work, cost);
    return hs_judge(self->options, effort, note, error);
}

static const hs_found_run *run_after_chosen(const hs_search *self)
{
    const hs_found_run *const chosen = hs_runs_in(&self->chosen);
    uint32_t last = 0;

    for (size_t i = 0; i < hs_run_count(&self->chosen); i++)
        last = (uint32_t)hs_max(last, chosen[i].towers.first);
    for (size_t i = 0; i < hs_run_count(self->open); i++)
        if (hs_runs_in(self->open)[i].towers.first > last)
            return &hs_runs_in(self->open)[i];
    return NULL;
}

static void prefer_rival(hs_search *self)
{
    const hs_listed_note former = self->best;

    self->best = self->rival;
    self->rival = former;
}

/* Parity alone can hold for the wrong shape of a harmed note, which then looks locked. */
static hstego_status look_closer(hs_search *self, hs_ways ways, hs_error *error)
{
    const hs_ways plainer[] = {ways, 0, HS_IGNORE_NUMBERS};

    for (size_t i = 0;
         i < HS_COUNT(plainer) && self->best.verdict != HS_PROVEN && is_harmed(&self->best); i++) {
        if (i > 0 && plainer[i] == ways)
            continue;
        HS_TRY(judge_chosen(self, plainer[i], HS_THOROUGH, &self->rival, error));
        if (self->rival.verdict == HS_PROVEN)
            prefer_rival(self);
    }
    return HSTEGO_OK;
}

/* Repair can do without a note's end, which may yet be in the next runs. */
static hstego_status extend_best(hs_search *self, hs_ways ways, hs_effort effort, hs_error *error)
{
    while (is_harmed(&self->best)) {
        const hs_found_run *const run = run_after_chosen(self);

        if (run == NULL)
            break;
        HS_TRY(hs_buffer_append(&self->chosen, run, sizeof *run, error));
        HS_TRY(judge_chosen(self, ways, effort, &self->rival, error));
        if (!self->rival.whole || self->rival.verdict != self->best.verdict ||
            count_all_right(&self->rival) <= count_all_right(&self->best)) {
            self->chosen.size -= sizeof *run;
            break;
        }

        prefer_rival(self);
    }
    return HSTEGO_OK;
}

static bool have_one_size(const hs_found_run *runs, size_t count)
{
    const hs_found_run *const last = &runs[count - 1];

    for (const hs_found_run *run = runs; run < last; run++)
        if (run->shown.disks != runs->shown.disks)
            return false;
    return last->shown.disks == runs->shown.disks ||
           (last->towers.count == 1 && last->shown.disks < runs->shown.disks);
}

/* Tries the chosen runs in each of the attempt's ways, the plainest first. */
static hstego_status try_chosen(hs_search *self, attempt how, bool *is_whole, hs_error *error)
{
    const hs_found_run *const runs = hs_runs_in(&self->chosen);
    const size_t count = hs_run_count(&self->chosen);
    const bool may_join = have_one_size(runs, count);
    const hs_ways free = may_join ? how.free & hs_ways_of(self->found, runs, count) : 0;

    *is_whole = false;
    for (hs_ways ways = 0; may_join && ways <= free && self->work > 0; ways++) {
        if (ways & ~free || (ways & HS_TAKE_GUESSES && ways & HS_ONLY_CERTAIN))
            continue;
        HS_TRY(judge_chosen(self, how.fixed | ways, how.effort, &self->best, error));
        *is_whole = self->best.whole;
        if (*is_whole) {
            HS_TRY(look_closer(self, how.fixed | ways, error));
            HS_TRY(extend_best(self, how.fixed | ways, how.effort, error));
            return keep_best(self, error);
        }
    }
    return HSTEGO_OK;
}

static hstego_status try_neighbours(hs_search *self, size_t first, size_t count, attempt how,
                                    bool *is_whole, hs_error *error)
{
    self->chosen.size = 0;
    HS_TRY(hs_buffer_append(&self->chosen, hs_runs_in(self->open) + first,
                            count * sizeof(hs_found_run), error));
    return try_chosen(self, how, is_whole, error);
}

/* The runs that are one note even without a proof. Every note is worth this much. */
static hstego_status try_groups(hs_search *self, attempt how, hs_error *error)
{
    for (size_t first = 0, size = 0; first < hs_run_count(self->open);) {
        bool is_whole = false;

        hs_keyring_allow_salts(self->options->keys);
        HS_TRY(hs_group_size(self->found, hs_runs_in(self->open) + first,
                             hs_run_count(self->open) - first, &size, error));
        HS_TRY(try_neighbours(self, first, size, how, &is_whole, error));
        first += is_whole ? 0 : size;
    }
    return HSTEGO_OK;
}

/* All the open runs, and then each one, each two neighbours, each three, and so on. */
static hstego_status try_in_order(hs_search *self, attempt how, hs_error *error)
{
    bool is_whole = false;

    if (hs_run_count(self->open) > PARTS_MAX)
        HS_TRY(try_neighbours(self, 0, hs_run_count(self->open), how, &is_whole, error));
    for (size_t count = 1; count <= hs_run_count(self->open) && self->work > 0; count++) {
        for (size_t first = 0; first + count <= hs_run_count(self->open); first += !is_whole)
            HS_TRY(try_neighbours(self, first, count, how, &is_whole, error));
    }
    return HSTEGO_OK;
}

/*
 * The digits of `order`, in base PARTS_MAX, choose `count` runs from `first` on. None is chosen
 * unless they are different and `first` is among them.
 */
static hstego_status choose_order(hs_search *self, size_t first, size_t count, size_t order,
                                  hs_error *error)
{
    unsigned used = 0;

    self->chosen.size = 0;
    for (size_t i = 0; i < count; i++, order /= PARTS_MAX) {
        const size_t digit = order % PARTS_MAX;

        if (used & 1U << digit || first + digit >= hs_run_count(self->open))
            break;
        used |= 1U << digit;
        HS_TRY(hs_buffer_append(&self->chosen, hs_runs_in(self->open) + first + digit,
                                sizeof(hs_found_run), error));
    }
    if (hs_run_count(&self->chosen) < count || !(used & 1U))
        self->chosen.size = 0;
    return HSTEGO_OK;
}

static hstego_status try_orders(hs_search *self, size_t first, size_t count, attempt how,
                                bool *is_whole, hs_error *error)
{
    size_t orders = 1;

    for (size_t i = 0; i < count; i++)
        orders *= PARTS_MAX;
    *is_whole = false;
    for (size_t order = 0; order < orders && !*is_whole && self->work > 0; order++) {
        HS_TRY(choose_order(self, first, count, order, error));
        if (self->chosen.size > 0)
            HS_TRY(try_chosen(self, how, is_whole, error));
    }
    return HSTEGO_OK;
}

/* Any few of the runs that stand near each other, in any order. */
static hstego_status try_any_order(hs_search *self, attempt how, hs_error *error)
{
    bool is_whole = false;

    for (size_t count = 2; count <= PARTS_MAX && hs_run_count(self->open) <= SHUFFLED_MAX; count++)
        for (size_t first = 0; first + count <= hs_run_count(self->open); first += !is_whole)
            HS_TRY(try_orders(self, first, count, how, &is_whole, error));
    return HSTEGO_OK;
}

/* The likely and cheap stages come first. Each has its own share of work. */
static const struct {
    hstego_status (*run)(hs_search *self, attempt how, hs_error *error);
    attempt how;
    size_t work;
} stages[] = {
    {try_groups, {0, 0, HS_QUICK}, SIZE_MAX},
    {try_in_order, {0, USUAL_WAYS, HS_QUICK}, 300},
    {try_in_order, {0, USUAL_WAYS, HS_GLANCE}, 3000},
    {try_in_order, {HS_IGNORE_NUMBERS, END_WAYS, HS_GLANCE}, 500},
    {try_any_order, {HS_IGNORE_NUMBERS, HS_DROP_DAMAGED, HS_GLANCE}, 4000},
    {try_any_order, {HS_IGNORE_NUMBERS | HS_TAKE_GUESSES, 0, HS_GLANCE}, 4000},
    {try_any_order, {HS_IGNORE_NUMBERS | HS_MIRROR, 0, HS_GLANCE}, 4000},
};

hstego_status hs_find_proofs(hs_search *search, hs_error *error)
{
    for (size_t i = 0; i < HS_COUNT(stages) && search->open->size > 0; i++) {
        const hs_ways possible =
            hs_ways_of(search->found, hs_runs_in(search->open), hs_run_count(search->open));

        if (stages[i].how.fixed & PAGE_WAYS & ~possible)
            continue;
        search->work = stages[i].work;
        hs_keyring_allow_salts(search->options->keys);
        HS_TRY(stages[i].run(search, stages[i].how, error));
    }
    return HSTEGO_OK;
}

hstego_status hs_search_thoroughly(hs_search *search, size_t count, bool *is_whole, hs_error *error)
{
    const attempt how = {0, HS_IGNORE_NUMBERS | HS_MIRROR, HS_THOROUGH};

    search->work = SIZE_MAX;
    hs_keyring_allow_salts(search->options->keys);
    return try_neighbours(search, 0, count, how, is_whole, error);
}

void hs_search_free(hs_search *search)
{
    hs_listed_free(&search->best);
    hs_listed_free(&search->rival);
    hs_buffer_free(&search->chosen);
}
