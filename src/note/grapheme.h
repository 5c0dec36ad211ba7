/* Where one character ends, as a person sees it. This rule is part of the format. */
#ifndef HS_NOTE_GRAPHEME_H
#define HS_NOTE_GRAPHEME_H

#include "base/stream.h"

/*
 * The bytes of the first character: a letter with its accents, a whole emoji, a flag. 0 if `text`
 * is empty or does not begin with UTF-8. This decides the move counts of one's own alphabet, so it
 * must never change. That is why it is a short fixed rule, and not Unicode's, which keeps growing.
 */
size_t hs_grapheme_size(hs_span text);

#endif
