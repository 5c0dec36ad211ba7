/* What mail, chat, editors and people do to a note's text, while leaving it legible. */
#ifndef TESTS_SUPPORT_WRAPPING_H
#define TESTS_SUPPORT_WRAPPING_H

#include "support/testing.h"

/* Each takes a string from malloc, frees it, and returns another. */
char *replace_all(char *text, const char *from, const char *to);
char *around_lines(char *text, const char *before, const char *after);
char *around_all(char *text, const char *before, const char *after);
/* Joins the lines, and breaks them again at spaces. */
char *rewrap(char *text, size_t width);
char *shuffle_lines(char *text, uint64_t *seed);

/* Frees the UTF-8 text, whose characters must be in the first plane. `unit` is 2 or 4 bytes. */
hs_buffer widen(char *text, size_t unit, bool big_endian);

#endif
