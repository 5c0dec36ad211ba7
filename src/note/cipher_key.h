/* The cipher key of one sealed note, and the head of the note from which its reader derives it. */
#ifndef HS_NOTE_CIPHER_KEY_H
#define HS_NOTE_CIPHER_KEY_H

#include "base/stream.h"
#include "note/keyring.h"

enum { HS_MASK_INPUT_SIZE = 16 }; /* bytes of the first chunk that hide a one-time key */

typedef struct hs_cipher_key {
    uint8_t key[HS_KEY_SIZE];
    uint8_t head[HS_KEY_SIZE]; /* a salt, or the one-time public key of an anonymous note */
    size_t head_size;
    hstego_origin origin;
    const char *name; /* of the candidate that it came from, or NULL */
    bool is_own;      /* the keys that were set open it only the other way round */
} hs_cipher_key;

/* Makes the key of a new note, with a random head. */
hstego_status hs_cipher_key_new(hs_keyring *keys, hs_cipher_key *cipher, hs_error *error);

/* Hides a one-time public key behind its reader's, or uncovers it again. */
void hs_mask_one_time_key(uint8_t key[HS_KEY_SIZE], const uint8_t reader[HS_KEY_SIZE],
                          const uint8_t chunk[HS_MASK_INPUT_SIZE]);

typedef bool hs_cipher_test_fn(void *context, const hs_cipher_key *cipher);

/*
 * Derives from the start of `note` each cipher key that `keys` allow, until one passes `test`.
 * `note` has at least 32 bytes. A passphrase comes last, and only while its Argon2id runs last.
 */
hstego_status hs_cipher_key_find(hs_keyring *keys, hs_span note, hs_cipher_test_fn *test,
                                 void *context, hs_cipher_key *cipher, bool *found,
                                 hs_error *error);

#endif
