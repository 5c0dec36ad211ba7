/* Whether a title may stand above towers. */
#ifndef HS_TEXT_WRITE_TITLE_H
#define HS_TEXT_WRITE_TITLE_H

#include "base/error.h"
#include "text/notation.h"

/* Fails with HSTEGO_MISUSE if a reader would take any of the title for part of a note. */
hstego_status hs_check_title(const char *title, hs_form form, uint32_t disks, hs_error *error);

#endif
