/*
 * Usage: shoot SEED [SETTING=VALUE]... <PAGE >SHOT.pgm
 *
 * Takes a simulated photograph of a picture. With `phone=PIXELS` it is a fair one with that long a
 * side. Otherwise the print is `wide` pixels across (900, or 0 for as it is) in a picture `room`
 * times as large (1.15). It is a little askew and noisy, and has only the faults that are given:
 * turn, tilt, curl, fold (all in degrees), shadow (the share of light left), blur, shake and noise.
 */
#include <inttypes.h>

#include "bench/picture_file.h"
#include "support/camera.h"
#include "support/testing.h"

#define DEGREE (M_PI / 180)

static double setting(char **words, const char *name, double otherwise)
{
    for (; *words != NULL; words++)
        if (strncmp(*words, name, strlen(name)) == 0 && (*words)[strlen(name)] == '=')
            return strtod(*words + strlen(name) + 1, NULL);
    return otherwise;
}

static shot shot_of(const hs_pixels *page, uint64_t seed, char **words)
{
    const double phone = setting(words, "phone", 0), wide = setting(words, "wide", 900);

    if (phone > 0)
        return framed_shot(page, seed, (uint32_t)phone, 0.5);

    shot how = {.zoom = wide > 0 ? wide / page->width : 1,
                .curl = setting(words, "curl", 0) * DEGREE,
                .fold = setting(words, "fold", 0) * DEGREE,
                .light = 0.92,
                .shadow = 1 - setting(words, "shadow", 1),
                .blur = setting(words, "blur", 0.5),
                .shake = setting(words, "shake", 0),
                .linear = seed % 2 == 1,
                .noise = setting(words, "noise", 2),
                .seed = seed};
    const double axis = random_between(&seed, 0, 2 * M_PI);
    const double room = how.zoom * (setting(words, "room", 1.15) + 0.3 * (how.curl + how.fold));

    how.tilt = hs_scaled((hs_point){cos(axis), sin(axis)}, setting(words, "tilt", 3) * DEGREE);
    how.turn = (setting(words, "turn", 0) + random_between(&seed, -3, 3)) * DEGREE;
    how.width =
        (uint32_t)(room * (page->width * fabs(cos(how.turn)) + page->height * fabs(sin(how.turn))));
    how.height =
        (uint32_t)(room * (page->width * fabs(sin(how.turn)) + page->height * fabs(cos(how.turn))));
    return how;
}

static hstego_status read_input(void *context, uint8_t *bytes, size_t capacity, size_t *size,
                                hs_error *error)
{
    (void)context, (void)error;
    *size = fread(bytes, 1, capacity, stdin);
    return HSTEGO_OK;
}

int main(int count, char **words)
{
    hs_buffer drawn = {0}, taken = {0};
    hs_pixels page = {0};
    hs_error error;

    if (count < 2)
        return 2;
    assert_ok(read_picture_file(&(hs_source){.read = read_input}, &drawn, &page, &error));

    const shot how = shot_of(&page, strtoull(words[1], NULL, 10), words + 2);
    const hs_pixels pixels = photograph(&page, &how, &taken);
    printf("P5 %" PRIu32 " %" PRIu32 " 255\n", pixels.width, pixels.height);
    const bool written = fwrite(pixels.grey, pixels.width, pixels.height, stdout) == pixels.height;
    hs_buffer_free(&drawn);
    hs_buffer_free(&taken);
    return !written;
}
