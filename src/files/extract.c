/*
 * Mails and archives are unpacked, level by level, until only texts and pictures are left. Only
 * then are those read, so that a file past a limit is refused before any slow work.
 */
#include "files/extract.h"

#include <gio/gio.h>

#include "files/formats.h"

/* An exported chat may hold hundreds of voice messages. */
enum { MAX_WARNINGS = 3 };

typedef struct extraction {
    const hs_content_sink *sink;
    hs_allowance allowance;
    GQueue waiting, unpacked; /* of hs_file, in the order in which they lie in the user's file */
    unsigned left_out;
    hs_error *error;
} extraction;

static hstego_status refuse(const hs_file *file, hs_error *error)
{
    const hs_span bytes = hs_bytes_span(file->bytes);
    const hs_place place = {.source = file->name};
    g_autofree char *type = g_content_type_guess(NULL, bytes.bytes, bytes.size, NULL);
    g_autofree char *description = g_content_type_get_description(type);

    if (file->kind->name != NULL)
        hs_fail_at(error, HSTEGO_UNSUPPORTED, &place, "hstego does not open %s", file->kind->name);
    else
        hs_fail_at(error, HSTEGO_UNSUPPORTED, &place, "hstego does not open this kind of file (%s)",
                   description);
    return hs_advise(error, "open it, and save or copy the towers as text, PDF, PNG or JPEG");
}

/* A part that can't be opened is left out. A broken one may hold a page, and so fails the whole. */
static hstego_status excuse_part(extraction *self, const hs_file *file, hstego_status status)
{
    if (status != HSTEGO_UNSUPPORTED || file->depth == 0)
        return status;
    if (++self->left_out <= MAX_WARNINGS)
        self->sink->warn(self->sink->context, self->error);
    hs_error_clear(self->error);
    return HSTEGO_OK;
}

/* Puts the file's parts at the front of those that wait. */
static hstego_status unpack(extraction *self, const hs_file *file)
{
    GQueue parts = G_QUEUE_INIT;

    if (file->depth == HS_FILE_MAX_DEPTH)
        return hs_file_fail_limit(file, self->error, HS_FILE_MAX_DEPTH, "levels of nesting");
    const hstego_status status =
        file->kind->format == HS_FILE_MAIL
            ? hs_mail_unpack(file, self->sink, &self->allowance, &parts, self->error)
            : hs_archive_unpack(file, &self->allowance, &parts, self->error);
    while (parts.length > 0) {
        g_autoptr(hs_file) part = g_queue_pop_tail(&parts);

        part->depth = file->depth + 1;
        if (status == HSTEGO_OK)
            g_queue_push_head(&self->waiting, g_steal_pointer(&part));
    }
    return status;
}

static hstego_status read_file(const hs_file *file, const hs_content_sink *sink, hs_error *error)
{
    switch (file->kind->format) {
    case HS_FILE_TEXT:
        return sink->text(sink->context, file->name, hs_bytes_span(file->bytes), error);
    case HS_FILE_TIFF:
        return hs_tiff_read(file, sink, error);
    case HS_FILE_PDF:
        return hs_pdf_read(file, sink, error);
    case HS_FILE_OTHER:
        return refuse(file, error);
    default:
        return hs_image_read(file, sink, error);
    }
}

static hstego_status extract(extraction *self, const char *name)
{
    const hs_content_sink *const sink = self->sink;
    unsigned read = 0;
    hs_error warning;

    while (self->waiting.length > 0) {
        g_autoptr(hs_file) file = g_queue_pop_head(&self->waiting);

        if (file->kind->format == HS_FILE_MAIL || file->kind->format == HS_FILE_ARCHIVE)
            HS_TRY(excuse_part(self, file, unpack(self, file)));
        else
            g_queue_push_tail(&self->unpacked, g_steal_pointer(&file));
    }
    while (self->unpacked.length > 0) {
        g_autoptr(hs_file) file = g_queue_pop_head(&self->unpacked);
        const hstego_status status = read_file(file, sink, self->error);

        HS_TRY(excuse_part(self, file, status));
        read += status == HSTEGO_OK;
    }
    if (self->left_out > MAX_WARNINGS) {
        hs_fail_at(&warning, HSTEGO_UNSUPPORTED, &(hs_place){.source = name},
                   "left out %u files in all", self->left_out);
        sink->warn(sink->context, &warning);
    }
    /* So that the file's name is in the error, if nothing else has towers either. */
    return read > 0 ? HSTEGO_OK : sink->text(sink->context, name, hs_string_span(""), self->error);
}

hstego_status hs_extract(const hs_file_kind *kind, const hs_source *source,
                         const hs_content_sink *sink, hs_error *error)
{
    g_autoptr(hs_file) file = g_new0(hs_file, 1);
    extraction self = {.sink = sink, .error = error};

    *file = (hs_file){.kind = kind, .name = g_strdup(source->name)};
    if (kind->format == HS_FILE_OTHER) { /* a video may be long, and its start is enough */
        uint8_t start[4096];
        size_t size = 0;

        HS_TRY(hs_read_fully(source, start, sizeof start, &size, error));
        file->bytes = g_bytes_new(start, size);
        return refuse(file, error);
    }
    HS_TRY(hs_read_whole(source, (size_t)HS_FILE_MAX_MIB << 20, &file->bytes, error));
    if (file->bytes == NULL)
        return hs_file_fail_limit(file, error, HS_FILE_MAX_MIB, "MiB");

    self.allowance.parts = HS_FILE_MAX_PARTS;
    self.allowance.bytes = g_bytes_get_size(file->bytes) + ((size_t)HS_FILE_MAX_GROWTH_MIB << 20);
    g_queue_push_head(&self.waiting, g_steal_pointer(&file));
    const hstego_status status = extract(&self, source->name);
    g_queue_clear_full(&self.waiting, (GDestroyNotify)hs_file_free);
    g_queue_clear_full(&self.unpacked, (GDestroyNotify)hs_file_free);
    return status;
}
