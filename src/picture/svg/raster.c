#include "picture/svg/raster.h"

#include <string.h>

enum { LINE_WORK = 128, ROW_WORK = 64 };
#define MOST_WORK UINT64_C(1000000000)

bool hs_rasterizer_is_over_budget(const hs_rasterizer *raster)
{
    return raster->work > MOST_WORK;
}

/* fmax and fmin also turn NaN into a number. */
static double clamp(double value, uint32_t most)
{
    return fmin(fmax(value, 0), most);
}

static void cover_rows(hs_rasterizer *raster, uint32_t top, uint32_t bottom)
{
    if (raster->top == raster->bottom)
        raster->top = raster->bottom = top;
    while (raster->top > top || raster->bottom < bottom) {
        const uint32_t row = raster->top > top ? --raster->top : raster->bottom++;
        raster->left[row] = raster->width;
        raster->right[row] = 0;
    }
}

static void add_edge(hs_rasterizer *raster, hs_point from, hs_point to)
{
    const uint32_t top = (uint32_t)clamp(fmin(from.y, to.y) + 0.5, raster->height);
    const uint32_t bottom = (uint32_t)clamp(fmax(from.y, to.y) + 0.5, raster->height);

    raster->work += LINE_WORK;
    if (top >= bottom || hs_rasterizer_is_over_budget(raster))
        return;
    raster->work += (uint64_t)ROW_WORK * (bottom - top);
    cover_rows(raster, top, bottom);
    for (uint32_t row = top; row < bottom; row++) {
        const double share = (row + 0.5 - from.y) / (to.y - from.y);
        const double x = clamp(from.x + share * (to.x - from.x), raster->width);
        raster->left[row] = fmin(raster->left[row], x);
        raster->right[row] = fmax(raster->right[row], x);
    }
}

static void blend(uint8_t *pixel, uint8_t grey, double share)
{
    *pixel = (uint8_t)(*pixel + (grey - *pixel) * share + 0.5);
}

/* The pixels at its ends are partly covered, which keeps a disk's width exact. */
static void fill_row(hs_rasterizer *raster, uint32_t row)
{
    uint8_t *const pixels = raster->pixels + (size_t)row * raster->width;
    const double left = raster->left[row], right = raster->right[row];

    if (left >= right)
        return;
    const uint32_t first = (uint32_t)left, last = (uint32_t)ceil(right) - 1;
    blend(pixels + first, raster->grey, fmin(first + 1, right) - left);
    if (last > first) {
        memset(pixels + first + 1, raster->grey, last - first - 1);
        blend(pixels + last, raster->grey, right - last);
    }
    raster->work += last - first;
}

void hs_rasterizer_move(hs_rasterizer *raster, hs_point to)
{
    add_edge(raster, raster->last, raster->first);
    for (; raster->top < raster->bottom; raster->top++)
        fill_row(raster, raster->top);
    raster->first = raster->last = hs_affine_point(&raster->space, to.x, to.y);
}

void hs_rasterizer_line(hs_rasterizer *raster, hs_point to)
{
    const hs_point from = raster->last;

    raster->last = hs_affine_point(&raster->space, to.x, to.y);
    add_edge(raster, from, raster->last);
}
