#include "api/callbacks.h"

enum { HELD_MAX = 65536 };

void hs_report(const hs_callbacks *callbacks, hstego_event event, const hs_error *report)
{
    if (callbacks->on_report != NULL)
        callbacks->on_report(callbacks->report_context, event, report);
}

hstego_status hs_progress(const hs_callbacks *callbacks, hs_error *error)
{
    if (callbacks->on_progress != NULL &&
        callbacks->on_progress(callbacks->progress_context, callbacks->bytes_read) != 0)
        return hs_fail(error, HSTEGO_CANCELLED, "cancelled");
    return HSTEGO_OK;
}

static hstego_status read_from_callback(void *context, uint8_t *bytes, size_t capacity,
                                        size_t *size, hs_error *error)
{
    hs_read_callback *const callback = context;

    if (callback->ended || capacity == 0)
        return HSTEGO_OK;
    if (callback->read(callback->context, bytes, capacity, size) != 0 || *size > capacity) {
        *size = 0;
        return hs_fail_at(error, HSTEGO_IO, &(hs_place){.source = callback->name},
                          "reading failed");
    }
    callback->ended = *size == 0;
    callback->callbacks->bytes_read += *size;
    return hs_progress(callback->callbacks, error);
}

hs_source hs_callback_source(hs_read_callback *callback)
{
    return (hs_source){read_from_callback, callback, callback->name};
}

static hstego_status write_to_callback(const hs_held_output *held, const uint8_t *bytes,
                                       size_t size, hs_error *error)
{
    HS_TRY(hs_progress(held->callbacks, error));
    if (size > 0 && held->write(held->context, bytes, size) != 0)
        return hs_fail(error, HSTEGO_IO, "writing failed");
    return HSTEGO_OK;
}

hstego_status hs_held_output_flush(hs_held_output *held, hs_error *error)
{
    const size_t size = held->bytes.size;

    held->bytes.size = 0;
    return write_to_callback(held, held->bytes.bytes, size, error);
}

static hstego_status write_or_hold(void *context, const uint8_t *bytes, size_t size,
                                   hs_error *error)
{
    hs_held_output *const held = context;

    if (size <= HELD_MAX - held->bytes.size)
        return hs_buffer_append(&held->bytes, bytes, size, error);
    HS_TRY(hs_held_output_flush(held, error));
    return write_to_callback(held, bytes, size, error);
}

hs_sink hs_held_output_sink(hs_held_output *held)
{
    return (hs_sink){write_or_hold, held};
}
