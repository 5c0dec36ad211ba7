#include "text/group/grouper.h"

#include "text/group/boundary.h"

/* One pair of disks the other way round is more likely a slip than the note's way. */
static bool is_top_first(hs_open_run run)
{
    int64_t rise = 0;

    for (const hs_member *member = run.first; member < run.end; member++)
        rise += hs_is_legal(&member->tower.entry) ? member->tower.syntax.rise : 0;
    return rise > 1;
}

static hs_part part_at(const hs_grouper *grouper, const hs_member *member, hs_cut cut)
{
    return (hs_part){.cut = cut,
                     .disks = member->disks,
                     .order = grouper->runs,
                     .line = member->tower.entry.line,
                     .source = member->tower.entry.source,
                     .quoted = member->depth > 0};
}

/* The member's entry, which is damaged if it does not suit its run. */
static hs_entry entry_of(const hs_grouper *grouper, const hs_member *member)
{
    const hs_entry *const entry = &member->tower.entry;
    const hs_syntax *const syntax = &member->tower.syntax;

    if (hs_is_legal(entry) && entry->disks > member->disks)
        return hs_damaged(entry, (hs_fault){HS_WRONG_SIZE, entry->disks});
    if (hs_is_legal(entry) && (grouper->top_first ? syntax->rise < 0 : syntax->rise > 0))
        return hs_damaged(entry, (hs_fault){HS_DISK_ON_SMALLER, syntax->larger});
    return *entry;
}

static hstego_status put_numbered(hs_grouper *grouper, const hs_member *member, hs_error *error)
{
    hs_reorder *const reorder = &grouper->reorder;
    const hs_entry entry = entry_of(grouper, member);
    const uint32_t *const number = hs_is_numbered(member) && !hs_is_misnumbered(reorder, member)
                                       ? &member->tower.number
                                       : NULL;

    if (reorder->part.disks != member->disks || hs_numbers_restart(reorder, member)) {
        const hs_part part = part_at(grouper, member, HS_NEW_RUN);

        HS_TRY(hs_reorder_close(reorder, error));
        HS_TRY(hs_reorder_open(reorder, &part, hs_first_number(member), error));
    }
    for (uint32_t i = 0; i < member->copies; i++)
        HS_TRY(hs_reorder_put(reorder, &entry, i == 0 ? number : NULL, error));
    return HSTEGO_OK;
}

static hs_cut cut_before(const hs_grouper *grouper, const hs_member *member, bool is_last)
{
    if (grouper->size == 0 || (hs_is_numbered(member) && grouper->numbers == HS_NUMBERS_HEAD))
        return HS_NEW_RUN;
    return hs_cut_before(member, grouper->size == 1, is_last);
}

static hstego_status put_unnumbered(hs_grouper *grouper, const hs_member *place, bool is_last,
                                    hs_error *error)
{
    hs_member member = *place;
    hs_part_sink *const sink = grouper->reorder.sink;
    const bool is_single = grouper->size == 0 && is_last;

    /* A tower by itself has its own size, and does not end a numbered note around it. */
    if (is_single && hs_is_legal(&member.tower.entry))
        member.disks = member.tower.entry.disks;
    if (!is_single || grouper->reorder.begun)
        HS_TRY(hs_reorder_close(&grouper->reorder, error));

    const hs_entry entry = entry_of(grouper, &member);
    hs_part part = part_at(grouper, &member, cut_before(grouper, place, is_last));
    part.in_sentence = is_single && (hs_has_lead_in(place) || place[1].gap.trail != 0);
    if (part.cut != HS_NO_CUT)
        HS_TRY(sink->begin(sink, &part, error));
    for (uint32_t i = 0; i < member.copies; i++)
        HS_TRY(sink->put(sink, &entry, error));
    return HSTEGO_OK;
}

/* An array that is cut stands for one more damaged tower. */
static hstego_status put_cut_array(const hs_grouper *grouper, hs_member *member, hs_error *error)
{
    hs_part_sink *const sink = grouper->reorder.sink;
    const hs_entry entry = hs_damaged(&member->tower.entry, (hs_fault){member->cut_array, 0});

    member->cut_array = HS_SOUND;
    if (hs_is_sound(&entry) || grouper->numbers == HS_NUMBERS_PLACE)
        return HSTEGO_OK;

    const hs_part part = part_at(grouper, member, HS_DOUBT);
    HS_TRY(sink->begin(sink, &part, error));
    return sink->put(sink, &entry, error);
}

static void begin_run(hs_grouper *grouper, const hs_member *first)
{
    hs_open_run run = {first, first + 1};

    while (hs_exists(run.end) && hs_goes_on(run.end, run.end == first + 1))
        run.end++;
    grouper->runs++;
    grouper->size = 0;
    grouper->numbers =
        grouper->loose ? HS_NUMBERS_IGNORED : hs_meaning_of_numbers(run, &grouper->reorder);
    grouper->top_first = is_top_first(run);
}

hstego_status hs_group(hs_grouper *grouper, hs_members *members, size_t count, bool ended,
                       hs_error *error)
{
    HS_TRY(put_cut_array(grouper, members->at, error));
    for (hs_member *member = members->at + 1; member <= members->at + count; member++) {
        if (!hs_goes_on(member, grouper->size == 1))
            begin_run(grouper, member);

        const bool is_last = hs_exists(member + 1) ? !hs_goes_on(member + 1, grouper->size == 0)
                                                   : ended || member[1].gap.words != 0;
        if (grouper->numbers == HS_NUMBERS_PLACE)
            HS_TRY(put_numbered(grouper, member, error));
        else
            HS_TRY(put_unnumbered(grouper, member, is_last, error));
        HS_TRY(put_cut_array(grouper, member, error));
        grouper->size++;
    }
    return ended ? hs_reorder_close(&grouper->reorder, error) : HSTEGO_OK;
}

hstego_status hs_group_more(hs_grouper *grouper, hs_member *last, const hs_entry *towers,
                            bool numbered, hs_error *error)
{
    hs_part_sink *const sink = grouper->reorder.sink;
    const uint32_t number = last->tower.number + 1;

    last->tower.number += towers->count;
    last->tower.entry.line = towers->line + towers->count - 1;
    last->spare_bits = (uint8_t)((last->spare_bits + hs_data_bits(towers)) % 8);
    grouper->size += towers->count;
    if (grouper->numbers != HS_NUMBERS_PLACE)
        return sink->put(sink, towers, error);
    return hs_reorder_put(&grouper->reorder, towers,
                          numbered && hs_is_numbered(last) ? &number : NULL, error);
}
