/* The layout of the trained table, and how to find a row in it. See docs/format-text-model.md. */
#ifndef HS_NOTE_MODEL_TABLE_H
#define HS_NOTE_MODEL_TABLE_H

#include <stddef.h>
#include <stdint.h>

#include "note/model/context.h"

/* The network's dimensions. The last HS_TRAIL inputs fade slowly; the others are set afresh. */
enum { HS_INPUTS = 160, HS_TRAIL = 32, HS_UNITS = 96, HS_NARROW_UNITS = 16 };

/* The mixer's dimensions. */
enum {
    HS_ORDERS = 7,
    HS_HISTORIES = 128,
    HS_MOODS = 8,
    HS_NODE_KINDS = 3,
    HS_MIXER_WEIGHTS = HS_NODE_KINDS * HS_MOODS + HS_ORDERS * HS_HISTORIES * 3
};

/* Logits count 256ths. The curve gives the probability, in 65,536ths, at every 32nd logit. */
enum { HS_LOGIT_MAX = 3071, HS_CURVE_STEP = 32, HS_CURVE_POINTS = 193, HS_CERTAIN = 65536 };

/* A shelf is a hash table of rows. Each row is a short key and then some weights. */
typedef enum {
    HS_SHELF_FIRST,
    HS_SHELF_SECOND,
    HS_SHELF_THIRD,
    HS_SHELF_STYLE,
    HS_SHELF_SHAPE,
    HS_SHELF_PLAIN2,
    HS_SHELF_PLAIN3,
    HS_SHELF_WORD,
    HS_SHELF_PLAIN4,
    HS_SHELF_PAIR,
    HS_SHELF_PLAIN6,
    HS_SHELF_WHOLE_WORD,
    HS_SHELF_WIDE_NODE,
    HS_SHELF_NARROW_NODE,
    HS_SHELVES
} hs_shelf;

typedef struct {
    uint16_t rows;
    uint8_t key_size; /* bytes */
    uint8_t width;    /* weights in a row */
    uint8_t bits;     /* in a weight: 4 or 8 */
} hs_shelf_shape;

/* A tap adds the row that a context finds on a shelf to the inputs from `input` on. */
typedef struct {
    hs_context_kind context;
    hs_shelf shelf;
    size_t input;
} hs_tap;

enum { HS_TAPS = 15, HS_PROBES = 4 };

extern const hs_shelf_shape hs_shelf_shapes[HS_SHELVES];
extern const hs_tap hs_taps[HS_TAPS];

/* Where the parts of the table begin. */
enum {
    HS_AT_BYTES = 0,                  /* the byte values, in the order of the tree's leaves */
    HS_AT_RANKS = HS_AT_BYTES + 256,  /* the inverse of that */
    HS_AT_SPLITS = HS_AT_RANKS + 256, /* for each node, the first leaf on its 1 side */
    HS_AT_CURVE = HS_AT_SPLITS + 255,
    HS_AT_MIXER = HS_AT_CURVE + 2 * HS_CURVE_POINTS,
    HS_AT_LAYER1 = HS_AT_MIXER + 2 * HS_MIXER_WEIGHTS,
    HS_AT_LAYER2 = HS_AT_LAYER1 + HS_UNITS * HS_INPUTS,
    HS_AT_SHELVES = HS_AT_LAYER2 + HS_UNITS * HS_UNITS
};

typedef struct {
    const uint8_t *bytes;
    size_t shelf_at[HS_SHELVES];
    size_t size;
} hs_model_table;

/* Lays the table out over bytes, which are not read here and must come to hold table->size. */
void hs_table_open(hs_model_table *table, const uint8_t *bytes);

/* Returns the weights of the row that a hash finds on a shelf, or NULL. */
const uint8_t *hs_table_find(const hs_model_table *table, hs_shelf shelf, uint32_t hash);

/* Returns the probability, from 1 to HS_CERTAIN - 1, for a logit within HS_LOGIT_MAX of 0. */
uint32_t hs_table_probability(const hs_model_table *table, int32_t logit);

/* Returns the big-endian 16-bit field at an offset. */
static inline uint32_t hs_table_field(const hs_model_table *table, size_t at)
{
    return (uint32_t)table->bytes[at] << 8U | table->bytes[at + 1];
}

/* Returns the value nearest to the given one that is within limit of 0. */
static inline int32_t hs_within(int32_t value, int32_t limit)
{
    if (value > limit)
        return limit;
    return value < -limit ? -limit : value;
}

#endif
