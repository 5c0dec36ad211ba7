/* The texts and pictures that have been added for reading, and the runs that they hold. */
#ifndef HS_API_SOURCES_H
#define HS_API_SOURCES_H

#include "api/callbacks.h"
#include "picture/picture.h"
#include "text/text.h"

/* All zeros is empty. Sources count from 1, in the order in which they were added. */
typedef struct hs_sources {
    hs_buffer names;      /* of char *: one for each source, owned or NULL */
    hs_buffer texts;      /* of those that are still to be read */
    hs_buffer seen;       /* of hs_seen_page: what the pictures show */
    hs_error refusal;     /* why one was refused, if one was */
    hs_error passed_over; /* the same for the first picture that shows no towers */
} hs_sources;

/* A name may be NULL, and is copied. A refusal is remembered, for hs_sources_check. */
hstego_status hs_sources_add_text(hs_sources *sources, hs_read_callback text, hs_error *error);
hstego_status hs_sources_add_pixels(hs_sources *sources, const char *name, const hs_pixels *pixels,
                                    hs_error *error);
/* `pages` is what hs_find_pages gave. */
hstego_status hs_sources_add_pages(hs_sources *sources, const char *name, hs_span pages,
                                   hs_error *error);
void hs_sources_clear(hs_sources *sources);

/* Fails if a source was refused, or none was added. */
hstego_status hs_sources_check(const hs_sources *sources, hs_error *error);

/* Gives the runs of all sources in order. Places last until the sources are cleared. */
hstego_status hs_sources_put_runs(hs_sources *sources, const hs_text_options *options,
                                  hs_run_sink *sink, hs_error *error);
/* The error for sources that gave no run. */
hstego_status hs_sources_fail_empty(const hs_sources *sources, hs_error *error);

static inline uint32_t hs_source_count(const hs_sources *sources)
{
    return (uint32_t)(sources->names.size / sizeof(char *));
}

static inline const char *hs_source_name(const hs_sources *sources, uint32_t source)
{
    return ((char *const *)(const void *)sources->names.bytes)[source - 1];
}

#endif
