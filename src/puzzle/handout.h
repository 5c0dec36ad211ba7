/* What each page that a setter hands out says: worksheets, puzzle sheets, keys and hints. */
#ifndef HS_PUZZLE_HANDOUT_H
#define HS_PUZZLE_HANDOUT_H

#include "puzzle/puzzle.h"
#include "sheet/sheet.h"

typedef enum hs_puzzle_part { HS_PUZZLE_SHEET, HS_PUZZLE_KEY, HS_PUZZLE_HINTS } hs_puzzle_part;

/* The words of a plain worksheet, or of its answers. They never give away that it holds a note. */
hs_sheet hs_worksheet(hs_question question, bool answered);

/* A sheet with the storage that it points to. All zeros is the empty one. */
typedef struct hs_handout {
    hs_sheet sheet;
    hs_table table; /* in a class's key */
    hs_buffer text, example, legend, footer, cells;
} hs_handout;

/* Both fill an empty handout. Whatever they return, hs_handout_free follows. */

/* `format` is the one in which the towers will be shown. The puzzle must outlive the handout. */
hstego_status hs_handout_make(hs_handout *handout, const hs_puzzle *puzzle, hs_puzzle_part part,
                              hstego_format format, hs_error *error);
/* A row for each of a class's puzzles. */
hstego_status hs_class_key_make(hs_handout *handout, const hs_puzzle *puzzles, size_t count,
                                hs_error *error);
void hs_handout_free(hs_handout *handout);

#endif
