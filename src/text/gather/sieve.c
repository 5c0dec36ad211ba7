#include "text/gather/sieve.h"

#include <string.h>

#include "base/memory.h"

/* Finds that stay in the hold on each side of a cut, as context. */
enum { MARGIN = 16 };

static hs_finds held(const hs_sieve *sieve)
{
    return (hs_finds){sieve->finds, sieve->count};
}

/* Whether the next number follows on this one. One alone may be a slip, as "1." for "12." is. */
static bool counts_on(const hs_sieve *sieve, size_t index)
{
    const size_t limit = hs_min(sieve->count, index + MARGIN);
    size_t next = index + 1;

    while (next < limit && sieve->finds[next].numbering == HS_NO_NUMBER)
        next++;
    return next < limit && sieve->finds[next].number == sieve->finds[index].number + 1;
}

/* Whether the numbers start again here, with other towers than before. */
static bool restarts(const hs_sieve *sieve, size_t index)
{
    const hs_roll *const roll = &sieve->roll;

    for (const hs_find *find = &sieve->finds[index]; find < sieve->finds + sieve->count; find++) {
        if (hs_is_prose(find) || hs_roll_is_first(roll, find) != (find == &sieve->finds[index]))
            break;
        if (hs_roll_contradicts(roll, find))
            return counts_on(sieve, index);
    }
    return false;
}

static hs_wake wake_of(const hs_sieve *sieve, size_t index)
{
    const hs_habit *const habit = &sieve->passage.habit;
    const hs_find *const find = &sieve->finds[index];
    const hs_context context = hs_context_of(held(sieve), index, habit->manner.form, habit->disks);
    const bool alone = (!context.before.has_twin || context.before.words > 0) &&
                       (!context.after.has_twin || context.after.words > 0);

    return (hs_wake){.depth = find->depth,
                     .margin = alone ? context.before.hash : 0,
                     .number = find->numbering != HS_NO_NUMBER ? find->number : 0};
}

/* The same words before each tower, such as a name in a chat, are no prose between them. */
static bool goes_on(const hs_wake *last, const hs_wake *next)
{
    return next->depth == last->depth &&
           (!last->parted ||
            (last->margin != 0 && last->margin == next->margin && last->prose_lines <= 1));
}

static bool starts_from_zero(const hs_sieve *sieve, size_t index)
{
    const hs_find *const find = &sieve->finds[index];

    return find->numbering != HS_NO_NUMBER && find->number == 0 &&
           (index + 1 == sieve->count || counts_on(sieve, index));
}

/* In a chat each tower is a passage, so the first may learn of the numbers only from the second. */
static bool lost_first_number(const hs_sieve *sieve, size_t index)
{
    const hs_habit *const habit = &sieve->passage.habit;

    if (sieve->notes.open)
        return false;
    const size_t below = hs_neighbour(held(sieve), index, true, habit->manner.form, habit->disks);
    return below < sieve->count && below > index + 1 &&
           sieve->finds[below].numbering == HS_DOTTED && sieve->finds[below].number == 2;
}

static hstego_status end_note(hs_sieve *sieve, hs_error *error)
{
    HS_TRY(hs_roll_call(&sieve->roll, error));
    return hs_notes_end(&sieve->notes, error);
}

static hstego_status pass_on(hs_sieve *sieve, size_t index, const hs_find *find, hs_error *error)
{
    const hs_passage *const passage = &sieve->passage;
    const uint32_t disks = passage->habit.disks;
    const hs_wake wake = wake_of(sieve, index);
    const bool unbroken = goes_on(&sieve->wake, &wake);
    const bool was_numbered = hs_roll_is_open(&sieve->roll);
    const bool numbered = !sieve->loose && (passage->numbered ||
                                            (was_numbered && (unbroken || !passage->has_towers)) ||
                                            lost_first_number(sieve, index));
    const bool same_note = sieve->notes.open && sieve->notes.current.disks == disks &&
                           numbered == was_numbered &&
                           (numbered ? !restarts(sieve, index) : unbroken);

    sieve->wake = wake;
    if (!same_note) {
        HS_TRY(end_note(sieve, error));
        hs_notes_begin(&sieve->notes, disks, numbered || find->depth > 0);
        if (numbered)
            HS_TRY(
                hs_roll_open(&sieve->roll, disks, starts_from_zero(sieve, index) ? 0 : 1, error));
    }
    sieve->bits += (uint64_t)find->count * (hs_is_legal(find) ? find->disks : disks);
    return numbered ? hs_roll_put(&sieve->roll, find, error)
                    : hs_notes_take(&sieve->notes, find, error);
}

/* Whether the tower's line has one more list, and nothing else. */
static bool has_fourth_peg(const hs_sieve *sieve, size_t index)
{
    const hs_find *const find = &sieve->finds[index];
    const hs_find *const next = find + 1;
    const bool square = find->manner.square;

    return find->manner.form == HS_AS_LISTS && find->line_ends > 0 && index + 1 < sieve->count &&
           next->line_ends == 0 && !hs_is_legal(next) && !hs_is_prose(next) &&
           next->tally.letters == 0 && next->numbering == HS_NO_NUMBER &&
           next->tally.opened[square] == 1 && next->tally.closed[square] > 0 &&
           (index + 2 == sieve->count ||
            (next[1].line_ends > 0 && (hs_is_legal(next + 1) || hs_is_prose(next + 1))));
}

static hstego_status pass_tower(hs_sieve *sieve, size_t index, hs_error *error)
{
    const hs_passage *const passage = &sieve->passage;
    const hs_find *const find = &sieve->finds[index];
    hs_find damaged = hs_damaged(find, (hs_fault){HS_DISK_ON_SMALLER, find->manner.larger});

    if ((int64_t)find->manner.rise * passage->habit.manner.rise < 0)
        return pass_on(sieve, index, &damaged, error);
    if (has_fourth_peg(sieve, index)) {
        damaged.fault = (hs_fault){HS_FOURTH_PEG, 0};
        HS_TRY(pass_on(sieve, index, &damaged, error));
        sieve->wake.debris = 1;
        return HSTEGO_OK;
    }
    if (find->numbering == HS_NO_NUMBER || passage->numbered || passage->ignores_numbers ||
        sieve->loose || sieve->wake.debris > 0)
        return pass_on(sieve, index, find, error);
    /* Among towers without numbers, one is either a heading or what is left of a tower. */
    damaged.fault = (hs_fault){HS_CUT_OFF, 0};
    damaged.line -= find->numbered_above;
    if (hs_number_may_be_disks(&passage->habit, find))
        HS_TRY(pass_on(sieve, index, &damaged, error));
    else
        sieve->wake.parted = true;
    return pass_on(sieve, index, find, error);
}

/* Whether the find is more of a damaged tower, of which `debris` disks have been seen. */
static bool completes(const hs_sieve *sieve, size_t index, uint32_t debris)
{
    const hs_habit *const habit = &sieve->passage.habit;
    const hs_find *const find = &sieve->finds[index];

    return debris > 0 && index < sieve->count && hs_is_debris(habit, find) &&
           find->numbering != HS_DOTTED &&
           (uint64_t)debris + hs_weight(habit, find) <= habit->disks + 1 + habit->disks / 16;
}

static hs_fault fault_of(const hs_habit *habit, const hs_find *find)
{
    const bool same_form = find->manner.form == habit->manner.form;

    if (same_form)
        return hs_is_legal(find) ? (hs_fault){HS_WRONG_SIZE, find->disks} : find->fault;
    if (hs_is_legal(find) && find->disks == habit->disks)
        return (hs_fault){HS_OTHER_NOTATION, 0};
    if (find->fault.kind == HS_NO_DISKS)
        return find->fault;
    return (hs_fault){habit->manner.form == HS_AS_DRAWING ? HS_COLUMNS_LOST : HS_GARBLED, 0};
}

static bool is_short(const hs_habit *habit, const hs_find *find)
{
    return hs_is_legal(find) && find->manner.form == habit->manner.form &&
           find->disks < habit->disks;
}

/* Repair needs the towers after it in their places, so it must count as as many as it spoils. */
static hstego_status pass_misfit(hs_sieve *sieve, size_t index, hs_error *error)
{
    const hs_habit *const habit = &sieve->passage.habit;
    const hs_find *const find = &sieve->finds[index];
    const uint32_t disks = (uint32_t)hs_max(habit->disks, 1);
    const uint32_t weight = (uint32_t)hs_max(hs_weight(habit, find), 1);
    const bool has_more = completes(sieve, index + 1, weight) && find[1].line_ends <= 1 &&
                          hs_judge(&sieve->passage, held(sieve), index + 1) == HS_IS_MISFIT;
    hs_find damaged = hs_damaged(find, fault_of(habit, find));

    if (is_short(habit, find) && !has_more)
        return pass_tower(sieve, index, error);
    HS_TRY(pass_on(sieve, index, &damaged, error));
    damaged.numbering = HS_NO_NUMBER;
    for (uint32_t more = (weight + disks / 4) / disks; more > 1 && disks > HS_PEGS; more--)
        HS_TRY(pass_on(sieve, index, &damaged, error));
    sieve->wake.debris = weight;
    return HSTEGO_OK;
}

/* Whether it is "???" or a word of the towers' length, on a line between two of them. */
static bool stands_in(const hs_sieve *sieve, size_t index)
{
    const hs_habit *const habit = &sieve->passage.habit;
    const hs_find *const find = &sieve->finds[index];
    const hs_tally *const tally = &find->tally;

    if (index == 0 || index + 1 == sieve->count || find->line_ends == 0 || find[1].line_ends == 0 ||
        !hs_fits(habit, find - 1) || !hs_fits(habit, find + 1) || sieve->passage.numbered)
        return false;
    if (tally->letters == 0)
        return tally->numbers == 0;
    return habit->manner.form == HS_AS_WORD && tally->words == 1 &&
           tally->letters == habit->disks && !find->stopped;
}

/* What looks like prose is still a tower if the numbers or the bytes call for one there. */
static bool is_called_for(const hs_sieve *sieve, const hs_find *find)
{
    const hs_wake *const wake = &sieve->wake;

    if (is_short(&sieve->passage.habit, find) && find->numbering == HS_DOTTED &&
        (find->manner.letters & ~sieve->passage.habit.manner.letters) == 0)
        return true;
    if (is_short(&sieve->passage.habit, find) && (sieve->bits + find->disks) % 8 == 0)
        return sieve->bits > 0 && (!wake->parted || find->line_ends > 0 || find->introduced);
    return !wake->parted && wake->number > 0 && find->numbering != HS_NO_NUMBER &&
           find->number == wake->number + 1 && find->tally.words <= 1;
}

static hstego_status sift_find(hs_sieve *sieve, size_t index, hs_error *error)
{
    const hs_find *const find = &sieve->finds[index];
    hs_wake *const wake = &sieve->wake;

    if (!sieve->loose && completes(sieve, index, wake->debris)) {
        wake->debris += hs_weight(&sieve->passage.habit, find);
        return HSTEGO_OK;
    }
    const hs_verdict verdict = hs_is_prose(find) ? HS_IS_PROSE
                               : sieve->loose
                                   ? hs_judge_loosely(&sieve->passage, held(sieve), index)
                                   : hs_judge(&sieve->passage, held(sieve), index);
    if (verdict == HS_IS_TOWER)
        return pass_tower(sieve, index, error);
    if (verdict == HS_IS_MISFIT ||
        (!sieve->loose && (is_called_for(sieve, find) || stands_in(sieve, index))))
        return pass_misfit(sieve, index, error);
    if (verdict == HS_IS_PROSE) {
        wake->parted = true;
        wake->prose_lines += find->line_ends > 0 && wake->prose_lines < 2;
        wake->debris = 0;
    }
    return HSTEGO_OK;
}

/* Sifts up to `limit`. A passage that may go on past it waits, unless it fills the hold. */
static hstego_status sift(hs_sieve *sieve, size_t limit, hs_error *error)
{
    const hs_finds finds = held(sieve);

    if (!sieve->usual.sure && sieve->notes.count == 0 && !sieve->notes.open) {
        const hs_habit elected = hs_elect(finds, 0, finds.count);

        /* While more may come, a chance likeness must not make prose into towers. */
        sieve->usual = elected.likely || limit == finds.count ? elected : (hs_habit){0};
    }
    for (const size_t first = sieve->sifted; sieve->sifted < limit;) {
        const size_t from = sieve->sifted;
        const size_t end = hs_max(hs_passage_end(finds, from), from + 1);

        if (end > limit && from > first && from > limit / 2)
            break;
        if (!sieve->in_passage && !hs_is_prose(&finds.at[from]))
            sieve->passage = hs_passage_of(finds, from, end, &sieve->usual);
        for (; sieve->sifted < hs_min(end, limit); sieve->sifted++)
            HS_TRY(sift_find(sieve, sieve->sifted, error));
        sieve->in_passage = end > limit;
    }
    return HSTEGO_OK;
}

static void hold(hs_sieve *sieve, hs_find find)
{
    const size_t size = hs_data_size(&find);

    if (size > 0)
        find.data = memmove(sieve->data + sieve->used, find.data, size);
    sieve->used += size;
    sieve->finds[sieve->count++] = find;
}

static hstego_status make_room(hs_sieve *sieve, hs_error *error)
{
    const size_t count = sieve->count;
    const size_t margin = hs_min(MARGIN, count / 8);

    HS_TRY(sift(sieve, count - margin, error));
    const size_t dropped = sieve->sifted - hs_min(sieve->sifted, margin);
    sieve->sifted -= dropped;
    sieve->count = sieve->used = 0;
    for (size_t i = dropped; i < count; i++)
        hold(sieve, sieve->finds[i]);
    return HSTEGO_OK;
}

static hstego_status take(void *context, const hs_find *find, hs_error *error)
{
    hs_sieve *const sieve = context;

    if (find->fault.kind == HS_TOO_MANY_DISKS) {
        const hs_place place = hs_place_of(&sieve->notes.outlet, find);

        return hs_fail_at(error, HSTEGO_LIMIT, &place, "a tower has at most 65,536 disks");
    }
    while (sieve->count == HS_HELD_FINDS || sieve->used >= HS_HELD_BYTES)
        HS_TRY(make_room(sieve, error));
    hold(sieve, *find);
    return HSTEGO_OK;
}

hs_taker hs_sieve_open(hs_sieve *sieve, const hs_source *sources, const hs_reading *reading,
                       hs_tower_sink *sink)
{
    sieve->loose = reading->loose;
    sieve->roll.taker = hs_notes_open(&sieve->notes, sources, reading, sink);
    sieve->roll.outlet = &sieve->notes.outlet;
    return (hs_taker){take, sieve};
}

hstego_status hs_sieve_finish(hs_sieve *sieve, hs_error *error)
{
    HS_TRY(sift(sieve, sieve->count, error));
    HS_TRY(end_note(sieve, error));
    return hs_notes_finish(&sieve->notes, error);
}

void hs_sieve_close(hs_sieve *sieve)
{
    hs_roll_free(&sieve->roll);
    hs_notes_free(&sieve->notes);
}
