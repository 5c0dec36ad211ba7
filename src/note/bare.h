/* Bare notes: the message itself, where it is text that no other kind could be mistaken for. */
#ifndef HS_NOTE_BARE_H
#define HS_NOTE_BARE_H

#include "base/utf8.h"
#include "note/received.h"

/* The bytes that decide whether something is text: 65,536, and the end of their last character. */
enum { HS_TEXT_JUDGED = 65536, HS_TEXT_NEEDED = HS_TEXT_JUDGED + HS_UTF8_MAX - 1 };

/* `start` is all of the bytes, or at least the first HS_TEXT_NEEDED. */
bool hs_is_text(hs_span start);
bool hs_has_header(hs_span start);

/* Whether what is left of a damaged note is mostly text. */
bool hs_is_partly_text(const hs_received *note);

/* Passes on what is left of a damaged text, with U+FFFD for each character that is not. */
typedef struct hs_salvage {
    hs_sink message;
    uint8_t character[HS_UTF8_MAX];
    size_t size;   /* of the character begun */
    size_t wanted; /* its full size */
    bool broken;   /* the last character was replaced, and its remains may follow */
} hs_salvage;

hstego_status hs_salvage_add(hs_salvage *salvage, const hs_received *part, hs_error *error);

#endif
