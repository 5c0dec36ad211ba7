/* Tells what kind a file is by its first bytes. Its name can't be trusted. */
#ifndef HS_FILES_KIND_H
#define HS_FILES_KIND_H

#include "base/stream.h"

/* How many first bytes are enough. The headers of a mail can run to tens of kilobytes. */
enum { HS_FILE_START_SIZE = 128 << 10 };

typedef enum hs_file_format {
    HS_FILE_TEXT,
    HS_FILE_PNG,
    HS_FILE_JPEG,
    HS_FILE_GIF,
    HS_FILE_BMP,
    HS_FILE_PNM,
    HS_FILE_WEBP,
    HS_FILE_HEIF,
    HS_FILE_TIFF,
    HS_FILE_PDF,
    HS_FILE_MAIL,
    HS_FILE_ARCHIVE,
    HS_FILE_OTHER /* not text, and not read */
} hs_file_format;

typedef struct hs_file_kind {
    hs_file_format format;
    const char *name;      /* NULL for a binary file that is not known */
    const char *mime_type; /* of a picture: it picks the loader */
    const char *package;   /* of a picture: the Debian package that holds its loader */
} hs_file_kind;

/* Never NULL. */
const hs_file_kind *hs_file_kind_of(hs_span start);

/* `start` without the byte order mark and blank lines that an editor may put before a mail. */
hs_span hs_mail_trim(hs_span start);

typedef struct hs_pnm_header {
    uint32_t width, height, white;
    size_t size;
} hs_pnm_header;

/* Says whether `start` begins with such a header. */
bool hs_read_pnm_header(hs_span start, hs_pnm_header *header);

#endif
