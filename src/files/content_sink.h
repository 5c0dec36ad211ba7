/* Takes what a file holds, piece by piece. Nothing that it is given outlasts the call. */
#ifndef HS_FILES_CONTENT_SINK_H
#define HS_FILES_CONTENT_SINK_H

#include "picture/picture.h"

typedef struct hs_content_sink {
    hstego_status (*text)(void *context, const char *name, hs_span text, hs_error *error);
    hstego_status (*pixels)(void *context, const char *name, const hs_pixels *pixels, bool *found,
                            hs_error *error); /* sets `found` if they show towers */
    bool (*has_towers)(void *context, hs_span text);
    void (*warn)(void *context, const hs_error *warning);
    void *context;
} hs_content_sink;

#endif
