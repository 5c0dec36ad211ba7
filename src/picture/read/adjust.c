#include "picture/read/adjust.h"

/* The unknowns: a small homography, the blur, the paper and the parts' inks. */
enum {
    SHIFT_X,
    SHIFT_Y,
    ACROSS_X,
    ACROSS_Y,
    DOWN_X,
    DOWN_Y,
    RECESSION_X,
    RECESSION_Y,
    BLUR_X,
    BLUR_Y,
    PAPER,
    INKS,
    UNKNOWNS = INKS + HS_PARTS
};

#define SAMPLES_PER_ERROR 3.0 /* neighbouring samples err together */
#define USUAL_RECESSION 0.015
#define MOST_BLUR 0.03
#define DAMPING 0.01
#define USUAL_INK_STEP 0.15
#define MOST_POSE_STEP 0.15
#define MOST_EVEN_INK 1.3 /* times that of odd disks; even ones are as dark, or lighter */

/* The normal equations: the lower half of a symmetric matrix, and the right-hand side. */
typedef struct equations {
    double matrix[UNKNOWNS][UNKNOWNS], right[UNKNOWNS];
} equations;

/* How the model at a sample changes with each unknown. */
static void find_slopes(const hs_tower_model *model, int column, int row, float slopes[UNKNOWNS])
{
    const hs_patch *const patch = model->patch;
    const int at = row * patch->width + column;
    const float *const ink = model->inks + at, detail = (float)patch->detail;
    const float x = (float)(column - patch->x) / detail, y = (float)(row - patch->y) / detail;
    const float across = (ink[-1] - ink[1]) * detail / 2;
    const float down = (ink[-patch->width] - ink[patch->width]) * detail / 2;

    slopes[SHIFT_X] = across;
    slopes[SHIFT_Y] = down;
    slopes[ACROSS_X] = across * x;
    slopes[ACROSS_Y] = down * x;
    slopes[DOWN_X] = across * y;
    slopes[DOWN_Y] = down * y;
    slopes[RECESSION_X] = -(across * x + down * y) * x;
    slopes[RECESSION_Y] = -(across * x + down * y) * y;
    /* Blur spreads as heat does: by half the second derivative for each unit of variance. */
    slopes[BLUR_X] = ((ink[-1] + ink[1]) / 2 - *ink) * detail * detail;
    slopes[BLUR_Y] = ((ink[-patch->width] + ink[patch->width]) / 2 - *ink) * detail * detail;
    slopes[PAPER] = 1;
    for (int part = 0; part < HS_PARTS; part++)
        slopes[INKS + part] = (float)model->parts[part][at] * (1.0F / HS_COVERED);
}

/*
 * The patch is smooth, so every third sample of a row will do. Returns their sum of squared errors.
 * The error follows the slopes, and zeros pad them to a length that the compiler can vectorise.
 */
static double add_row(const hs_tower_model *model, int row, equations *system)
{
    enum { PADDED = 16 };
    const hs_patch *const patch = model->patch;
    float sums[UNKNOWNS][PADDED] = {{0}}, errors = 0;

    for (int column = 1 + row % 3; column + 1 < patch->width; column += 3) {
        const int at = row * patch->width + column;
        float slopes[PADDED] = {[UNKNOWNS] = patch->inks[at] - model->inks[at]};

        errors += slopes[UNKNOWNS] * slopes[UNKNOWNS];
        find_slopes(model, column, row, slopes);
        for (int i = 0; i < UNKNOWNS; i++)
            for (int j = 0; j < PADDED; j++)
                sums[i][j] += slopes[i] * slopes[j];
    }
    for (int i = 0; i < UNKNOWNS; i++) {
        system->right[i] += sums[i][UNKNOWNS];
        for (int j = 0; j <= i; j++)
            system->matrix[i][j] += sums[i][j];
    }
    return errors;
}

/* Holds each unknown to the size of step that is usual for it, as far as the noise leaves doubt. */
static void add_priors(equations *system, double noise, hs_point recession)
{
    static const double usual[INKS] = {[SHIFT_X] = 0.2,
                                       [SHIFT_Y] = 0.2,
                                       [ACROSS_X] = 0.1,
                                       [ACROSS_Y] = 0.1,
                                       [DOWN_X] = 0.1,
                                       [DOWN_Y] = 0.1,
                                       [RECESSION_X] = USUAL_RECESSION,
                                       [RECESSION_Y] = USUAL_RECESSION,
                                       [BLUR_X] = 0.005,
                                       [BLUR_Y] = 0.005,
                                       [PAPER] = 0.1};
    const double doubt = SAMPLES_PER_ERROR * noise + 1e-6;

    for (int i = 0; i < UNKNOWNS; i++) {
        const double size = i < INKS ? usual[i] : USUAL_INK_STEP;
        system->matrix[i][i] += DAMPING * system->matrix[i][i] + doubt / (size * size);
    }
    system->right[RECESSION_X] -= recession.x * doubt / (USUAL_RECESSION * USUAL_RECESSION);
    system->right[RECESSION_Y] -= recession.y * doubt / (USUAL_RECESSION * USUAL_RECESSION);
}

/* By Cholesky's method, which overwrites the matrix. */
static void solve(equations *system, double step[UNKNOWNS])
{
    double(*const lower)[UNKNOWNS] = system->matrix;

    for (int i = 0; i < UNKNOWNS; i++) {
        step[i] = system->right[i];
        for (int j = 0; j <= i; j++) {
            double rest = lower[i][j];
            for (int k = 0; k < j; k++)
                rest -= lower[i][k] * lower[j][k];
            lower[i][j] = j < i ? rest / lower[j][j] : sqrt(fmax(rest, 1e-9));
        }
        for (int j = 0; j < i; j++)
            step[i] -= lower[i][j] * step[j];
        step[i] /= lower[i][i];
    }
    for (int i = UNKNOWNS - 1; i >= 0; i--) {
        for (int j = i + 1; j < UNKNOWNS; j++)
            step[i] -= lower[j][i] * step[j];
        step[i] /= lower[i][i];
    }
}

/* The bounds are a little wider than any print and camera would give. */
static void adjust_appearance(hs_appearance *appearance, const double step[UNKNOWNS])
{
    double *const inks = appearance->inks;

    appearance->blur.x = hs_clamp(appearance->blur.x + step[BLUR_X], 0, MOST_BLUR);
    appearance->blur.y = hs_clamp(appearance->blur.y + step[BLUR_Y], 0, MOST_BLUR);
    appearance->paper = hs_clamp(appearance->paper + step[PAPER], -0.1, 0.5);
    for (int part = 0; part < HS_PARTS; part++)
        inks[part] = hs_clamp(inks[part] + step[INKS + part], 0.02, 1.5);
    inks[HS_EVEN_PART] = fmin(inks[HS_EVEN_PART], MOST_EVEN_INK * inks[HS_ODD_PART]);
}

/* The equations hold only nearby, so a long step is shortened as a whole. */
static void shorten(const hs_tower_model *model, double step[UNKNOWNS])
{
    const hs_patch *const patch = model->patch;
    const double area = patch->detail * patch->detail;
    double length = 1;

    for (int i = 0; i <= DOWN_Y; i++)
        length = fmax(length, fabs(step[i]) / MOST_POSE_STEP);
    length =
        fmax(length, step[BLUR_X] * area / (2 * hs_patch_blur(patch, model->appearance.blur.x)));
    length =
        fmax(length, step[BLUR_Y] * area / (2 * hs_patch_blur(patch, model->appearance.blur.y)));
    for (int i = 0; i < UNKNOWNS; i++)
        step[i] /= length;
}

double hs_adjust(const hs_tower_model *model, double noise, hs_homography *pose,
                 hs_appearance *appearance)
{
    equations system = {{{0}}, {0}};
    double step[UNKNOWNS], errors = 0, removed = 0;

    for (int row = 1; row + 1 < model->patch->height; row++)
        errors += add_row(model, row, &system);
    add_priors(&system, noise, pose->recession);
    solve(&system, step);
    for (int i = 0; i < UNKNOWNS; i++)
        removed += step[i] * system.right[i];
    shorten(model, step);
    *pose = hs_homography_compose(pose, &(hs_homography){{step[SHIFT_X], step[SHIFT_Y]},
                                                         {1 + step[ACROSS_X], step[ACROSS_Y]},
                                                         {step[DOWN_X], 1 + step[DOWN_Y]},
                                                         {step[RECESSION_X], step[RECESSION_Y]}});
    adjust_appearance(appearance, step);
    return removed / fmax(errors, 1e-9);
}
