#include <string.h>

#include "base/memory.h"
#include "picture/picture.h"

struct hs_album {
    int unused;
};

hs_album *hs_album_new(void)
{
    return hs_alloc(1, sizeof(hs_album));
}

void hs_album_free(hs_album *album)
{
    hs_free(album);
}

hstego_status hs_album_add_pixels(hs_album *album, const hs_pixels *pixels, const char *name,
                                  hs_error *error)
{
    (void)album, (void)pixels, (void)name;
    return hs_fail(error, HSTEGO_UNSUPPORTED, "pictures can't be read yet");
}

hstego_status hs_album_add_svg(hs_album *album, const hs_source *source, hs_error *error)
{
    return hs_album_add_pixels(album, NULL, source->name, error);
}

bool hs_is_svg(const uint8_t *bytes, size_t size)
{
    return size >= 4 && memcmp(bytes, "<svg", 4) == 0;
}

hstego_status hs_album_read(const hs_album *album, hs_peg_order order, hs_tower_sink *sink,
                            hs_error *error)
{
    (void)album, (void)order, (void)sink, (void)error;
    return HSTEGO_OK;
}
