/* The judge of a reading. A note proves itself by its check, its tag or its parity. */
#ifndef HS_CHOOSE_JUDGE_H
#define HS_CHOOSE_JUDGE_H

#include "choose/reading.h"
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

typedef enum hs_verdict {
    HS_DAMAGED,
    HS_LOCKED,    /* it may be a sealed note, but no key at hand opens it */
    HS_UNCHECKED, /* text, raw bytes or the characters of an alphabet: nothing proves it whole */
    HS_PROVEN
} hs_verdict;

/* All zeros is empty. */
typedef struct hs_judgement {
    hs_verdict verdict;
    bool whole;      /* it is proven, or it is locked and its parity holds */
    bool unwanted;   /* it is proven, but not sealed with the key that was set */
    bool has_header; /* of a repaired note, whether or not it can be mended */
    hs_buffer sent;  /* the bytes of a repaired note that is whole, as they were written */
} hs_judgement;

/* Replaces what `judgement` held. Damage is a verdict: only a lack of memory fails. */
hstego_status hs_judge(const hs_choice_options *options, const hs_reading *reading,
                       hs_effort effort, hs_judgement *judgement, hs_error *error);

#endif
