/* Unicode normalisation, so that a passphrase gives the same key on every keyboard. */
#ifndef HS_NOTE_NFC_H
#define HS_NOTE_NFC_H

#include "base/buffer.h"

/* Fills the empty buffer `normal` with `text` in NFC. HSTEGO_MISUSE if it is not UTF-8. */
hstego_status hs_nfc(const char *text, hs_buffer *normal, hs_error *error);

#endif
