/* Hints for one puzzle, from a nudge to its first tower worked out. */
#ifndef HS_PUZZLE_HINTS_H
#define HS_PUZZLE_HINTS_H

#include "puzzle/puzzle.h"
#include "sheet/language.h"

/* Four paragraphs, none of which gives the answer, with no line end after the last. */
hstego_status hs_write_hints(const hs_puzzle *puzzle, hs_language language, const hs_sink *out,
                             hs_error *error);

#endif
