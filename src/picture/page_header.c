#include "picture/page_header.h"

#include <math.h>

#include "base/error.h"

enum { GRID_LEFT = 24, GRID_TOP = 48, GRID_BOTTOM = 36, GRID_WIDTH = 1152 };

bool hs_same_page(const hs_page_header *one, const hs_page_header *other)
{
    return one->towers == other->towers && one->disks == other->disks &&
           one->last_disks == other->last_disks && one->columns == other->columns &&
           one->rows == other->rows && one->captions == other->captions && one->page == other->page;
}

uint32_t hs_header_pages(const hs_page_header *header)
{
    return header->towers == 0 ? 1 : HS_DIVIDE_UP(header->towers, header->columns * header->rows);
}

uint32_t hs_header_first(const hs_page_header *header)
{
    return header->page * header->columns * header->rows;
}

uint32_t hs_header_count(const hs_page_header *header)
{
    const uint32_t left = header->towers - hs_header_first(header),
                   full = header->columns * header->rows;

    return left < full ? left : full;
}

uint32_t hs_header_rows(const hs_page_header *header)
{
    return header->towers == 0 ? 1 : HS_DIVIDE_UP(hs_header_count(header), header->columns);
}

uint32_t hs_header_disks(const hs_page_header *header, uint32_t tower)
{
    return tower + 1 == header->towers ? header->last_disks : header->disks;
}

hs_sizes hs_header_sizes(const hs_page_header *header)
{
    hs_sizes sizes = hs_tower_sizes(336.0 / header->columns, header->disks);

    /* Large towers need no larger captions. */
    sizes.foot = fmin(sizes.pitch, 112) * (header->captions ? 1 : 0.3);
    sizes.row = sizes.level * (header->disks + 1) + sizes.base + sizes.foot;
    return sizes;
}

double hs_frame_height(const hs_page_header *header, uint32_t rows)
{
    return GRID_TOP + rows * hs_header_sizes(header).row + GRID_BOTTOM;
}

hs_point hs_cell_origin(const hs_page_header *header, uint32_t cell)
{
    const hs_sizes sizes = hs_header_sizes(header);
    const uint32_t row = cell / header->columns, column = cell % header->columns;

    return (hs_point){GRID_LEFT + GRID_WIDTH * (column + 0.5) / header->columns,
                      GRID_TOP + sizes.row * row + sizes.level * (header->disks + 1)};
}
