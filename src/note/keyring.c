#include "note/keyring.h"

#include <sodium.h>
#include <string.h>

#include "base/memory.h"
#include "note/key_text.h"
#include "note/nfc.h"

static void unset(hs_keyring *keys)
{
    hs_buffer_free(&keys->passphrase);
    hs_buffer_free(&keys->pairs);
    hs_buffer_free(&keys->derived);
    keys->has_recipient = false;
    keys->mode = HS_NO_KEY;
}

void hs_keyring_free(hs_keyring *keys)
{
    hs_pair *const candidates = (void *)keys->candidates.bytes;

    unset(keys);
    for (size_t i = 0; i < hs_pair_count(&keys->candidates); i++)
        hs_free(candidates[i].name);
    hs_buffer_free(&keys->candidates);
}

/* libsodium's crypto_kx, but with one multiplication for both roles. */
bool hs_exchange(const uint8_t secret[HS_KEY_SIZE], const uint8_t own[HS_KEY_SIZE],
                 const uint8_t other[HS_KEY_SIZE], uint8_t shared[2][HS_KEY_SIZE])
{
    uint8_t input[3][HS_KEY_SIZE]; /* the X25519 result, then the sender's and the reader's key */
    uint8_t hash[2][HS_KEY_SIZE];

    if (crypto_scalarmult(input[0], secret, other) != 0)
        return false;
    for (size_t role = HS_SENDER; role <= HS_READER; role++) {
        memcpy(input[1], role == HS_SENDER ? own : other, HS_KEY_SIZE);
        memcpy(input[2], role == HS_SENDER ? other : own, HS_KEY_SIZE);
        crypto_generichash((uint8_t *)hash, sizeof hash, (uint8_t *)input, sizeof input, NULL, 0);
        memcpy(shared[role], hash[1], HS_KEY_SIZE);
    }
    hs_wipe(input, sizeof input);
    hs_wipe(hash, sizeof hash);
    return true;
}

const hs_pair *hs_ready_pair(hs_buffer *pairs, size_t index)
{
    hs_pair *const pair = (hs_pair *)(void *)pairs->bytes + index;

    if (pair->state == HS_PAIR_NEW) {
        /* A list of friends repeats one identity. */
        if (index > 0 && pair[-1].state != HS_PAIR_NEW &&
            crypto_verify_32(pair[-1].secret, pair->secret) == 0)
            memcpy(pair->own, pair[-1].own, HS_KEY_SIZE);
        else
            crypto_scalarmult_base(pair->own, pair->secret);
        const bool usable =
            pair->anonymous || hs_exchange(pair->secret, pair->own, pair->other, pair->shared);
        pair->state = usable ? HS_PAIR_READY : HS_PAIR_USELESS;
    }
    return pair->state == HS_PAIR_READY ? pair : NULL;
}

hstego_status hs_check_public_key(const uint8_t key[HS_KEY_SIZE], hs_error *error)
{
    /* X25519 makes every scalar a multiple of 8, so any will do. */
    const uint8_t scalar[HS_KEY_SIZE] = {0};
    uint8_t product[HS_KEY_SIZE];

    if (crypto_scalarmult(product, scalar, key) == 0)
        return HSTEGO_OK;
    return hs_fail(error, HSTEGO_MISUSE,
                   "the public key is not valid: it is of low order, and would seal nothing");
}

/* Appends a pair for each of `secrets`. `name` and `public_text` may be NULL. */
static hstego_status add_each(hs_buffer *pairs, const char *name, const hs_buffer *secrets,
                              const char *public_text, hs_error *error)
{
    hs_pair model = {.anonymous = public_text == NULL};

    if (public_text != NULL)
        HS_TRY(hs_parse_public_key(public_text, model.other, error));
    for (size_t at = 0; at < secrets->size; at += HS_KEY_SIZE) {
        HS_TRY(hs_buffer_reserve(pairs, sizeof model, error));
        hs_pair *const pair = (void *)(pairs->bytes + pairs->size);

        *pair = model;
        memcpy(pair->secret, secrets->bytes + at, HS_KEY_SIZE);
        if (name != NULL && (pair->name = hs_copy_string(name)) == NULL)
            return hs_fail_memory(error);
        pairs->size += sizeof model;
    }
    return HSTEGO_OK;
}

static hstego_status add_pairs(hs_buffer *pairs, const char *name, const char *secret_text,
                               const char *public_text, hs_error *error)
{
    hs_buffer secrets = {0};
    hstego_status status = hs_parse_secret_keys(secret_text, &secrets, error);

    if (status == HSTEGO_OK)
        status = add_each(pairs, name, &secrets, public_text, error);
    hs_buffer_free(&secrets);
    return status;
}

static hstego_status set_mode(hs_keyring *keys, hs_key_mode mode, hstego_status status)
{
    if (status == HSTEGO_OK)
        keys->mode = mode;
    else
        unset(keys);
    return status;
}

hstego_status hs_keyring_set_passphrase(hs_keyring *keys, const char *passphrase, hs_error *error)
{
    unset(keys);
    if (passphrase[0] == '\0')
        return hs_fail(error, HSTEGO_MISUSE, "the passphrase is empty");
    return set_mode(keys, HS_KEY_PASS, hs_nfc(passphrase, &keys->passphrase, error));
}

hstego_status hs_keyring_set_pair(hs_keyring *keys, const char *secret_text,
                                  const char *public_text, hs_error *error)
{
    unset(keys);
    hstego_status status = add_pairs(&keys->pairs, NULL, secret_text, public_text, error);
    if (status == HSTEGO_OK)
        status = hs_check_public_key(((const hs_pair *)(void *)keys->pairs.bytes)->other, error);
    return set_mode(keys, HS_KEY_PAIR, status);
}

hstego_status hs_keyring_set_anonymous(hs_keyring *keys, const char *text, hs_error *error)
{
    unset(keys);
    if (hs_holds_secret_key(text))
        return set_mode(keys, HS_KEY_ANONYMOUS, add_pairs(&keys->pairs, NULL, text, NULL, error));
    HS_TRY(hs_parse_public_key(text, keys->recipient, error));
    keys->has_recipient = true;
    return set_mode(keys, HS_KEY_ANONYMOUS, hs_check_public_key(keys->recipient, error));
}

hstego_status hs_keyring_add_candidate(hs_keyring *keys, const char *name, const char *secret_text,
                                       const char *public_text, hs_error *error)
{
    return add_pairs(&keys->candidates, name, secret_text, public_text, error);
}

hstego_status hs_keyring_check(const hs_keyring *keys, hs_role role, hs_error *error)
{
    if (keys->mode == HS_KEY_ANONYMOUS && keys->has_recipient != (role == HS_SENDER))
        return hs_fail(error, HSTEGO_MISUSE,
                       "an anonymous note is sealed with its reader's public key, and opened with "
                       "the secret one");
    if (role == HS_SENDER && hs_pair_count(&keys->pairs) > 1)
        return hs_refuse_several_keys(hs_pair_count(&keys->pairs), error);
    return HSTEGO_OK;
}

void hs_key_generate(char secret_text[HSTEGO_SECRET_KEY_SIZE])
{
    uint8_t secret[HS_KEY_SIZE];

    randombytes_buf(secret, sizeof secret);
    hs_bech32_encode(HS_SECRET_PREFIX, secret, secret_text);
    hs_wipe(secret, sizeof secret);
}

hstego_status hs_key_public(const char *secret_text, char public_text[HSTEGO_PUBLIC_KEY_SIZE],
                            hs_error *error)
{
    uint8_t secret[HS_KEY_SIZE];
    uint8_t own[HS_KEY_SIZE];

    HS_TRY(hs_parse_secret_key(secret_text, secret, error));
    crypto_scalarmult_base(own, secret);
    hs_wipe(secret, sizeof secret);
    hs_bech32_encode(HS_PUBLIC_PREFIX, own, public_text);
    return HSTEGO_OK;
}
