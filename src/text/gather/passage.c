#include "text/gather/passage.h"

#include <string.h>

enum { SENTENCE_WORDS = 3, REMARK_MAX = 3, RUN_REACH = 6 };

static bool are_twins(const hs_find *one, const hs_find *other)
{
    return hs_is_legal(one) && hs_is_position(other, one->manner.form, one->disks);
}

/* Whether enough towers of one kind start here to be a note's. */
static bool starts_run(hs_finds finds, size_t index)
{
    const hs_find *const first = &finds.at[index];
    uint64_t towers = 0;

    for (; index < finds.count && are_twins(first, &finds.at[index]); index++) {
        towers += finds.at[index].count;
        if (hs_are_sure(towers, first->disks))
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

/* A few towers that stand by themselves are a note too, if they have the usual notation. */
static bool is_small_note(hs_finds finds, size_t from, size_t to, const hs_habit *own,
                          const hs_habit *usual)
{
    const hs_find *const first = &finds.at[from];

    if (own->manner.form != usual->manner.form || own->disks <= HS_PEGS || first->line_ends == 0 ||
        first->number > 1)
        return false;
    for (size_t i = from; i < to; i++)
        if (!hs_is_sound(&finds.at[i]) || hs_fits(usual, &finds.at[i]))
            return false;
    return to - from > 1 || (own->disks > usual->disks && own->disks % 8 == 0);
}

/* Markdown lets every item of a list be "1.". */
static bool numbers_are_bullets(hs_finds finds, size_t from, size_t to)
{
    const hs_find *const first = &finds.at[from];
    bool differ = false;

    for (const hs_find *find = first; find < finds.at + to; find++) {
        if (find->numbering != HS_DOTTED || find->number != 1)
            return false;
        differ |= !are_twins(first, find) || find->fault.kind != first->fault.kind ||
                  memcmp(find->data, first->data, hs_data_size(find)) != 0;
    }
    return differ && to - from > 1;
}

hs_passage hs_passage_of(hs_finds finds, size_t from, size_t to, const hs_habit *usual)
{
    const hs_habit own = hs_elect(finds, from, to);
    const bool differs = own.manner.form != usual->manner.form || own.disks != usual->disks;
    const bool is_own = own.sure || is_small_note(finds, from, to, &own, usual);
    hs_passage passage = {.habit = is_own && differs ? own : *usual};
    uint64_t towers = 0;
    uint64_t numbers = 0;
    uint64_t counts = 0;

    if (is_own)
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
    passage.ignores_numbers = 2 * counts > numbers || numbers_are_bullets(finds, from, to);
    passage.numbered = 2 * numbers > towers && !passage.ignores_numbers;
    return passage;
}

static bool is_set_off(const hs_habit *habit, const hs_side *side)
{
    return side->gap == 0 || (habit->spacing > 0 && side->gap > habit->spacing);
}

static size_t neighbour(const hs_habit *habit, hs_finds finds, size_t index, bool below)
{
    return hs_neighbour(finds, index, below, habit->manner.form, habit->disks);
}

/* Short of a whole sentence it must stand apart, since it may be a note's first or last tower. */
static bool is_in_sentence(const hs_habit *habit, hs_finds finds, size_t index,
                           const hs_context *context)
{
    const hs_find *const find = &finds.at[index];
    const hs_side *const before = &context->before;
    const hs_side *const after = &context->after;
    const bool ends_sentence =
        find->stopped && (index + 1 == finds.count || !find[1].stopped || hs_is_prose(&find[1]));

    if (!habit->plain || before->marked || find->numbering == HS_DOTTED ||
        (before->has_twin && before->words <= 1) || (after->has_twin && after->words <= 1))
        return false;
    if (before->words > 0 && (after->marked || ends_sentence))
        return true;
    return (before->words + after->words >= SENTENCE_WORDS ||
            (before->words > 0 && after->words > 0)) &&
           is_set_off(habit, before) && is_set_off(habit, after) &&
           neighbour(habit, finds, index, false) == finds.count &&
           neighbour(habit, finds, index, true) == finds.count;
}

/* Whether a tower on the line above or below has the same words before it, as in a chat. */
static bool shares_margin(const hs_habit *habit, hs_finds finds, size_t index, uint32_t margin)
{
    for (int below = 0; below < 2 && margin != 0; below++) {
        const size_t twin = neighbour(habit, finds, index, below);

        if (twin < finds.count &&
            hs_context_of(finds, twin, habit->manner.form, habit->disks).before.hash == margin)
            return true;
    }
    return false;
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

/* The weight of the find and of the scraps that touch it on its line. */
static uint64_t run_weight(const hs_habit *habit, hs_finds finds, size_t index)
{
    size_t from = index;
    uint64_t weight = 0;

    while (from > 0 && index - from < RUN_REACH && finds.at[from].line_ends == 0 &&
           hs_is_debris(habit, &finds.at[from - 1]))
        from--;
    do
        weight += hs_weight(habit, &finds.at[from++]);
    while (from < finds.count && from < index + RUN_REACH && finds.at[from].line_ends == 0 &&
           hs_is_debris(habit, &finds.at[from]));
    return weight;
}

/* Whether a faint likeness among words is still more than a footnote or a short word would be. */
static bool is_piece(const hs_habit *habit, hs_finds finds, size_t index, const hs_context *context)
{
    const hs_find *const find = &finds.at[index];
    const hs_tally *const tally = &find->tally;
    const bool square = habit->manner.square;
    const bool is_cut = habit->manner.form == HS_AS_LISTS && !hs_is_legal(find) &&
                        tally->opened[square] != tally->closed[square];
    const bool is_announced = context->before.marked && context->after.words == 0;
    const bool has_twin = context->before.has_twin || context->after.has_twin;
    const uint64_t weight = run_weight(habit, finds, index);

    return is_cut || tally->labels > 0 || (has_twin && hs_number_may_be_disks(habit, find)) ||
           (weight >= HS_PEGS && (is_announced || (has_twin && 2 * weight >= habit->disks)));
}

hs_verdict hs_judge(const hs_passage *passage, hs_finds finds, size_t index)
{
    const hs_habit *const habit = &passage->habit;
    const hs_find *const find = &finds.at[index];
    const hs_context context = hs_context_of(finds, index, habit->manner.form, habit->disks);
    const bool in_sentence =
        hs_touches_prose(&context) && is_in_sentence(habit, finds, index, &context);

    if (hs_fits(habit, find))
        return in_sentence ? HS_IS_PROSE : HS_IS_TOWER;

    const hs_likeness likeness = hs_likeness_of(habit, find);
    const bool in_chat =
        context.after.words == 0 && shares_margin(habit, finds, index, context.before.hash);
    const bool in_prose = hs_touches_prose(&context) && !in_chat;
    const bool among_towers = passage->has_towers || passage->numbered || in_chat;

    if (likeness == HS_UNLIKE && !in_prose && is_beside_misfit(habit, finds, index))
        return HS_IS_MISFIT;
    if (likeness == HS_UNLIKE)
        return is_remark(find, &context) ? HS_IS_REMARK : HS_IS_PROSE;

    bool is_damage =
        among_towers || !habit->plain || find->tally.labels > 0 || likeness == HS_CLOSE_LIKENESS;
    if (in_prose && likeness == HS_CLOSE_LIKENESS)
        is_damage = !in_sentence && (among_towers || context.before.marked);
    else if (in_prose)
        is_damage = among_towers && is_piece(habit, finds, index, &context);
    return is_damage ? HS_IS_MISFIT : HS_IS_PROSE;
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
