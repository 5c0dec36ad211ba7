/* The judge of a reading. A note proves itself by its check, its tag or its parity. */
#ifndef HS_CHOOSE_JUDGE_H
#define HS_CHOOSE_JUDGE_H

#include "choose/listed.h"
#include "hanoi/moves_left.h"
#include "note/alphabet.h"
#include "note/keyring.h"
#include "note/repair_search.h"

/* What the reader of a note has said about it. */
typedef struct hs_choice_options {
    hs_keyring *keys;
    const hs_alphabet *alphabet;
    hs_question question;
    bool raw;
    bool join; /* all that no proof parts is one note */
} hs_choice_options;

/* Fills in what follows from the note's reading. Damage is a verdict: only a lack of memory fails.
 */
hstego_status hs_judge(const hs_choice_options *options, hs_effort effort, hs_listed_note *note,
                       hs_error *error);

#endif
