/* Extracts the texts and grey pictures that a file holds, however it wraps them. */
#ifndef HS_FILES_EXTRACT_H
#define HS_FILES_EXTRACT_H

#include "files/kind.h"
#include "picture/picture.h"

/* Takes what a file holds, piece by piece. Nothing that it is given outlasts the call. */
typedef struct hs_content_sink {
    hstego_status (*text)(void *context, const char *name, hs_span text, hs_error *error);
    hstego_status (*pixels)(void *context, const char *name, const hs_pixels *pixels, bool *found,
                            hs_error *error); /* sets `found` if they show towers */
    bool (*has_towers)(void *context, hs_span text);
    void (*warn)(void *context, const hs_error *warning);
    void *context;
} hs_content_sink;

/* Reads `source` to its end. Its first bytes are of `kind`. */
hstego_status hs_extract(const hs_file_kind *kind, const hs_source *source,
                         const hs_content_sink *sink, hs_error *error);

#endif
