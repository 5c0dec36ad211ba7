/* Bare notes: the message itself, which a reader accepts where it is text. */
#ifndef HS_NOTE_BARE_H
#define HS_NOTE_BARE_H

#include "base/stream.h"
#include "base/utf8.h"

/* The bytes that decide whether something is text: 65,536, and the end of their last character. */
enum { HS_TEXT_JUDGED = 65536, HS_TEXT_NEEDED = HS_TEXT_JUDGED + HS_UTF8_MAX - 1 };

/* The size of the character of text that `bytes` begin with, or 0. */
size_t hs_text_character_size(const uint8_t *bytes, size_t size);

/* `start` is all of the bytes, or at least the first HS_TEXT_NEEDED. */
bool hs_is_text(hs_span start);

#endif
