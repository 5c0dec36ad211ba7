/* The words that people put around towers. */
#ifndef HS_TEXT_READ_VOCABULARY_H
#define HS_TEXT_READ_VOCABULARY_H

#include "text/read/window.h"

enum { HS_KEYWORD_MAX = 11 };

/* Adds to a word's kind what it may mean. `spelling` is its first letters, in lower case. */
void hs_look_up(hs_token *word, const uint8_t *spelling);

#endif
