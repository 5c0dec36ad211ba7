#include "picture/read/pyramid.h"

#include "base/memory.h"

enum { SMALLEST_SIDE = 64 };

static hs_pixels halve(const hs_pixels *from, uint8_t *to)
{
    const hs_pixels half = {to, from->width / 2, from->height / 2};

    for (size_t y = 0; y < half.height; y++) {
        const uint8_t *upper = from->grey + 2 * y * from->width, *lower = upper + from->width;
        for (size_t x = 0; x < half.width; x++, upper += 2, lower += 2)
            *to++ = (uint8_t)((upper[0] + upper[1] + lower[0] + lower[1] + 2) / 4);
    }
    return half;
}

hstego_status hs_pyramid_build(hs_pyramid *pyramid, const hs_pixels *pixels, hs_error *error)
{
    uint8_t *next = hs_alloc((size_t)pixels->width * pixels->height / 3, 1);

    *pyramid = (hs_pyramid){.layers = {{*pixels, 1}}, .count = 1, .memory = next};
    if (next == NULL)
        return hs_fail_memory(error);
    for (hs_layer *last = pyramid->layers; pyramid->count < HS_MAX_LAYERS; last++) {
        if (hs_min(last->pixels.width, last->pixels.height) < 2 * SMALLEST_SIDE)
            break;
        last[1] = (hs_layer){halve(&last->pixels, next), last->scale / 2};
        next += (size_t)last[1].pixels.width * last[1].pixels.height;
        pyramid->count++;
    }
    return HSTEGO_OK;
}

void hs_pyramid_free(hs_pyramid *pyramid)
{
    hs_free(pyramid->memory);
}

const hs_layer *hs_layer_for(const hs_pyramid *pyramid, double length, double pixels)
{
    const hs_layer *layer = &pyramid->layers[pyramid->count - 1];

    while (layer > pyramid->layers && length * layer->scale < pixels)
        layer--;
    return layer;
}

bool hs_layer_holds(const hs_layer *layer, hs_point point)
{
    return point.x >= 0 && point.x * layer->scale <= layer->pixels.width && point.y >= 0 &&
           point.y * layer->scale <= layer->pixels.height;
}

/* Written so that NaN, too, ends up inside. */
static double clamp(double value, uint32_t last)
{
    return value > 0 ? value < last ? value : last : 0;
}

double hs_grey_at(const hs_layer *layer, hs_point point)
{
    const uint32_t width = layer->pixels.width, height = layer->pixels.height;
    const double x = clamp(point.x * layer->scale - 0.5, width - 1);
    const double y = clamp(point.y * layer->scale - 0.5, height - 1);
    const uint32_t column = (uint32_t)x, row = (uint32_t)y;
    const uint8_t *const upper = layer->pixels.grey + (size_t)row * width + column;
    const uint8_t *const lower = row + 1 < height ? upper + width : upper;
    const size_t right = column + 1 < width;
    const double above = upper[0] + (x - column) * (upper[right] - upper[0]);
    const double below = lower[0] + (x - column) * (lower[right] - lower[0]);

    return above + (y - row) * (below - above);
}
