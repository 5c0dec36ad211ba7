#include "text/read/finder.h"

#include "base/memory.h"
#include "text/read/tally.h"

hs_find hs_finder_draft(const hs_finder *finder, hs_form form)
{
    hs_find find = finder->next;

    find.manner.form = form;
    find.fault.kind = HS_GARBLED;
    find.count = 1;
    find.numbered_above = find.numbering != HS_NO_NUMBER && finder->number_line < find.line;
    return find;
}

hstego_status hs_finder_put(hs_finder *finder, const hs_find *find, hs_error *error)
{
    hs_streak *const streak = &finder->streak;
    const bool plain = hs_is_sound(find) && find->numbering == HS_NO_NUMBER;

    if (!plain || find->disks != streak->disks || find->manner.form != streak->manner.form)
        streak->count = 0;
    *streak = (hs_streak){find->manner, find->disks, streak->count + plain};
    if (find->numbering != HS_NO_NUMBER || hs_is_prose(find))
        finder->last_number = hs_is_prose(find) ? 0 : find->number;
    finder->ends_open = false;
    finder->next = (hs_find){
        .line = finder->next.line, .source = finder->next.source, .depth = finder->next.depth};
    return hs_take(finder->taker, find, error);
}

hstego_status hs_finder_close(hs_finder *finder, hs_error *error)
{
    const hs_find find = finder->open;
    const hs_tally *const tally = &find.tally;

    if (find.count == 0)
        return HSTEGO_OK;
    finder->open.count = 0;
    if (hs_is_prose(&find) || !hs_tally_is_blank(tally) || (find.stopped && find.line_ends > 0))
        return hs_finder_put(finder, &find, error);
    finder->ends_open = tally->opened[true] > tally->closed[true];
    finder->brackets += tally->opened[true];
    finder->brackets -= (uint32_t)hs_min(finder->brackets, tally->closed[true]);
    finder->in_array = finder->brackets > (finder->in_array ? 0 : 1) &&
                       (finder->in_array || finder->streak.count == 0);
    return HSTEGO_OK;
}

hstego_status hs_finder_close_number(hs_finder *finder, hs_error *error)
{
    HS_TRY(hs_finder_close(finder, error));
    if (finder->next.numbering == HS_NO_NUMBER)
        return HSTEGO_OK;

    hs_find find = hs_finder_draft(finder, HS_SHAPELESS);
    find.fault.kind = HS_NO_DISKS;
    find.line = finder->number_line;
    HS_TRY(hs_finder_put(finder, &find, error));
    finder->next.line_ends = finder->next.line != find.line;
    return HSTEGO_OK;
}

void hs_finder_begin_source(hs_finder *finder, uint32_t source)
{
    finder->next.source = source;
    finder->next.line = finder->next.line_ends = 1;
    finder->next.depth = 0;
}

hstego_status hs_finder_put_clean(hs_finder *finder, const uint8_t *bits, size_t count,
                                  hs_error *error)
{
    hs_find batch = finder->next;

    batch.manner = finder->streak.manner;
    batch.manner.rise = 0;
    batch.disks = finder->streak.disks;
    batch.count = (uint32_t)count;
    batch.data = bits;
    finder->next.line += count;
    finder->next.line_ends = 1;
    return hs_take(finder->taker, &batch, error);
}

hstego_status hs_finder_finish(hs_finder *finder, hs_error *error)
{
    HS_TRY(hs_finder_close_number(finder, error));
    if (!(finder->in_array || finder->ends_open) || finder->streak.count == 0)
        return HSTEGO_OK;

    hs_find cut = hs_finder_draft(finder, finder->streak.manner.form);
    cut.fault.kind = HS_UNCLOSED;
    cut.line = cut.line > cut.line_ends ? cut.line - cut.line_ends : 1;
    return hs_finder_put(finder, &cut, error);
}
