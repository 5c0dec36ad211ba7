/* Errors, warnings and hints, on standard error. */
#ifndef HS_CLI_SYSTEM_SAY_H
#define HS_CLI_SYSTEM_SAY_H

#include "base/error.h"

/* Puts the program's name before each line, escapes control characters and hides secret keys. */
void hs_say(const char *format, ...) HS_PRINTF(1, 2);
/* The text, then the advice. */
void hs_say_report(const hstego_report *report);

#endif
