#include "picture/pages/merge.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    LEAST_COMMON_BITS = 24, /* that show two views to overlap, where no frame does */
    FIRM = 100,             /* the confidence from which a likely tower is seldom wrong */
    DOMINANCE = 3           /* times the bits of any other overlap, for one to be the true one */
};
#define MOST_CAMERA_STEP 0.75 /* cells, from one frame of a slow sweep to the next */

/* Where one view's first cell lies in another's grid. */
typedef struct offset {
    int row, column;
} offset;

/* Room to work in. `base` is the view that knows more of the page. */
typedef struct pair {
    hs_seen_page base, other, joined;
} pair;

static bool is_same(const hs_seen_tower *one, const hs_seen_tower *other)
{
    return one->disks == other->disks && memcmp(one->pegs, other->pegs, one->disks) == 0;
}

static bool is_firm(const hs_seen_tower *tower)
{
    return tower->sight == HS_CLEAR || (tower->sight == HS_LIKELY && tower->confidence >= FIRM);
}

/* NULL outside the cells in use. */
static const hs_seen_tower *tower_at(const hs_seen_page *page, int row, int column)
{
    const bool inside = row >= 0 && column >= 0 && column < (int)page->columns &&
                        row * (int)page->columns + column < (int)page->count;

    return inside ? &page->towers[row][column] : NULL;
}

static offset reversed(offset at)
{
    return (offset){-at.row, -at.column};
}

/* The sides of `page` past which a view at that offset would reach. */
static unsigned overhang(const hs_seen_page *page, const hs_seen_page *view, offset at)
{
    unsigned sides = 0;

    sides |= at.column < 0 ? HS_LEFT_END : 0;
    sides |= at.row < 0 ? HS_TOP_END : 0;
    sides |= at.column + (int)view->columns > (int)page->columns ? HS_RIGHT_END : 0;
    sides |= at.row + (int)view->rows > (int)page->rows ? HS_BOTTOM_END : 0;
    return sides;
}

/* One view may have missed its outer towers. If each seems to have, they are of two pages. */
static bool have_other_ends(const hs_seen_page *base, const hs_seen_page *other, offset at)
{
    return (overhang(base, other, at) & base->ends) != 0 &&
           (overhang(other, base, reversed(at)) & other->ends) != 0;
}

/* The bits in which the views agree at that offset, or -1 if they can't lie so. */
static int common_bits(const hs_seen_page *base, const hs_seen_page *other, offset at)
{
    int agree = 0, differ = 0;

    for (uint32_t cell = 0; cell < other->count; cell++) {
        const hs_seen_tower *const theirs = hs_seen_cell(other, cell);
        const hs_seen_tower *const ours = tower_at(base, at.row + (int)(cell / other->columns),
                                                   at.column + (int)(cell % other->columns));
        if (theirs->sight >= HS_LIKELY && ours == NULL && base->whole)
            return -1;
        if (theirs->sight < HS_LIKELY || ours == NULL || ours->sight < HS_LIKELY)
            continue;
        if (is_same(ours, theirs))
            agree += ours->disks;
        else if (is_firm(ours) && is_firm(theirs))
            return -1;
        else
            differ += ours->disks;
    }
    return agree >= 3 * differ ? agree : -1;
}

typedef struct placing {
    offset at;
    bool mirrored;
} placing;

/* Of all the ways in which two views fit. */
typedef struct placings {
    placing widest, nearest;
    int most_bits, next_bits; /* that the widest overlap has in common, and the next */
    double least_step;        /* that the camera would have made, to the nearest */
} placings;

static void add_placings(const hs_seen_page *base, const hs_seen_page *other, bool mirrored,
                         placings *found)
{
    for (int row = 1 - (int)other->rows; row < (int)base->rows; row++) {
        for (int column = 1 - (int)other->columns; column < (int)base->columns; column++) {
            const placing next = {{row, column}, mirrored};
            const int bits =
                have_other_ends(base, other, next.at) ? -1 : common_bits(base, other, next.at);
            if (bits < LEAST_COMMON_BITS)
                continue;

            const double step = hs_distance(hs_along(base->focus, base->motion, 0.5),
                                            hs_along(other->focus, (hs_point){column, row}, 1));
            if (step < found->least_step) {
                found->least_step = step;
                found->nearest = next;
            }
            if (bits > found->most_bits) {
                found->next_bits = found->most_bits;
                found->most_bits = bits;
                found->widest = next;
            } else if (bits > found->next_bits) {
                found->next_bits = bits;
            }
        }
    }
}

/*
 * May mirror `other`. A note that repeats itself fits in several ways. Then a new frame lies where
 * the camera was heading. But a whole page may have no proof that would show up a wrong choice.
 */
static bool align(const hs_seen_page *base, hs_seen_page *other, bool is_frame, offset *at)
{
    placings found = {.least_step = HUGE_VAL};

    *at = (offset){0, 0};
    if (other->whole)
        return base->columns == other->columns && base->count == other->count &&
               common_bits(base, other, *at) >= 0;
    add_placings(base, other, false, &found);
    hs_mirror_seen(other);
    add_placings(base, other, true, &found);

    const bool followed = is_frame && found.least_step < MOST_CAMERA_STEP;
    const bool settled = base->whole ? found.next_bits == 0
                                     : followed || found.most_bits > DOMINANCE * found.next_bits;
    const placing chosen = followed ? found.nearest : found.widest;
    if (!chosen.mirrored)
        hs_mirror_seen(other);
    *at = chosen.at;
    return found.most_bits > 0 && settled;
}

static bool may_be_one_page(const hs_seen_page *one, const hs_seen_page *other)
{
    if (one->marked && other->marked)
        return hs_same_page(&one->header, &other->header);
    if (one->whole && other->whole && (one->number != other->number || one->total != other->total))
        return false;
    return one->disks == other->disks;
}

static bool is_better(const hs_seen_tower *one, const hs_seen_tower *other)
{
    return one->sight != other->sight ? one->sight > other->sight
                                      : one->confidence >= other->confidence;
}

static void lay_over(hs_seen_page *page, const hs_seen_page *view, offset at)
{
    for (uint32_t cell = 0; cell < view->count; cell++) {
        const int row = at.row + (int)(cell / view->columns);
        const int column = at.column + (int)(cell % view->columns);
        const hs_seen_tower *const kept = tower_at(page, row, column);

        if (kept != NULL && is_better(hs_seen_cell(view, cell), kept))
            page->towers[row][column] = *hs_seen_cell(view, cell);
    }
}

/* False if together they would be larger than any page. */
static bool join(pair *room, offset at, bool other_is_newer)
{
    const hs_seen_page *const base = &room->base, *const other = &room->other;
    hs_seen_page *const page = &room->joined;
    const bool grows = !base->whole;
    const offset shift = {grows && at.row < 0 ? -at.row : 0,
                          grows && at.column < 0 ? -at.column : 0};

    *page = *base;
    memset(page->towers, 0, sizeof page->towers);
    page->merged = true;
    page->first_source = (uint32_t)hs_min(base->first_source, other->first_source);
    page->ends = (uint8_t)((base->ends & ~overhang(base, other, at)) |
                           (other->ends & ~overhang(other, base, reversed(at))));
    at = (offset){at.row + shift.row, at.column + shift.column};
    page->focus = other_is_newer ? hs_along(other->focus, (hs_point){at.column, at.row}, 1)
                                 : hs_along(base->focus, (hs_point){shift.column, shift.row}, 1);
    page->motion =
        hs_between(hs_along(base->focus, (hs_point){shift.column, shift.row}, 1), page->focus);
    if (grows) {
        page->rows = (uint32_t)hs_max(base->rows + (size_t)shift.row, other->rows + (size_t)at.row);
        page->columns = (uint32_t)hs_max(base->columns + (size_t)shift.column,
                                         other->columns + (size_t)at.column);
        page->count = page->rows * page->columns;
    }
    if (page->rows > HS_GRID_MAX_ROWS || page->columns > HS_GRID_MAX_COLUMNS)
        return false;
    lay_over(page, other, at);
    lay_over(page, base, shift);
    if (grows)
        hs_trim_seen(page);
    return true;
}

/* What hides a tower, such as glare, may take the edge off a disk beside it. The last row may be
 * short. */
static void doubt_beside_gaps(hs_seen_page *page)
{
    const int columns = (int)page->columns, count = (int)page->count;

    for (int gap = 0; gap < ((int)page->rows - 1) * columns; gap++) {
        for (int cell = 0; hs_seen_cell(page, (uint32_t)gap)->sight == HS_UNSEEN && cell < count;
             cell++) {
            hs_seen_tower *const tower = &page->towers[cell / columns][cell % columns];
            const bool is_beside = abs(cell / columns - gap / columns) <= 1 &&
                                   abs(cell % columns - gap % columns) <= 1;

            if (is_beside)
                hs_doubt_seen(tower);
        }
    }
}

/* On success the page that both show is in `joined`. */
static bool merge(const hs_seen_page *old, const hs_seen_page *new, pair *room)
{
    const bool keep = old->marked + old->whole >= new->marked + new->whole;
    offset at;

    if (!may_be_one_page(old, new))
        return false;
    room->base = keep ? *old : *new;
    room->other = keep ? *new : *old;
    doubt_beside_gaps(&room->base);
    doubt_beside_gaps(&room->other);
    return align(&room->base, &room->other, !new->merged, &at) && join(room, at, keep);
}

/* The last page may bridge several earlier ones. What they become takes the earliest place. */
static void fold_in_last(hs_buffer *seen, pair *room)
{
    hs_seen_page *const pages = (void *)seen->bytes;
    size_t count = seen->size / sizeof *pages, newest = count - 1;

    for (size_t i = 0; i < count;) {
        if (i == newest || !merge(&pages[i], &pages[newest], room)) {
            i++;
            continue;
        }

        const size_t dropped = hs_max(i, newest);
        newest = hs_min(i, newest);
        pages[newest] = room->joined;
        memmove(pages + dropped, pages + dropped + 1, (--count - dropped) * sizeof *pages);
        i = 0;
    }
    seen->size = count * sizeof *pages;
}

hstego_status hs_merge_pages(hs_buffer *seen, hs_span more, hs_error *error)
{
    pair *const room = hs_alloc(1, sizeof *room);
    hstego_status status = room == NULL ? hs_fail_memory(error) : HSTEGO_OK;

    for (size_t i = 0; i < more.size / sizeof(hs_seen_page) && status == HSTEGO_OK; i++) {
        status = hs_buffer_append(seen, more.bytes + i * sizeof(hs_seen_page), sizeof(hs_seen_page),
                                  error);
        if (status == HSTEGO_OK)
            fold_in_last(seen, room);
    }
    hs_free_secret(room, sizeof *room);
    return status;
}
