#include "text/gather/passage.h"

enum { SURE_BITS = 16, SENTENCE_WORDS = 3, REMARK_MAX = 3 };

static bool are_twins(const hs_find *one, const hs_find *other)
{
    return hs_is_legal(one) && hs_is_legal(other) && one->manner.form == other->manner.form &&
           one->disks == other->disks;
}

/* Whether enough towers of one kind start here to be a note's. */
static bool starts_run(hs_finds finds, size_t index)
{
    const hs_find *const first = &finds.at[index];
    uint64_t towers = 0;

    for (; index < finds.count && are_twins(first, &finds.at[index]); index++) {
        towers += finds.at[index].count;
        if (towers > 1 && towers * first->disks >= SURE_BITS)
            return true;
    }
    return false;
}

size_t hs_passage_end(hs_finds finds, size_t from)
{
    hs_form form = HS_SHAPELESS;
    size_t end = from;

    for (; end < finds.count && !hs_is_prose(&finds.at[end]); end++) {
        const hs_find *const find = &finds.at[end];

        if (find->depth != finds.at[from].depth)
            break;
        if (find->manner.form == form || !starts_run(finds, end))
            continue;
        if (form != HS_SHAPELESS)
            break;
        form = find->manner.form;
    }
    return end;
}

static bool is_move_count(const hs_find *find)
{
    return find->numbering != HS_DOTTED && hs_is_sound(find) && find->disks <= 32 &&
           hs_get_bits(find->data, 0, find->disks) == find->number;
}

hs_passage hs_passage_of(hs_finds finds, size_t from, size_t to, const hs_habit *usual)
{
    const hs_habit own = hs_elect(finds, from, to);
    const bool differs = own.manner.form != usual->manner.form || own.disks != usual->disks;
    hs_passage passage = {.habit = own.sure && differs ? own : *usual};
    uint64_t towers = 0;
    uint64_t numbers = 0;
    uint64_t counts = 0;

    if (own.sure)
        passage.habit.manner = own.manner;
    for (const hs_find *find = finds.at + from; find < finds.at + to; find++) {
        const bool fits = hs_fits(&passage.habit, find);

        passage.has_towers |= fits;
        if (!fits &&
            (find->numbering == HS_NO_NUMBER || hs_likeness_of(&passage.habit, find) == HS_UNLIKE))
            continue;
        towers += find->count;
        numbers += find->numbering != HS_NO_NUMBER;
        counts += find->numbering != HS_NO_NUMBER && is_move_count(find);
    }
    passage.counted = 2 * counts > numbers;
    passage.numbered = 2 * numbers > towers && !passage.counted;
    return passage;
}

static bool is_set_off(const hs_habit *habit, const hs_side *side)
{
    return side->gap == 0 || (habit->spacing > 0 && side->gap > habit->spacing);
}

/* With words on one side only, it may as well be the first or last tower of a joined line. */
static bool is_in_sentence(const hs_habit *habit, hs_finds finds, size_t index,
                           const hs_context *context)
{
    const hs_find *const find = &finds.at[index];
    const hs_side *const before = &context->before;
    const hs_side *const after = &context->after;
    const bool ends_sentence =
        find->stopped && (index + 1 == finds.count || !find[1].stopped || hs_is_prose(&find[1]));

    if (!habit->plain || find->introduced || find->numbering == HS_DOTTED ||
        (before->has_twin && before->words == 0) || (after->has_twin && after->words == 0))
        return false;
    if (before->words > 0 && (after->words > 0 || ends_sentence))
        return true;
    return before->words + after->words >= SENTENCE_WORDS && is_set_off(habit, before) &&
           is_set_off(habit, after);
}

static bool is_remark(const hs_find *find, const hs_context *context)
{
    const hs_tally *const tally = &find->tally;

    return (context->before.has_twin || context->after.has_twin) && tally->numbers <= 1 &&
           tally->digits <= REMARK_MAX && tally->letters <= 1 &&
           (!hs_is_legal(find) || find->manner.form == HS_AS_WORD);
}

static bool is_misfit(const hs_habit *habit, const hs_find *find)
{
    return !hs_fits(habit, find) && hs_likeness_of(habit, find) != HS_UNLIKE;
}

/* A slip can cut a tower into pieces, not all of which look like one. */
static bool is_beside_misfit(const hs_habit *habit, hs_finds finds, size_t index)
{
    const hs_find *const find = &finds.at[index];

    return (index > 0 && find->line_ends == 0 && is_misfit(habit, find - 1)) ||
           (index + 1 < finds.count && find[1].line_ends == 0 && is_misfit(habit, find + 1));
}

static bool is_cut(const hs_habit *habit, const hs_find *find)
{
    const bool square = habit->manner.square;

    return habit->manner.form == HS_AS_LISTS && !hs_is_legal(find) &&
           find->tally.opened[square] != find->tally.closed[square];
}

hs_verdict hs_judge(const hs_passage *passage, hs_finds finds, size_t index)
{
    const hs_habit *const habit = &passage->habit;
    const hs_find *const find = &finds.at[index];
    const hs_context context = hs_context_of(finds, index, habit->manner.form, habit->disks);
    const bool in_prose = hs_touches_prose(&context);

    if (hs_fits(habit, find))
        return in_prose && is_in_sentence(habit, finds, index, &context) ? HS_IS_PROSE
                                                                         : HS_IS_TOWER;

    const hs_likeness likeness = hs_likeness_of(habit, find);
    if (likeness == HS_UNLIKE && !in_prose && is_beside_misfit(habit, finds, index))
        return HS_IS_MISFIT;
    if (likeness == HS_UNLIKE)
        return is_remark(find, &context) ? HS_IS_REMARK : HS_IS_PROSE;
    if (likeness == HS_CLOSE_LIKENESS && !in_prose)
        return HS_IS_MISFIT;
    if (likeness == HS_CLOSE_LIKENESS)
        return is_in_sentence(habit, finds, index, &context) ||
                       (!passage->has_towers && !find->introduced && !passage->numbered)
                   ? HS_IS_PROSE
                   : HS_IS_MISFIT;
    if (in_prose)
        return passage->has_towers && is_cut(habit, find) ? HS_IS_MISFIT : HS_IS_PROSE;
    return passage->has_towers || passage->numbered || !habit->plain ? HS_IS_MISFIT : HS_IS_PROSE;
}

hs_verdict hs_judge_loosely(const hs_passage *passage, hs_finds finds, size_t index)
{
    const hs_find *const find = &finds.at[index];
    const hs_context context = hs_context_of(finds, index, HS_SHAPELESS, 0);
    const hs_verdict verdict = hs_judge(passage, finds, index);

    if (verdict == HS_IS_REMARK || (verdict == HS_IS_PROSE && hs_touches_prose(&context)))
        return verdict;
    if (hs_is_legal(find))
        return HS_IS_TOWER;
    return find->manner.form > HS_AS_PROSE && find->tally.years == 0 ? HS_IS_MISFIT : verdict;
}
