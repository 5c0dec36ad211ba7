/* Turns UTF-16 and UTF-32 into UTF-8, and passes anything else on as it is. */
#ifndef HS_TEXT_READ_ENCODING_H
#define HS_TEXT_READ_ENCODING_H

#include "base/stream.h"

/* It must not move once opened. */
typedef struct hs_encoding {
    hs_peeked raw;
    uint8_t start[256];
    size_t unit; /* bytes */
    bool big_endian;
} hs_encoding;

/* Tells the encoding from a byte-order mark, or from where the zero bytes are. */
hstego_status hs_encoding_open(hs_encoding *encoding, const hs_source *source, hs_error *error);
/* Fills most of `capacity`, which must be at least 4, unless the source ends. Then `*size` is 0. */
hstego_status hs_encoding_read(hs_encoding *encoding, uint8_t *bytes, size_t capacity, size_t *size,
                               hs_error *error);

#endif
