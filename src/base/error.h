/* How a function fails: it fills in a report, and returns its status. */
#ifndef HS_BASE_ERROR_H
#define HS_BASE_ERROR_H

#include "base/advice.h"

/* Returns from the calling function unless `call` succeeds. */
#define HS_TRY(call)                            \
    do {                                        \
        const hstego_status hs_tried_ = (call); \
        if (hs_tried_ != HSTEGO_OK)             \
            return hs_tried_;                   \
    } while (0)

#define HS_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define HS_DIVIDE_UP(count, size) (((count) + (size)-1) / (size))

/*
 * These replace what `error` held and return `status`. A text starts in lower case and has no final
 * stop. Whatever does not fit is cut off.
 */
hstego_status hs_fail(hs_error *error, hstego_status status, const char *format, ...)
    HS_PRINTF(3, 4);
hstego_status hs_fail_at(hs_error *error, hstego_status status, const hs_place *place,
                         const char *format, ...) HS_PRINTF(4, 5);

static inline hstego_status hs_fail_memory(hs_error *error)
{
    hs_fail(error, HSTEGO_NO_MEMORY, "out of memory");
    return HSTEGO_NO_MEMORY;
}

/* Puts the name of a source before the text, and keeps the status and the advice. */
hstego_status hs_name_source(hs_error *error, const char *source);
/* Adds a line to the text; `place` may be NULL. Returns the error's status. */
hstego_status hs_error_add(hs_error *error, const hs_place *place, const char *format, ...)
    HS_PRINTF(3, 4);

#endif
