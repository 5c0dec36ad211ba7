/*
 * A parser for each form that is written in a line or a few. Each returns whether the text has the
 * shape of a tower. If so, it sets the tower's text, form, disks and fault, and fills its `pegs`.
 */
#ifndef HS_TEXT_READ_FORMS_H
#define HS_TEXT_READ_FORMS_H

#include "text/read/tower.h"

#define HS_CELL_DELIMITERS "/|;\t,\n"

/* At a bracket. */
bool hs_parse_lists(const char *at, hs_text_tower *tower);
/* At the start of a word. A word may have more disks than a tower can, and then has no `pegs`. */
bool hs_parse_labels(const char *at, hs_text_tower *tower);
bool hs_parse_word(const char *at, hs_text_tower *tower);
/* At the delimiter after the first cell, which does not begin before `floor`. */
bool hs_parse_cells(const char *delimiter, const char *floor, hs_text_tower *tower);

#endif
