/* Counts what tokens that made no tower are made of, to tell later whether they were meant as one.
 */
#ifndef HS_TEXT_READ_TALLY_H
#define HS_TEXT_READ_TALLY_H

#include "text/find.h"
#include "text/read/window.h"

void hs_tally_add(hs_tally *tally, const hs_token *token);

static inline bool hs_tally_is_in_brackets(const hs_tally *tally)
{
    return tally->opened[0] + tally->opened[1] > tally->closed[0] + tally->closed[1];
}

/* Whether it is only punctuation, such as wraps or parts towers. */
bool hs_tally_is_blank(const hs_tally *tally);

#endif
