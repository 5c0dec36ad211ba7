/* Reads pictures through gdk-pixbuf. The file's kind picks the loader, so no other ever runs. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdlib.h>

#include "files/formats.h"
#include "files/grey.h"
#include "files/survey.h"

/* Each costs a pass over all pixels, and may be only ten bytes long. */
enum { JPEG_MAX_SCANS = 100 };

/* Loaders log their failures besides returning them. */
static void log_nothing(const char *domain, GLogLevelFlags level, const char *text, void *context)
{
    (void)domain, (void)level, (void)text, (void)context;
}

/* Decodes `bytes` followed by `ending`. NULL on failure, and then `fault` may be set. */
static GdkPixbuf *load(const char *mime_type, hs_span bytes, hs_span ending, GError **fault)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_mime_type(mime_type, fault);

    if (loader == NULL)
        return NULL;
    const GLogFunc log_before = g_log_set_default_handler(log_nothing, NULL);
    const bool loaded = gdk_pixbuf_loader_write(loader, bytes.bytes, bytes.size, fault) &&
                        gdk_pixbuf_loader_write(loader, ending.bytes, ending.size, fault) &&
                        gdk_pixbuf_loader_close(loader, fault);
    g_log_set_default_handler(log_before, NULL);
    GdkPixbuf *const pixbuf = loaded ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    return pixbuf == NULL ? NULL : g_object_ref(pixbuf);
}

/* Newer loaders run in a sandbox. Where that can't start, even one sound pixel fails. */
static bool loaders_work(void)
{
    static const uint8_t pixel[] =
        "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\0\0\0\0\x3A\x7E"
        "\x9B\x55\0\0\0\nIDAT\x78\x9C\x63\x60\0\0\0\2\0\1\x48\xAF\xA4\x71"
        "\0\0\0\0IEND\xAE\x42\x60\x82";
    g_autoptr(GdkPixbuf) pixbuf =
        load("image/png", (hs_span){pixel, sizeof pixel - 1}, hs_string_span(""), NULL);

    return pixbuf != NULL;
}

static hstego_status fail_loading(const hs_file *file, const GError *fault, hs_error *error)
{
    const char *const detail = fault == NULL ? "it gives no picture" : fault->message;

    if (g_error_matches(fault, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
        return hs_fail_memory(error);
    if (!loaders_work())
        return hs_file_fail(file, error, HSTEGO_IO,
                            "may be sound, but gdk-pixbuf can load no picture on this system: %s",
                            detail);
    if (!g_error_matches(fault, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
        return hs_file_fail_damaged(file, error, detail);
    hs_file_fail(file, error, HSTEGO_UNSUPPORTED, "needs a loader that gdk-pixbuf lacks");
    return hs_advise(error, "install the package %s, or save the picture as PNG or JPEG",
                     file->kind->package);
}

static hstego_status admit(const hs_file *file, const hs_survey *survey, hs_error *error)
{
    HS_TRY(hs_admit_pixels(survey->width, survey->height, file->name, error));
    if (survey->scans > JPEG_MAX_SCANS)
        return hs_file_fail_limit(file, error, JPEG_MAX_SCANS, "scans");
    /* Some apps leave a JPEG's end marker out. */
    if (survey->width == 0 || (!survey->ends && survey->scans == 0))
        return hs_file_fail_damaged(file, error, NULL);
    return HSTEGO_OK;
}

hstego_status hs_image_read(const hs_file *file, const hs_content_sink *sink, hs_error *error)
{
    const hs_span bytes = hs_bytes_span(file->bytes);
    const hs_survey survey = hs_survey_picture(file->kind->format, bytes);
    g_autoptr(GError) fault = NULL;
    hs_error warning;

    HS_TRY(admit(file, &survey, error));
    g_autoptr(GdkPixbuf) pixbuf =
        load(file->kind->mime_type, bytes, hs_string_span(survey.ends ? "" : "\xFF\xD9"), &fault);
    if (pixbuf == NULL)
        return fail_loading(file, fault, error);
    if (!survey.ends) {
        hs_file_fail(file, &warning, HSTEGO_DAMAGED, "has no end marker, and may be cut off");
        sink->warn(sink->context, &warning);
    }

    const char *const orientation = gdk_pixbuf_get_option(pixbuf, "orientation");
    const hs_colour_pixels picture = {
        .rows = gdk_pixbuf_read_pixels(pixbuf),
        .stride = (size_t)gdk_pixbuf_get_rowstride(pixbuf),
        .channels = (size_t)gdk_pixbuf_get_n_channels(pixbuf),
        .width = (uint32_t)gdk_pixbuf_get_width(pixbuf),
        .height = (uint32_t)gdk_pixbuf_get_height(pixbuf),
        .orientation = orientation == NULL ? 0 : (unsigned)strtoul(orientation, NULL, 10)};
    return hs_give_grey(&picture, file->name, sink, error);
}
