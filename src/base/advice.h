/*
 * Gives a report its cause, and remedies that each change one setting. A front end words them its
 * own way. The table in advice.c words them for the program, and is the only place in the library
 * that names a flag or a command.
 */
#ifndef HS_BASE_ADVICE_H
#define HS_BASE_ADVICE_H

#include "base/report.h"

/* These follow hs_fail, and return the error's status. */

/* Adds a line that says what to do, and names no flag or command. */
hstego_status hs_advise(hs_error *error, const char *format, ...) HS_PRINTF(2, 3);
hstego_status hs_set_cause(hs_error *error, hs_cause cause);
/* `value` is "" for a switch. Remedies in a row for one setting are worded as alternatives. */
hstego_status hs_suggest(hs_error *error, hs_setting_id setting, const char *value);
hstego_status hs_suggest_number(hs_error *error, hs_setting_id setting, uint64_t value);
hstego_status hs_suggest_leaving_out(hs_error *error, hs_setting_id setting);
/* Adds another report's advice, and takes its cause. */
hstego_status hs_add_advice(hs_error *error, const hs_advice *advice);

/* Fails with HSTEGO_MISUSE, because the two settings exclude each other. */
hstego_status hs_fail_conflict(hs_error *error, hs_setting_id one, hs_setting_id other);

/* Fixed words such as "no-towers" and "pegs", for front ends in other languages. */
const char *hs_cause_name(hs_cause cause);
const char *hs_setting_name(hs_setting_id setting);

#endif
