#include "picture/read/anchor.h"

#include "picture/read/base.h"

enum { ROWS_TRIED = 3 };
#define MOST_MISFIT 0.15
#define SEARCH_STEP 0.5 /* pitches */
#define LEAST_SQUASH 0.15
#define MOST_ROW_DRIFT 0.3 /* rows */

/* Where a cell's tower should be, if the page is seen straight on near the line. */
typedef struct guess {
    hs_homography pose;
    hs_point on_line; /* the point of the line that is above or below the tower */
    double distance;  /* in pitches, from the tower down to that point */
} guess;

/* `side` is -1 for a mirror image, and else 1. */
static guess guess_pose(const hs_header_line *line, uint32_t cell, int side)
{
    const hs_page_header *const header = &line->header;
    const double pitch = hs_header_sizes(header).pitch, forwards = line->edge == HS_TOP ? 1 : -1;
    const double line_y =
        line->edge == HS_TOP ? 0 : hs_frame_height(header, hs_header_rows(header));
    const hs_point origin = hs_cell_origin(header, cell);
    const hs_point whole = hs_between(line->start->centre, line->end->centre);
    const hs_homography along = {.origin = line->start->centre,
                                 .across = hs_scaled(whole, line->depth / HS_FRAME_WIDTH),
                                 .recession = {(line->depth - 1) / HS_FRAME_WIDTH, 0}};
    const hs_homography local =
        hs_homography_moved(&along, line->edge == HS_TOP ? origin.x : HS_FRAME_WIDTH - origin.x, 0);
    const hs_point across = hs_scaled(local.across, forwards * pitch);
    /* The marks' areas show foreshortening, but too roughly to be of use where it is slight. */
    const double squash =
        line->start->unit * line->end->unit * pow(HS_FRAME_WIDTH / hs_length(whole), 2);
    const hs_point down =
        hs_scaled(hs_turned(across), side * (fabs(squash - 1) > LEAST_SQUASH ? squash : 1));
    const double distance = (line_y - origin.y) / pitch;

    return (guess){
        {hs_along(local.origin, down, -distance), across, down, {0, 0}}, local.origin, distance};
}

/* The tower's own pose must put the line where it should be, or it is another cell's tower. */
static bool is_in_its_cell(const hs_header_line *line, const guess *expected, const hs_fit *tower)
{
    const hs_sizes sizes = hs_header_sizes(&line->header);
    const hs_point at = hs_homography_source(&tower->pose, expected->on_line);

    return fabs(at.x) < 1 &&
           fabs(at.y - expected->distance) < MOST_ROW_DRIFT * sizes.row / sizes.pitch;
}

static bool fit_on_base(hs_fitter *fitter, const hs_header_line *line, const guess *expected,
                        hs_fit start, hs_fit *best)
{
    static const double stretches[] = {1, 1, 0.85, 1.18};
    const hs_homography upright = start.pose;

    for (size_t i = 0; i < HS_COUNT(stretches) && best->seen.sight != HS_CLEAR; i++) {
        hs_fit tower = start;

        tower.pose = upright;
        if (i > 0)
            (void)hs_find_pegs(fitter->ink, &tower.pose);
        tower.pose.down = hs_scaled(tower.pose.down, stretches[i]);
        hs_fit_tower(fitter, &tower, HS_FULL_FIT);
        if (hs_is_tower(&tower) && tower.misfit < MOST_MISFIT &&
            is_in_its_cell(line, expected, &tower))
            *best = hs_better_fit(*best, tower);
    }
    return hs_is_tower(best);
}

static bool try_cell(hs_fitter *fitter, const hs_header_line *line, uint32_t cell, int side,
                     hs_fit *tower)
{
    static const hs_point shifts[] = {{0, 0},  {0, 1},  {0, -1},  {1, 0}, {-1, 0}, {1, 1},
                                      {1, -1}, {-1, 1}, {-1, -1}, {2, 0}, {-2, 0}};
    const hs_page_header *const header = &line->header;
    const guess expected = guess_pose(line, cell, side);
    const hs_resolution resolution = hs_resolution_for(fitter->ink, &expected.pose, header->disks);

    *tower = HS_NO_FIT;
    for (size_t i = 0; i < HS_COUNT(shifts); i++) {
        hs_fit start = hs_fit_start(&expected.pose, resolution, header->disks);

        start.seen.disks = (uint8_t)hs_header_disks(header, hs_header_first(header) + cell);
        /* A start that is blurred by more than a level would lose thin disks. */
        start.appearance.blur = hs_scaled(start.appearance.blur, 8.0 / (header->disks + 8));
        start.pose =
            hs_homography_moved(&start.pose, SEARCH_STEP * shifts[i].x, SEARCH_STEP * shifts[i].y);
        if (hs_find_base(fitter->ink, &start.pose) &&
            fit_on_base(fitter, line, &expected, start, tower))
            return true;
    }
    return false;
}

bool hs_find_anchor(hs_fitter *fitter, const hs_header_line *line, hs_fit *tower,
                    hs_tower_cell *cell)
{
    const uint32_t count = hs_header_count(&line->header), columns = line->header.columns;

    for (uint32_t i = 0; i < count && i < ROWS_TRIED * columns; i++) {
        const uint32_t index = line->edge == HS_TOP ? i : count - 1 - i;

        *cell = (hs_tower_cell){(int)(index / columns), (int)(index % columns)};
        if (try_cell(fitter, line, index, 1, tower) || try_cell(fitter, line, index, -1, tower))
            return true;
    }
    return false;
}
