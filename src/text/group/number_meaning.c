#include "text/group/number_meaning.h"

#include <string.h>

static bool is_move_count(const hs_candidate *tower)
{
    const hs_entry *const entry = &tower->entry;

    return tower->numbering != HS_DOTTED && hs_is_sound(entry) && entry->disks <= 32 &&
           hs_get_bits(entry->data, 0, entry->disks) == tower->number;
}

static bool differ(const hs_entry *one, const hs_entry *other)
{
    return hs_is_sound(one) && hs_is_sound(other) &&
           (one->disks != other->disks ||
            memcmp(one->data, other->data, hs_bytes_for(one->disks)) != 0);
}

hs_number_meaning hs_meaning_of_numbers(hs_open_run run, const hs_reorder *reorder)
{
    const hs_member *const first = run.first;
    size_t towers = 0;
    size_t numbers = 0;
    size_t counts = 0;
    size_t repeats = 0; /* of the number before, with another tower */

    for (const hs_member *member = first; member < run.end; member++) {
        const hs_candidate *const tower = &member->tower;

        towers += hs_is_numbered(member) || hs_is_full_size(member);
        if (!hs_is_numbered(member))
            continue;
        numbers++;
        counts += is_move_count(tower);
        repeats += member > first && hs_is_numbered(member - 1) &&
                   tower->number == member[-1].tower.number &&
                   differ(&tower->entry, &member[-1].tower.entry);
    }
    if (2 * counts > numbers || (repeats > 0 && 2 * repeats >= numbers))
        return HS_NUMBERS_IGNORED;
    if (reorder->part.disks == first->disks && numbers == towers)
        return numbers > 0 || run.end->gap.trail == 0 ? HS_NUMBERS_PLACE : HS_NUMBERS_HEAD;
    /* One number by itself may be a title or the number of a page. */
    if (towers == 1 && first->tower.number != 1 && first->number_above && !hs_is_numbered(run.end))
        return HS_NUMBERS_IGNORED;
    return 2 * numbers > towers ? HS_NUMBERS_PLACE : HS_NUMBERS_HEAD;
}

/* Whether the next number follows on this one. One alone may be a slip, as "1." for "12." is. */
static bool counts_on(const hs_member *member)
{
    const hs_member *const next =
        member + 1 + (hs_exists(member + 1) && !hs_is_numbered(member + 1));

    return hs_is_numbered(next) && next->tower.number == member->tower.number + 1;
}

uint32_t hs_first_number(const hs_member *member)
{
    const bool is_zero = hs_is_numbered(member) && member->tower.number == 0;

    return is_zero && (!hs_exists(member + 1) || counts_on(member)) ? 0 : 1;
}

bool hs_numbers_restart(const hs_reorder *reorder, const hs_member *first)
{
    for (const hs_member *member = first; hs_exists(member); member++) {
        const hs_candidate *const tower = &member->tower;

        if ((hs_is_numbered(member) && tower->number == reorder->first) != (member == first))
            break;
        if (hs_is_numbered(member) && hs_reorder_contradicts(reorder, &tower->entry, tower->number))
            return counts_on(first);
    }
    return false;
}

bool hs_is_misnumbered(const hs_reorder *reorder, const hs_member *member)
{
    const bool has_place = hs_is_numbered(member - 1) && hs_is_numbered(member + 1) &&
                           member[-1].tower.number + 2 == member[1].tower.number;
    /* As when the dot of "8." was typed as a digit. */
    const bool is_written_otherwise = member->tower.numbering != member[-1].tower.numbering &&
                                      member->tower.numbering != member[1].tower.numbering;

    return has_place &&
           (is_written_otherwise ||
            hs_reorder_contradicts(reorder, &member->tower.entry, member->tower.number));
}
