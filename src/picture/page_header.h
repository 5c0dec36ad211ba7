/*
 * The header of a marked page and the geometry that follows from it, as docs/format-picture.md
 * fixes them. Drawing and reading both work from here. Lengths are in units, from the top left
 * mark's centre.
 */
#ifndef HS_PICTURE_PAGE_HEADER_H
#define HS_PICTURE_PAGE_HEADER_H

#include <stdbool.h>
#include <stdint.h>

#include "picture/geometry.h"
#include "picture/shape.h"

enum {
    HS_FRAME_WIDTH = 1200, /* from mark to mark */
    HS_MARK_RADIUS = 28,
    HS_MARK_GAP_RADIUS = 20,
    HS_MARK_CORE_RADIUS = 12,
    HS_BEADS = 72,
    HS_BEAD_PITCH = 15,
    HS_MAX_COLUMNS = 8,
    HS_MAX_ROWS = 16
};

/* The pages of a note differ only in `page`. */
typedef struct hs_page_header {
    uint32_t towers; /* in the whole note */
    uint32_t disks, last_disks;
    uint32_t columns, rows; /* of a full page */
    bool captions;
    uint32_t page; /* from 0 */
} hs_page_header;

bool hs_same_page(const hs_page_header *one, const hs_page_header *other);
uint32_t hs_header_pages(const hs_page_header *header);
/* The page's first tower, counted through the note from 0. */
uint32_t hs_header_first(const hs_page_header *header);
/* The towers on this page, and the rows that they take. */
uint32_t hs_header_count(const hs_page_header *header);
uint32_t hs_header_rows(const hs_page_header *header);
/* The disks of the note's `tower`-th tower, from 0. */
uint32_t hs_header_disks(const hs_page_header *header, uint32_t tower);

hs_sizes hs_header_sizes(const hs_page_header *header);
/* From mark to mark, in a frame around `rows` rows. */
double hs_frame_height(const hs_page_header *header, uint32_t rows);
/* Where the middle peg of the page's `cell`-th tower meets the top of its base. */
hs_point hs_cell_origin(const hs_page_header *header, uint32_t cell);

/* How far a bead lies from the mark at which its line starts. */
static inline double hs_bead_offset(uint32_t bead)
{
    return HS_BEAD_PITCH * (bead + 4.5);
}

#endif
