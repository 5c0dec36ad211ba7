/* Extracts the texts and grey pictures that a file holds, however it wraps them. */
#ifndef HS_FILES_EXTRACT_H
#define HS_FILES_EXTRACT_H

#include "files/content_sink.h"
#include "files/kind.h"

/* Reads `source` to its end. Its first bytes are of `kind`. */
hstego_status hs_extract(const hs_file_kind *kind, const hs_source *source,
                         const hs_content_sink *sink, hs_error *error);

#endif
