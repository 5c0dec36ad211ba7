#include "note/key.h"

#include <sodium.h>
#include <string.h>

#include "base/memory.h"
#include "note/key_text.h"
#include "note/nfc.h"

/* Part of the format, so not libsodium's named defaults, which may change. */
enum { ARGON2_PASSES = 3, ARGON2_MEMORY = 256 * 1024 * 1024 };
enum { LABEL_SIZE = 14 };

void hs_key_clear(hs_key *key)
{
    hs_buffer_free(&key->passphrase);
    hs_wipe(key->shared, sizeof key->shared);
    key->mode = HS_NO_KEY;
}

hstego_status hs_key_set_passphrase(hs_key *key, const char *passphrase, hs_error *error)
{
    hs_key_clear(key);
    if (passphrase[0] == '\0')
        return hs_fail(error, HSTEGO_MISUSE, "the passphrase is empty");
    HS_TRY(hs_nfc(passphrase, &key->passphrase, error));
    key->mode = HS_KEY_PASS;
    return HSTEGO_OK;
}

static hstego_status exchange(hs_key *key, const uint8_t secret[HS_KEY_SIZE],
                              const char *public_text, hs_error *error)
{
    uint8_t own[HS_KEY_SIZE];
    uint8_t other[HS_KEY_SIZE];
    uint8_t unused[HS_KEY_SIZE]; /* passing NULL would make libsodium give the other half */

    HS_TRY(hs_parse_public_key(public_text, other, error));
    const bool sound =
        crypto_scalarmult_base(own, secret) == 0 &&
        crypto_kx_client_session_keys(unused, key->shared[HS_SENDER], own, secret, other) == 0 &&
        crypto_kx_server_session_keys(key->shared[HS_READER], unused, own, secret, other) == 0;
    hs_wipe(unused, sizeof unused);
    if (!sound)
        return hs_fail(error, HSTEGO_MISUSE,
                       "the public key is not valid: it is of low order, and would seal nothing");
    key->mode = HS_KEY_PAIR;
    return HSTEGO_OK;
}

hstego_status hs_key_set_pair(hs_key *key, const char *secret_text, const char *public_text,
                              hs_error *error)
{
    uint8_t secret[HS_KEY_SIZE];

    hs_key_clear(key);
    HS_TRY(hs_parse_secret_key(secret_text, secret, error));
    const hstego_status status = exchange(key, secret, public_text, error);
    hs_wipe(secret, sizeof secret);
    return status;
}

hstego_status hs_key_derive(const hs_key *key, hs_role role, const uint8_t salt[HS_SALT_SIZE],
                            uint8_t cipher_key[HS_KEY_SIZE], hs_error *error)
{
    uint8_t secret[HS_KEY_SIZE];
    uint8_t context[LABEL_SIZE + HS_SALT_SIZE];

    if (key->mode == HS_KEY_PAIR) {
        memcpy(secret, key->shared[role], sizeof secret);
    } else if (crypto_pwhash(secret, sizeof secret, (const char *)key->passphrase.bytes,
                             key->passphrase.size, salt, ARGON2_PASSES, ARGON2_MEMORY,
                             crypto_pwhash_ALG_ARGON2ID13) != 0) {
        hs_fail(error, HSTEGO_NO_MEMORY, "not enough memory: a passphrase needs 256 MiB");
        return hs_advise(error, "close other programs, or try on another device");
    }
    memcpy(context, key->mode == HS_KEY_PAIR ? "hstego v1 pair" : "hstego v1 pass", LABEL_SIZE);
    memcpy(context + LABEL_SIZE, salt, HS_SALT_SIZE);
    crypto_generichash(cipher_key, HS_KEY_SIZE, context, sizeof context, secret, sizeof secret);
    hs_wipe(secret, sizeof secret);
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
