/* A picture file as grey pixels, read as the program reads it. */
#ifndef TESTS_BENCH_PICTURE_FILE_H
#define TESTS_BENCH_PICTURE_FILE_H

#include "files/extract.h"

typedef struct picture_copy {
    hs_buffer *storage;
    hs_pixels *pixels;
} picture_copy;

static inline hstego_status copy_picture(void *context, const char *name, const hs_pixels *pixels,
                                         bool *found, hs_error *error)
{
    const picture_copy *const copy = context;

    (void)name;
    *found = true;
    copy->storage->size = 0;
    HS_TRY(hs_buffer_append(copy->storage, pixels->grey, (size_t)pixels->width * pixels->height,
                            error));
    *copy->pixels = (hs_pixels){copy->storage->bytes, pixels->width, pixels->height};
    return HSTEGO_OK;
}

/* The file must be a sound picture. The pixels live in `storage`. */
static inline hstego_status read_picture_file(const hs_source *source, hs_buffer *storage,
                                              hs_pixels *pixels, hs_error *error)
{
    uint8_t start[256];
    hs_peeked peeked = {{start, 0}, *source};
    picture_copy copy = {storage, pixels};

    HS_TRY(hs_read_fully(source, start, sizeof start, &peeked.start.size, error));
    const hs_source whole = hs_peeked_source(&peeked);
    return hs_extract(hs_file_kind_of(peeked.start), &whole,
                      &(hs_content_sink){.pixels = copy_picture, .context = &copy}, error);
}

#endif
