/* Whether a title may stand above towers. */
#ifndef HS_TEXT_WRITE_TITLE_H
#define HS_TEXT_WRITE_TITLE_H

#include "hanoi/towers.h"
#include "text/notation.h"

/* Fails with HSTEGO_MISUSE if a reader would take any of the title for part of a note. */
hstego_status hs_check_title(const char *title, const hs_notation *notation,
                             const hs_towers *towers, hs_error *error);

#endif
