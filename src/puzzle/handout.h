/* A sheet with the storage that it points to, and what all kinds of sheet share. */
#ifndef HS_PUZZLE_HANDOUT_H
#define HS_PUZZLE_HANDOUT_H

#include "base/stream.h"
#include "sheet/sheet.h"
#include "sheet/style.h"

/* All zeros is the empty one. Once filled, it must not move. */
typedef struct hs_handout {
    hs_sheet sheet, marked;
    hs_buffer title, text, example, legend, footer, cells;
} hs_handout;

/* A sheet with the style's choices alone. `title` is ours, in English, and may be NULL. */
hs_sheet hs_sheet_in(const hs_style *style, const char *title);
/* Unless the style forbids marks, towers that don't fit the handout's sheet get `marked`. */
void hs_allow_marks(hs_handout *handout, hs_sheet marked, const hs_style *style);
/* Ends the buffer's text, and points `string` at it. */
hstego_status hs_end_string(hs_buffer *buffer, const char **string, hs_error *error);
void hs_handout_free(hs_handout *handout);

#endif
