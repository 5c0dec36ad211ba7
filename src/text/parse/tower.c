#include "text/parse/tower.h"

/* Whether the attempt runs on into a line that starts with a tower of its own. */
static bool robs_next_line(hs_window *window, size_t at, const hs_attempt *attempt, hs_pile *pile)
{
    at = hs_next_break(window, at, attempt->end);
    if (at == attempt->end)
        return false;

    const hs_attempt next = hs_parse_lists(window, hs_skip(window, at, HS_WRAP), pile);
    return hs_succeeded(&next) && next.disks >= attempt->disks;
}

/* What is left of a damaged tower can make a legal one with the start of the next. */
static hs_attempt parse_lists(hs_window *window, size_t at, hs_setting setting, hs_pile *pile)
{
    const hs_attempt attempt = hs_parse_lists(window, at, pile);

    if (setting < HS_AMONG_DISKS || !hs_succeeded(&attempt))
        return attempt;
    if (robs_next_line(window, at, &attempt, pile))
        return (hs_attempt){0};
    return hs_parse_lists(window, at, pile);
}

static uint32_t disks_read(const hs_attempt *attempt)
{
    return hs_succeeded(attempt) ? attempt->disks : 0;
}

/* "3,2,1" is a tower, but also one peg of a larger one, so the reading with most disks counts. */
static hs_row parse_cells(hs_window *window, size_t at, const hs_columns *columns, hs_pile *pile)
{
    const hs_attempt stacked = hs_parse_stacked_cells(window, at, pile);
    const hs_attempt tight = hs_parse_tight_cells(window, at, pile);
    const hs_row row = hs_parse_row(window, at, columns, pile);
    const uint32_t in_row = disks_read(&row.attempt);

    if (disks_read(&stacked) > in_row && stacked.disks > disks_read(&tight))
        return (hs_row){hs_parse_stacked_cells(window, at, pile), *columns, NULL};
    if (disks_read(&tight) >= in_row && tight.manner.form != HS_SHAPELESS &&
        (hs_succeeded(&tight) || row.attempt.manner.form == HS_SHAPELESS))
        return (hs_row){hs_parse_tight_cells(window, at, pile), *columns, NULL};
    return row;
}

static bool settles(hs_row *best, hs_row next)
{
    if (best->attempt.manner.form == HS_SHAPELESS || hs_succeeded(&next.attempt))
        *best = next;
    return hs_succeeded(&best->attempt);
}

hs_row hs_parse_tower(hs_window *window, size_t at, hs_setting setting, const hs_columns *columns,
                      hs_pile *pile)
{
    hs_row best = {parse_lists(window, at, setting, pile), *columns, NULL};

    if (hs_succeeded(&best.attempt) || setting == HS_IN_LIST ||
        settles(&best, (hs_row){hs_parse_labels(window, at, pile), *columns, NULL}))
        return best;
    if (setting == HS_AT_LINE_START && !hs_is(window, at, HS_LETTERS))
        settles(&best, parse_cells(window, at, columns, pile));
    else if (setting == HS_IN_LINE || !hs_is_glued(window, at))
        settles(&best, (hs_row){hs_parse_tight_cells(window, at, pile), *columns, NULL});
    if (best.attempt.manner.form == HS_SHAPELESS && hs_skip_peg_label(window, at) == at)
        best.attempt = hs_parse_word(window, at, pile);
    return best;
}
