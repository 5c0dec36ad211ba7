/* Vote: which of the positions that were found are towers. The others become gap. */
#ifndef HS_TEXT_READ_VOTE_H
#define HS_TEXT_READ_VOTE_H

#include "text/read/tower.h"

/* `start` is that of the text. With `loose`, every position is a tower. */
void hs_vote(hs_text_towers *found, const char *start, bool loose);

#endif
