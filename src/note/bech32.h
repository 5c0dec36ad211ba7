/* 32-byte keys in the Bech32 spelling of BIP 173, as age writes them. */
#ifndef HS_NOTE_BECH32_H
#define HS_NOTE_BECH32_H

#include <stddef.h>
#include <stdint.h>

enum { HS_KEY_SIZE = 32 };

/* Writes `prefix`, "1", 58 characters in the prefix's case, and a NUL. */
void hs_bech32_encode(const char *prefix, const uint8_t key[HS_KEY_SIZE], char *text);

/*
 * `text` begins with `prefix`. Case is ignored, since phones change it. Returns NULL, or what is
 * wrong in words that repeat nothing of `text`.
 */
const char *hs_bech32_decode(const char *prefix, const char *text, size_t size,
                             uint8_t key[HS_KEY_SIZE]);

#endif
