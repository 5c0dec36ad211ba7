/* Which runs are one note where nothing proves it. */
#ifndef HS_CHOOSE_GROUP_H
#define HS_CHOOSE_GROUP_H

#include "choose/listed.h"

/*
 * How many of the runs, from the first, are one note: those that only a pause parts, and those
 * whose numbers or pages go on.
 */
hstego_status hs_group_size(const hs_found *found, const hs_found_run *runs, size_t count,
                            size_t *size, hs_error *error);

/* Sets the doubt of a note that is these runs and that nothing proves. */
void hs_find_doubt(const hs_found_run *runs, size_t count, hs_listed_note *note);

/* Whether the run has the same towers as the `count` runs before it together. */
bool hs_repeats_runs(const hs_found *found, const hs_found_run *run, size_t count);

#endif
