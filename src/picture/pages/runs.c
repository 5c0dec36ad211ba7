#include "picture/pages/runs.h"

#include "base/memory.h"

/* A border around towers that are all blurred may have the wrong number of disks in it. */
static bool is_whole(const hs_seen_page *page)
{
    return page->marked || (page->whole && hs_count_seen(page, HS_CLEAR) > 0);
}

/* The number of the page's first tower. All pages but the last have as many as each other. */
static uint32_t first_number(const hs_seen_pages *pages, const hs_seen_page *page)
{
    const hs_seen_page *full = page;

    if (page->marked)
        return hs_header_first(&page->header) + 1;
    if (!is_whole(page) || page->total < 2)
        return HS_NO_NUMBER;
    for (const hs_seen_page *other = pages->at; other < pages->at + pages->count; other++) {
        const bool is_sibling = other->total == page->total && other->disks == page->disks;

        if (full->number == full->total && is_sibling && is_whole(other))
            full = other;
    }
    if (full->number == full->total)
        return HS_NO_NUMBER;
    return (page->number - 1) * full->rows * full->columns + 1;
}

static hstego_status put_cell(const hs_seen_pages *pages, const hs_seen_page *page, uint32_t cell,
                              uint32_t number, hs_run_sink *sink, hs_error *error)
{
    static const hs_certainty certainties[] = {
        [HS_UNCLEAR] = HS_GUESSED, [HS_LIKELY] = HS_PROBABLE, [HS_CLEAR] = HS_CERTAIN};
    hs_seen_tower tower = *hs_seen_cell(page, cell);
    const uint32_t source = tower.source != 0 ? tower.source : page->first_source;
    const hs_place place = {pages->names[source - 1], 0, cell / page->columns + 1,
                            cell % page->columns + 1};
    const hs_flaw unseen = {.disks = page->disks,
                            .place = place,
                            .fault = tower.sight == HS_CROPPED ? "it lies outside the picture"
                                                               : "it can't be seen in its place"};

    if (tower.sight < HS_UNCLEAR)
        return sink->flaw(sink, &unseen, (hs_label){number, HS_CERTAIN}, error);
    hs_position_reorder(tower.pegs, tower.disks, pages->order);
    return hs_put_position(sink, tower.pegs, tower.disks, &place,
                           (hs_label){number, certainties[tower.sight]}, error);
}

static hstego_status put_run(const hs_seen_pages *pages, const hs_seen_page *page,
                             bool mirror_image, hs_run_sink *runs, hs_error *error)
{
    const bool whole = is_whole(page);
    const hs_run run = {.disks = page->disks,
                        .pictured = true,
                        .whole = whole,
                        .mirror_image = mirror_image,
                        .page = whole ? page->number : 0,
                        .pages = whole ? page->total : 0,
                        .total = page->marked ? page->header.towers : 0};
    const uint32_t first = first_number(pages, page);

    HS_TRY(runs->begin(runs, &run, error));
    for (uint32_t cell = 0; cell < page->count; cell++)
        HS_TRY(
            put_cell(pages, page, cell, first == HS_NO_NUMBER ? first : first + cell, runs, error));
    return HSTEGO_OK;
}

hstego_status hs_put_page(const hs_seen_pages *pages, size_t index, hs_run_sink *sink,
                          hs_error *error)
{
    hs_seen_page *const page = hs_alloc(1, sizeof *page);

    if (page == NULL)
        return hs_fail_memory(error);
    *page = pages->at[index];
    /* A short last row starts at the left, so the likelier way round comes first. */
    if (!page->oriented && page->towers[page->rows - 1][0].sight < HS_UNCLEAR)
        hs_mirror_seen(page);

    hstego_status status = put_run(pages, page, false, sink, error);
    if (status == HSTEGO_OK && !page->oriented) {
        hs_mirror_seen(page);
        status = put_run(pages, page, true, sink, error);
    }
    hs_free_secret(page, sizeof *page);
    return status;
}
