/* The caller's callbacks. Those that read and write become a source and a sink. */
#ifndef HS_API_CALLBACKS_H
#define HS_API_CALLBACKS_H

#include "base/stream.h"

/* Those that are set on a handle. Any may be NULL. */
typedef struct hs_callbacks {
    hstego_key_fn *on_key_needed;
    hstego_report_fn *on_report;
    hstego_progress_fn *on_progress;
    hstego_page_fn *on_page;
    hstego_note_fn *on_note;
    void *key_context, *report_context, *progress_context, *page_context, *note_context;
    uint64_t bytes_read;
} hs_callbacks;

void hs_report(const hs_callbacks *callbacks, hstego_event event, const hs_error *report);
/* Tells the progress callback, and fails if that cancels. */
hstego_status hs_progress(const hs_callbacks *callbacks, hs_error *error);

/* The caller sets the first four fields, and zeros the rest. */
typedef struct hs_read_callback {
    hs_callbacks *callbacks;
    hstego_read_fn *read;
    void *context;
    const char *name;
    bool ended;
} hs_read_callback;

hs_source hs_callback_source(hs_read_callback *callback);

/* Holds output back, so that a short call that fails has written nothing. */
typedef struct hs_held_output {
    const hs_callbacks *callbacks;
    hstego_write_fn *write;
    void *context;
    hs_buffer bytes; /* empty at first, and freed by the caller */
} hs_held_output;

hs_sink hs_held_output_sink(hs_held_output *held);
hstego_status hs_held_output_flush(hs_held_output *held, hs_error *error);

#endif
