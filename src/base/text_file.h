/* Text files as editors save them: UTF-8, or UTF-16 or UTF-32 with its byte-order mark. */
#ifndef HS_BASE_TEXT_FILE_H
#define HS_BASE_TEXT_FILE_H

#include "base/stream.h"

typedef struct hs_encoding {
    const char *name; /* as iconv knows it */
    size_t unit;      /* the size of the mark, and of the line feed */
    const char *mark, *line_feed;
} hs_encoding;

/* The encoding whose mark the file begins with, or NULL for UTF-8 and the like. */
const hs_encoding *hs_wide_encoding(hs_span start);

/*
 * Fills the empty `text` with the file's text, without any mark. Other bytes than wide text are
 * copied unchecked. Broken wide text is HSTEGO_DAMAGED, at `source`, which may be NULL.
 */
hstego_status hs_text_of_file(hs_span file, const char *source, hs_buffer *text, hs_error *error);

hs_span hs_without_bom(hs_span text);

/* Whether a file's first bytes end with a line feed, so that a pipe need not be read further. */
bool hs_ends_line(hs_span start);

#endif
