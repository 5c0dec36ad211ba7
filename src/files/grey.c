#include "files/grey.h"

#include <glib.h>

static bool is_see_through(const hs_colour_pixels *picture)
{
    for (size_t y = 0; picture->channels == 4 && y < picture->height; y++) {
        const uint8_t *const row = picture->rows + y * picture->stride;

        for (size_t x = 0; x < picture->width; x++) {
            if (row[4 * x + 3] != 255)
                return true;
        }
    }
    return false;
}

/* Lays the picture on white. `clearness`, which may be NULL, gets how much white shows through. */
static void make_grey(const hs_colour_pixels *picture, uint8_t *grey, uint8_t *clearness)
{
    /* These four orientations mirror. The others only turn, and a page reads any way up. */
    const unsigned turn = picture->orientation;
    const bool mirrored = turn == 2 || turn == 4 || turn == 5 || turn == 7;
    const size_t width = picture->width, height = picture->height, channels = picture->channels;

    for (size_t y = 0; y < height; y++, grey += width) {
        const uint8_t *const row =
            picture->rows + (mirrored ? height - 1 - y : y) * picture->stride;

        /* The weights are those of BT.601, in 256ths. */
        for (size_t x = 0, at = 0; x < width; x++, at += channels)
            grey[x] =
                (uint8_t)((77U * row[at] + 150U * row[at + 1] + 29U * row[at + 2] + 128) >> 8);
        for (size_t x = 0; clearness != NULL && x < width; x++) {
            const unsigned alpha = row[4 * x + 3];
            const unsigned own =
                picture->premultiplied ? MIN(grey[x], alpha) : grey[x] * alpha / 255;

            grey[x] = (uint8_t)(own + 255 - alpha);
            *clearness++ = (uint8_t)(255 - alpha);
        }
    }
}

hstego_status hs_give_grey(const hs_colour_pixels *picture, const char *name,
                           const hs_content_sink *sink, hs_error *error)
{
    const size_t size = (size_t)picture->width * picture->height;
    const bool see_through = is_see_through(picture);
    g_autofree uint8_t *grey = g_try_malloc_n(size, see_through ? 2 : 1);
    bool found = false;

    if (grey == NULL)
        return hs_fail_memory(error);
    make_grey(picture, grey, see_through ? grey + size : NULL);
    if (see_through)
        HS_TRY(hs_choose_background(grey, grey + size, picture->width, picture->height, error));
    return sink->pixels(sink->context, name, &(hs_pixels){grey, picture->width, picture->height},
                        &found, error);
}
