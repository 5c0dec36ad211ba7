#include "api/front_end.h"

#include "api/handle.h"

hs_error *hs_handle_error(hstego *handle)
{
    return &handle->error;
}

hs_style *hs_handle_style(hstego *handle)
{
    return &handle->style;
}

void hs_set_canvas(hstego *handle, hs_canvas_open_fn *open_canvas)
{
    handle->open_canvas = open_canvas;
}

void hs_set_tower_copy(hstego *handle, hs_tower_sink *copy)
{
    handle->tower_copy = copy;
}

void hs_set_message_name(hstego *handle, const char *name)
{
    handle->message_name = name;
}

static bool stands_in(const hs_reading *reading, const char *source)
{
    for (size_t slot = 0; slot < hs_slot_count(&reading->slots); slot++) {
        const hs_found_tower *const tower = hs_tower_in(reading, slot);

        if (tower != NULL && hs_found_place(reading->found, tower).source == source)
            return true;
    }
    return false;
}

const char *hs_note_source(const hstego *handle, size_t index)
{
    const hs_reading *const reading = handle->reading;

    for (uint32_t source = 1; reading != NULL && source <= hs_source_count(&handle->sources);
         source++) {
        const char *const name = hs_source_name(&handle->sources, source);

        if (name != NULL && stands_in(reading, name) && index-- == 0)
            return name;
    }
    return NULL;
}

void hs_set_loose_reading(hstego *handle)
{
    handle->read_options.loose = true;
}
