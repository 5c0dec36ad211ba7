/* Finds keys in text as people keep them: alone, in a file with comments, or in a sentence. */
#ifndef HS_NOTE_KEY_TEXT_H
#define HS_NOTE_KEY_TEXT_H

#include "base/stream.h"
#include "note/bech32.h"

#define HS_SECRET_PREFIX "AGE-SECRET-KEY-"
#define HS_PUBLIC_PREFIX "age"
/* An invitation is the address of the page, this, and a public key. */
#define HS_INVITATION_MARK "#invite="

/* These fail with HSTEGO_MISUSE, in words that repeat nothing of what they were given. */

/* Appends each different secret key in `text` to the empty `keys`, HS_KEY_SIZE bytes apiece. */
hstego_status hs_parse_secret_keys(const char *text, hs_buffer *keys, hs_error *error);
/* The same where there must be only one. */
hstego_status hs_parse_secret_key(const char *text, uint8_t key[HS_KEY_SIZE], hs_error *error);
/* Finds the one public key in `text`. Whether it has low order shows only when it is used. */
hstego_status hs_parse_public_key(const char *text, uint8_t key[HS_KEY_SIZE], hs_error *error);

hstego_status hs_refuse_several_keys(size_t count, hs_error *error);

/* Whether `text` begins like a secret key, in either case. */
bool hs_begins_secret_key(const char *text);
/* Whether there is such a start anywhere outside the comments of `text`. */
bool hs_holds_secret_key(const char *text);
/* Whether `text` has a secret key of age, SSH, TLS or PGP anywhere, even in a comment. */
bool hs_mentions_any_secret_key(const char *text);
/* Whether the key, as a little-endian number, is below 2^255 - 19. */
bool hs_is_canonical(const uint8_t key[HS_KEY_SIZE]);

#endif
