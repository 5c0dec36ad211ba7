/* The search for readings that a proof holds, within a fixed amount of work. */
#ifndef HS_CHOOSE_PROOFS_H
#define HS_CHOOSE_PROOFS_H

#include "choose/judge.h"

/* The caller sets the first four fields, and zeros the rest. */
typedef struct hs_search {
    const hs_found *found;
    const hs_choice_options *options;
    hs_buffer *open;  /* of hs_found_run: those that no note has yet, in the order of the input */
    hs_buffer *notes; /* of hs_listed_note */

    hs_listed_note best, rival;
    hs_buffer chosen; /* of hs_found_run: those of the reading at hand */
    size_t work;      /* what is left of it */
} hs_search;

/* Moves runs from `open` to `notes` wherever a quick look proves them. */
hstego_status hs_find_proofs(hs_search *search, hs_error *error);
/* The same for the first `count` open runs as one note, with a thorough search. */
hstego_status hs_search_thoroughly(hs_search *search, size_t count, bool *is_whole,
                                   hs_error *error);
void hs_search_free(hs_search *search);

#endif
