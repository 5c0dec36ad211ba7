#include "picture/read/patch.h"

#include "hanoi/position.h"

/* How far a patch reaches past the tower, in pitches. Nothing else is printed that near. */
#define SIDE_MARGIN 0.2
#define TOP_MARGIN 0.17
#define BOTTOM_MARGIN 0.12

#define SAMPLES_PER_LEVEL 3.2
/* Pixels from one sample to the next. Only a halved layer is smooth enough to skip any. */
#define LEAST_SPACING 0.85
#define MOST_SPACING 1.5

/* In shares of the paper's light. */
#define EVEN_LIGHT 0.025  /* by which it may differ from the middle of the patch */
#define LEAST_SHADOW 0.12 /* that is lost across a patch */
#define LEAST_NOTCH 1.05F /* along a shadow's edge, over that in a notch */

#define MOST_NOTCHES 0.2 /* of the patch; with more, the edge is not straight */
#define PAPER_SHARE 0.6  /* of the patch, at least */

static float larger(float one, float other)
{
    return one > other ? one : other;
}

hs_resolution hs_resolution_for(const hs_ink *ink, const hs_homography *pose, uint32_t disks)
{
    const double pitch = hs_homography_scale(pose);
    const double wanted = fmax(SAMPLES_PER_LEVEL / hs_tower_sizes(1, disks).level, HS_LAYER_PITCH);
    const hs_sampler sampler = hs_sampler_for(ink, pitch, LEAST_SPACING * wanted);
    const double spacing = sampler.grey->scale < 1 ? MOST_SPACING : 1;
    const double detail = hs_clamp(pitch * sampler.grey->scale / spacing, wanted, HS_MOST_DETAIL);

    return (hs_resolution){sampler, (int)lround(detail)};
}

/* The paper's gradient summed over the patch, which depends only on its rim. */
static hs_point total_gradient(const hs_patch *patch)
{
    const float *const papers = patch->papers;
    hs_point sum = {0, 0};

    for (int y = 0; y < patch->height; y++)
        sum.x += papers[(y + 1) * patch->width - 1] - papers[y * patch->width];
    for (int x = 0; x < patch->width; x++)
        sum.y += papers[(patch->height - 1) * patch->width + x] - papers[x];
    return sum;
}

/* The patch cut into strips, a sample wide, that run along the edge of a shadow. */
typedef struct strips {
    hs_point across;
    float papers[4 * HS_PATCH_SIDE];
} strips;

static int strip_of(const hs_patch *patch, const strips *cut, int sample)
{
    const int row = sample / patch->width;

    return (int)(2 * HS_PATCH_SIDE + hs_dot(cut->across, (hs_point){sample % patch->width, row}));
}

/* Each strip's paper becomes the mean of its samples that are at least as bright as it was. */
static void brighten(const hs_patch *patch, strips *cut)
{
    float sums[4 * HS_PATCH_SIDE] = {0}, counts[4 * HS_PATCH_SIDE] = {0};

    for (int i = 0; i < patch->width * patch->height; i++) {
        const int strip = strip_of(patch, cut, i);
        if (patch->papers[i] >= cut->papers[strip]) {
            sums[strip] += patch->papers[i];
            counts[strip]++;
        }
    }
    for (size_t strip = 0; strip < HS_COUNT(sums); strip++)
        if (counts[strip] > 0)
            cut->papers[strip] = sums[strip] / counts[strip];
}

/*
 * Where the edge of a shadow crosses a disk, ink.h takes some of the disk for more shadow. Across
 * one tower the edge is nearly straight, so such notches are filled from the paper beside them.
 */
static void straighten_shadow(hs_patch *patch)
{
    const hs_point gradient = total_gradient(patch);
    const int area = patch->width * patch->height;
    int notches = 0;

    if (!(hs_length(gradient) > LEAST_SHADOW * patch->papers[area / 2] * patch->height + 1))
        return;

    strips cut = {hs_scaled(gradient, 1 / hs_length(gradient)), {0}};
    brighten(patch, &cut);
    brighten(patch, &cut);
    for (int i = 0; i < area; i++)
        notches += cut.papers[strip_of(patch, &cut, i)] > LEAST_NOTCH * patch->papers[i];
    for (int i = 0; i < area && notches < MOST_NOTCHES * area; i++)
        patch->papers[i] =
            fmaxf(patch->papers[i], cut.papers[strip_of(patch, &cut, i)] / LEAST_NOTCH);
}

/* Averages each sample with its two neighbours `stride` apart, as 1:2:1. */
static void smooth(float *inks, int count, int stride)
{
    float before = inks[0];

    for (int i = 0; i + 1 < count; i++, inks += stride) {
        const float own = *inks;
        *inks = (before + 2 * own + inks[stride]) / 4;
        before = own;
    }
}

/* Most of a patch is paper, so ink that is no darker than most of it is fringes or a pattern. */
static float darkest_paper(const hs_patch *patch)
{
    enum { SHADES = 128 };
    const int area = patch->width * patch->height;
    int counts[SHADES] = {0}, shade = 0;

    for (int i = 0; i < area; i++)
        counts[(int)hs_clamp(patch->inks[i] * SHADES, 0, SHADES - 1)]++;
    for (int lighter = counts[0]; lighter < PAPER_SHARE * area; lighter += counts[shade])
        shade++;
    return (float)shade / SHADES;
}

/* Along one row of a peg, what lies between two inks becomes as dark as the lighter of them. */
static void fill_between(float *peg, int reach, float faintest)
{
    float left = 0, right = 0;

    /* Ink that fades towards this peg is the blur of a disk on the next. */
    while (reach > 0 && peg[-reach] + peg[reach] > peg[1 - reach] + peg[reach - 1])
        reach--;
    for (int out = reach; out >= 0; out--) {
        left = larger(left, peg[-out]);
        right = larger(right, peg[out]);

        const float both = left < right ? left : right;
        if (both > faintest) {
            peg[-out] = larger(peg[-out], both);
            peg[out] = larger(peg[out], both);
        }
    }
}

/* Evens out the paper, and fills disks that have numbers or that a scanner left as outlines. */
static void make_silhouette(hs_patch *patch)
{
    const float paper = darkest_paper(patch);

    for (int i = 0; i < patch->width * patch->height; i++)
        patch->inks[i] = larger(patch->inks[i], paper);
    for (int y = 0; y < patch->y; y++)
        for (int peg = 0; peg < HS_PEGS; peg++)
            fill_between(patch->inks + y * patch->width + patch->x + hs_peg_shift(patch, peg),
                         patch->detail / 2, 2 * paper);
}

/* If so, one grey will do for all the paper, which halves the work. */
static bool is_evenly_lit(const hs_layer *paper, const hs_homography *pose, double height,
                          double middle)
{
    for (int column = -2; column <= 2; column++) {
        for (int row = 0; row <= 2; row++) {
            const hs_point at =
                hs_homography_point(pose, column * (HS_BASE_REACH + SIDE_MARGIN) / 2,
                                    TOP_MARGIN - row * (height / 2 + TOP_MARGIN));
            if (fabs(hs_grey_at(paper, at) - middle) > EVEN_LIGHT * middle)
                return false;
        }
    }
    return true;
}

void hs_sample_patch(hs_patch *patch, const hs_homography *pose, const hs_resolution *resolution,
                     double height)
{
    const hs_sampler sampler = resolution->sampler;
    const double stride = 1.0 / resolution->detail;

    patch->detail = resolution->detail;
    patch->x = (int)((HS_BASE_REACH + SIDE_MARGIN) * patch->detail) + 1;
    patch->y = (int)((height + TOP_MARGIN) * patch->detail) + 1;
    patch->width = 2 * patch->x + 1;
    patch->height = patch->y + (int)((HS_BASE_THICKNESS + BOTTOM_MARGIN) * patch->detail) + 2;

    const float middle =
        (float)hs_grey_at(sampler.paper, hs_homography_point(pose, 0, -height / 2));
    const bool even = is_evenly_lit(sampler.paper, pose, height, middle);
    for (int y = 0, i = 0; y < patch->height; y++) {
        for (int x = 0; x < patch->width; x++, i++) {
            const hs_point at =
                hs_homography_point(pose, (x - patch->x) * stride, (y - patch->y) * stride);
            patch->inks[i] = (float)hs_grey_at(sampler.grey, at);
            patch->papers[i] = even ? middle : (float)hs_grey_at(sampler.paper, at);
        }
    }
    straighten_shadow(patch);
    for (int i = 0; i < patch->width * patch->height; i++)
        patch->inks[i] = (float)hs_ink_share(patch->inks[i], patch->papers[i], sampler.negative);
    make_silhouette(patch);
    for (int y = 0; y < patch->height; y++)
        smooth(patch->inks + y * patch->width, patch->width, 1);
    for (int x = 0; x < patch->width; x++)
        smooth(patch->inks + x, patch->height, patch->width);
}
