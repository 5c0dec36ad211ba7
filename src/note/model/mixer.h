/*
 * The part of the model that learns as it reads. It remembers how each question was answered in
 * several contexts, and corrects the network's opinion by that.
 */
#ifndef HS_NOTE_MODEL_MIXER_H
#define HS_NOTE_MODEL_MIXER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "note/model/context.h"
#include "note/model/network.h"
#include "note/model/table.h"

enum {
    HS_MIXER_SLOTS = 0x80000,
    HS_MIXER_ONE = 0x100000,    /* 1.0 as a weight */
    HS_MIXER_STORED_STEP = 256, /* one step of a weight in the table */
    HS_MIXER_STORED_ZERO = 0x8000
};

/* What is known of one question in one context. */
typedef struct {
    uint16_t tag;  /* 9 bits of the hash, then 7 of history */
    int16_t nudge; /* the logit that would have mended past errors */
} hs_slot;

/* What one context said to the question in hand. */
typedef struct {
    hs_slot *slot;
    int32_t *weights; /* of the network's logit, of a constant and of the nudge */
    int32_t nudge;
    bool seen; /* the constant counts only if the question has been answered here before */
} hs_witness;

typedef struct {
    int32_t weights[HS_MIXER_WEIGHTS];
    int32_t surprise; /* how badly the network has done of late */
    uint8_t next_history[2][HS_HISTORIES];
    uint32_t places[HS_ORDERS]; /* the hashes of this character's contexts */

    /* The question in hand. */
    hs_witness witnesses[HS_ORDERS];
    int32_t *trust; /* the weight of the network's logit alone */
    int32_t logit;
    uint32_t network_probability;
    uint32_t probability;

    uint32_t questions;
    uint32_t slots_used; /* grows with the message, so that a short note touches few pages */
    hs_slot slots[HS_MIXER_SLOTS];
} hs_mixer;

/* Readies the mixer for a message. Its memory need not be cleared first. */
void hs_mixer_start(hs_mixer *mixer, const hs_model_table *table);

/* Turns to the contexts of the next character. */
void hs_mixer_begin_character(hs_mixer *mixer, const hs_context *context);

/* Returns the probability of a yes at a node, from 1 to HS_CERTAIN - 1. */
uint32_t hs_mixer_predict(hs_mixer *mixer, const hs_model_table *table, uint32_t node,
                          hs_opinion opinion);

/* Learns the answer to the question last predicted. */
void hs_mixer_learn(hs_mixer *mixer, bool answer);

#endif
