#include "picture/svg/outline.h"

#define QUARTER_TURN 1.5707963267948966
enum { CORNER_STEPS = 8 };

void hs_trace_box(hs_rasterizer *raster, hs_point centre, hs_point half, hs_point radii)
{
    static const hs_point corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

    if (!(half.x > 0 && half.y > 0))
        return;
    radii = (hs_point){fmin(radii.x, half.x), fmin(radii.y, half.y)};
    hs_rasterizer_move(raster, (hs_point){centre.x + half.x, centre.y});
    for (int i = 0; i < 4; i++) {
        const hs_point pivot = {centre.x + corners[i].x * (half.x - radii.x),
                                centre.y + corners[i].y * (half.y - radii.y)};

        for (int step = 0; step <= CORNER_STEPS; step++) {
            const double angle = (i + (double)step / CORNER_STEPS) * QUARTER_TURN;

            hs_rasterizer_line(
                raster, (hs_point){pivot.x + radii.x * cos(angle), pivot.y + radii.y * sin(angle)});
        }
    }
}

static double number_of(const hs_tag *tag, const char *name, double otherwise)
{
    hs_span value = hs_attribute(tag, name);

    hs_take_number(&value, &otherwise);
    return otherwise;
}

static hs_point radii_of(const hs_tag *tag)
{
    const double across = number_of(tag, "rx", number_of(tag, "ry", number_of(tag, "r", 0)));

    return (hs_point){across, number_of(tag, "ry", across)};
}

void hs_fill_shape(hs_rasterizer *raster, const hs_tag *tag)
{
    hs_rasterizer_move(raster, (hs_point){0, 0});
    if (hs_span_is(tag->name, "rect")) {
        const hs_point half = {number_of(tag, "width", 0) / 2, number_of(tag, "height", 0) / 2};
        const hs_point corner = {number_of(tag, "x", 0), number_of(tag, "y", 0)};
        hs_trace_box(raster, hs_along(corner, half, 1), half, radii_of(tag));
    } else if (hs_span_is(tag->name, "circle") || hs_span_is(tag->name, "ellipse")) {
        const hs_point radii = radii_of(tag);
        hs_trace_box(raster, (hs_point){number_of(tag, "cx", 0), number_of(tag, "cy", 0)}, radii,
                     radii);
    }
    hs_rasterizer_move(raster, (hs_point){0, 0});
}
