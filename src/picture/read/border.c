/*
 * Each stretch of the border is weighed from the tower next to it, in that tower's pitches. Pens,
 * ruled lines and the back of the page can only add ink. So a line that is too heavy in places is
 * forgiven, and one that is missing or too light is not.
 */
#include "picture/read/border.h"

#include <stdlib.h>

enum {
    REACH = 9,      /* strides to each side of where a line is expected */
    MOST_WING = 14, /* strides from a line's middle to the paper beside it */
    SPOTS = 2 * (REACH + MOST_WING) + 1,
    POINTS = 9,      /* along a line, that are averaged */
    DETAIL = 20,     /* pixels to a pitch, where the picture has them */
    TOP_SAMPLES = 12 /* to a column */
};
#define STRIDE 0.025
#define STRETCH 0.6      /* of a line, that is weighed at once */
#define LEAST_PITCH 10.0 /* pixels, below which the next tower can pass for the border */
#define LEAST_WEIGHT 0.008
#define FAINTEST 0.35 /* times a thin line's weight, below which there is none */
/* Of heavy to thin. Whole pixels bring it down from 3, and a pale copy takes it up. */
#define LEAST_RATIO 1.3
#define MOST_RATIO 12.0
/* Near the middle between two columns, where no caption's rule can be taken for the border. */
#define GUTTER (HS_COLUMN_STEP / 2 - 0.05)
#define GUTTER_STRETCH 0.25
#define LEAST_TAB 2.8    /* no page has a shorter one, and a pen seldom follows the line so far */
#define PAST_CORNER 0.24 /* within the bare paper around the border */

static const hs_point sideways = {1, 0}, upright = {0, 1};

typedef struct border {
    const hs_tower_grid *grid;
    const hs_ink *ink;
    int rows, columns;
    int side;           /* -1 if the grid is a mirror image, else 1 */
    double thin, heavy; /* the usual weights of the left side and of the right */
} border;

static int by_value(const void *one, const void *other)
{
    const double first = *(const double *)one, second = *(const double *)other;

    return (first > second) - (first < second);
}

/* Sorts the values. */
static double quantile(double *values, int count, double share)
{
    qsort(values, (size_t)count, sizeof *values, by_value);
    return values[(int)(share * (count - 1))];
}

static double median_of(double first, double second, double third)
{
    return hs_clamp(first, fmin(second, third), fmax(second, third));
}

/* By its place on the true page. */
static hs_fit tower_at(const border *page, int row, int column)
{
    const hs_tower_cell first = page->grid->first;
    const int seen_column = page->side > 0 ? column : page->columns - 1 - column;

    return hs_grid_guess(page->grid, (hs_tower_cell){first.row + row, first.column + seen_column});
}

/* The most ink that stands above the paper `wing` spots to each side of it. */
static double heaviest_ridge(const double inks[SPOTS], int wing)
{
    double most = 0;

    for (int middle = MOST_WING; middle < SPOTS - MOST_WING; middle++) {
        const double paper = fmax(inks[middle - wing], inks[middle + wing]);
        double sum = 0;

        for (int i = middle - wing; i <= middle + wing; i++)
            sum += fmax(inks[i] - paper, 0);
        most = fmax(most, sum * STRIDE / fmax(1 - paper, 0.5));
    }
    return most;
}

/*
 * The weight of a line near `at`, over `length` of it: its ink summed across it, which blur does
 * not change, as a share of the base's ink, which glare does not.
 */
static double weigh(const border *page, const hs_fit *tower, hs_point at, hs_point along,
                    double length)
{
    const double pitch = hs_homography_scale(&tower->pose);
    const hs_sampler sampler = hs_sampler_for(page->ink, pitch, DETAIL);
    const hs_point across = hs_turned(along);
    const double blur = sqrt(fabs(hs_dot(tower->appearance.blur, across)));
    const double wing = 0.06 + 2 * blur + 1 / (pitch * sampler.grey->scale);
    double inks[SPOTS] = {0};

    for (int i = 0; i < SPOTS; i++) {
        const hs_point middle = hs_along(at, across, (i - (SPOTS - 1) / 2.0) * STRIDE);

        for (int step = -POINTS / 2; step <= POINTS / 2; step++) {
            const hs_point point = hs_along(middle, along, step * length / (POINTS - 1));
            inks[i] += hs_ink_at(&sampler, &tower->pose, page->side * point.x, point.y) / POINTS;
        }
    }
    return heaviest_ridge(inks, (int)hs_clamp(wing / STRIDE, 1, MOST_WING)) /
           tower->appearance.inks[HS_BASE_PART];
}

/* Beside the pegs' upper part, which the widest disks of a neighbour never reach. */
static double weigh_side(const border *page, int row, int column, int side)
{
    const hs_fit tower = tower_at(page, row, column);
    const double height = hs_full_height(tower.full);
    double weights[3];

    for (int i = 0; i < 3; i++)
        weights[i] = weigh(page, &tower, (hs_point){side * HS_BORDER_SIDE, (0.35 * i - 1) * height},
                           upright, STRETCH);
    return median_of(weights[0], weights[1], weights[2]);
}

static double top_of(const hs_fit *tower)
{
    return -hs_full_height(tower->full) - HS_BORDER_TOP;
}

static double weigh_top(const border *page, int column, double x, double length)
{
    const hs_fit tower = tower_at(page, 0, column);

    return weigh(page, &tower, (hs_point){x, top_of(&tower)}, sideways, length);
}

static double weigh_under(const border *page, const hs_fit *tower, double gap)
{
    return median_of(weigh(page, tower, (hs_point){-GUTTER, gap}, sideways, GUTTER_STRETCH),
                     weigh(page, tower, (hs_point){0, gap}, sideways, STRETCH),
                     weigh(page, tower, (hs_point){GUTTER, gap}, sideways, GUTTER_STRETCH));
}

/* How far below a tower's base the pegs of a next row would start, or the bottom line lies. */
static double gap_under(const border *page, int row, int column)
{
    const hs_fit tower = tower_at(page, row, column);
    double gap = 0, most = -1;

    if (page->rows > 1) {
        /* The grid's own step is only a mean. */
        const hs_fit other = tower_at(page, row > 0 ? row - 1 : 1, column);
        return fabs(hs_homography_source(&tower.pose, other.pose.origin).y) -
               hs_full_height(tower.full);
    }
    for (int i = 0; HS_LEAST_ROW_GAP + i * REACH * STRIDE < HS_MOST_ROW_GAP; i++) {
        const double guess = HS_LEAST_ROW_GAP + i * REACH * STRIDE;
        const double weight = weigh_under(page, &tower, guess);

        gap = weight > most ? guess : gap;
        most = fmax(most, weight);
    }
    return gap;
}

/* The last row may be short, and is left out if there are others. */
static double usual_side_weight(const border *page, int side)
{
    const int rows = page->rows > 1 ? page->rows - 1 : 1;
    double weights[HS_GRID_MAX_ROWS] = {0};

    for (int row = 0; row < rows; row++)
        weights[row] = weigh_side(page, row, side < 0 ? 0 : page->columns - 1, side);
    return quantile(weights, rows, 0.5);
}

/* Sets `side` and the usual weights. False unless one side is thin and the other heavy. */
static bool find_heavy_side(border *page)
{
    const double left = usual_side_weight(page, -1), right = usual_side_weight(page, 1);

    page->side = right > left ? 1 : -1;
    page->thin = fmin(left, right);
    page->heavy = fmax(left, right);
    return page->thin > LEAST_WEIGHT && page->heavy > LEAST_RATIO * page->thin &&
           page->heavy < MOST_RATIO * page->thin;
}

static bool is_there(const border *page, double weight)
{
    return weight > FAINTEST * page->thin;
}

static bool is_heavy(const border *page, double weight)
{
    return weight > page->heavy / 2;
}

static bool surrounds(const border *page, int count)
{
    const int last_row = page->rows - 1, last_column = (count - 1) % page->columns;

    for (int row = 0; row < page->rows; row++) {
        const int end = row == last_row ? last_column : page->columns - 1;
        if (!is_there(page, weigh_side(page, row, 0, -1)) ||
            !is_heavy(page, weigh_side(page, row, end, 1)))
            return false;
    }
    for (int column = 0; column < page->columns; column++) {
        const int end = column <= last_column ? last_row : last_row - 1;
        if (end < 0 || !is_there(page, weigh_top(page, column, GUTTER, GUTTER_STRETCH)))
            return false;

        const hs_fit tower = tower_at(page, end, column);
        if (!is_heavy(page, weigh_under(page, &tower, gap_under(page, end, column))))
            return false;
    }
    return true;
}

/*
 * Clutter can pass for a thin side, but then a heavy one runs on past it. So can a peg of a tower
 * that was not found, but it ends below the top line.
 */
static bool has_corners(const border *page)
{
    const hs_fit left = tower_at(page, 0, 0), right = tower_at(page, 0, page->columns - 1);
    const hs_fit bottom = tower_at(page, page->rows - 1, 0);
    const hs_point over_pegs = {-HS_BORDER_SIDE, top_of(&left) + HS_BORDER_TOP / 2};
    const hs_point above = {HS_BORDER_SIDE, top_of(&right) - PAST_CORNER};
    const hs_point beside = {-HS_BORDER_SIDE - PAST_CORNER, gap_under(page, page->rows - 1, 0)};
    const double most = 0.75 * page->heavy;

    return is_there(page, weigh(page, &left, over_pegs, upright, HS_BORDER_TOP / 3)) &&
           weigh(page, &right, above, upright, PAST_CORNER / 2) < most &&
           weigh(page, &bottom, beside, sideways, PAST_CORNER / 2) < most;
}

/* The top line, from left to right. A sample that is neither thin nor heavy is hidden. */
typedef struct top_line {
    bool thin[HS_GRID_MAX_COLUMNS * TOP_SAMPLES], heavy[HS_GRID_MAX_COLUMNS * TOP_SAMPLES];
    int count;
} top_line;

/* At least half of it is thin, though whole pixels may make that unlike the left side. */
static bool sample_top(const border *page, top_line *top)
{
    double weights[HS_COUNT(top->thin)], sorted[HS_COUNT(top->thin)] = {0};

    top->count = page->columns * TOP_SAMPLES;
    for (int i = 0; i < top->count; i++) {
        const double x = ((i % TOP_SAMPLES + 0.5) / TOP_SAMPLES - 0.5) * HS_COLUMN_STEP;
        sorted[i] = weights[i] = weigh_top(page, i / TOP_SAMPLES, x, STRETCH);
    }

    const double thin = quantile(sorted, top->count, 0.3);
    for (int i = 0; i < top->count; i++) {
        top->heavy[i] = weights[i] > (thin + page->heavy) / 2;
        top->thin[i] = !top->heavy[i] && is_there(page, weights[i]);
    }
    return is_there(page, thin) && page->heavy > LEAST_RATIO * thin;
}

/* The samples where a page's tab would be. */
typedef struct tab {
    int number, total;
    int samples, thin, heavy;
} tab;

static double tab_length(const border *page, int total)
{
    return ((page->columns - 1) * HS_COLUMN_STEP + 2 * HS_BORDER_SIDE) / total;
}

static tab count_tab(const border *page, const top_line *top, int number, int total)
{
    tab found = {.number = number, .total = total};

    for (int i = 0; i < top->count; i++) {
        const double x = HS_BORDER_SIDE + ((i + 0.5) / TOP_SAMPLES - 0.5) * HS_COLUMN_STEP;
        if ((int)(x / tab_length(page, total)) == number - 1) {
            found.samples++;
            found.thin += top->thin[i];
            found.heavy += top->heavy[i];
        }
    }
    return found;
}

/* A page is the only one if the line is thin in part of every place where a tab could be. */
static bool read_number(const border *page, hs_seen_page *seen)
{
    tab best = {.number = 1, .total = 1};
    top_line top;

    if (!sample_top(page, &top))
        return false;
    for (int total = 2; total <= HS_UNMARKED_MAX_PAGES; total++) {
        for (int number = 1; number <= total && tab_length(page, total) > LEAST_TAB; number++) {
            const tab next = count_tab(page, &top, number, total);
            const bool better = best.total == 1 || next.heavy - next.thin > best.heavy - best.thin;

            if (3 * next.thin < next.samples && better)
                best = next;
        }
    }
    if (8 * best.heavy < 7 * best.samples)
        return false;
    seen->number = (uint32_t)best.number;
    seen->total = (uint32_t)best.total;
    return true;
}

void hs_read_border(const hs_tower_grid *grid, const hs_ink *ink, hs_seen_page *page)
{
    border around = {grid, ink, (int)page->rows, (int)page->columns, 1, 0, 0};
    const hs_fit first = tower_at(&around, 0, 0);

    if (hs_homography_scale(&first.pose) < LEAST_PITCH || !find_heavy_side(&around))
        return;
    if (around.side < 0)
        hs_mirror_seen(page);
    page->whole = page->oriented =
        surrounds(&around, (int)page->count) && has_corners(&around) && read_number(&around, page);
    if (around.side < 0 && !page->whole)
        hs_mirror_seen(page);
}
