/*
 * The plan of a page and the geometry that follows from it, as docs/format-picture.md fixes them.
 * Drawing and reading both work from here. Lengths are in units, from the top left mark's centre.
 */
#ifndef HS_PICTURE_PLAN_H
#define HS_PICTURE_PLAN_H

#include <stdbool.h>
#include <stdint.h>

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

typedef struct hs_point {
    double x, y;
} hs_point;

/* The pages of a note differ only in `page`. */
typedef struct hs_plan {
    uint32_t towers; /* in the whole note */
    uint32_t disks, last_disks;
    uint32_t columns, rows; /* of a full page */
    bool captions;
    uint32_t page; /* from 0 */
} hs_plan;

/* The sizes that all towers of a note share. */
typedef struct hs_sizes {
    double pitch;          /* from peg to peg; the base is three times as wide */
    double level;          /* from a disk to the one on top of it */
    double base;           /* the base's thickness */
    double foot;           /* the room below the base */
    double row;            /* from a base to the one below it */
    double smallest, step; /* the width of disk 1, and what each larger disk adds */
} hs_sizes;

bool hs_same_note(const hs_plan *one, const hs_plan *other);
bool hs_same_page(const hs_plan *one, const hs_plan *other);
uint32_t hs_plan_pages(const hs_plan *plan);
/* The page's first tower, counted through the note from 0. */
uint32_t hs_plan_first(const hs_plan *plan);
/* The towers on this page, and the rows that they take. */
uint32_t hs_plan_count(const hs_plan *plan);
uint32_t hs_plan_rows(const hs_plan *plan);
/* The disks of the note's `tower`-th tower, from 0. */
uint32_t hs_plan_disks(const hs_plan *plan, uint32_t tower);

hs_sizes hs_plan_sizes(const hs_plan *plan);
/* From mark to mark, in a frame around `rows` rows. */
double hs_frame_height(const hs_plan *plan, uint32_t rows);
/* Where the middle peg of the page's `cell`-th tower meets the top of its base. */
hs_point hs_cell_origin(const hs_plan *plan, uint32_t cell);

static inline double hs_disk_width(const hs_sizes *sizes, uint32_t disk)
{
    return sizes->smallest + sizes->step * (disk - 1);
}

/* How far a bead lies from the mark at which its ribbon starts. */
static inline double hs_bead_offset(uint32_t bead)
{
    return HS_BEAD_PITCH * (bead + 4.5);
}

#endif
