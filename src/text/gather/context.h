/* What stands around a find on its line. */
#ifndef HS_TEXT_GATHER_CONTEXT_H
#define HS_TEXT_GATHER_CONTEXT_H

#include "text/find.h"

typedef struct hs_finds {
    const hs_find *at;
    size_t count;
} hs_finds;

/* One side of a find, as far as the line's end or the next position like it. */
typedef struct hs_side {
    uint32_t words, hash;
    bool has_twin;
    bool marked; /* the words before end in a colon, or those after have a full stop */
    /* Line ends up to the next line, if that does not meet this one with prose. Else 0. */
    uint32_t gap;
} hs_side;

typedef struct hs_context {
    hs_side before, after;
} hs_context;

/* A twin is a legal position of this form and size. */
hs_context hs_context_of(hs_finds finds, size_t index, hs_form form, uint32_t disks);

/* The nearest twin on the line below or above, or else the count of finds. */
size_t hs_neighbour(hs_finds finds, size_t index, bool forward, hs_form form, uint32_t disks);

static inline bool hs_touches_prose(const hs_context *context)
{
    return context->before.words > 0 || context->after.words > 0;
}

#endif
