/* What markup and encodings write in place of a character, or add around the text. */
#ifndef HS_TEXT_READ_ESCAPES_H
#define HS_TEXT_READ_ESCAPES_H

#include "text/read/characters.h"

/* Two tags such as "</p><p>" end one line, so this is a line end only where there is none yet. */
#define HS_END_OF_BLOCK UINT32_MAX

/* The first `size` bytes stand for `character`, which may be HS_NOTHING. */
typedef struct hs_rewrite {
    size_t size;
    uint32_t character;
} hs_rewrite;

/*
 * Reads one character or escape of raw text, which ends with a NUL. `column` counts the bytes that
 * its line has had, and `folded` is the end of the text that was folded so far.
 */
hs_rewrite hs_unescape(const char *raw, size_t column, const char *folded);

/* Whether a byte always stands for itself. */
static inline bool hs_is_plain(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '%' && byte != '&' && byte != '-' && byte != '<' &&
           byte != '=' && byte != '[' && byte != '\\';
}

#endif
