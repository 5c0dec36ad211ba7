/* The trained part of the model: a small neural network, run once for each character. */
#ifndef HS_NOTE_MODEL_NETWORK_H
#define HS_NOTE_MODEL_NETWORK_H

#include <stdint.h>

#include "note/model/context.h"
#include "note/model/table.h"

/* The scales. */
enum {
    HS_ONE = 64,          /* 1.0 as an input, a unit or an 8-bit weight */
    HS_INPUT_STEP = 16,   /* one step of a 4-bit weight, as an input */
    HS_TRAIL_STEP = 4,    /* the same, as a trail input */
    HS_TRAIL_FADE = 16,   /* the trail loses one part in this many with each character */
    HS_NARROW_STEP = 16,  /* the same, as a weight of a narrow node */
    HS_BIAS = 2 * HS_ONE, /* the fixed value of unit 0 */
    HS_UNIT_MAX = 8191
};

typedef enum { HS_NODE_WIDE, HS_NODE_NARROW, HS_NODE_UNKNOWN } hs_node_kind;

/* The network's view of one question. */
typedef struct {
    int32_t logit; /* of a yes, within HS_LOGIT_MAX of 0 */
    hs_node_kind kind;
} hs_opinion;

typedef struct {
    /* Widened once, so that compilers vectorise the sums. */
    int16_t layer1[HS_UNITS * HS_INPUTS];
    int16_t layer2[HS_UNITS * HS_UNITS];
    int16_t inputs[HS_INPUTS];
    int16_t units[HS_UNITS];
} hs_network;

/* Readies the network for a message. */
void hs_network_start(hs_network *network, const hs_model_table *table);

/* Runs the network on a context. Call it once before each character, in order. */
void hs_network_run(hs_network *network, const hs_model_table *table, const hs_context *context);

/* Returns the opinion on a question about the next character. */
hs_opinion hs_network_ask(const hs_network *network, const hs_model_table *table, uint32_t node);

#endif
