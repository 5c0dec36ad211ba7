/*
 * What stands on a sheet around its towers, as plain data. puzzle/ fills it in, and text/ and
 * picture/ present it. Strings are printable UTF-8, and whatever is NULL or 0 is left out.
 */
#ifndef HS_SHEET_SHEET_H
#define HS_SHEET_SHEET_H

#include "hanoi/glyphs.h"
#include "hanoi/towers.h"
#include "sheet/language.h"

/* What goes with each tower. */
typedef enum hs_caption {
    HS_NO_CAPTION,
    HS_BLANK,         /* to write its move count on */
    HS_BLANK_AND_BOX, /* and a box for its character */
    HS_ANSWER,        /* its move count and character, where the blank was */
    HS_CHART_ENTRY,   /* the same, to be looked up */
    HS_CHALLENGE      /* the fewest moves that finish it */
} hs_caption;

/* What a picture draws around the towers. docs/format-picture.md says what each shows a reader. */
typedef enum hs_frame { HS_NO_FRAME, HS_CUT_LINES, HS_BORDER, HS_MARKS } hs_frame;

typedef struct hs_legend_entry {
    uint64_t moves;
    hs_glyph glyph;
} hs_legend_entry;

/*
 * A tower worked out. It never has as many disks as the sheet's towers. Its lines make sense
 * without it, so only pictures draw it.
 */
typedef struct hs_example {
    const uint8_t *pegs; /* largest disk first */
    uint32_t disks;
    const char *lines;
} hs_example;

enum { HS_TABLE_MAX_COLUMNS = 5 };

/* Rows of text, such as a class's answer key. The first row is the head. */
typedef struct hs_text_table {
    const char *const *cells; /* row after row; only the last of a row may be empty */
    size_t rows, columns;
} hs_text_table;

typedef struct hs_sheet hs_sheet;
struct hs_sheet {
    hs_language language; /* of the labels that go with blanks, legends and pages */
    bool wordless;        /* the setter's words stand alone, so it has no such labels */
    hstego_paper paper;
    hs_frame frame;
    const hs_sheet *if_unfit; /* drawn in its place if the towers don't fit that frame */
    hs_caption caption;
    bool numbered;
    hs_glyphs glyphs;

    /* From the top of the page down. */
    const char *title;
    const char *subtitle; /* pictures only */
    const char *name;     /* the pupil's */
    bool asks_name;       /* pictures only: blanks for a name and the date */
    const char *text;     /* '\n' ends a line, which may need wrapping */
    hs_towers sample;     /* text only: towers of another size, set out as the others are */
    hs_example example;
    hs_text_table table;           /* in place of towers */
    const hs_legend_entry *legend; /* by rising move count */
    size_t legend_size;
    const char *footer; /* it may hold a command to copy, so a text file never wraps it */
};

/* The character that a move count stands for, named in the sheet's language. */
static inline hs_glyph hs_sheet_glyph(const hs_sheet *sheet, uint64_t moves)
{
    return hs_translate_glyph(sheet->language, hs_glyph_of(&sheet->glyphs, moves));
}

/*
 * Presents a document of sheets. Each starts a page, has the towers that are put after it is begun,
 * and must last until the writer is finished. No batch is empty. Implementations put this first.
 */
typedef struct hs_sheet_writer hs_sheet_writer;
struct hs_sheet_writer {
    hs_tower_sink towers;
    hstego_status (*begin)(hs_sheet_writer *writer, const hs_sheet *sheet, hs_error *error);
    hs_error warning; /* has text if the document is not quite what was asked for */
};

#endif
