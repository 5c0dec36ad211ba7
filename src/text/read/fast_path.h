/*
 * The fast path, for raw lines that repeat one line with other towers, spelt as hstego spells them.
 * It guesses each move count without any checks, and proves the guess by spelling it out again. So
 * it can only be slow, never wrong.
 */
#ifndef HS_TEXT_READ_FAST_PATH_H
#define HS_TEXT_READ_FAST_PATH_H

#include "base/stream.h"
#include "text/read/tower.h"

typedef struct hs_fast_path hs_fast_path;

/* Takes the raw line of a tower for its model, if it will do as one. `*fast` begins as NULL. */
hstego_status hs_fast_path_learn(hs_fast_path **fast, const hs_text_tower *tower, hs_span line,
                                 bool *is_learnt, hs_error *error);
void hs_fast_path_free(hs_fast_path *fast);

/* How much text it needs to read a line. */
size_t hs_fast_path_room(const hs_fast_path *fast);
/* Takes a batch of lines off `text`, perhaps none. The towers have no place yet. */
hs_towers hs_fast_path_read(hs_fast_path *fast, hs_span *text);

#endif
