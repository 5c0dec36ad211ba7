/* Text model 1, the coding of body type 02. docs/format-text-model.md defines it. */
#ifndef HS_NOTE_COMPRESS_H
#define HS_NOTE_COMPRESS_H

#include "base/buffer.h"
#include "base/error.h"

enum { HS_COMPRESS_MAX = 65535 };

/*
 * Appends the coding of a message of at most HS_COMPRESS_MAX bytes to `body`. It is never empty,
 * and may be longer than the message. On failure `body` keeps its size.
 */
hstego_status hs_compress(const uint8_t *message, size_t size, hs_buffer *body, hs_error *error);

/*
 * Appends at most HS_COMPRESS_MAX bytes to `message`, or fails with HSTEGO_DAMAGED and leaves its
 * size as it was. Nearly any body means some text, so the caller must check the body first.
 */
hstego_status hs_expand(const uint8_t *body, size_t size, hs_buffer *message, hs_error *error);

#endif
