/* The one-call forms, over buffers. */
#include "api/handle.h"

typedef struct exchange {
    hs_span input;
    hs_buffer output;
    bool partial;   /* damage does not void the output */
    hs_error error; /* only ever for want of memory */
} exchange;

static int read_input(void *context, void *buffer, size_t capacity, size_t *size)
{
    exchange *const both = context;
    const hs_source source = hs_span_source(&both->input, NULL);

    return (int)hs_read(&source, buffer, capacity, size, &both->error);
}

/* Always leaves room for the NUL. */
static int write_output(void *context, const void *bytes, size_t size)
{
    exchange *const both = context;

    return hs_buffer_reserve(&both->output, size + 1, &both->error) != HSTEGO_OK ||
           hs_buffer_append(&both->output, bytes, size, &both->error) != HSTEGO_OK;
}

static hstego_status hand_over(hstego *handle, exchange *both, hstego_status status,
                               const char **result, size_t *size)
{
    *result = "";
    *size = 0;
    if (handle == NULL)
        return status;
    if (both->error.status != HSTEGO_OK)
        status = hs_fail_memory(&handle->error);
    if (status != HSTEGO_OK && !(status == HSTEGO_DAMAGED && both->partial))
        hs_buffer_free(&both->output);
    hs_buffer_free(&handle->result);
    handle->result = both->output;
    if (handle->result.bytes != NULL) {
        handle->result.bytes[handle->result.size] = '\0';
        *result = (const char *)handle->result.bytes;
        *size = handle->result.size;
    }
    return status;
}

hstego_status hstego_encode_buffer(hstego *handle, const void *message, size_t size,
                                   const char **towers, size_t *towers_size)
{
    exchange both = {.input = {message, size}};
    const hstego_status status = hstego_encode(handle, read_input, &both, write_output, &both);

    return hand_over(handle, &both, status, towers, towers_size);
}

hstego_status hstego_decode_buffer(hstego *handle, const void *towers, size_t size,
                                   const char **message, size_t *message_size)
{
    exchange both = {.input = {towers, size}, .partial = handle != NULL && handle->partial};

    /* If adding fails, so does decoding. */
    hstego_add_text(handle, NULL, read_input, &both);
    return hand_over(handle, &both, hstego_decode(handle, write_output, &both), message,
                     message_size);
}
