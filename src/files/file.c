#include "files/file.h"

hs_span hs_bytes_span(GBytes *bytes)
{
    gsize size = 0;
    const uint8_t *const data = g_bytes_get_data(bytes, &size);

    return size == 0 ? hs_string_span("") : (hs_span){data, size};
}

hs_file *hs_file_new(char *name, GBytes *bytes)
{
    hs_file *const file = g_new0(hs_file, 1);

    file->kind = hs_file_kind_of(hs_bytes_span(bytes));
    file->name = name;
    file->bytes = bytes;
    return file;
}

void hs_file_free(hs_file *file)
{
    g_free(file->name);
    g_bytes_unref(file->bytes);
    g_free(file);
}

/* When memory runs out this reads on, so that a file past the limit is refused as such. */
hstego_status hs_read_whole(const hs_source *source, size_t limit, GBytes **bytes, hs_error *error)
{
    g_autofree uint8_t *kept = NULL;
    size_t total = 0;
    size_t capacity = 0;
    uint8_t piece[64 << 10];

    for (size_t size = sizeof piece; size == sizeof piece; total += size) {
        HS_TRY(hs_read_fully(source, piece, sizeof piece, &size, error));
        if (size > limit - total)
            return HSTEGO_OK;
        if (total + size > capacity) {
            capacity = total + total / 4 + size;
            uint8_t *const grown = g_try_realloc(kept, capacity);
            if (grown == NULL) {
                g_free(kept);
                capacity = SIZE_MAX;
            }
            kept = grown;
        }
        if (kept != NULL)
            memcpy(kept + total, piece, size);
    }
    if (capacity == SIZE_MAX)
        return hs_fail_memory(error);
    *bytes = g_bytes_new_take(g_steal_pointer(&kept), total);
    return HSTEGO_OK;
}

hstego_status hs_file_fail(const hs_file *file, hs_error *error, hstego_status status,
                           const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return hs_fail_at(error, status, &(hs_place){.source = file->name}, "the %s file %s",
                      file->kind->name, fault);
}

hstego_status hs_file_fail_limit(const hs_file *file, hs_error *error, unsigned limit,
                                 const char *unit)
{
    hs_file_fail(file, error, HSTEGO_LIMIT, "is past the limit of %u %s", limit, unit);
    return hs_advise(error, "save just the part that shows the towers, and give hstego that");
}

hstego_status hs_file_fail_damaged(const hs_file *file, hs_error *error, const char *detail)
{
    hs_file_fail(file, error, HSTEGO_DAMAGED, "is damaged or cut off%s%.200s",
                 detail == NULL ? "" : ": ", detail == NULL ? "" : detail);
    return hs_advise(error, "copy or download it again");
}
