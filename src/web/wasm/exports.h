/*
 * What the worker calls besides the public header: the functions that take callbacks, which
 * JavaScript can't pass, and the few that need the library's internals.
 */
#ifndef HS_WEB_EXPORTS_H
#define HS_WEB_EXPORTS_H

#include "note/alphabet.h"

/* An hstego_write_fn that writes to the host. */
int hs_web_write(void *context, const void *bytes, size_t size);

/* A handle whose reports and files go to the host, which checks for NULL. */
HSTEGO_API hstego *hs_web_new(void);

/* `input` numbers one of the host's texts. All output goes to the host. */
HSTEGO_API hstego_status hs_web_add_text(hstego *handle, const char *name, void *input);
HSTEGO_API hstego_status hs_web_encode(hstego *handle, void *input);

/* Reads each tower as the moves that are left. */
HSTEGO_API void hs_web_ask_left(hstego *handle);
/* Makes a worksheet with its answers filled in. */
HSTEGO_API void hs_web_show_answers(hstego *handle);

/* How to show the character of a tower of 4 to 8 disks; "" if it has none. */
HSTEGO_API void hs_web_label(uint32_t disks, uint32_t count, char label[sizeof "space"]);

HSTEGO_API void *hs_web_alloc(size_t size);
HSTEGO_API void hs_web_free(void *memory, size_t size);

#endif
