#include "picture/svg/outline.h"

#include <string.h>

#define QUARTER_TURN 1.5707963267948966
enum { CURVE_STEPS = 8, MOST_ARGUMENTS = 7 };

/* Part of an upright ellipse, a quarter turn at most in CURVE_STEPS lines. */
static void trace_arc(hs_rasterizer *raster, hs_point centre, hs_point radii, double from,
                      double turn)
{
    const int steps = CURVE_STEPS * (int)fmin(ceil(fabs(turn) / QUARTER_TURN), 4);

    for (int i = 0; i <= steps && steps > 0; i++) {
        const double angle = from + turn * i / steps;
        hs_rasterizer_line(
            raster, (hs_point){centre.x + radii.x * cos(angle), centre.y + radii.y * sin(angle)});
    }
}

void hs_trace_box(hs_rasterizer *raster, hs_point centre, hs_point half, hs_point radii)
{
    static const hs_point corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

    if (!(half.x > 0 && half.y > 0))
        return;
    radii = (hs_point){fmin(radii.x, half.x), fmin(radii.y, half.y)};
    hs_rasterizer_move(raster, (hs_point){centre.x + half.x, centre.y});
    for (int i = 0; i < 4; i++)
        trace_arc(raster,
                  (hs_point){centre.x + corners[i].x * (half.x - radii.x),
                             centre.y + corners[i].y * (half.y - radii.y)},
                  radii, i * QUARTER_TURN, QUARTER_TURN);
}

/* A path's "A": radii, tilt, two flags and the end. Circles have no tilt, so it is ignored. */
static void trace_arc_to(hs_rasterizer *raster, hs_point from, const double *arguments, hs_point to)
{
    const hs_point radii = {fabs(arguments[0]), fabs(arguments[1])};
    const bool large = arguments[3] != 0, clockwise = arguments[4] != 0;

    if (radii.x > 0 && radii.y > 0) {
        const hs_point half = {(to.x - from.x) / radii.x / 2, (to.y - from.y) / radii.y / 2};
        const double reach = hs_length(half), swell = fmax(reach, 1);
        const double short_turn = 2 * asin(fmin(reach, 1));
        const double turn =
            (large ? 4 * QUARTER_TURN - short_turn : short_turn) * (clockwise ? 1 : -1);
        const double start =
            atan2(half.y, half.x) - turn / 2 - (clockwise ? QUARTER_TURN : -QUARTER_TURN);
        const hs_point size = hs_scaled(radii, swell);

        trace_arc(raster, (hs_point){from.x - size.x * cos(start), from.y - size.y * sin(start)},
                  size, start, turn);
    }
    hs_rasterizer_line(raster, to);
}

/* A Bezier curve of up to four points. */
static void trace_curve(hs_rasterizer *raster, const hs_point *points, size_t count)
{
    for (int step = 1; step <= CURVE_STEPS; step++) {
        hs_point rest[4];
        memcpy(rest, points, count * sizeof *points);
        for (size_t left = count - 1; left > 0; left--)
            for (size_t i = 0; i < left; i++)
                rest[i] =
                    hs_along(rest[i], hs_between(rest[i], rest[i + 1]), (double)step / CURVE_STEPS);
        hs_rasterizer_line(raster, rest[0]);
    }
}

typedef struct pen {
    hs_rasterizer *raster;
    hs_point start, at;
    hs_point control; /* the last curve's, which a smooth one mirrors */
} pen;

static size_t arguments_of(char command)
{
    static const char commands[] = "HVMLTSQCA";
    static const uint8_t counts[] = {1, 1, 2, 2, 2, 4, 4, 6, 7};
    const char *const found = command == '\0' ? NULL : strchr(commands, command);

    return found == NULL ? 0 : counts[found - commands];
}

static bool take_arguments(hs_span *data, char command, double *arguments)
{
    for (size_t i = 0; i < arguments_of(command); i++) {
        const bool flag = command == 'A' && (i == 3 || i == 4); /* these need no space after them */
        if (flag && hs_take(data, "0"))
            arguments[i] = 0;
        else if (flag && hs_take(data, "1"))
            arguments[i] = 1;
        else if (!hs_take_number(data, &arguments[i]))
            return false;
    }
    return arguments_of(command) > 0;
}

static void obey(pen *path, char command, hs_point origin, const double *arguments)
{
    const size_t given = arguments_of(command);
    hs_point points[4] = {path->at};
    size_t count = 1;

    if (command == 'S' || command == 'T')
        points[count++] = hs_along(path->at, hs_between(path->control, path->at), 1);
    if (command == 'H')
        points[count++] = (hs_point){origin.x + arguments[0], path->at.y};
    if (command == 'V')
        points[count++] = (hs_point){path->at.x, origin.y + arguments[0]};
    for (size_t i = command == 'A' ? 5 : 0; i + 1 < given; i += 2)
        points[count++] = (hs_point){origin.x + arguments[i], origin.y + arguments[i + 1]};

    path->at = points[count - 1];
    path->control = count > 2 ? points[count - 2] : path->at;
    if (command == 'M')
        hs_rasterizer_move(path->raster, path->start = path->at);
    else if (command == 'A')
        trace_arc_to(path->raster, points[0], arguments, path->at);
    else if (count == 2)
        hs_rasterizer_line(path->raster, path->at);
    else
        trace_curve(path->raster, points, count);
}

/* As in a viewer, a path ends at its first mistake. */
static void trace_path(hs_rasterizer *raster, hs_span data)
{
    pen path = {.raster = raster};
    char command = 'M';
    bool relative = false;

    for (hs_skip_blanks(&data); data.size > 0 && !hs_rasterizer_is_over_budget(raster);
         hs_skip_blanks(&data)) {
        double arguments[MOST_ARGUMENTS] = {0};
        if (data.bytes[0] >= 'A') {
            relative = data.bytes[0] >= 'a';
            command = (char)(data.bytes[0] & 0x5F);
            hs_skip(&data, 1);
            if (command == 'Z') {
                hs_rasterizer_move(raster, path.at = path.control = path.start);
                continue;
            }
        }
        if (!take_arguments(&data, command, arguments))
            return;
        obey(&path, command, relative ? path.at : (hs_point){0, 0}, arguments);
        if (command == 'M')
            command = 'L';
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
    } else if (hs_span_is(tag->name, "path")) {
        trace_path(raster, hs_attribute(tag, "d"));
    } else if (hs_span_is(tag->name, "polygon")) {
        trace_path(raster, hs_attribute(tag, "points"));
    }
    hs_rasterizer_move(raster, (hs_point){0, 0});
}
