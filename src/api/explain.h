/* Towers -> a table that shows how each is read, and what kind of note they make. */
#ifndef HS_API_EXPLAIN_H
#define HS_API_EXPLAIN_H

#include "hstego.h"

/*
 * Reads the added sources as hstego_decode does, but needs no key. If towers are flawed past
 * mending, it writes the whole table and then fails.
 */
hstego_status hs_explain(hstego *handle, hstego_write_fn *write, void *context);

#endif
