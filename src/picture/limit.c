#include <inttypes.h>

#include "picture/picture.h"

hstego_status hs_admit_pixels(uint32_t width, uint32_t height, const char *name, hs_error *error)
{
    const bool many = (uint64_t)width * height > HS_PICTURE_MAX_PIXELS;

    if (!many && width <= HS_PICTURE_MAX_SIDE && height <= HS_PICTURE_MAX_SIDE)
        return HSTEGO_OK;
    hs_fail_at(error, HSTEGO_LIMIT, &(hs_place){.source = name},
               "the picture is %" PRIu32 " by %" PRIu32 " pixels, past the limit of %s", width,
               height, many ? "100 megapixels" : "1,000,000 pixels a side");
    return hs_advise(error, "crop it or scale it down");
}
