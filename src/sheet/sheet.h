/*
 * What a sheet says, as plain data. puzzle/ fills it in; text/ and picture/ present it, and add no
 * words of their own. Strings are printable UTF-8, and whatever is NULL or 0 is left out.
 */
#ifndef HS_SHEET_SHEET_H
#define HS_SHEET_SHEET_H

#include <stdbool.h>

#include "hanoi/glyphs.h"

typedef struct hs_legend_entry {
    uint64_t moves;
    hs_glyph glyph;
} hs_legend_entry;

/*
 * A tower worked out, which no reader may take for one of the sheet's. It never has their number of
 * disks. Its lines make sense without it, so only pictures draw it.
 */
typedef struct hs_example {
    const uint8_t *pegs; /* largest disk first */
    uint32_t disks;
    const char *lines; /* a few, short, with '\n' between them */
} hs_example;

/* From the top of the page down. */
typedef struct hs_sheet {
    const char *title;
    const char *subtitle;                /* pictures only: "Answers" */
    const char *name_label, *date_label; /* pictures only: each stands before a blank */
    const char *name;                    /* the pupil's, in place of the first blank */
    const char *text; /* '\n' ends a line, which may need wrapping; an empty one parts paragraphs */
    hs_example example;
    const char *unit; /* "moves", beside each tower's blank */
    bool boxes;       /* each tower also has a box for its character */
    const char *legend_title;
    const hs_legend_entry *legend; /* by rising move count */
    size_t legend_size;
    const char *footer; /* lines to be copied, such as a command: a text file never wraps them */
} hs_sheet;

/* Rows of text, such as a class's answer key. The first row is the head. */
typedef struct hs_table {
    const char *const *cells; /* row after row */
    size_t rows, columns;
} hs_table;

#endif
