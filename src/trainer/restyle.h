/* Rewrites tidy sentences in the ways that people type. Each function changes a draft in place. */
#ifndef HS_TRAINER_RESTYLE_H
#define HS_TRAINER_RESTYLE_H

#include <stdint.h>

#include "trainer/grammar.h"
#include "trainer/support.h"

/* Expands every "{name}". */
void hs_restyle_rules(hs_draft *text, const hs_grammar *grammar, hs_dice *dice);

/* Replaces that many in a hundred of the words for which there is a rule called prefix + word. */
void hs_restyle_words(hs_draft *text, const hs_grammar *grammar, char prefix, uint32_t percent,
                      hs_dice *dice);

/* Drops the capitals, and perhaps apostrophes and other punctuation. */
void hs_restyle_casual(hs_draft *text, hs_dice *dice);

/* Drops letters from words, and writes pauses in one way that the rule "pause" offers. */
void hs_restyle_sloppy(hs_draft *text, const hs_grammar *grammar, hs_dice *dice);

/* Puts ASCII letters in capitals. */
void hs_restyle_shout(hs_draft *text);

/* Makes apostrophes all straight or, less often, all curly. */
void hs_restyle_apostrophes(hs_draft *text, hs_dice *dice);

/* Turns the text into a language that nobody knows, sometimes in another script. */
void hs_restyle_foreign(hs_draft *text, hs_dice *dice);

#endif
