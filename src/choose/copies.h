/* What is left off the list of notes: copies, pieces and strays. */
#ifndef HS_CHOOSE_COPIES_H
#define HS_CHOOSE_COPIES_H

#include "choose/listed.h"

/* Removes each note that only repeats another, or a piece of it. The notes are in order. */
void hs_drop_copies(hs_buffer *notes);

/*
 * If a note is whole, removes the few towers that are no note beside it. Returns how many towers
 * that was, and the place of the first.
 */
size_t hs_drop_strays(hs_buffer *notes, hs_place *place);

#endif
