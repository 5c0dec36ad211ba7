/* The first stage: UTF-8, with whatever mail, HTML and terminals did to it, to folded text. */
#ifndef HS_TEXT_READ_CHARACTERS_H
#define HS_TEXT_READ_CHARACTERS_H

#include "base/stream.h"

/* No character, escape or tag is longer. */
enum { HS_CHARACTER_MAX = 256 };

/* All zeros is the start of the input. */
typedef struct hs_characters {
    size_t column;
    bool plain_equals; /* the line has an '=' that is no escape, so it is not quoted-printable */
} hs_characters;

/*
 * Takes the characters that begin in the first `size` bytes off `text`, and returns how many bytes
 * they made in `folded`: at most `size`. Unless the input ends there, `text` must hold
 * HS_CHARACTER_MAX bytes more.
 */
size_t hs_fold_text(hs_characters *state, hs_span *text, size_t size, uint8_t *folded);

#endif
