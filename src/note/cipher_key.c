#include "note/cipher_key.h"

#include <sodium.h>
#include <string.h>

#include "base/memory.h"
#include "note/key_text.h"

/* Part of the format, so not libsodium's named defaults, which may change. */
enum { ARGON2_PASSES = 3, ARGON2_MEMORY = 256 * 1024 * 1024 };
enum { LABEL_SIZE = 14 };

/* H(key, label ‖ salt), where `salt` has 16 bytes or is NULL. */
static void hash(uint8_t out[HS_KEY_SIZE], const uint8_t key[HS_KEY_SIZE], const char *label,
                 const uint8_t *salt)
{
    uint8_t input[LABEL_SIZE + HS_SALT_SIZE];

    memcpy(input, label, LABEL_SIZE);
    if (salt != NULL)
        memcpy(input + LABEL_SIZE, salt, HS_SALT_SIZE);
    crypto_generichash(out, HS_KEY_SIZE, input, salt != NULL ? sizeof input : LABEL_SIZE, key,
                       HS_KEY_SIZE);
}

void hs_mask_one_time_key(uint8_t key[HS_KEY_SIZE], const uint8_t reader[HS_KEY_SIZE],
                          const uint8_t chunk[HS_MASK_INPUT_SIZE])
{
    uint8_t mask[HS_KEY_SIZE];

    hash(mask, reader, "hstego v1 hide", chunk);
    for (size_t i = 0; i < HS_KEY_SIZE; i++)
        key[i] ^= mask[i];
}

static hstego_status stretch(const hs_keyring *keys, const uint8_t salt[HS_SALT_SIZE],
                             uint8_t key[HS_KEY_SIZE], hs_error *error)
{
    uint8_t secret[HS_KEY_SIZE];

    if (crypto_pwhash(secret, sizeof secret, (const char *)keys->passphrase.bytes,
                      keys->passphrase.size, salt, ARGON2_PASSES, ARGON2_MEMORY,
                      crypto_pwhash_ALG_ARGON2ID13) != 0) {
        hs_fail(error, HSTEGO_NO_MEMORY, "not enough memory: a passphrase needs 256 MiB");
        return hs_advise(error, "close other programs, or try on another device");
    }
    hash(key, secret, "hstego v1 pass", salt);
    hs_wipe(secret, sizeof secret);
    return HSTEGO_OK;
}

/* The key of an anonymous note, as its sender or its reader derives it. */
static bool derive_anonymous(const uint8_t secret[HS_KEY_SIZE], const uint8_t own[HS_KEY_SIZE],
                             const uint8_t other[HS_KEY_SIZE], hs_role role,
                             uint8_t key[HS_KEY_SIZE])
{
    uint8_t shared[2][HS_KEY_SIZE];

    if (!hs_is_canonical(other) || !hs_exchange(secret, own, other, shared))
        return false;
    hash(key, shared[role], "hstego v1 anon", NULL);
    hs_wipe(shared, sizeof shared);
    return true;
}

static bool make_anonymous(const hs_keyring *keys, hs_cipher_key *cipher)
{
    uint8_t secret[HS_KEY_SIZE];

    cipher->head_size = HS_KEY_SIZE;
    randombytes_buf(secret, sizeof secret);
    const bool made =
        crypto_scalarmult_base(cipher->head, secret) == 0 &&
        derive_anonymous(secret, cipher->head, keys->recipient, HS_SENDER, cipher->key);
    hs_wipe(secret, sizeof secret);
    return made;
}

static bool make_paired(hs_keyring *keys, hs_cipher_key *cipher)
{
    const hs_pair *const pair = hs_ready_pair(&keys->pairs, 0);

    if (pair != NULL)
        hash(cipher->key, pair->shared[HS_SENDER], "hstego v1 pair", cipher->head);
    return pair != NULL;
}

hstego_status hs_cipher_key_new(hs_keyring *keys, hs_cipher_key *cipher, hs_error *error)
{
    HS_TRY(hs_keyring_check(keys, HS_SENDER, error));
    cipher->head_size = HS_SALT_SIZE;
    randombytes_buf(cipher->head, HS_SALT_SIZE);
    if (keys->mode == HS_KEY_PASS)
        return stretch(keys, cipher->head, cipher->key, error);
    if (keys->mode == HS_KEY_PAIR ? make_paired(keys, cipher) : make_anonymous(keys, cipher))
        return HSTEGO_OK;
    return hs_fail(error, HSTEGO_MISUSE, "these keys can't seal a note");
}

typedef struct search {
    hs_span note;
    hs_cipher_test_fn *test;
    void *context;
    hs_cipher_key *cipher;
} search;

static bool passes(const search *state, size_t head_size, hstego_origin origin, const char *name)
{
    state->cipher->head_size = head_size;
    state->cipher->origin = origin;
    state->cipher->name = name;
    return state->test(state->context, state->cipher);
}

static bool try_anonymous(const search *state, const hs_pair *pair)
{
    uint8_t one_time[HS_KEY_SIZE];

    if (state->note.size < HS_KEY_SIZE + HS_MASK_INPUT_SIZE)
        return false;
    memcpy(one_time, state->note.bytes, HS_KEY_SIZE);
    hs_mask_one_time_key(one_time, pair->own, state->note.bytes + HS_KEY_SIZE);
    return derive_anonymous(pair->secret, pair->own, one_time, HS_READER, state->cipher->key) &&
           passes(state, HS_KEY_SIZE, HSTEGO_ANONYMOUS, pair->name);
}

static bool try_role(const search *state, const hs_pair *pair, hs_role role)
{
    hash(state->cipher->key, pair->shared[role], "hstego v1 pair", state->note.bytes);
    return passes(state, HS_SALT_SIZE, role == HS_READER ? HSTEGO_FROM_KEY : HSTEGO_TO_KEY,
                  pair->name);
}

/* Tries each pair as the reader's or as the sender's. */
static bool try_pairs(const search *state, hs_buffer *pairs, hs_role role)
{
    for (size_t i = 0; i < hs_pair_count(pairs); i++) {
        const hs_pair *const pair = hs_ready_pair(pairs, i);

        if (pair == NULL)
            continue;
        if (pair->anonymous ? role == HS_READER && try_anonymous(state, pair)
                            : try_role(state, pair, role))
            return true;
    }
    return false;
}

static const hs_salted_key *remembered(const hs_keyring *keys, const uint8_t salt[HS_SALT_SIZE])
{
    const hs_salted_key *const derived = (const void *)keys->derived.bytes;

    for (size_t i = 0; i < keys->derived.size / sizeof *derived; i++) {
        if (memcmp(derived[i].salt, salt, HS_SALT_SIZE) == 0)
            return &derived[i];
    }
    return NULL;
}

static hstego_status try_passphrase(const search *state, hs_keyring *keys, bool *found,
                                    hs_error *error)
{
    const uint8_t *const salt = state->note.bytes;
    const hs_salted_key *known = remembered(keys, salt);

    if (known == NULL && keys->salts_spent == HS_SALTS_MAX)
        return HSTEGO_OK;
    if (known == NULL) {
        HS_TRY(hs_buffer_reserve(&keys->derived, sizeof *known, error));
        hs_salted_key *const fresh = (void *)(keys->derived.bytes + keys->derived.size);

        HS_TRY(stretch(keys, salt, fresh->key, error));
        memcpy(fresh->salt, salt, HS_SALT_SIZE);
        keys->derived.size += sizeof *fresh;
        keys->salts_spent++;
        known = fresh;
    }
    memcpy(state->cipher->key, known->key, HS_KEY_SIZE);
    *found = passes(state, HS_SALT_SIZE, HSTEGO_BY_PASSPHRASE, NULL);
    return HSTEGO_OK;
}

hstego_status hs_cipher_key_find(hs_keyring *keys, hs_span note, hs_cipher_test_fn *test,
                                 void *context, hs_cipher_key *cipher, bool *found, hs_error *error)
{
    const search state = {note, test, context, cipher};

    *found = try_pairs(&state, &keys->pairs, HS_READER) ||
             try_pairs(&state, &keys->candidates, HS_READER) ||
             try_pairs(&state, &keys->candidates, HS_SENDER);
    cipher->is_own = !*found && keys->tries_own_notes && try_pairs(&state, &keys->pairs, HS_SENDER);
    *found |= cipher->is_own;
    if (!*found && keys->mode == HS_KEY_PASS)
        HS_TRY(try_passphrase(&state, keys, found, error));
    if (!*found)
        hs_wipe(cipher, sizeof *cipher);
    return HSTEGO_OK;
}
