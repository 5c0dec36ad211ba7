/*
 * The kinds of grid: how each spreads towers over pages, and what it draws around them. Readers
 * depend on none of the choices, only on what docs/format-picture.md fixes.
 */
#ifndef HS_PICTURE_DRAW_GRID_H
#define HS_PICTURE_DRAW_GRID_H

#include "picture/draw/pen.h"
#include "picture/page_header.h"

typedef struct hs_page_grid {
    hs_page_header header; /* only a marked page shows it */
    hs_sizes sizes;
    double room;    /* cards only: the height that they may fill */
    hs_point first; /* the foot of the first tower's middle peg, from the pen */
} hs_page_grid;

typedef struct hs_grid_kind {
    /*
     * Fills in a grid whose header has its towers and disks, for pages with `room` of height to
     * spare. False if that takes more than `pages`.
     */
    bool (*fit)(hs_page_grid *grid, const hs_sheet *sheet, double room, uint32_t pages);
    /*
     * Draws all but the towers, and returns the height that the grid takes. The pen stands at the
     * top of the room, in the middle of the page.
     */
    double (*draw)(hs_pen pen, const hs_page_grid *grid, const hs_sheet *sheet);
} hs_grid_kind;

/* With marks or with no frame. Its `room` is 0 on a screen, where a picture grows as it needs. */
extern const hs_grid_kind hs_marked_grid;
extern const hs_grid_kind hs_bordered_grid, hs_card_grid;
/* A table of text, whose rows stand where towers would. */
extern const hs_grid_kind hs_table_grid;

enum { HS_PAGE_NUMBER_HEIGHT = 26 };

/* Whether a photograph of the grid can be read with no marks to help. */
static inline bool hs_reads_unmarked(const hs_page_grid *grid)
{
    const hs_page_header *const header = &grid->header;
    /* Disks are told apart by width. This much is what 8 disks have at a pitch of 44. */
    const bool disks_differ =
        grid->sizes.pitch >= 44 && grid->sizes.step >= hs_tower_sizes(44, 8).step;
    const bool short_tower_is_alone = header->last_disks < header->disks &&
                                      (header->towers - 1) % (header->columns * header->rows) == 0;

    return disks_differ && !short_tower_is_alone && header->rows <= HS_GRID_MAX_ROWS;
}

#endif
