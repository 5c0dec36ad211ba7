/* Sealed notes: a salt or a hidden one-time key, then chunks of ChaCha20-Poly1305. */
#ifndef HS_NOTE_SEALED_H
#define HS_NOTE_SEALED_H

#include "note/body.h"
#include "note/cipher_key.h"
#include "note/received.h"

enum {
    HS_TAG_SIZE = 16,
    HS_PLAIN_SIZE = 65536, /* data, type and padding of a full chunk */
    HS_CHUNK_SIZE = HS_PLAIN_SIZE + HS_TAG_SIZE,
    HS_SEALED_MIN = HS_SALT_SIZE + 1 + HS_TAG_SIZE
};

/* The state of either direction. It starts as all zeros. */
typedef struct hs_seal {
    hs_cipher_key cipher;
    uint64_t chunks;       /* done so far */
    hs_buffer chunk;       /* the next one, not yet full or not known to be followed */
    uint8_t type;          /* sealing */
    hs_sink note;          /* sealing */
    const uint8_t *reader; /* sealing anonymously: the public key that hides the head */
    hs_body_reader *body;  /* opening */
} hs_seal;

void hs_seal_free(hs_seal *seal);

hstego_status hs_seal_begin(hs_seal *seal, hs_keyring *keys, uint8_t type, hs_sink note,
                            hs_error *error);
hstego_status hs_seal_add(hs_seal *seal, hs_span body, hs_error *error);
/* Pads the note to `size` bytes, which must be legal and hold the body. */
hstego_status hs_seal_end(hs_seal *seal, uint64_t size, hs_error *error);

/* The size of the shortest note around a body of this size. */
uint64_t hs_sealed_size(const hs_seal *seal, uint64_t body_size);
/* Whether a note of `size` bytes ends in a chunk with room for its tag and type. */
bool hs_sealed_size_is_legal(size_t head_size, uint64_t size);

/* Whether the note is whole, and has the length and even towers of a sealed one. */
bool hs_may_be_sealed(const hs_received *note);

/*
 * Looks for a key under which the tag of the note's first chunk holds. `note` is all of it, or more
 * than its head and one chunk.
 */
hstego_status hs_unlock(hs_keyring *keys, const hs_received *note, hs_cipher_key *cipher,
                        bool *unlocked, hs_error *error);

/* `start` is the part that was unlocked. Only verified bytes reach `body`. */
hstego_status hs_unseal_begin(hs_seal *seal, const hs_cipher_key *cipher, hs_span start,
                              hs_body_reader *body, hs_error *error);
hstego_status hs_unseal(hs_seal *seal, hs_span more, hs_error *error);
hstego_status hs_unseal_end(hs_seal *seal, hs_error *error);

#endif
