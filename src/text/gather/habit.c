#include "text/gather/habit.h"

#include "base/memory.h"
#include "text/read/window.h"

enum {
    CANDIDATES = 32,
    TELLING_DISKS = 16,   /* more make a tower no likelier to be meant */
    UNLIKELY_LETTERS = 6, /* no common word has as many of A, B and C alone */
    LIKELY_VOTES = 32
};

typedef struct candidate {
    hs_form form;
    uint32_t disks;
    uint64_t votes;
} candidate;

/* A damaged tower counts only where nothing better does. */
static uint64_t votes_of_scrap(const hs_find *find)
{
    if (find->manner.form == HS_AS_WORD)
        return find->manner.letters == HS_UPPER || find->tally.peg_letters >= UNLIKELY_LETTERS;
    if (find->manner.form == HS_AS_CELLS)
        return find->fault.kind != HS_NO_SUCH_DISK && find->fault.kind != HS_NOT_A_DISK;
    return find->fault.kind != HS_PEG_COUNT || find->fault.value > 1;
}

static uint64_t votes_of(hs_finds finds, size_t index)
{
    const hs_find *const find = &finds.at[index];
    const hs_form form = find->manner.form;

    if (form <= HS_AS_PROSE || (find->disks == 0 && find->fault.kind != HS_NO_DISKS))
        return 0;
    const hs_context context = hs_context_of(finds, index, form, find->disks);
    const bool common = form == HS_AS_WORD || form == HS_AS_CELLS;
    const uint64_t worth = hs_max(hs_min(find->disks, TELLING_DISKS), 3) - 2;

    if (!hs_touches_prose(&context) || (hs_is_legal(find) && find->disks >= 8))
        return hs_is_legal(find) ? find->count * worth * (common ? 8 : 32) : votes_of_scrap(find);
    if (!hs_is_legal(find) ||
        (common && find->disks < (find->introduced ? HS_PEGS + 1 : UNLIKELY_LETTERS)))
        return 0;
    return worth * (common ? 4 : 16);
}

/* If there are too many, the weakest gives way. */
static void vote(candidate *candidates, const hs_find *find, uint64_t votes)
{
    candidate *weakest = candidates;

    for (candidate *one = candidates; one < candidates + CANDIDATES; one++) {
        if (one->form == find->manner.form && one->disks == find->disks) {
            one->votes += votes;
            return;
        }
        weakest = one->votes < weakest->votes ? one : weakest;
    }
    if (votes > weakest->votes)
        *weakest = (candidate){find->manner.form, find->disks, votes};
}

static candidate count_votes(hs_finds finds, size_t from, size_t to)
{
    candidate candidates[CANDIDATES] = {0};
    candidate best = {0};

    for (size_t i = from; i < to; i++) {
        const uint64_t votes = votes_of(finds, i);

        if (votes > 0)
            vote(candidates, &finds.at[i], votes);
    }
    for (const candidate *one = candidates; one < candidates + CANDIDATES; one++)
        if (one->votes > best.votes || (one->votes == best.votes && one->disks > best.disks))
            best = *one;
    return best;
}

hs_habit hs_elect(hs_finds finds, size_t from, size_t to)
{
    const candidate winner = count_votes(finds, from, to);
    hs_habit habit = {.manner.form = winner.form, .disks = winner.disks};
    int64_t rise = 0;
    int64_t square = 0;
    int64_t compact = 0;
    uint64_t towers = 0;

    for (size_t i = from; i < to && winner.votes > 0; i++) {
        const hs_find *const find = &finds.at[i];

        if (find->manner.form != winner.form || find->disks != winner.disks)
            continue;
        const hs_context context = hs_context_of(finds, i, winner.form, winner.disks);
        const bool plain = !hs_touches_prose(&context);

        rise += find->manner.rise;
        square += find->manner.square ? 1 : -1;
        compact += find->manner.compact ? 1 : -1;
        habit.manner.letters |= find->manner.letters;
        habit.plain |= hs_is_legal(find) && (plain || find->introduced);
        towers +=
            hs_is_legal(find) && (plain || winner.disks >= UNLIKELY_LETTERS) ? find->count : 0;
        if (plain && i > from && hs_fits(&habit, find - 1))
            habit.spacing = (uint32_t)hs_max(habit.spacing, hs_max(find->line_ends, 1));
    }
    /* One pair of disks the other way round is more likely a slip than a habit. */
    habit.manner.rise = rise > 1 ? 1 : -1;
    habit.manner.square = square >= 0;
    habit.manner.compact = compact >= 0;
    habit.sure = hs_are_sure(towers, habit.disks);
    habit.likely = habit.sure || (winner.votes >= LIKELY_VOTES && habit.disks > HS_PEGS);
    return habit;
}

/* Whether it is known by its disks, and not by its tally. "[3, 2, 1]" is three cells, or a list. */
static bool is_known(const hs_habit *habit, const hs_find *find)
{
    return hs_is_legal(find) &&
           (find->manner.form != HS_AS_CELLS || habit->manner.form == HS_AS_CELLS);
}

uint32_t hs_weight(const hs_habit *habit, const hs_find *find)
{
    const hs_tally *const tally = &find->tally;

    if (is_known(habit, find) || find->manner.form >= HS_AS_WORD)
        return find->disks;
    if (habit->manner.form == HS_AS_WORD)
        return tally->letters + tally->digits;
    return habit->manner.compact ? tally->digits : tally->numbers;
}

static hs_likeness likeness_to_word(const hs_habit *habit, const hs_find *find)
{
    const uint32_t size = hs_weight(habit, find);
    const uint32_t pegs = find->tally.peg_letters;
    const bool heavy = 2 * size > habit->disks || pegs >= UNLIKELY_LETTERS;
    const bool same_case = (find->manner.letters & habit->manner.letters) != 0;

    if (2 * pegs < size || pegs == 0)
        return HS_UNLIKE;
    if (heavy && pegs + 1 + size / 8 >= size && (same_case || pegs >= UNLIKELY_LETTERS))
        return HS_CLOSE_LIKENESS;
    return same_case && (heavy || pegs == size) ? HS_FAINT : HS_UNLIKE;
}

/* How many different disks of the habit's the find names. */
static uint32_t disks_named(const hs_habit *habit, const hs_find *find)
{
    const hs_tally *const tally = &find->tally;
    const uint64_t named = habit->manner.compact ? tally->small_digits : tally->small_numbers;
    uint32_t count = 0;

    if (is_known(habit, find) || (habit->disks > 64 && tally->years == 0))
        return hs_weight(habit, find);
    for (uint32_t i = 0; i < habit->disks && i < 64; i++)
        count += (named >> i & 1) != 0;
    return count;
}

typedef enum framing { UNFRAMED, PARTLY_FRAMED, FRAMED } framing;

/* How much of the habit's punctuation a scrap has. */
static framing framing_of(const hs_habit *habit, const hs_find *find)
{
    const hs_tally *const tally = &find->tally;
    const uint32_t opened = tally->opened[habit->manner.square];
    const uint32_t closed = tally->closed[habit->manner.square];
    const uint32_t weight = hs_weight(habit, find);

    switch (habit->manner.form) {
    case HS_AS_LISTS:
        return opened + closed >= 2 * HS_PEGS - 1 || (opened > 1 && weight == 0) ? FRAMED
               : opened + closed > 0                                             ? PARTLY_FRAMED
                                                                                 : UNFRAMED;
    case HS_AS_LABELS:
        if (tally->labels > 1 || (tally->labels > 0 && tally->opened[false] > 0))
            return FRAMED;
        return tally->labels > 0 || tally->closed[false] > tally->opened[false] ? PARTLY_FRAMED
                                                                                : UNFRAMED;
    case HS_AS_CELLS:
        return tally->dividers > 1 && tally->years == 0 && weight + 1 >= habit->disks &&
                       weight <= habit->disks + 1
                   ? FRAMED
                   : PARTLY_FRAMED;
    default:
        return tally->years == 0 ? PARTLY_FRAMED : UNFRAMED;
    }
}

bool hs_number_may_be_disks(const hs_habit *habit, const hs_find *find)
{
    const hs_form form = habit->manner.form;
    const bool in_parentheses =
        form == HS_AS_LABELS || (form == HS_AS_LISTS && !habit->manner.square);

    return (find->numbering == HS_BARE_NUMBER ||
            (find->numbering == HS_PAREN_NUMBER && in_parentheses)) &&
           form != HS_AS_WORD && (find->number <= habit->disks || habit->manner.compact);
}

hs_likeness hs_likeness_of(const hs_habit *habit, const hs_find *find)
{
    const hs_form form = find->manner.form;
    const bool same_form = form == habit->manner.form;

    if (form == HS_AS_PROSE || habit->manner.form == HS_SHAPELESS)
        return HS_UNLIKE;
    if (find->fault.kind == HS_UNCLOSED || (same_form && form == HS_AS_DRAWING))
        return same_form ? HS_CLOSE_LIKENESS : HS_UNLIKE;
    if (habit->manner.form == HS_AS_WORD || form == HS_AS_WORD)
        return habit->manner.form == HS_AS_WORD ? likeness_to_word(habit, find) : HS_UNLIKE;

    const uint32_t named = disks_named(habit, find);
    const bool heavy = 2 * named > habit->disks;
    const framing frame =
        is_known(habit, find) ? (same_form ? FRAMED : UNFRAMED) : framing_of(habit, find);
    if (find->fault.kind == HS_NO_DISKS && hs_number_may_be_disks(habit, find))
        return HS_FAINT;
    if (frame != UNFRAMED && (heavy || (is_known(habit, find) && named >= 8)) &&
        (habit->manner.form != HS_AS_CELLS || same_form || find->tally.dividers > 0))
        return HS_CLOSE_LIKENESS;
    if (frame == FRAMED || (frame == PARTLY_FRAMED && named > 0 &&
                            2 * named >= hs_weight(habit, find) && find->tally.years == 0))
        return HS_FAINT;
    /* A line of nearly all the disks is no chance, however it is set out. */
    return named >= 5 && 4 * named >= 3 * habit->disks && named <= habit->disks ? HS_FAINT
                                                                                : HS_UNLIKE;
}
