/*
 * What a picture shows of one page. It holds no pointers, so it can be kept as plain bytes after
 * the pixels are gone.
 */
#ifndef HS_PICTURE_SEEN_H
#define HS_PICTURE_SEEN_H

#include "picture/page_header.h"
#include "picture/picture.h"

/* From the least that can be seen of a tower to the most. */
typedef enum hs_sight {
    HS_UNSEEN,  /* nothing stands in its place */
    HS_CROPPED, /* its place is outside the picture */
    HS_UNCLEAR, /* the position is only the best guess on the shortest game */
    HS_LIKELY,  /* no other position on the shortest game fits as well */
    HS_CLEAR    /* no other legal position fits, and nothing is left unexplained */
} hs_sight;

typedef struct hs_seen_tower {
    uint8_t sight;      /* an hs_sight; the other fields count from HS_UNCLEAR on */
    uint8_t confidence; /* ranks sightings of the same kind */
    uint8_t disks;
    uint32_t source; /* which picture showed it; for the owner of the page to set */
    uint8_t pegs[HS_PICTURE_MAX_DISKS];
} hs_seen_tower;

enum { HS_LEFT_END = 1, HS_RIGHT_END = 2, HS_TOP_END = 4, HS_BOTTOM_END = 8 };

typedef struct hs_seen_page {
    hs_page_header header; /* if it is marked */
    bool marked;           /* its marks were read */
    bool whole;            /* marks or a clear border give its grid, its number and its way round */
    bool oriented;         /* it is known not to be a mirror image */
    uint32_t number, total; /* from 1; both 0 if the page doesn't show them */
    uint32_t disks;
    uint32_t columns, rows;
    uint32_t count;        /* the cells in use, row by row */
    uint8_t ends;          /* the sides past which the picture shows that no tower follows */
    uint32_t first_source; /* of the pictures that show it */
    bool merged;           /* from several pictures */
    hs_point focus;        /* the middle of the latest picture, in columns and rows */
    hs_point motion;       /* of that since the picture before */
    hs_seen_tower towers[HS_GRID_MAX_ROWS][HS_GRID_MAX_COLUMNS];
} hs_seen_page;

static inline const hs_seen_tower *hs_seen_cell(const hs_seen_page *page, uint32_t cell)
{
    return &page->towers[cell / page->columns][cell % page->columns];
}

/* Leaves it for a proof to confirm, and for any other view of it to overrule. */
static inline void hs_doubt_seen(hs_seen_tower *tower)
{
    tower->sight = tower->sight < HS_LIKELY ? tower->sight : HS_LIKELY;
    tower->confidence = 0;
}

/* How many of the page's cells are seen at least so well. */
uint32_t hs_count_seen(const hs_seen_page *page, hs_sight least);
void hs_set_seen_source(hs_seen_page *page, uint32_t source);
/* Sets `count` so that the last cell in use is the last that shows a tower. */
void hs_trim_seen(hs_seen_page *page);
/* Turns the page into its mirror image. It must not be whole. */
void hs_mirror_seen(hs_seen_page *page);

#endif
