/* Reads every page of a TIFF through libtiff. */
#include <tiffio.h>

#include "files/formats.h"
#include "files/grey.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TIFF, TIFFClose)

/* The file as libtiff sees it. */
typedef struct memory_file {
    hs_span bytes;
    toff_t at;
} memory_file;

static tmsize_t read_memory(thandle_t context, void *bytes, tmsize_t capacity)
{
    memory_file *const file = context;
    const size_t at = (size_t)MIN(file->at, file->bytes.size);
    const size_t size = MIN((size_t)capacity, file->bytes.size - at);

    memcpy(bytes, file->bytes.bytes + at, size);
    file->at += size;
    return (tmsize_t)size;
}

static toff_t size_of_memory(thandle_t context)
{
    return ((const memory_file *)context)->bytes.size;
}

static toff_t seek_memory(thandle_t context, toff_t offset, int whence)
{
    memory_file *const file = context;

    if (whence != SEEK_SET)
        offset += whence == SEEK_CUR ? file->at : file->bytes.size;
    return file->at = offset;
}

static int close_memory(thandle_t context)
{
    (void)context;
    return 0;
}

static hstego_status read_page(const hs_file *file, TIFF *tiff, const char *name,
                               const hs_content_sink *sink, hs_error *error)
{
    hs_colour_pixels page = {.channels = 4, .premultiplied = true};
    uint16_t orientation = 0;
    char complaint[1024] = "";

    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &page.width);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &page.height);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_ORIENTATION, &orientation);
    HS_TRY(hs_admit_pixels(page.width, page.height, name, error));
    if (!TIFFRGBAImageOK(tiff, complaint)) {
        hs_file_fail(file, error, HSTEGO_LIMIT, "has a page that libtiff can't show: %s",
                     complaint);
        return hs_advise(error, "save it as PDF or PNG");
    }

    const size_t count = (size_t)page.width * page.height;
    g_autofree uint32_t *pixels = g_try_new(uint32_t, count);
    if (pixels == NULL)
        return hs_fail_memory(error);
    /* In the file's own orientation, since libtiff mirrors a page that it should turn. */
    if (!TIFFReadRGBAImageOriented(tiff, page.width, page.height, pixels, orientation, 1))
        return hs_file_fail_damaged(file, error, NULL);
    for (size_t i = 0; i < count; i++)
        pixels[i] = GUINT32_TO_LE(pixels[i]);
    page.rows = (const uint8_t *)pixels;
    page.stride = (size_t)page.width * 4;
    page.orientation = orientation;
    return hs_give_grey(&page, name, sink, error);
}

hstego_status hs_tiff_read(const hs_file *file, const hs_content_sink *sink, hs_error *error)
{
    memory_file memory = {hs_bytes_span(file->bytes), 0};

    TIFFSetErrorHandler(NULL);
    TIFFSetWarningHandler(NULL);
    /* It never writes, but must be given a function for that. */
    g_autoptr(TIFF) tiff = TIFFClientOpen("", "r", &memory, read_memory, read_memory, seek_memory,
                                          close_memory, size_of_memory, NULL, NULL);
    if (tiff == NULL)
        return hs_file_fail_damaged(file, error, NULL);
    const unsigned pages = TIFFNumberOfDirectories(tiff);
    if (pages > HS_FILE_MAX_PAGES)
        return hs_file_fail_limit(file, error, HS_FILE_MAX_PAGES, "pages");

    for (unsigned number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s, page %u", file->name, number);

        HS_TRY(read_page(file, tiff, pages > 1 ? name : file->name, sink, error));
        if (TIFFLastDirectory(tiff))
            return HSTEGO_OK;
        if (number >= pages || !TIFFReadDirectory(tiff))
            return hs_file_fail_damaged(file, error, NULL);
    }
}
