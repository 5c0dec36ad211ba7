/* What a note is sealed with, and the cipher key that comes of it. */
#ifndef HS_NOTE_KEY_H
#define HS_NOTE_KEY_H

#include "base/buffer.h"
#include "note/bech32.h"

enum { HS_SALT_SIZE = 16 };

typedef enum hs_key_mode { HS_NO_KEY, HS_KEY_PASS, HS_KEY_PAIR } hs_key_mode;
typedef enum hs_role { HS_SENDER, HS_READER } hs_role;

/* All zeros is no key. */
typedef struct hs_key {
    hs_key_mode mode;
    hs_buffer passphrase;
    uint8_t shared[2][HS_KEY_SIZE]; /* of a pair, by role */
} hs_key;

/* Each replaces what `key` held, and leaves no key if it fails. */
hstego_status hs_key_set_passphrase(hs_key *key, const char *passphrase, hs_error *error);
hstego_status hs_key_set_pair(hs_key *key, const char *secret_text, const char *public_text,
                              hs_error *error);
void hs_key_clear(hs_key *key);

/* The key of one note. For a passphrase this runs Argon2id over 256 MiB. */
hstego_status hs_key_derive(const hs_key *key, hs_role role, const uint8_t salt[HS_SALT_SIZE],
                            uint8_t cipher_key[HS_KEY_SIZE], hs_error *error);

void hs_key_generate(char secret_text[HSTEGO_SECRET_KEY_SIZE]);
hstego_status hs_key_public(const char *secret_text, char public_text[HSTEGO_PUBLIC_KEY_SIZE],
                            hs_error *error);

#endif
