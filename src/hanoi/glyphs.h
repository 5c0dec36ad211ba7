/* The characters that move counts stand for, as tables and answers show them. */
#ifndef HS_HANOI_GLYPHS_H
#define HS_HANOI_GLYPHS_H

#include <stddef.h>
#include <stdint.h>

enum { HS_CHARACTER_SIZE = 40 }; /* bytes of the longest character, with its NUL */

/* A character as a person is shown it, such as "A", "é" or "space". Empty if there is none. */
typedef struct hs_glyph {
    char text[HS_CHARACTER_SIZE];
} hs_glyph;

/* All zeros has no characters. */
typedef struct hs_glyphs {
    hs_glyph (*find)(const void *context, uint64_t moves);
    const void *context;
} hs_glyphs;

static inline hs_glyph hs_glyph_of(const hs_glyphs *glyphs, uint64_t moves)
{
    const hs_glyph none = {""};

    return glyphs->find == NULL ? none : glyphs->find(glyphs->context, moves);
}

#endif
