/* Turns a decoded picture grey. */
#ifndef HS_FILES_GREY_H
#define HS_FILES_GREY_H

#include "files/content_sink.h"

typedef struct hs_colour_pixels {
    const uint8_t *rows; /* of red, green, blue and perhaps alpha, a byte each */
    size_t stride, channels;
    uint32_t width, height;
    bool premultiplied;
    unsigned orientation; /* as TIFF and EXIF number them, or 0 */
} hs_colour_pixels;

hstego_status hs_give_grey(const hs_colour_pixels *picture, const char *name,
                           const hs_content_sink *sink, hs_error *error);

#endif
