#include "base/stream.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

hstego_status hs_write(const hs_sink *sink, const void *bytes, size_t size, hs_error *error)
{
    return size == 0 ? HSTEGO_OK : sink->write(sink->context, bytes, size, error);
}

hstego_status hs_write_string(const hs_sink *sink, const char *text, hs_error *error)
{
    return hs_write(sink, text, strlen(text), error);
}

hstego_status hs_print(const hs_sink *sink, hs_error *error, const char *format, ...)
{
    char text[2048];
    va_list arguments;

    va_start(arguments, format);
    const int size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (size < 0 || (size_t)size >= sizeof text)
        return hs_fail(error, HSTEGO_LIMIT, "a line of output is too long");
    return hs_write(sink, text, (size_t)size, error);
}

hstego_status hs_read(const hs_source *source, uint8_t *bytes, size_t capacity, size_t *size,
                      hs_error *error)
{
    *size = 0;
    return source->read(source->context, bytes, capacity, size, error);
}

hstego_status hs_read_fully(const hs_source *source, uint8_t *bytes, size_t capacity, size_t *size,
                            hs_error *error)
{
    size_t got = 1;

    for (*size = 0; *size < capacity && got > 0; *size += got)
        HS_TRY(hs_read(source, bytes + *size, capacity - *size, &got, error));
    return HSTEGO_OK;
}

static hstego_status write_buffer(void *context, const uint8_t *bytes, size_t size, hs_error *error)
{
    return hs_buffer_append(context, bytes, size, error);
}

hs_sink hs_buffer_sink(hs_buffer *buffer)
{
    return (hs_sink){write_buffer, buffer};
}

static hstego_status read_span(void *context, uint8_t *bytes, size_t capacity, size_t *size,
                               hs_error *error)
{
    hs_span *const span = context;

    (void)error;
    *size = hs_min(capacity, span->size);
    if (*size > 0) {
        memcpy(bytes, span->bytes, *size);
        *span = hs_span_after(*span, *size);
    }
    return HSTEGO_OK;
}

hs_source hs_span_source(hs_span *span, const char *name)
{
    return (hs_source){read_span, span, name};
}

static hstego_status read_peeked(void *context, uint8_t *bytes, size_t capacity, size_t *size,
                                 hs_error *error)
{
    hs_peeked *const peeked = context;

    if (peeked->start.size > 0)
        return read_span(&peeked->start, bytes, capacity, size, error);
    return hs_read(&peeked->rest, bytes, capacity, size, error);
}

hs_source hs_peeked_source(hs_peeked *peeked)
{
    return (hs_source){read_peeked, peeked, peeked->rest.name};
}
