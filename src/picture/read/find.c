/*
 * Grey pixels -> the pages that they show. A page is a grid that grows from a first tower. On a
 * marked page the header leads to that tower; elsewhere any edge that may be a base does.
 */
#include <string.h>

#include "base/memory.h"
#include "picture/read/anchor.h"
#include "picture/read/base.h"
#include "picture/read/border.h"
#include "picture/read/edges.h"
#include "picture/read/grow.h"
#include "picture/read/identify.h"

/* These bound the time that a picture takes, whatever it shows. */
enum { MOST_EDGES = 4000, MOST_CANDIDATES = 256, MOST_FAILURES = 6, MOST_PAGES = 16 };
#define LEAST_PEG_CONTRAST 0.06
#define FAINT_INK 0.3 /* of a disk that may only show through from the back */
/* The pitches from a known tower's base within which no other base is sought. */
#define COVERED_ABOVE 0.7
#define COVERED_BELOW 0.4

typedef struct candidate {
    hs_homography pose;
    double score;
} candidate;

/* A tower of one of the pages found so far. */
typedef struct placed {
    hs_homography pose;
    size_t page;
    hs_tower_cell cell;
} placed;

typedef struct finder {
    hs_place place;
    hs_pyramid pyramid;
    hs_ink ink;
    hs_fitter fitter;
    hs_tower_grid grid;
    hs_seen_page pages[MOST_PAGES];
    hs_fit samples[MOST_PAGES]; /* each page's first tower, or a guess at it */
    size_t page_count;
    placed towers[MOST_PAGES * HS_GRID_MAX_ROWS * HS_GRID_MAX_COLUMNS];
    size_t tower_count;
    candidate candidates[MOST_CANDIDATES]; /* of one layer, best first */
    size_t candidate_count, edge_count;
} finder;

static hstego_status use_ink(finder *self, bool negative, hs_error *error)
{
    if (self->ink.memory != NULL && self->ink.negative == negative)
        return HSTEGO_OK;
    hs_ink_free(&self->ink);
    self->fitter.ink = &self->ink;
    return hs_ink_build(&self->ink, &self->pyramid, negative, error);
}

/* The tower found so far that covers a point, or NULL. */
static const placed *tower_over(const finder *self, hs_point point)
{
    for (const placed *tower = self->towers; tower < self->towers + self->tower_count; tower++) {
        const hs_point at = hs_homography_source(&tower->pose, point);
        if (fabs(at.x) < HS_BASE_REACH && at.y > -COVERED_ABOVE && at.y < COVERED_BELOW)
            return tower;
    }
    return NULL;
}

static hs_seen_page *add_page(finder *self)
{
    hs_seen_page *const page = &self->pages[self->page_count];

    memset(page, 0, sizeof *page);
    self->samples[self->page_count] = hs_grid_guess(&self->grid, self->grid.first);
    hs_grid_to_page(&self->grid, &self->ink, page);
    for (int row = 0; row < (int)page->rows; row++) {
        for (int column = 0; column < (int)page->columns; column++) {
            const hs_fit *const tower = hs_grid_tower(&self->grid, row, column);
            if (hs_is_tower(tower))
                self->towers[self->tower_count++] =
                    (placed){tower->pose, self->page_count, {row, column}};
        }
    }
    self->page_count++;
    return page;
}

/* A page's second line of beads must agree with its first about the header and about the cells. */
static hstego_status check_again(finder *self, const hs_page_header *header, const placed *known,
                                 hs_tower_cell cell, hs_error *error)
{
    hs_seen_page *const page = &self->pages[known->page];

    if (!hs_same_page(&page->header, header))
        return hs_fail_at(error, HSTEGO_AMBIGUOUS, &self->place,
                          "the top and the bottom of the frame are of different pages");
    if (known->cell.row != cell.row || known->cell.column != cell.column)
        memset(page->towers, 0, sizeof page->towers); /* a row was cut out, and any could be */
    return HSTEGO_OK;
}

static hstego_status read_marked(finder *self, const hs_header_line *line, hs_error *error)
{
    const hs_page_header *const header = &line->header;
    hs_tower_cell cell = {0, 0};
    hs_fit first;

    HS_TRY(use_ink(self, line->start->contrast > 0, error));
    const bool anchored = hs_find_anchor(&self->fitter, line, &first, &cell);
    const placed *const known = anchored ? tower_over(self, first.pose.origin) : NULL;
    if (known != NULL)
        return check_again(self, header, known, cell, error);

    hs_grow_marked_grid(&self->fitter, &self->grid, header, anchored ? &first : NULL, cell);
    hs_seen_page *const page = add_page(self);
    page->header = *header;
    page->marked = page->whole = page->oriented = true;
    page->number = header->page + 1;
    page->total = hs_header_pages(header);
    page->disks = header->disks;
    page->count = hs_header_count(header);
    return HSTEGO_OK;
}

static void take_edge(void *context, const hs_homography *pose)
{
    finder *const self = context;
    candidate next = {*pose, 0};

    if (tower_over(self, pose->origin) != NULL || self->edge_count++ >= MOST_EDGES ||
        !hs_find_base(&self->ink, &next.pose))
        return;
    next.pose.down = hs_turned(next.pose.across);
    next.score = hs_find_pegs(&self->ink, &next.pose);
    if (next.score < LEAST_PEG_CONTRAST)
        return;

    size_t at = self->candidate_count;
    self->candidate_count += at < MOST_CANDIDATES;
    for (; at > 0 && self->candidates[at - 1].score < next.score; at--)
        if (at < MOST_CANDIDATES)
            self->candidates[at] = self->candidates[at - 1];
    if (at < MOST_CANDIDATES)
        self->candidates[at] = next;
}

/* A lone tower may be a worked example, or a chart that happens to look like one. */
static bool is_surely_a_page(const hs_seen_page *page)
{
    return page->whole || hs_count_seen(page, HS_LIKELY) > 1;
}

static hstego_status search_layer(finder *self, size_t layer, bool *found, hs_error *error)
{
    size_t failures = 0;

    self->candidate_count = self->edge_count = 0;
    HS_TRY(hs_find_edges(&self->ink, layer, take_edge, self, error));
    for (size_t i = 0; i < self->candidate_count && failures < MOST_FAILURES; i++) {
        const hs_homography *const pose = &self->candidates[i].pose;
        hs_fit first;

        if (self->page_count == MOST_PAGES || tower_over(self, pose->origin) != NULL)
            continue;
        failures++;
        if (!hs_identify_tower(&self->fitter, pose, &first))
            continue;
        hs_grow_grid(&self->fitter, &self->grid, &first);

        hs_seen_page *const page = add_page(self);
        hs_read_border(&self->grid, &self->ink, page);
        if (is_surely_a_page(page)) {
            *found |= hs_disk_ink(&first) > FAINT_INK;
            failures--;
        }
    }
    return HSTEGO_OK;
}

/* From the smallest layer up, and one further than the first page, for others of about its size. */
static hstego_status search_layers(finder *self, bool negative, bool *found, hs_error *error)
{
    HS_TRY(use_ink(self, negative, error));
    for (size_t layer = self->pyramid.count; layer-- > self->ink.first;) {
        const bool last = *found;

        HS_TRY(search_layer(self, layer, found, error));
        if (last)
            break;
    }
    return HSTEGO_OK;
}

static hstego_status fail_without_towers(const char *name, hs_error *error)
{
    hs_fail_at(error, HSTEGO_DAMAGED, &(hs_place){.source = name},
               "no towers found in this picture");
    hs_set_cause(error, HS_CAUSE_NO_TOWERS);
    return hs_advise(error, "hstego reads the pages that it drew; show the whole page, sharp and "
                            "at least 600 pixels across");
}

static hstego_status find_all(finder *self, hs_error *error)
{
    hs_marks marks;
    hs_header_lines all;
    bool found = false;

    hs_find_marks(&self->pyramid, &marks);
    hs_find_header_lines(&self->pyramid, &marks, &all);
    if (all.count == 0 && all.later) {
        hs_fail_at(error, HSTEGO_UNSUPPORTED, &self->place,
                   "a later version of hstego drew this page");
        return hs_advise(error, "upgrade hstego");
    }
    for (size_t i = 0; i < all.count; i++)
        HS_TRY(read_marked(self, &all.lines[i], error));
    if (all.count == 0)
        HS_TRY(search_layers(self, false, &found, error));
    if (all.count == 0 && !found)
        HS_TRY(search_layers(self, true, &found, error));
    return HSTEGO_OK;
}

static uint32_t strength_of(const hs_seen_page *page)
{
    return hs_count_seen(page, HS_CLEAR) + hs_count_seen(page, HS_LIKELY);
}

static bool share_paper(const finder *self, size_t page, size_t other)
{
    const placed *const end = self->towers + self->tower_count;

    for (const placed *ours = self->towers; ours < end; ours++) {
        for (const placed *theirs = self->towers; ours->page == page && theirs < end; theirs++) {
            const hs_point at = hs_homography_source(&theirs->pose, ours->pose.origin);
            if (theirs->page == other && fabs(at.x) < HS_COLUMN_STEP / 2 && fabs(at.y) < 1.5)
                return true;
        }
    }
    return false;
}

/* What shows through from the back is no page, nor is a poorer reading of the same paper. */
static bool is_outdone(const finder *self, size_t page)
{
    for (size_t other = 0; other < self->page_count; other++) {
        if (!is_surely_a_page(&self->pages[other]) ||
            hs_is_ghost(&self->samples[other], &self->samples[page]))
            continue;
        if (hs_is_ghost(&self->samples[page], &self->samples[other]))
            return true;
        if (strength_of(&self->pages[other]) > strength_of(&self->pages[page]) &&
            share_paper(self, page, other))
            return true;
    }
    return false;
}

/* Pages that start at about the same height are in one row. */
static bool comes_before(const finder *self, size_t page, size_t other)
{
    const hs_point at =
        hs_homography_source(&self->samples[other].pose, self->samples[page].pose.origin);
    const double width = self->pages[other].columns * HS_COLUMN_STEP;

    return fabs(at.y) < width / 2 ? at.x < 0 : at.y < 0;
}

static hstego_status hand_over(const finder *self, hs_buffer *seen, hs_error *error)
{
    size_t order[MOST_PAGES], count = 0;

    for (size_t page = 0; page < self->page_count; page++) {
        if (!self->pages[page].marked &&
            (!is_surely_a_page(&self->pages[page]) || is_outdone(self, page)))
            continue;

        size_t at = count++;
        for (; at > 0 && comes_before(self, page, order[at - 1]); at--)
            order[at] = order[at - 1];
        order[at] = page;
    }
    for (size_t i = 0; i < count; i++)
        HS_TRY(hs_buffer_append(seen, &self->pages[order[i]], sizeof *self->pages, error));
    return count > 0 ? HSTEGO_OK : fail_without_towers(self->place.source, error);
}

hstego_status hs_find_pages(const hs_pixels *pixels, const char *name, hs_buffer *seen,
                            hs_error *error)
{
    _Static_assert(HS_MAX_MARKS / 2 <= MOST_PAGES, "each line of beads may start a page");

    HS_TRY(hs_admit_pixels(pixels->width, pixels->height, name, error));
    if (pixels->width == 0 || pixels->height == 0)
        return fail_without_towers(name, error);

    finder *const self = hs_alloc(1, sizeof *self);
    if (self == NULL)
        return hs_fail_memory(error);
    self->place.source = name;
    hstego_status status = hs_pyramid_build(&self->pyramid, pixels, error);
    if (status == HSTEGO_OK)
        status = find_all(self, error);
    if (status == HSTEGO_OK)
        status = hand_over(self, seen, error);
    hs_ink_free(&self->ink);
    hs_pyramid_free(&self->pyramid);
    hs_wipe(&self->grid, sizeof self->grid);
    hs_wipe(self->samples, sizeof self->samples);
    hs_wipe(self->pages, self->page_count * sizeof *self->pages);
    hs_free(self);
    return status;
}
