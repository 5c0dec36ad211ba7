/* Keys as people keep them: on their own, or in a file with comments. */
#ifndef HS_NOTE_KEY_TEXT_H
#define HS_NOTE_KEY_TEXT_H

#include "base/error.h"
#include "note/bech32.h"

#define HS_SECRET_PREFIX "AGE-SECRET-KEY-"
#define HS_PUBLIC_PREFIX "age"

/* Both fail with HSTEGO_MISUSE, in words that repeat nothing of `text`. */
hstego_status hs_parse_secret_key(const char *text, uint8_t key[HS_KEY_SIZE], hs_error *error);
hstego_status hs_parse_public_key(const char *text, uint8_t key[HS_KEY_SIZE], hs_error *error);

/* Whether `text` begins like a secret key, in either case. */
bool hs_begins_secret_key(const char *text);

#endif
