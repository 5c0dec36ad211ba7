/* All that needs Unicode's tables. The page has the browser do this instead. */
#ifndef HS_NOTE_NFC_H
#define HS_NOTE_NFC_H

#include "base/buffer.h"

/* Fills the empty buffer `normal` with `text` in NFC. HSTEGO_MISUSE if it is not UTF-8. */
hstego_status hs_nfc(const char *text, hs_buffer *normal, hs_error *error);

/* The first letter of the general category: 'L' for a letter, 'N' a digit, 'M' a mark. */
char hs_unicode_category(uint32_t character);

/* Whether two names are one in NFKD with case folded, as on some file systems. Long ones never. */
bool hs_same_when_folded(const char *one, const char *other);

#endif
