/* Sealed notes: a salt, then chunks of ChaCha20-Poly1305. */
#ifndef HS_NOTE_SEALED_H
#define HS_NOTE_SEALED_H

#include "note/body.h"
#include "note/key.h"

enum {
    HS_TAG_SIZE = 16,
    HS_PLAIN_SIZE = 65536, /* data, type and padding of a full chunk */
    HS_CHUNK_SIZE = HS_PLAIN_SIZE + HS_TAG_SIZE,
    HS_SEALED_MIN = HS_SALT_SIZE + 1 + HS_TAG_SIZE
};

/* The state of either direction. It starts as all zeros. */
typedef struct hs_seal {
    uint8_t key[HS_KEY_SIZE];
    uint64_t chunks;      /* done so far */
    hs_buffer chunk;      /* the next one, not yet full or not known to be followed */
    uint8_t type;         /* sealing */
    hs_sink note;         /* sealing */
    hs_body_reader *body; /* opening */
} hs_seal;

void hs_seal_free(hs_seal *seal);

hstego_status hs_seal_begin(hs_seal *seal, const hs_key *key, uint8_t type, hs_sink note,
                            hs_error *error);
hstego_status hs_seal_add(hs_seal *seal, hs_span body, hs_error *error);
/* Pads the note to `size` bytes, which must be legal and hold the body. */
hstego_status hs_seal_end(hs_seal *seal, uint64_t size, hs_error *error);

/* The size of the shortest note around a body of this size. */
uint64_t hs_sealed_size(uint64_t body_size);
/* Whether a note of `size` bytes ends in a chunk with room for its tag and type. */
bool hs_sealed_size_is_legal(uint64_t size);

/*
 * `start` holds at least the salt. Only verified bytes reach `body`. If the very first chunk
 * fails, the status is HSTEGO_WRONG_KEY and nothing has reached it.
 */
hstego_status hs_unseal_begin(hs_seal *seal, const hs_key *key, hs_span start, hs_body_reader *body,
                              hs_error *error);
hstego_status hs_unseal(hs_seal *seal, hs_span more, hs_error *error);
hstego_status hs_unseal_end(hs_seal *seal, hs_error *error);

#endif
