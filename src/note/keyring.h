/* What notes are sealed and opened with: a passphrase or key pairs, and candidates to try. */
#ifndef HS_NOTE_KEYRING_H
#define HS_NOTE_KEYRING_H

#include "base/buffer.h"
#include "note/bech32.h"

enum {
    HS_SALT_SIZE = 16,
    HS_SALTS_MAX = 8 /* Argon2id runs that the search for one note may cost */
};

typedef enum hs_key_mode { HS_NO_KEY, HS_KEY_PASS, HS_KEY_PAIR, HS_KEY_ANONYMOUS } hs_key_mode;
typedef enum hs_role { HS_SENDER, HS_READER } hs_role;

/* A key pair of one's own and, unless it is for anonymous notes, the other side's public key. */
typedef struct hs_pair {
    uint8_t secret[HS_KEY_SIZE], other[HS_KEY_SIZE];
    bool anonymous;
    char *name; /* only a candidate has one */

    /* Worked out when first needed, since most notes are not sealed. */
    enum { HS_PAIR_NEW, HS_PAIR_READY, HS_PAIR_USELESS } state;
    uint8_t own[HS_KEY_SIZE];
    uint8_t shared[2][HS_KEY_SIZE]; /* by one's own role */
} hs_pair;

/* A passphrase's cipher key for one salt. */
typedef struct hs_salted_key {
    uint8_t salt[HS_SALT_SIZE], key[HS_KEY_SIZE];
} hs_salted_key;

/* All zeros is no key. */
typedef struct hs_keyring {
    hs_key_mode mode; /* with any but HS_NO_KEY, only sealed notes are read */
    hs_buffer passphrase;
    hs_buffer pairs; /* of hs_pair: one for each identity that was given */
    bool has_recipient;
    uint8_t recipient[HS_KEY_SIZE]; /* of anonymous notes */
    hs_buffer candidates;           /* of hs_pair, which are tried in either direction */

    bool tries_own_notes; /* `pairs` are tried the other way round too, last of all */

    hs_buffer derived;  /* of hs_salted_key, so that no salt costs two runs */
    size_t salts_spent; /* since hs_keyring_allow_salts */
} hs_keyring;

/* Each replaces the key that was set, and leaves none if it fails. Candidates stay. */
hstego_status hs_keyring_set_passphrase(hs_keyring *keys, const char *passphrase, hs_error *error);
hstego_status hs_keyring_set_pair(hs_keyring *keys, const char *secret_text,
                                  const char *public_text, hs_error *error);
/* `text` has the reader's public key, to seal, or secret keys, to open. */
hstego_status hs_keyring_set_anonymous(hs_keyring *keys, const char *text, hs_error *error);

/* Without `public_text`, the candidate is for anonymous notes. */
hstego_status hs_keyring_add_candidate(hs_keyring *keys, const char *name, const char *secret_text,
                                       const char *public_text, hs_error *error);
void hs_keyring_free(hs_keyring *keys);

/* Fails with HSTEGO_MISUSE if the key that was set can't serve in this role. */
hstego_status hs_keyring_check(const hs_keyring *keys, hs_role role, hs_error *error);

/* Grants HS_SALTS_MAX more Argon2id runs. */
static inline void hs_keyring_allow_salts(hs_keyring *keys)
{
    keys->salts_spent = 0;
}

static inline size_t hs_pair_count(const hs_buffer *pairs)
{
    return pairs->size / sizeof(hs_pair);
}

/* Fills in `own` and `shared` of the pair at `index`. NULL if the other key has low order. */
const hs_pair *hs_ready_pair(hs_buffer *pairs, size_t index);

/* The secret of two key pairs, for either role. False if `other` has low order. */
bool hs_exchange(const uint8_t secret[HS_KEY_SIZE], const uint8_t own[HS_KEY_SIZE],
                 const uint8_t other[HS_KEY_SIZE], uint8_t shared[2][HS_KEY_SIZE]);

/* Fails with HSTEGO_MISUSE if the public key has low order. */
hstego_status hs_check_public_key(const uint8_t key[HS_KEY_SIZE], hs_error *error);

void hs_key_generate(char secret_text[HSTEGO_SECRET_KEY_SIZE]);
hstego_status hs_key_public(const char *secret_text, char public_text[HSTEGO_PUBLIC_KEY_SIZE],
                            hs_error *error);

#endif
