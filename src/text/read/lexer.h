/* The second stage: folded text to tokens, without quote marks, emphasis and spaces. */
#ifndef HS_TEXT_READ_LEXER_H
#define HS_TEXT_READ_LEXER_H

#include "text/read/vocabulary.h"

/* All zeros is the start of the input. */
typedef struct hs_lexer {
    hs_token open; /* a token that may yet grow, unless its kind is 0 */
    uint8_t spelling[HS_KEYWORD_MAX];
    size_t column;
    bool in_line; /* the line has a token */
    bool glued;   /* no space has come since it */
    bool after_comma;
    uint32_t quote_marks, depth; /* on this line so far, and on the last with a token */
    uint32_t soft_breaks;
    uint32_t visible;               /* the last four characters that are no space */
    uint8_t pegs[HSTEGO_MAX_DISKS]; /* the open token's, while it has no other letter */
} hs_lexer;

/* Takes at most HS_PIECE_MAX characters. The window must not be full. */
void hs_lex(hs_lexer *lexer, const uint8_t *folded, size_t size, hs_window *window);
/* Ends a source, and makes ready for the next. */
void hs_lex_end(hs_lexer *lexer, hs_window *window);
/* Whether it is at the start of a line, and the last was not quoted. */
bool hs_lexer_is_idle(const hs_lexer *lexer);
/* Whether all the text was white space, or an empty JSON array. */
bool hs_lexer_saw_nothing(const hs_lexer *lexer);

#endif
