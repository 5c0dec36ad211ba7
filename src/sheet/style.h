/* The choices of how towers are to look, from which puzzle/ makes a sheet. */
#ifndef HS_SHEET_STYLE_H
#define HS_SHEET_STYLE_H

#include "hanoi/glyphs.h"
#include "hanoi/moves_left.h"
#include "sheet/language.h"

typedef enum hs_purpose {
    HS_FOR_NOTE,      /* to be read back */
    HS_FOR_POSITIONS, /* to be looked at, so a picture needs neither cover nor marks */
    HS_FOR_TABLE,     /* the same, each with its move count and character */
    HS_FOR_ANSWERS    /* the worksheet filled in, whatever the cover */
} hs_purpose;

/* Whether the towers are a note that shows by itself that it is whole. */
typedef enum hs_proof {
    HS_NO_PROOF,
    HS_PROOF_IF_SEALED, /* they look random, and without a key there is no telling */
    HS_HAS_PROOF
} hs_proof;

typedef struct hs_style {
    hstego_format format;
    hstego_cover cover;
    hs_language language;
    hs_proof proof; /* it may be set as late as just before the first tower */
    hs_purpose purpose;
    bool numbered;
    bool unmarked;        /* refuse a picture that needs marks */
    bool marked;          /* draw marks that are not needed, to try the reader on them */
    hs_question question; /* what a worksheet asks */
    hs_glyphs glyphs;     /* the characters that move counts stand for, if any */
    const char *title;    /* one line of printable UTF-8, in place of the sheet's; may be NULL */
    const char *remark;   /* pictures only: a line under the title, or NULL */
    hstego_paper paper;
} hs_style;

enum { HS_TITLE_MAX = 200 }; /* bytes */

#endif
