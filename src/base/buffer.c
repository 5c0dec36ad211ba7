#include "base/buffer.h"

#include <string.h>

#include "base/memory.h"

hstego_status hs_buffer_reserve(hs_buffer *buffer, size_t more, hs_error *error)
{
    if (buffer->bytes != NULL && more <= buffer->capacity - buffer->size)
        return HSTEGO_OK;
    if (more > SIZE_MAX / 2 - buffer->size)
        return hs_fail_memory(error);

    /* Not realloc, which would leave the old bytes behind. */
    const size_t capacity = hs_max(hs_max(buffer->size + more, buffer->size * 2), 64);
    uint8_t *const bytes = hs_alloc(capacity, 1);
    if (bytes == NULL)
        return hs_fail_memory(error);
    if (buffer->bytes != NULL)
        memcpy(bytes, buffer->bytes, buffer->size);
    hs_free_secret(buffer->bytes, buffer->capacity);
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return HSTEGO_OK;
}

hstego_status hs_buffer_append(hs_buffer *buffer, const void *bytes, size_t size, hs_error *error)
{
    HS_TRY(hs_buffer_reserve(buffer, size, error));
    if (size > 0)
        memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    return HSTEGO_OK;
}

hstego_status hs_buffer_fill(hs_buffer *buffer, uint8_t byte, size_t size, hs_error *error)
{
    HS_TRY(hs_buffer_reserve(buffer, size, error));
    memset(buffer->bytes + buffer->size, byte, size);
    buffer->size += size;
    return HSTEGO_OK;
}

void hs_buffer_free(hs_buffer *buffer)
{
    hs_free_secret(buffer->bytes, buffer->capacity);
    *buffer = (hs_buffer){0};
}
