/*
 * A range coder that spends almost nothing on saying where the message ends. Once the decoder has
 * read the whole body, its range is a count of the bodies of that length that are still possible.
 * Wherever the message might end, the lowest of them means that it does.
 *
 * Probabilities run from 1 to HS_CERTAIN - 1.
 */
#ifndef HS_NOTE_MODEL_RANGE_H
#define HS_NOTE_MODEL_RANGE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"

enum { HS_RANGE_ENDINGS = 8 };

/* The bodies from `low` on, `range` of them, that begin with `length` digits already written. */
typedef struct {
    uint64_t low;
    uint32_t range;
    size_t length;
} hs_interval;

/* The encoder can't know the body's length yet, so it follows the decoder for each likely one. */
typedef struct {
    hs_interval endless;
    hs_interval endings[HS_RANGE_ENDINGS]; /* by length, in a ring; a range of 0 is out of play */
    hs_buffer digits;                      /* uint16_t: a byte, and a carry for the one before */
    hs_error *error;
} hs_range_encoder;

typedef struct {
    const uint8_t *next;
    size_t left;
    uint32_t code;
    uint32_t range;
} hs_range_decoder;

/* Starts a code, whose failures will go to `error`. Free the encoder even if this fails. */
hstego_status hs_range_encoder_start(hs_range_encoder *encoder, hs_error *error);
/* Wipes the encoder and frees what it holds. */
void hs_range_encoder_free(hs_range_encoder *encoder);
/* Codes an answer, given the probability of a yes. */
hstego_status hs_range_encode(hs_range_encoder *encoder, uint32_t yes, bool answer);
/* Codes that a character follows, given the probability of the end. */
void hs_range_encode_more(hs_range_encoder *encoder, uint32_t end);
/* Codes the end, given its probability, and appends the finished code to `body`. */
hstego_status hs_range_encode_end(hs_range_encoder *encoder, uint32_t end, hs_buffer *body);

/* Starts on a body, which must outlive the decoder. */
void hs_range_decoder_start(hs_range_decoder *decoder, const uint8_t *body, size_t size);
/* Returns an answer, given the probability of a yes. */
bool hs_range_decode(hs_range_decoder *decoder, uint32_t yes);
/* Returns whether the message ends here, given the probability that it does. */
bool hs_range_decode_end(hs_range_decoder *decoder, uint32_t end);

#endif
