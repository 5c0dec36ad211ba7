/* A file in memory: one that the user gave, or a part of a mail or an archive. */
#ifndef HS_FILES_FILE_H
#define HS_FILES_FILE_H

#include <glib.h>

#include "files/kind.h"

/* The limits on all that one file holds. */
enum {
    HS_FILE_MAX_MIB = 500,
    HS_FILE_MAX_GROWTH_MIB = 100, /* by unpacking */
    HS_FILE_MAX_PARTS = 10000,
    HS_FILE_MAX_PAGES = 10000,
    HS_FILE_MAX_DEPTH = 8
};

typedef struct hs_file {
    const hs_file_kind *kind;
    char *name;
    GBytes *bytes;
    unsigned depth; /* how many files it lies in */
} hs_file;

/* Takes over `name` and `bytes`. */
hs_file *hs_file_new(char *name, GBytes *bytes);
void hs_file_free(hs_file *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hs_file, hs_file_free)

hs_span hs_bytes_span(GBytes *bytes);

/* Reads a source to its end. Leaves `bytes` NULL if it has more than `limit` of them. */
hstego_status hs_read_whole(const hs_source *source, size_t limit, GBytes **bytes, hs_error *error);

/* Each fails with "NAME: the KIND file ...", and all but the first add their advice. */
hstego_status hs_file_fail(const hs_file *file, hs_error *error, hstego_status status,
                           const char *format, ...) HS_PRINTF(4, 5);
hstego_status hs_file_fail_limit(const hs_file *file, hs_error *error, unsigned limit,
                                 const char *unit);
/* `detail` is a library's own words, or NULL. */
hstego_status hs_file_fail_damaged(const hs_file *file, hs_error *error, const char *detail);

#endif
