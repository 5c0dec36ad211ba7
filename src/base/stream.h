/* Where bytes come from and where they go. */
#ifndef HS_BASE_STREAM_H
#define HS_BASE_STREAM_H

#include <string.h>

#include "base/buffer.h"

typedef struct hs_sink {
    hstego_status (*write)(void *context, const uint8_t *bytes, size_t size, hs_error *error);
    void *context;
} hs_sink;

typedef struct hs_source {
    /* Gives up to `capacity` bytes, and 0 only at the end, however often it is asked. */
    hstego_status (*read)(void *context, uint8_t *bytes, size_t capacity, size_t *size,
                          hs_error *error);
    void *context;
    const char *name; /* for errors; may be NULL */
} hs_source;

/* Bytes that someone else owns. */
typedef struct hs_span {
    const uint8_t *bytes;
    size_t size;
} hs_span;

static inline hs_span hs_string_span(const char *text)
{
    return (hs_span){(const uint8_t *)text, strlen(text)};
}

static inline hs_span hs_buffer_span(const hs_buffer *buffer)
{
    return (hs_span){buffer->bytes, buffer->size};
}

/* All but the first `count` bytes, which it must have. */
static inline hs_span hs_span_after(hs_span span, size_t count)
{
    return (hs_span){span.bytes + count, span.size - count};
}

static inline bool hs_spans_equal(hs_span one, hs_span other)
{
    return one.size == other.size &&
           (one.size == 0 || memcmp(one.bytes, other.bytes, one.size) == 0);
}

hstego_status hs_write(const hs_sink *sink, const void *bytes, size_t size, hs_error *error);
hstego_status hs_write_string(const hs_sink *sink, const char *text, hs_error *error);
/* For up to a paragraph, in any script: more than 2,047 bytes is an error. */
hstego_status hs_print(const hs_sink *sink, hs_error *error, const char *format, ...)
    HS_PRINTF(3, 4);

hstego_status hs_read(const hs_source *source, uint8_t *bytes, size_t capacity, size_t *size,
                      hs_error *error);
/* Reads until `capacity` bytes have come or the source has ended. */
hstego_status hs_read_fully(const hs_source *source, uint8_t *bytes, size_t capacity, size_t *size,
                            hs_error *error);

/* A sink that appends to `buffer`. */
hs_sink hs_buffer_sink(hs_buffer *buffer);
/* A source that uses up `span`. */
hs_source hs_span_source(hs_span *span, const char *name);

/* A source whose start has been read already, to see what it is. */
typedef struct hs_peeked {
    hs_span start;
    hs_source rest;
} hs_peeked;

/* Gives the start again, then the rest. */
hs_source hs_peeked_source(hs_peeked *peeked);

#endif
