#include "picture/read/beads.h"

#include "base/bits.h"
#include "picture/read/geometry.h"

enum {
    MOST_SAG = 42, /* units by which a lens or a curled page may bend the ribbon */
    DEPTH_STEPS = 70,
    NEIGHBOURS = 5,
    DOUBTS = 4 /* the least certain beads, which are tried both ways */
};
#define DEPTH_STEP 0.008

/* The curve on which the beads are thought to lie. */
typedef struct thread {
    const hs_layer *layer;
    const hs_mark *start, *end;
    double depth, sag;
} thread;

/* The surroundings of the point that is `offset` units from the start. */
static hs_patch patch_at(const thread *line, double offset)
{
    const double share = offset / HS_FRAME_WIDTH, depth = 1 + share * (line->depth - 1);
    const double seen = share * line->depth / depth;
    const hs_point whole = hs_between(line->start->centre, line->end->centre);
    const hs_point unit = hs_scaled(whole, 1.0 / HS_FRAME_WIDTH);
    const hs_point across = hs_scaled(unit, line->depth / (depth * depth));

    return (hs_patch){hs_along(hs_along(line->start->centre, whole, seen), hs_turned(unit),
                               4 * seen * (1 - seen) * line->sag),
                      across, hs_turned(across)};
}

/* Larger for more ink. */
static double ink_at(const thread *line, const hs_patch *patch, double x, double y)
{
    const double grey = hs_grey_at(line->layer, hs_patch_point(patch, x, y));

    return line->start->contrast < 0 ? -grey : grey;
}

static double paper_at(const thread *line, const hs_patch *patch)
{
    return (ink_at(line, patch, 0, -12) + ink_at(line, patch, 0, 12)) / 2;
}

/* How much darker the curve is than its sides, wherever on it the beads are. */
static double ridge_of(const thread *line)
{
    double sum = 0;

    for (uint32_t bead = 0; bead < HS_BEADS; bead++) {
        const hs_patch patch = patch_at(line, hs_bead_offset(bead));
        sum +=
            (ink_at(line, &patch, -4, 0) + ink_at(line, &patch, 4, 0)) / 2 - paper_at(line, &patch);
    }
    return sum / HS_BEADS;
}

/* How much darker the beads' places are than those between them. */
static double rhythm_of(const thread *line)
{
    double sum = 0;

    for (uint32_t bead = 0; bead < HS_BEADS; bead++) {
        const hs_patch patch = patch_at(line, hs_bead_offset(bead));
        sum += ink_at(line, &patch, 0, 0) - ink_at(line, &patch, HS_BEAD_PITCH / 2.0, 0);
    }
    return sum / HS_BEADS;
}

/* False if nothing like beads lies between the marks. */
static bool fit_thread(thread *line)
{
    const double least = 0.03 * fabs(line->start->contrast);
    double ridge = least, rhythm = least;
    thread trial = *line;

    for (int sag = -MOST_SAG; sag <= MOST_SAG; sag += 3) {
        trial.sag = sag;
        const double score = ridge_of(&trial);
        if (score > ridge) {
            ridge = score;
            line->sag = sag;
        }
    }
    trial = *line;
    for (int step = -DEPTH_STEPS; step <= DEPTH_STEPS && ridge > least; step++) {
        trial.depth = exp(step * DEPTH_STEP);
        const double score = rhythm_of(&trial);
        if (score > rhythm) {
            rhythm = score;
            line->depth = trial.depth;
        }
    }
    return rhythm > least;
}

/* Shifts each patch towards the ink, as its neighbours see it too: paper bends only gently. */
static void centre_on_beads(const thread *line, hs_patch patches[HS_BEADS])
{
    hs_point pulls[HS_BEADS];
    double weights[HS_BEADS];

    for (size_t i = 0; i < HS_BEADS; i++) {
        const hs_patch *const patch = &patches[i];
        pulls[i] = (hs_point){ink_at(line, patch, 4, 0) - ink_at(line, patch, -4, 0),
                              ink_at(line, patch, 0, 4) - ink_at(line, patch, 0, -4)};
        weights[i] = fabs(ink_at(line, patch, 0, 0) - paper_at(line, patch)) + fabs(pulls[i].x) +
                     fabs(pulls[i].y);
    }
    for (size_t i = 0; i < HS_BEADS; i++) {
        hs_point pull = {0, 0};
        double weight = 1;
        for (size_t j = i < NEIGHBOURS ? 0 : i - NEIGHBOURS; j <= i + NEIGHBOURS && j < HS_BEADS;
             j++) {
            pull = hs_along(pull, pulls[j], 1);
            weight += weights[j];
        }
        patches[i].origin = hs_patch_point(&patches[i], 3 * pull.x / weight, 3 * pull.y / weight);
    }
}

/* The ink on a circle that a large bead covers and a small one doesn't, as a share of black. */
static double bulk_of(const thread *line, const hs_patch *patch)
{
    static const hs_point circle[] = {{0, 4},      {0, -4},     {2.8, 2.8},
                                      {2.8, -2.8}, {-2.8, 2.8}, {-2.8, -2.8}};
    const double paper = paper_at(line, patch);
    double sum = 0;

    for (size_t i = 0; i < HS_COUNT(circle); i++)
        sum += ink_at(line, patch, circle[i].x, circle[i].y) - paper;
    /* A shadow dims paper and ink alike. */
    return sum / (line->start->contrast < 0 ? 16 - paper : 255);
}

/* Halfway between the means of the small and the large. */
static double divide(const double bulks[HS_BEADS])
{
    double border = 0;

    for (size_t i = 0; i < HS_BEADS; i++)
        border += bulks[i] / HS_BEADS;
    for (int round = 0; round < 4; round++) {
        double sums[2] = {0}, counts[2] = {0};
        for (size_t i = 0; i < HS_BEADS; i++) {
            sums[bulks[i] > border] += bulks[i];
            counts[bulks[i] > border]++;
        }
        border = (sums[0] / fmax(counts[0], 1) + sums[1] / fmax(counts[1], 1)) / 2;
    }
    return border;
}

typedef struct beading {
    hs_ribbon ribbon;
    size_t doubts[DOUBTS];
} beading;

static beading weigh_beads(const thread *line)
{
    hs_patch patches[HS_BEADS];
    double bulks[HS_BEADS];
    beading beads = {{{0}}, {0}};

    for (uint32_t bead = 0; bead < HS_BEADS; bead++)
        patches[bead] = patch_at(line, hs_bead_offset(bead));
    for (int round = 0; round < 4; round++)
        centre_on_beads(line, patches);
    for (size_t i = 0; i < HS_BEADS; i++)
        bulks[i] = bulk_of(line, &patches[i]);

    const double border = divide(bulks);
    for (size_t i = 0; i < HS_BEADS; i++)
        hs_set_bit(beads.ribbon.bits, i, bulks[i] > border);
    for (size_t *doubt = beads.doubts; doubt < beads.doubts + DOUBTS; doubt++) {
        for (size_t i = 0; i < HS_BEADS; i++)
            if (fabs(bulks[i] - border) < fabs(bulks[*doubt] - border))
                *doubt = i;
        bulks[*doubt] = HUGE_VAL;
    }
    return beads;
}

static hs_ribbon_kind interpret(const thread *line, hs_ribbon seen, hs_heading *heading)
{
    hs_ribbon reversed = {{0}};

    for (size_t i = 0; i < HS_BEADS; i++)
        hs_set_bit(reversed.bits, i, hs_bit(seen.bits, HS_BEADS - 1 - i));
    for (unsigned way = 0; way < 4; way++) {
        const hs_edge edge = way & 1 ? HS_BOTTOM : HS_TOP;
        *heading = way & 2 ? (hs_heading){{0}, edge, line->end, line->start, 1 / line->depth}
                           : (hs_heading){{0}, edge, line->start, line->end, line->depth};
        const hs_ribbon_kind kind = hs_ribbon_plan(way & 2 ? reversed : seen, edge, &heading->plan);
        if (kind != HS_NO_RIBBON)
            return kind;
    }
    return HS_NO_RIBBON;
}

static bool could_be_a_pair(const hs_mark *one, const hs_mark *other)
{
    const double units = hs_distance(one->centre, other->centre) / sqrt(one->unit * other->unit);

    return one->contrast * other->contrast > 0 && one->unit < 2.5 * other->unit &&
           other->unit < 2.5 * one->unit && units > 0.65 * HS_FRAME_WIDTH &&
           units < 1.45 * HS_FRAME_WIDTH;
}

hs_ribbon_kind hs_read_beads(const hs_pyramid *pyramid, const hs_mark *one, const hs_mark *other,
                             hs_heading *heading)
{
    thread line = {hs_layer_for(pyramid, fmin(one->unit, other->unit), 0.5), one, other, 1, 0};
    hs_ribbon_kind kind = HS_NO_RIBBON;

    if (!could_be_a_pair(one, other) || !fit_thread(&line))
        return HS_NO_RIBBON;

    const beading beads = weigh_beads(&line);
    for (unsigned flips = 0; flips < 1U << DOUBTS && kind == HS_NO_RIBBON; flips++) {
        hs_ribbon ribbon = beads.ribbon;
        for (size_t i = 0; i < DOUBTS; i++)
            hs_set_bit(ribbon.bits, beads.doubts[i],
                       hs_bit(ribbon.bits, beads.doubts[i]) ^ (flips >> i & 1));
        kind = interpret(&line, ribbon, heading);
    }
    return kind;
}
