/*
 * A large position is no chance, and counts wherever it stands. A small one counts only if its form
 * and size are elected. And a single one that differs from the towers right beside it is either a
 * note's smaller last tower, or a slip, which is left to be blamed.
 */
#include "text/read/vote.h"

/* How many small positions in a row elect their kind. Letters also stand in lists and legends. */
enum { QUORUM = 4, QUORUM_OF_LETTERS = 16 };
enum { ROW_REACH = 256 }; /* characters from one of a row to the next */

typedef struct ballot {
    bool elected[HS_FORMS][HS_SMALL_DISKS + 1];
} ballot;

static bool is_small(const hs_text_tower *tower)
{
    return tower->run_disks <= HS_SMALL_DISKS;
}

static bool is_letter(const hs_text_tower *tower)
{
    return tower->form == HS_AS_WORD && tower->run_disks == 1;
}

/* Where there are no other towers, the largest position that stands alone elects its kind. */
static ballot elect(const hs_text_towers *found)
{
    ballot result = {0};
    const hs_text_tower *largest = NULL;
    const hs_text_tower *last = NULL;
    size_t in_a_row = 0;
    bool has_towers = false;

    for (size_t i = 0; i < found->count; i++) {
        const hs_text_tower *const tower = &found->at[i];
        const bool is_stray_letter = last != NULL && is_letter(tower) && !is_letter(last);

        if (tower->company == HS_ALONE &&
            (largest == NULL || tower->run_disks > largest->run_disks))
            largest = tower;
        if (tower->company != HS_AMONG_WORDS && !is_stray_letter) {
            const bool goes_on = last != NULL && hs_are_alike(last, tower) &&
                                 tower->text.start - last->text.end < ROW_REACH;

            in_a_row = goes_on ? in_a_row + 1 : 1;
            last = tower;
        }

        const bool wins =
            i < found->done ||
            (last == tower && in_a_row >= (is_letter(tower) ? QUORUM_OF_LETTERS : QUORUM));
        has_towers |= wins || !is_small(tower);
        if (wins && is_small(tower))
            result.elected[tower->form][tower->run_disks] = true;
    }
    if (!has_towers && largest != NULL)
        result.elected[largest->form][largest->run_disks] = true;
    return result;
}

/* Whether no more parts two towers than parts `known` from the one before it. */
static bool are_beside(const hs_text_tower *first, const hs_text_tower *second,
                       const hs_text_tower *known)
{
    if (first->text.start == second->text.start)
        return true;

    const hs_gap gap = hs_measure_gap(first->text.end, second->text.start);
    const uint32_t blank_lines = known->gap.blank_lines + (known->form == HS_AS_DRAWING);
    return (gap.words == 0 || gap.words == known->gap.words) && gap.blank_lines <= blank_lines;
}

/* A note is whole bytes, so what divides both 8 and its towers' disks divides the last one's. */
static bool could_end(const hs_text_tower *before, const hs_text_tower *tower)
{
    const uint32_t disks = before->run_disks;
    const uint32_t divisor = disks % 8 == 0 ? 8 : disks % 4 == 0 ? 4 : 2 - disks % 2;

    return before->disks == disks && tower->form == before->form && tower->disks < disks &&
           tower->disks % divisor == 0;
}

/* Whether `tower` is the smaller one that ends the note of `before`. `next` may be NULL. */
static bool is_smaller_last(const hs_text_tower *before, const hs_text_tower *tower,
                            const hs_text_tower *next)
{
    const bool fills_byte = (before->spare_bits + tower->disks) % 8 == 0;
    const bool begins_run = next != NULL && hs_are_alike(tower, next);

    if (!could_end(before, tower) || begins_run)
        return false;
    /* In the midst of larger ones it is a slip, unless it shows that a note ends here. */
    if (next != NULL && hs_are_alike(before, next) && are_beside(tower, next, before))
        return tower->number == HS_NO_NUMBER ? fills_byte : !hs_counts_on(tower, next);
    return hs_counts_on(before, tower) || are_beside(before, tower, before) ||
           (fills_byte && tower->company != HS_AMONG_WORDS);
}

/* Makes `tower` the next of the `kept` towers at the front of the list. */
static void keep(hs_text_towers *found, size_t *kept, hs_text_tower tower, const char *start)
{
    const hs_text_tower *const before = *kept > 0 ? &found->at[*kept - 1] : NULL;
    const bool goes_on =
        before != NULL && hs_are_alike(before, &tower) && before->disks == tower.run_disks;

    tower.spare_bits = (uint8_t)(((goes_on ? before->spare_bits : 0) + tower.disks) % 8);
    if (before != NULL && before->text.start == tower.text.start)
        tower.gap = before->gap;
    else
        tower.gap = hs_measure_gap(before != NULL ? before->text.end : start, tower.text.start);
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): `at` is never NULL */
    found->at[(*kept)++] = tower;
}

/* A damaged drawing is taken to be of the size of the nearest legal one. */
static void size_damaged_drawings(hs_text_towers *found)
{
    const hs_text_tower *model = NULL;

    for (size_t i = found->count; i-- > 0;)
        if (found->at[i].form == HS_AS_DRAWING && hs_is_legal(&found->at[i]))
            model = &found->at[i];
    for (size_t i = 0; i < found->count; i++) {
        hs_text_tower *const tower = &found->at[i];

        if (tower->form != HS_AS_DRAWING)
            continue;
        if (model == NULL || (hs_is_legal(tower) && tower->disks >= model->disks))
            model = tower;
        if (!hs_is_legal(tower))
            tower->disks = tower->run_disks = model->run_disks > 0 ? model->run_disks : 1;
    }
}

static void drop_chance(hs_text_towers *found, const char *start, bool loose)
{
    const ballot result = elect(found);
    size_t kept = found->done;
    bool follows_kept = kept > 0;

    for (size_t i = found->done; i < found->count; i++) {
        hs_text_tower tower = found->at[i];
        const hs_text_tower *const next = i + 1 < found->count ? &found->at[i + 1] : NULL;
        const bool is_last =
            !loose && follows_kept && is_smaller_last(&found->at[kept - 1], &tower, next);

        if (is_last)
            tower.run_disks = found->at[kept - 1].run_disks;
        follows_kept =
            loose || is_last || !is_small(&tower) || result.elected[tower.form][tower.disks];
        if (follows_kept)
            keep(found, &kept, tower, start);
    }
    found->count = kept;
}

/* Whether `tower` is the odd one beside `near`, which is like `far`. Both may be NULL. */
static bool is_outvoted(const hs_text_tower *tower, const hs_text_tower *near,
                        const hs_text_tower *far)
{
    if (near == NULL || far == NULL || near->form != tower->form || !hs_are_alike(near, far))
        return false;
    return near->text.start < tower->text.start ? are_beside(near, tower, near)
                                                : are_beside(tower, near, far);
}

/* A stray space breaks a tower in two, and the smaller half has no number. It has no vote. */
static bool supports(const hs_text_tower *neighbour, const hs_text_tower *tower)
{
    return neighbour != NULL && hs_are_alike(neighbour, tower) &&
           (neighbour->disks == neighbour->run_disks || neighbour->number != HS_NO_NUMBER);
}

/* The tower beside the one at `index` that outvotes it, or NULL. */
static const hs_text_tower *winner_over(const hs_text_towers *found, size_t kept, size_t index)
{
    const hs_text_tower *const tower = &found->at[index];
    const hs_text_tower *const before = kept > 0 ? &found->at[kept - 1] : NULL;
    const hs_text_tower *const after = index + 1 < found->count ? tower + 1 : NULL;

    if (supports(before, tower) || supports(after, tower))
        return NULL;
    if (is_outvoted(tower, before, kept > 1 ? before - 1 : after))
        return before;
    return is_outvoted(tower, after, index + 2 < found->count ? tower + 2 : NULL) ? after : NULL;
}

static void drop_slips(hs_text_towers *found, const char *start)
{
    size_t kept = found->done;

    for (size_t i = found->done; i < found->count; i++) {
        const hs_text_tower *const winner = winner_over(found, kept, i);
        hs_text_tower tower = found->at[i];

        if (winner != NULL) {
            /* Where numbered towers are out of order, the last may come first. */
            const bool is_last = tower.disks < winner->disks && tower.number != HS_NO_NUMBER &&
                                 winner->number < tower.number && winner > &found->at[i];

            /* A drawing may share its text, and so can't become gap. */
            if (!is_last && tower.form != HS_AS_DRAWING)
                continue;
            tower.run_disks = winner->run_disks;
            if (!is_last) {
                tower.fault = (hs_fault){HS_WRONG_SIZE, tower.disks};
                tower.disks = tower.run_disks;
            }
        }
        keep(found, &kept, tower, start);
    }
    found->count = kept;
}

void hs_vote(hs_text_towers *found, const char *start, bool loose)
{
    for (size_t i = found->done; i < found->count; i++)
        found->at[i].run_disks = found->at[i].disks;
    size_damaged_drawings(found);
    drop_chance(found, start, loose);
    if (!loose)
        drop_slips(found, start);
}
