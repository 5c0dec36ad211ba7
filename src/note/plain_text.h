/* Checks and tidies text that a person typed: its encoding, its form, and what does not show. */
#ifndef HS_NOTE_PLAIN_TEXT_H
#define HS_NOTE_PLAIN_TEXT_H

#include "base/stream.h"

hs_span hs_without_line_end(hs_span text);

/* Whether it may stand in a line of text: no control, line separator or noncharacter. */
bool hs_is_printable_point(uint32_t point);
/* Controls, spaces other than ASCII's, direction marks and noncharacters: none shows on paper. */
bool hs_is_invisible(uint32_t point);

/*
 * Fills the empty buffer `normal` with `text` in NFC, and a NUL that its size leaves out. Fails
 * with HSTEGO_DAMAGED, at `source` and the line, if `text` is not UTF-8 or holds a NUL.
 */
hstego_status hs_normalize(hs_span text, const char *source, hs_buffer *normal, hs_error *error);

#endif
