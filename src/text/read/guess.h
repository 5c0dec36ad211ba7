/* Guesses at the move count of a tower that hstego spelt. Any other text gives some wrong count. */
#ifndef HS_TEXT_READ_GUESS_H
#define HS_TEXT_READ_GUESS_H

#include "base/stream.h"
#include "text/formatter.h"

/* `bits` has room for eight bytes or the count, and `pegs` for HSTEGO_MAX_DISKS. */
void hs_guess_count(const hs_formatter *formatter, hs_span text, uint8_t *pegs, uint8_t *bits);

#endif
