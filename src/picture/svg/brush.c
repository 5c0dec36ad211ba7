#include "picture/svg/brush.h"

#include <string.h>

enum { LINE_WORK = 128, ROW_WORK = 64 };
#define MOST_WORK UINT64_C(1000000000)

bool hs_brush_is_worn(const hs_brush *brush)
{
    return brush->work > MOST_WORK;
}

/* fmax and fmin also turn NaN into a number. */
static double clamp(double value, uint32_t most)
{
    return fmin(fmax(value, 0), most);
}

static void cover_rows(hs_brush *brush, uint32_t top, uint32_t bottom)
{
    if (brush->top == brush->bottom)
        brush->top = brush->bottom = top;
    while (brush->top > top || brush->bottom < bottom) {
        const uint32_t row = brush->top > top ? --brush->top : brush->bottom++;
        brush->left[row] = brush->width;
        brush->right[row] = 0;
    }
}

static void add_edge(hs_brush *brush, hs_point from, hs_point to)
{
    const uint32_t top = (uint32_t)clamp(fmin(from.y, to.y) + 0.5, brush->height);
    const uint32_t bottom = (uint32_t)clamp(fmax(from.y, to.y) + 0.5, brush->height);

    brush->work += LINE_WORK;
    if (top >= bottom || hs_brush_is_worn(brush))
        return;
    brush->work += (uint64_t)ROW_WORK * (bottom - top);
    cover_rows(brush, top, bottom);
    for (uint32_t row = top; row < bottom; row++) {
        const double share = (row + 0.5 - from.y) / (to.y - from.y);
        const double x = clamp(from.x + share * (to.x - from.x), brush->width);
        brush->left[row] = fmin(brush->left[row], x);
        brush->right[row] = fmax(brush->right[row], x);
    }
}

static void blend(uint8_t *pixel, uint8_t grey, double share)
{
    *pixel = (uint8_t)(*pixel + (grey - *pixel) * share + 0.5);
}

/* The pixels at its ends are partly covered, which keeps a disk's width exact. */
static void fill_row(hs_brush *brush, uint32_t row)
{
    uint8_t *const pixels = brush->pixels + (size_t)row * brush->width;
    const double left = brush->left[row], right = brush->right[row];

    if (left >= right)
        return;
    const uint32_t first = (uint32_t)left, last = (uint32_t)ceil(right) - 1;
    blend(pixels + first, brush->grey, fmin(first + 1, right) - left);
    if (last > first) {
        memset(pixels + first + 1, brush->grey, last - first - 1);
        blend(pixels + last, brush->grey, right - last);
    }
    brush->work += last - first;
}

void hs_brush_move(hs_brush *brush, hs_point to)
{
    add_edge(brush, brush->last, brush->first);
    for (; brush->top < brush->bottom; brush->top++)
        fill_row(brush, brush->top);
    brush->first = brush->last = hs_patch_point(&brush->space, to.x, to.y);
}

void hs_brush_line(hs_brush *brush, hs_point to)
{
    const hs_point from = brush->last;

    brush->last = hs_patch_point(&brush->space, to.x, to.y);
    add_edge(brush, from, brush->last);
}
