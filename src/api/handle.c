#include "api/handle.h"

#include <sodium.h>

#include "base/memory.h"

const char *hstego_version(void)
{
    return HSTEGO_VERSION;
}

hstego *hstego_new(void)
{
    hstego *const handle = sodium_init() < 0 ? NULL : hs_alloc(1, sizeof *handle);

    if (handle != NULL) {
        handle->read_options.order = HS_USUAL_ORDER;
        handle->extras.open_canvas = hs_svg_canvas_open;
    }
    return handle;
}

void hstego_free(hstego *handle)
{
    if (handle == NULL)
        return;
    hs_keyring_free(&handle->keys);
    hs_sources_clear(&handle->sources);
    hs_alphabet_free(&handle->alphabet);
    hs_buffer_free(&handle->result);
    hs_free_secret(handle, sizeof *handle);
}

hstego_status hs_call_begin(hstego *handle)
{
    if (handle == NULL)
        return HSTEGO_NO_MEMORY;
    hs_error_clear(&handle->error);
    return HSTEGO_OK;
}

hstego_status hs_operation_begin(hstego *handle)
{
    HS_TRY(hs_call_begin(handle));
    handle->callbacks.bytes_read = 0;
    handle->origin = HSTEGO_UNCHECKED;
    handle->origin_name = NULL;
    if (handle->setting_error.status != HSTEGO_OK)
        handle->error = handle->setting_error;
    return handle->error.status;
}

hs_extras *hs_handle_extras(hstego *handle)
{
    return &handle->extras;
}

hs_error *hs_handle_error(hstego *handle)
{
    return &handle->error;
}

hs_style *hs_handle_style(hstego *handle)
{
    return &handle->style;
}

void hstego_on_key_needed(hstego *handle, hstego_key_fn *callback, void *context)
{
    if (handle != NULL) {
        handle->callbacks.on_key_needed = callback;
        handle->callbacks.key_context = context;
    }
}

void hstego_on_report(hstego *handle, hstego_report_fn *callback, void *context)
{
    if (handle != NULL) {
        handle->callbacks.on_report = callback;
        handle->callbacks.report_context = context;
    }
}

void hstego_on_progress(hstego *handle, hstego_progress_fn *callback, void *context)
{
    if (handle != NULL) {
        handle->callbacks.on_progress = callback;
        handle->callbacks.progress_context = context;
    }
}

void hstego_on_page(hstego *handle, hstego_page_fn *callback, void *context)
{
    if (handle != NULL) {
        handle->callbacks.on_page = callback;
        handle->callbacks.page_context = context;
    }
}

void hstego_on_note(hstego *handle, hstego_note_fn *callback, void *context)
{
    if (handle != NULL) {
        handle->callbacks.on_note = callback;
        handle->callbacks.note_context = context;
    }
}

const hstego_report *hstego_error(const hstego *handle)
{
    static const hs_error no_handle = {.status = HSTEGO_NO_MEMORY, .text = "out of memory"};

    return handle == NULL ? &no_handle : &handle->error;
}

const char *hstego_report_text(const hstego_report *report)
{
    return report->text;
}

const char *hstego_report_advice(const hstego_report *report)
{
    return report->advice.words;
}

const char *hstego_report_remedy(const hstego_report *report, size_t index, const char **value)
{
    *value = NULL;
    if (index >= report->advice.remedy_count)
        return NULL;

    const hs_remedy *const remedy = &report->advice.remedies[index];
    if (!remedy->leave_out)
        *value = remedy->value;
    return hs_setting_name(remedy->setting);
}

const char *hstego_report_source(const hstego_report *report)
{
    return report->source;
}

uint64_t hstego_report_line(const hstego_report *report)
{
    return report->line;
}

uint64_t hstego_report_tower(const hstego_report *report)
{
    return report->tower;
}
