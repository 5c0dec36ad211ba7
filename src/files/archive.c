/* Unpacks ZIP, gzip and tar through libarchive, in memory. */
#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <zlib.h>

#include "files/document.h"
#include "files/formats.h"

typedef struct archive_reader {
    const hs_file *file;
    struct archive *archive;
    hs_allowance *allowance;
    hs_error *error;
} archive_reader;

static hstego_status fail_damaged(const archive_reader *self)
{
    return hs_file_fail_damaged(self->file, self->error, archive_error_string(self->archive));
}

static hstego_status read_data(void *context, uint8_t *bytes, size_t capacity, size_t *size,
                               hs_error *error)
{
    const archive_reader *const self = context;
    const la_ssize_t got = archive_read_data(self->archive, bytes, capacity);

    (void)error;
    *size = got < 0 ? 0 : (size_t)got;
    return got < 0 ? fail_damaged(self) : HSTEGO_OK;
}

/* libarchive passes over gzip's CRC. A file of one member ends with that and the data's size. */
static bool gzip_holds(hs_span packed, hs_span data)
{
    uint32_t trailer[2];

    memcpy(trailer, packed.bytes + packed.size - sizeof trailer, sizeof trailer);
    return GUINT32_FROM_LE(trailer[1]) != data.size ||
           GUINT32_FROM_LE(trailer[0]) == crc32_z(0, data.bytes, data.size);
}

static hstego_status read_entry(archive_reader *self, struct archive_entry *entry, GBytes **bytes)
{
    if (archive_entry_is_encrypted(entry)) {
        hs_file_fail(self->file, self->error, HSTEGO_UNSUPPORTED, "is locked with a password");
        return hs_advise(self->error, "unpack it, and give hstego the files inside");
    }
    if ((uint64_t)archive_entry_size(entry) <= self->allowance->bytes)
        HS_TRY(hs_read_whole(&(hs_source){read_data, self, NULL}, self->allowance->bytes, bytes,
                             self->error));
    if (*bytes == NULL)
        return hs_file_fail_limit(self->file, self->error, HS_FILE_MAX_GROWTH_MIB,
                                  "MiB of growth by unpacking");
    self->allowance->bytes -= g_bytes_get_size(*bytes);
    if (archive_format(self->archive) == ARCHIVE_FORMAT_RAW &&
        !gzip_holds(hs_bytes_span(self->file->bytes), hs_bytes_span(*bytes)))
        return hs_file_fail_damaged(self->file, self->error, "its checksum is wrong");
    return HSTEGO_OK;
}

/* Appends an hs_file for each entry, named by its path in the archive. */
static hstego_status read_entries(archive_reader *self, GQueue *entries)
{
    const hs_span packed = hs_bytes_span(self->file->bytes);
    struct archive_entry *entry = NULL;

    if (archive_read_open_memory(self->archive, packed.bytes, packed.size) != ARCHIVE_OK)
        return hs_file_fail_damaged(self->file, self->error, NULL);
    for (int result = 0;
         (result = archive_read_next_header(self->archive, &entry)) != ARCHIVE_EOF;) {
        g_autoptr(GBytes) bytes = NULL;

        if (result < ARCHIVE_WARN)
            return fail_damaged(self);
        if (self->allowance->parts-- == 0)
            return hs_file_fail_limit(self->file, self->error, HS_FILE_MAX_PARTS, "parts");
        const char *const path =
            archive_entry_pathname(entry) ? archive_entry_pathname(entry) : "?";
        /* macOS adds a file named ._NAME for the icon and the tags of each file. */
        const bool is_metadata = g_str_has_prefix(path, "._") || strstr(path, "/._") != NULL;
        if (archive_entry_filetype(entry) != AE_IFREG)
            continue;
        HS_TRY(read_entry(self, entry, &bytes));
        if (!is_metadata)
            g_queue_push_tail(entries,
                              hs_file_new(g_utf8_make_valid(path, -1), g_steal_pointer(&bytes)));
    }
    return HSTEGO_OK;
}

/* Allows only the file's own format. A ZIP is read by its directory, which a cut would take off. */
static hstego_status read_archive(archive_reader *self, GQueue *entries)
{
    /* libarchive gives no name that the locale can't spell. */
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t usual = uselocale(utf8);

    self->archive = archive_read_new();
    if (strcmp(self->file->kind->name, "ZIP") == 0) {
        archive_read_support_format_zip_seekable(self->archive);
    } else if (strcmp(self->file->kind->name, "tar") == 0) {
        archive_read_support_format_tar(self->archive);
    } else {
        archive_read_append_filter(self->archive, ARCHIVE_FILTER_GZIP);
        archive_read_support_format_raw(self->archive);
    }
    const hstego_status status = read_entries(self, entries);
    archive_read_free(self->archive);
    uselocale(usual);
    if (utf8 != (locale_t)0)
        freelocale(utf8);
    return status;
}

hstego_status hs_archive_unpack(const hs_file *file, hs_allowance *allowance, GQueue *parts,
                                hs_error *error)
{
    archive_reader self = {.file = file, .allowance = allowance, .error = error};
    const bool has_paths = strcmp(file->kind->name, "gzip") != 0;

    hstego_status status = read_archive(&self, parts);
    if (status == HSTEGO_OK)
        status = hs_reduce_document(file, parts, error);
    for (GList *link = parts->head; link != NULL; link = link->next) {
        hs_file *const part = link->data;
        g_autofree char *path = part->name;

        part->name = has_paths && path != NULL ? g_strdup_printf("%s, %s", file->name, path)
                                               : g_strdup(file->name);
    }
    return status;
}
