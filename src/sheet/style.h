/* How towers are presented, in text and in pictures alike. */
#ifndef HS_SHEET_STYLE_H
#define HS_SHEET_STYLE_H

#include "hanoi/moves_left.h"
#include "sheet/language.h"
#include "sheet/sheet.h"

/* What the towers pass for. Cards and the exercise need a note with a check, a seal or repair. */
typedef enum hstego_cover {
    HSTEGO_DEFAULT_COVER = 0, /* none in text; in a picture, cards if they may be, or a worksheet */
    HSTEGO_WORKSHEET = 1,
    HSTEGO_CARDS = 2,   /* a game to cut out: pictures only */
    HSTEGO_EXERCISE = 3 /* a programming exercise with its input: text only */
} hstego_cover;

HSTEGO_API hstego_status hstego_set_cover(hstego *handle, hstego_cover cover);
/* The language of a cover's words, by its code, such as "de". NULL for English. */
HSTEGO_API hstego_status hstego_set_language(hstego *handle, const char *code);
/* The codes of the languages, counted from 0, and NULL past the last. */
HSTEGO_API const char *hstego_language(size_t index);

typedef enum hs_purpose {
    HS_FOR_NOTE,    /* the towers alone */
    HS_FOR_TABLE,   /* each with its move count and character */
    HS_FOR_SHEET,   /* a worksheet: title, rules, and numbered towers with room for an answer */
    HS_FOR_ANSWERS, /* the worksheet with move counts and characters filled in */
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
    bool unmarked;         /* pictures show nothing but what a worksheet would */
    hs_question question;  /* what a worksheet asks, if `sheet` is left to api/output.c */
    const hs_sheet *sheet; /* writers need it for HS_FOR_SHEET and HS_FOR_ANSWERS */
    hs_glyphs glyphs;      /* the characters that move counts stand for, if any */
    const char *title;     /* one line of printable UTF-8, in place of the sheet's; may be NULL */
    const char *remark;    /* pictures only: a line of small print under the title, or NULL */
    hstego_paper paper;
} hs_style;

static inline bool hs_has_sheet(const hs_style *style)
{
    return style->purpose == HS_FOR_SHEET || style->purpose == HS_FOR_ANSWERS;
}

enum { HS_TITLE_MAX = 200 }; /* bytes */

#endif
