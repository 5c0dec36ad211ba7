#include "text/gather/context.h"

enum { REACH = 12 };

static bool is_at_end(hs_finds finds, size_t index, bool forward)
{
    return index == (forward ? finds.count - 1 : 0);
}

static hs_side look(hs_finds finds, size_t index, bool forward, hs_form form, uint32_t disks)
{
    hs_side side = {0};

    for (size_t steps = 0; steps < REACH && !is_at_end(finds, index, forward); steps++) {
        const uint32_t line_ends = finds.at[index + forward].line_ends;
        const hs_find *const find = &finds.at[forward ? ++index : --index];

        if (line_ends > 0) {
            side.gap = hs_is_prose(find) ? 0 : line_ends;
            break;
        }
        if (hs_is_position(find, form, disks)) {
            side.has_twin = true;
            break;
        }
        if (hs_is_prose(find)) {
            side.marked |= forward ? find->stopped : side.words == 0 && find[1].introduced;
            side.words += find->tally.words > 0 ? find->tally.words : 1;
            side.hash = side.hash * 31 + find->tally.hash + 1;
        }
    }
    return side;
}

hs_context hs_context_of(hs_finds finds, size_t index, hs_form form, uint32_t disks)
{
    return (hs_context){look(finds, index, false, form, disks),
                        look(finds, index, true, form, disks)};
}

size_t hs_neighbour(hs_finds finds, size_t index, bool forward, hs_form form, uint32_t disks)
{
    uint32_t line_ends = 0;

    for (size_t steps = 0; steps < 2 * REACH && !is_at_end(finds, index, forward); steps++) {
        line_ends += finds.at[index + forward].line_ends;
        index = forward ? index + 1 : index - 1;
        if (line_ends == 1 && hs_is_position(&finds.at[index], form, disks))
            return index;
    }
    return finds.count;
}
