/* The alphabet for a message: one that a solver could guess, or else one made for it. */
#ifndef HS_PUZZLE_CHOOSE_ALPHABET_H
#define HS_PUZZLE_CHOOSE_ALPHABET_H

#include "note/alphabet.h"

/*
 * `message` is a string in NFC, within the limits of a puzzle. `given` may be NULL or empty, and
 * the message may not fit it. The alphabet has `disks`, unless that is 0, and is the caller's to
 * free.
 */
hstego_status hs_choose_alphabet(hs_span message, const hs_alphabet *given, uint32_t disks,
                                 hs_alphabet *alphabet, hs_error *error);

#endif
