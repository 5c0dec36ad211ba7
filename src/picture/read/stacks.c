/*
 * A beam search that places the disks from the largest down, so every position it meets is legal.
 * A position's score is how much its disks lower the sum of squared errors. An unfinished one is
 * ranked by how far that falls short of the best for the places it has filled, or else it would
 * pay to fill the darkest places first.
 */
#include "picture/read/stacks.h"

#include <stdlib.h>
#include <string.h>

enum { BEAM = 24, RIVALS = 8 };
/*
 * How much profiles are sharpened, in variances of the blur. Without it, a disk that is printed a
 * little darker would pass for a wider one, and levels would blur into each other.
 */
#define SHARPEN_ACROSS 6.0
#define SHARPEN_DOWN 1.0

#define OFF_GAME_SHARE 0.45 /* the margin by which a position off the shortest game must win */

typedef struct state {
    float score, best;
    hs_route route; /* of the next disk, on the shortest game */
    uint8_t heights[HS_PEGS];
    uint8_t pegs[HS_PICTURE_MAX_DISKS], levels[HS_PICTURE_MAX_DISKS];
} state;

/* Best first. */
typedef struct beam {
    state states[BEAM];
    size_t count;
} beam;

/* The sum of products of two profiles, with the second moved on by `shift`. */
static float overlap(const hs_profile *one, const hs_profile *other, int shift)
{
    const int from = one->from > other->from + shift ? one->from : other->from + shift;
    const int to = one->to < other->to + shift ? one->to : other->to + shift;
    float sum = 0;

    for (int i = from; i < to; i++)
        sum += one->values[i] * other->values[i - shift];
    return sum;
}

static void add_profile(hs_profile *sum, const hs_profile *term, double times, int shift)
{
    for (int i = term->from; i < term->to; i++)
        sum->values[i + shift] += (float)times * term->values[i];
}

static void clear_profile(hs_profile *profile, int from, int to)
{
    profile->from = from;
    profile->to = to;
    memset(profile->values + from, 0, (size_t)(to - from) * sizeof(float));
}

/* The patch summed down one level, less the paper, the base and the pegs. */
static void project_level(const hs_tower_model *model, const hs_profile *level, hs_profile *row)
{
    const hs_patch *const patch = model->patch;
    const hs_appearance *const looks = &model->appearance;
    const double on_pegs = looks->inks[HS_PEG_PART] * overlap(level, &model->peg_down, 0);

    clear_profile(row, 0, patch->width);
    for (int y = level->from; y < level->to; y++)
        for (int x = 0; x < patch->width; x++)
            row->values[x] +=
                level->values[y] * (patch->inks[y * patch->width + x] - (float)looks->paper);
    add_profile(row, &model->base_across,
                -looks->inks[HS_BASE_PART] * overlap(level, &model->base_down, 0), 0);
    for (int peg = 0; peg < HS_PEGS; peg++)
        add_profile(row, &model->peg_across, -on_pegs, hs_peg_shift(patch, peg));
}

static float value_at(const hs_profile *profile, int at)
{
    return at >= profile->from && at < profile->to ? profile->values[at] : 0;
}

/*
 * Weights a shape's edges above its inside, by taking away the second derivative. The patch ends at
 * `end`.
 */
static void sharpen(const hs_profile *plain, double weight, int end, hs_profile *sharp)
{
    sharp->from = plain->from - (plain->from > 0);
    sharp->to = plain->to + (plain->to < end);
    for (int i = sharp->from; i < sharp->to; i++)
        sharp->values[i] = (float)((1 + 2 * weight) * value_at(plain, i) -
                                   weight * (value_at(plain, i - 1) + value_at(plain, i + 1)));
}

static float energy_of(const hs_stack_tables *tables, uint32_t disk)
{
    return tables->across[disk][disk][0] * tables->down[0];
}

static void match_disks(hs_stack_tables *tables, const hs_profile *row, int shift, int peg,
                        uint32_t level)
{
    float best = 0;

    for (uint32_t i = 0; i < tables->disks; i++) {
        tables->match[i][peg][level] = overlap(row, &tables->inks[i], shift);
        if (i >= level) /* it has at most `i` larger disks under it */
            best = fmaxf(best, 2 * tables->match[i][peg][level] - energy_of(tables, i));
    }
    /* Where levels blur into each other, a disk's gain alone says too little. */
    tables->best[peg][level] = 3 * tables->down[1] < tables->down[0] ? best : 0;
}

static void tabulate_disks(const hs_tower_model *model, hs_stack_tables *tables)
{
    const double *const inks = model->appearance.inks;
    const double weight = SHARPEN_ACROSS * hs_patch_blur(model->patch, model->appearance.blur.x);
    hs_profile plain;

    tables->disks = model->disks;
    for (uint32_t i = 0; i < model->disks; i++) {
        clear_profile(&plain, model->widths[i].from, model->widths[i].to);
        add_profile(&plain, &model->widths[i], inks[hs_disk_part(model, i)], 0);
        add_profile(&plain, &model->peg_across, -inks[HS_PEG_PART], 0);
        sharpen(&plain, weight, model->patch->width, &tables->inks[i]);
        for (uint32_t j = 0; j <= i; j++)
            for (int apart = 0; apart < HS_PEGS; apart++)
                tables->across[i][j][apart] = tables->across[j][i][apart] =
                    overlap(&plain, &tables->inks[j], apart * model->patch->detail);
    }
}

static void tabulate_levels(const hs_tower_model *model, hs_stack_tables *tables)
{
    const double weight = SHARPEN_DOWN * hs_patch_blur(model->patch, model->appearance.blur.y);
    hs_profile sharp, row;

    sharpen(&model->levels[0], weight, model->patch->height, &sharp);
    for (uint32_t level = 0; level < model->disks; level++)
        tables->down[level] = overlap(&sharp, &model->levels[level], 0);
    for (uint32_t level = 0; level < model->disks; level++) {
        sharpen(&model->levels[level], weight, model->patch->height, &sharp);
        project_level(model, &sharp, &row);
        for (int peg = 0; peg < HS_PEGS; peg++)
            match_disks(tables, &row, hs_peg_shift(model->patch, peg), peg, level);
    }
}

/* The sum of products of disk `disk`, on a peg at a level, with the first `count` of a state. */
static float shared(const hs_stack_tables *tables, uint32_t disk, int peg, int level,
                    const state *others, uint32_t count)
{
    float sum = 0;

    for (uint32_t i = 0; i < count; i++)
        sum += tables->across[disk][i][abs(peg - others->pegs[i])] *
               tables->down[abs(level - others->levels[i])];
    return sum;
}

/* A way to go on from one state of the beam. */
typedef struct move {
    float score, rank;
    uint8_t parent, peg;
} move;

static void rank_move(move moves[BEAM], size_t *count, move next)
{
    size_t at = *count;

    *count += *count < BEAM;
    for (; at > 0 && moves[at - 1].rank < next.rank; at--)
        if (at < BEAM)
            moves[at] = moves[at - 1];
    if (at < BEAM)
        moves[at] = next;
}

static void place_disk(const hs_stack_tables *tables, uint32_t disk, bool on_game,
                       const beam *before, beam *after)
{
    const float alone = energy_of(tables, disk);
    move moves[BEAM];

    after->count = 0;
    for (size_t i = 0; i < before->count; i++) {
        const state *const from = &before->states[i];
        for (uint8_t peg = 0; peg < (uint8_t)HS_PEGS; peg++) {
            if (on_game && peg == hs_third_peg(from->route.from, from->route.to))
                continue;

            const int level = from->heights[peg];
            const float match =
                tables->match[disk][peg][level] - shared(tables, disk, peg, level, from, disk);
            const float score = from->score + 2 * match - alone;
            const float best = disk + 1 < tables->disks ? from->best + tables->best[peg][level] : 0;
            rank_move(moves, &after->count, (move){score, score - best, (uint8_t)i, peg});
        }
    }
    for (size_t i = 0; i < after->count; i++) {
        state *const next = &after->states[i];

        *next = before->states[moves[i].parent];
        next->score = moves[i].score;
        next->best = moves[i].score - moves[i].rank;
        next->pegs[disk] = moves[i].peg;
        next->levels[disk] = next->heights[moves[i].peg]++;
        (void)hs_route_step(&next->route, moves[i].peg == next->route.to);
    }
}

static beam search(const hs_stack_tables *tables, bool on_game)
{
    beam beams[2] = {{.states = {{.route = HS_FIRST_ROUTE}}, .count = 1}};

    for (uint32_t disk = 0; disk < tables->disks; disk++)
        place_disk(tables, disk, on_game, &beams[disk % 2], &beams[1 - disk % 2]);
    return beams[tables->disks % 2];
}

static double product(const hs_stack_tables *tables, const state *one, const state *other)
{
    double sum = 0;

    for (uint32_t i = 0; i < tables->disks; i++)
        sum += shared(tables, i, one->pegs[i], one->levels[i], other, tables->disks);
    return sum;
}

/* Narrows `margin` to that of `best` over the first few of a beam. */
static hs_margin margin_over(const hs_stack_tables *tables, hs_margin margin, const state *best,
                             const beam *rivals)
{
    const double own = product(tables, best, best);

    for (size_t i = 0; i < rivals->count && i < RIVALS; i++) {
        const state *const rival = &rivals->states[i];
        if (memcmp(rival->pegs, best->pegs, tables->disks) == 0)
            continue;

        const double apart = own + product(tables, rival, rival) - 2 * product(tables, best, rival);
        const double lead = best->score - rival->score;
        margin = (hs_margin){fmin(margin.share, lead / fmax(apart, 1e-6)), fmin(margin.lead, lead)};
    }
    return margin;
}

/* The gain of `disk` in the place of the state's disk `instead`, with all its others in theirs. */
static float gain_instead(const hs_stack_tables *tables, const state *all, uint32_t instead,
                          uint32_t disk)
{
    const int peg = all->pegs[instead], level = all->levels[instead];
    const float others = shared(tables, disk, peg, level, all, tables->disks) -
                         tables->across[disk][instead][0] * tables->down[0];

    return 2 * (tables->match[disk][peg][level] - others) - energy_of(tables, disk);
}

/* Disks that are two sizes apart have the same ink, so only their widths tell. */
static bool has_right_widths(const hs_stack_tables *tables, const state *all)
{
    for (uint32_t wide = 0, narrow = 2; narrow < tables->disks; wide++, narrow++)
        if (gain_instead(tables, all, wide, narrow) > gain_instead(tables, all, wide, wide) ||
            gain_instead(tables, all, narrow, wide) > gain_instead(tables, all, narrow, narrow))
            return false;
    return true;
}

hs_stacks hs_find_stacks(const hs_tower_model *model, hs_stack_tables *tables)
{
    const hs_margin unrivalled = {1, HUGE_VAL};
    hs_stacks found;

    tabulate_disks(model, tables);
    tabulate_levels(model, tables);
    const beam legal = search(tables, false), sound = search(tables, true);
    const bool off_game =
        legal.states->score > sound.states->score &&
        margin_over(tables, unrivalled, legal.states, &sound).share > OFF_GAME_SHARE;
    const state *const best = off_game ? legal.states : sound.states;

    memcpy(found.pegs, best->pegs, sizeof found.pegs);
    memcpy(found.sound, sound.states->pegs, sizeof found.sound);
    found.sound_margin = margin_over(tables, unrivalled, sound.states, &sound);
    found.margin = margin_over(tables, margin_over(tables, unrivalled, best, &sound), best, &legal);
    found.off_game = off_game;
    found.right_widths = has_right_widths(tables, best);
    return found;
}
