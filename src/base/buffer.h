/* A growing array of bytes. It may hold a secret, so it wipes whatever it lets go of. */
#ifndef HS_BASE_BUFFER_H
#define HS_BASE_BUFFER_H

#include "base/error.h"

/* All zeros is the empty buffer. `bytes` is aligned for any type. */
typedef struct hs_buffer {
    uint8_t *bytes;
    size_t size, capacity;
} hs_buffer;

/* Makes room for `more` bytes after the first `size`. On success `bytes` is not NULL. */
hstego_status hs_buffer_reserve(hs_buffer *buffer, size_t more, hs_error *error);
hstego_status hs_buffer_append(hs_buffer *buffer, const void *bytes, size_t size, hs_error *error);
/* Appends `size` copies of `byte`. */
hstego_status hs_buffer_fill(hs_buffer *buffer, uint8_t byte, size_t size, hs_error *error);
/* Leaves the empty buffer. */
void hs_buffer_free(hs_buffer *buffer);

#endif
