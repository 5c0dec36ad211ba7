/* PNG in and out, through libpng. */
#include <png.h>
#include <string.h>

#include "base/memory.h"
#include "image/codecs.h"

enum {
    SIGNATURE_SIZE = 8,
    CHUNK_OVERHEAD = 12,
    SEE_THROUGH = 0, /* stands for a transparent pixel until the background is chosen */
    LIGHT_INK = 140
};

static void ignore_warning(png_structp png, png_const_charp text)
{
    (void)png, (void)text;
}

/* Writing fails only in the sink, which has said why, or for want of memory. */
static void stop_writing(png_structp png, png_const_charp text)
{
    hs_error *const error = png_get_error_ptr(png);

    (void)text;
    if (error->status == HSTEGO_OK)
        hs_fail_memory(error);
    png_longjmp(png, 1);
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    hs_error *const error = png_get_error_ptr(png);

    error->status = hs_write(png_get_io_ptr(png), bytes, size, error);
    if (error->status != HSTEGO_OK)
        png_error(png, "");
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void write_raster(png_structp png, png_infop info, const hs_raster *raster)
{
    const bool low_byte_first = *(const uint8_t *)&(uint32_t){1} == 1;

    if (setjmp(png_jmpbuf(png)))
        return;
    png_set_IHDR(png, info, raster->width, raster->height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (raster->per_metre != 0)
        png_set_pHYs(png, info, raster->per_metre, raster->per_metre, PNG_RESOLUTION_METER);
    png_set_filter(png, 0, PNG_FILTER_NONE); /* flat colours pack best as they are */
    png_write_info(png, info);
    png_set_filler(png, 0, low_byte_first ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (low_byte_first)
        png_set_bgr(png);
    for (uint32_t y = 0; y < raster->height; y++)
        png_write_row(png, raster->rows + y * raster->stride);
    png_write_end(png, NULL);
}

hstego_status hs_png_write(const hs_raster *raster, const hs_sink *out, hs_error *error)
{
    hs_sink sink = *out;

    hs_error_clear(error);
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, error, stop_writing, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (info == NULL) {
        hs_fail_memory(error);
    } else {
        png_set_write_fn(png, &sink, write_bytes, flush_nothing);
        write_raster(png, info, raster);
    }
    png_destroy_write_struct(&png, &info);
    return error->status;
}

bool hs_png_is_cut(hs_span file)
{
    for (uint64_t at = SIGNATURE_SIZE; at + CHUNK_OVERHEAD <= file.size;) {
        const uint8_t *const chunk = file.bytes + (size_t)at;
        if (memcmp(chunk + 4, "IEND", 4) == 0)
            return false;
        at += CHUNK_OVERHEAD + (uint64_t)png_get_uint_32(chunk);
    }
    return true;
}

typedef struct png_reader {
    hs_decoding *decoding;
    uint8_t *row; /* grey and alpha in turn */
    uint64_t seen, seen_sum;
} png_reader;

static void stop_reading(png_structp png, png_const_charp text)
{
    const hs_decoding *const decoding = png_get_error_ptr(png);

    if (decoding->error->status == HSTEGO_OK && strstr(text, "memory") != NULL)
        hs_fail_memory(decoding->error);
    else if (decoding->error->status == HSTEGO_OK)
        hs_decoding_fail(decoding, text);
    png_longjmp(png, 1);
}

static void check(png_structp png, hstego_status status)
{
    const hs_decoding *const decoding = png_get_error_ptr(png);

    decoding->error->status = status;
    if (status != HSTEGO_OK)
        png_error(png, "");
}

static void read_bytes(png_structp png, png_bytep bytes, size_t size)
{
    for (size_t got = 0; size > 0; size -= got, bytes += got)
        check(png, hs_decoding_read(png_get_error_ptr(png), bytes, size, &got));
}

/* Lays the row over white, and stores a pixel at every `step`-th place. */
static void store_row(png_reader *reader, uint8_t *to, size_t count, size_t step)
{
    const uint8_t *from = reader->row;
    uint64_t seen = 0, sum = 0;

    for (size_t i = 0; i < count; i++, from += 2) {
        const unsigned grey = 255 - (255U - from[0]) * from[1] / 255;
        to[i * step] = from[1] == 0 ? SEE_THROUGH : (uint8_t)hs_max(grey, SEE_THROUGH + 1);
        seen += from[1] != 0;
        sum += from[1] != 0 ? grey : 0;
    }
    reader->seen += seen;
    reader->seen_sum += sum;
}

/* Pass by pass, because libpng's own way with interlacing needs the whole picture in colour. */
static void read_rows(png_structp png, bool interlaced, png_reader *reader)
{
    const uint32_t width = reader->decoding->pixels->width;
    const uint32_t height = reader->decoding->pixels->height;

    for (unsigned pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1U); pass++) {
        const uint32_t left = interlaced ? PNG_PASS_START_COL(pass) : 0;
        const uint32_t top = interlaced ? PNG_PASS_START_ROW(pass) : 0;
        const uint32_t across = interlaced ? (uint32_t)PNG_PASS_COL_OFFSET(pass) : 1;
        const uint32_t down = interlaced ? (uint32_t)PNG_PASS_ROW_OFFSET(pass) : 1;
        for (uint32_t y = top; y < height && left < width; y += down) {
            png_read_row(png, reader->row, NULL);
            store_row(reader, reader->decoding->storage->bytes + (size_t)y * width + left,
                      (width - left + across - 1) / across, across);
        }
    }
}

/* What is transparent turns white, unless the rest is so light that it was meant for the dark. */
static void fill_background(const png_reader *reader)
{
    const hs_buffer *const grey = reader->decoding->storage;

    if (reader->seen == grey->size || reader->seen_sum > LIGHT_INK * reader->seen)
        return;
    for (size_t i = 0; i < grey->size; i++)
        if (grey->bytes[i] == SEE_THROUGH)
            grey->bytes[i] = 255;
}

static void read_png(png_structp png, png_infop info, png_reader *reader)
{
    if (setjmp(png_jmpbuf(png)))
        return;
    png_set_read_fn(png, NULL, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours are the ones to name */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* skip text and profiles */
    png_read_info(png, info);

    const uint32_t width = png_get_image_width(png, info);
    check(png, hs_decoding_size(reader->decoding, width, png_get_image_height(png, info)));
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_rgb_to_gray_fixed(png, PNG_ERROR_ACTION_NONE, 29900, 58700);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    reader->row = hs_alloc(png_get_rowbytes(png, info), 1);
    if (reader->row == NULL)
        check(png, hs_fail_memory(reader->decoding->error));
    read_rows(png, png_get_interlace_type(png, info) != PNG_INTERLACE_NONE, reader);
    png_read_end(png, NULL);
    fill_background(reader);
}

hstego_status hs_png_decode(hs_decoding *decoding)
{
    png_reader reader = {.decoding = decoding};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, decoding, stop_reading, ignore_warning);
    png_infop info = png_create_info_struct(png);

    if (info == NULL)
        hs_fail_memory(decoding->error);
    else
        read_png(png, info, &reader);
    png_destroy_read_struct(&png, &info, NULL);
    hs_free(reader.row);
    return decoding->error->status;
}
