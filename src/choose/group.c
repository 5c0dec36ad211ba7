#include "choose/group.h"

static uint32_t end_of(const hs_found_run *run)
{
    return run->towers.first + run->towers.count;
}

bool hs_repeats_runs(const hs_found *found, const hs_found_run *run, size_t count)
{
    uint32_t next = run->towers.first;

    for (const hs_found_run *before = run - count; before < run; before++) {
        if (before->shown.disks != run->shown.disks || before->towers.count > end_of(run) - next)
            return false;
        for (uint32_t index = before->towers.first; index < end_of(before); index++, next++)
            if (hs_found_value(found, hs_found_tower_at(found, index)) !=
                hs_found_value(found, hs_found_tower_at(found, next)))
                return false;
    }
    return next == end_of(run);
}

static bool has_page(const hs_found_run *runs, size_t count, uint32_t page)
{
    for (size_t i = 0; i < count; i++)
        if (runs[i].shown.page == page)
            return true;
    return false;
}

static bool is_same_series(const hs_run *one, const hs_run *other)
{
    return one->pages == other->pages && one->total == other->total && one->disks == other->disks;
}

/* The first page that the runs lack, or 0. */
static uint32_t missing_page(const hs_found_run *runs, size_t count)
{
    for (uint32_t page = 1; page <= runs->shown.pages; page++)
        if (!has_page(runs, count, page))
            return page;
    return 0;
}

/* Whether the numbers of the last of `size` runs are places that the others leave to it. */
static hstego_status numbers_go_on(const hs_found *found, const hs_found_run *runs, size_t size,
                                   bool *go_on, hs_error *error)
{
    const hs_found_run *const last = &runs[size - 1];
    const uint32_t before = hs_found_tower_at(found, end_of(last - 1) - 1)->number;
    const uint32_t next = hs_found_tower_at(found, last->towers.first)->number;
    hs_reading reading = {0};

    *go_on = before != HS_NO_NUMBER && next != HS_NO_NUMBER;
    if (!*go_on || next == before + 1)
        return HSTEGO_OK;
    /* Numbers that start again begin another note, unless they only correct a tower or two. */
    *go_on = next != hs_found_tower_at(found, runs->towers.first)->number ||
             last->towers.count < HS_TELLING_TOWERS;
    if (!*go_on)
        return HSTEGO_OK;

    const hstego_status status = hs_read_runs(found, runs, size, 0, &reading, error);
    *go_on = reading.numbering.followed && !reading.numbering.disputed &&
             reading.numbering.misnumbered == HS_NO_TOWER;
    hs_buffer_free(&reading.slots);
    return status;
}

/* Whether the run after the first `size` belongs to them. */
static hstego_status goes_on(const hs_found *found, const hs_found_run *runs, size_t size,
                             bool *belongs, hs_error *error)
{
    const hs_found_run *const next = &runs[size];
    const hs_run *const shown = &next->shown;
    const bool may_be_last_tower = next->towers.count == 1 && shown->disks < runs->shown.disks;

    *belongs = false;
    if (shown->pictured || runs->shown.pictured) {
        *belongs = shown->pages > 1 && is_same_series(shown, &runs->shown) &&
                   !has_page(runs, size, shown->page);
        return HSTEGO_OK;
    }
    if (shown->disks != runs->shown.disks && !may_be_last_tower)
        return HSTEGO_OK;
    if (!shown->goes_on || next->towers.first != end_of(next - 1))
        return numbers_go_on(found, runs, size + 1, belongs, error);
    *belongs = next->towers.count < HS_TELLING_TOWERS || !hs_repeats_runs(found, next, size);
    return HSTEGO_OK;
}

hstego_status hs_group_size(const hs_found *found, const hs_found_run *runs, size_t count,
                            size_t *size, hs_error *error)
{
    bool belongs = true;

    for (*size = 1; *size < count; ++*size) {
        HS_TRY(goes_on(found, runs, *size, &belongs, error));
        if (!belongs)
            break;
    }
    return HSTEGO_OK;
}

void hs_find_doubt(const hs_found_run *runs, size_t count, hs_listed_note *note)
{
    note->pages = runs->shown.pages;
    note->missing_page = missing_page(runs, count);
    note->doubt = HS_NO_DOUBT;
    for (size_t i = 0; i < count; i++)
        if (runs[i].shown.pictured && !runs[i].shown.whole)
            note->doubt = HS_UNFRAMED;
    if (note->reading.least != HS_CERTAIN)
        note->doubt = HS_GUESSWORK;
    if (note->reading.numbering.misnumbered != HS_NO_TOWER)
        note->doubt = HS_NUMBER_UNFIT;
    if (note->missing_page != 0)
        note->doubt = HS_PAGE_MISSING;
}
