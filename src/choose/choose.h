/*
 * Runs -> notes. Proofs take the runs that they hold, and the rest have one reading each. Every run
 * belongs to a note of the list, unless it repeats one or is a stray beside a whole one.
 */
#ifndef HS_CHOOSE_CHOOSE_H
#define HS_CHOOSE_CHOOSE_H

#include "choose/judge.h"

/* All zeros is empty. */
typedef struct hs_note_list {
    hs_buffer notes; /* of hs_listed_note, in the order of the input */
    size_t strays;   /* towers that were left off */
    hs_place stray_place;
} hs_note_list;

/* Lists the notes in the first `runs` runs, in place of what `list` held. */
hstego_status hs_list_notes(const hs_found *found, size_t runs, const hs_choice_options *options,
                            hs_note_list *list, hs_error *error);
void hs_note_list_free(hs_note_list *list);

#endif
