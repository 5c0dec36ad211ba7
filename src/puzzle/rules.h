/* The game and the way to work out a tower, in words for someone who has seen neither. */
#ifndef HS_PUZZLE_RULES_H
#define HS_PUZZLE_RULES_H

#include "base/stream.h"
#include "hanoi/moves_left.h"
#include "sheet/language.h"

/* Each of these is sentences, with no line end after the last. */

/* The game and its question, with no word of a message. */
const char *hs_question_text(hs_language language, hs_question question);
/* How to read a tower in this format. */
const char *hs_notation_text(hs_language language, hstego_format format);
/* What each disk is worth. */
const char *hs_values_text(hs_language language);
/* Which disks are added up. */
const char *hs_method_text(hs_language language, hs_question question);

/* A position to work out, of at most 32 disks. */
typedef struct hs_working {
    hs_question question;
    const uint8_t *pegs;
    uint32_t disks;
    hs_language language;
    bool wordless; /* signs alone, for a sheet in another language; at most 4 disks */
} hs_working;

uint32_t hs_working_moves(const hs_working *working);
/* A line for each of the `steps` largest disks, and the sum if that is all of them. */
hstego_status hs_write_working(const hs_working *working, uint32_t steps, const hs_sink *out,
                               hs_error *error);

#endif
