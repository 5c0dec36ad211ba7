/* What the model remembers of the text so far, as a set of hashes. */
#ifndef HS_NOTE_MODEL_CONTEXT_H
#define HS_NOTE_MODEL_CONTEXT_H

#include <stdint.h>

/* "Plain" characters have their case and their digits folded; "exact" ones are as written. */
typedef enum {
    HS_CONTEXT_NONE,
    HS_CONTEXT_EXACT1, /* the last 1, 2, ... exact characters */
    HS_CONTEXT_EXACT2,
    HS_CONTEXT_EXACT3,
    HS_CONTEXT_EXACT5,
    HS_CONTEXT_EXACT8,
    HS_CONTEXT_PLAIN2, /* the last 2, 3, ... plain characters */
    HS_CONTEXT_PLAIN3,
    HS_CONTEXT_PLAIN4,
    HS_CONTEXT_PLAIN6,
    HS_CONTEXT_SECOND, /* one plain character, the second or third from the end */
    HS_CONTEXT_THIRD,
    HS_CONTEXT_SHAPE,     /* the classes of the last five characters */
    HS_CONTEXT_WORD,      /* the word being written, so far */
    HS_CONTEXT_PAIR,      /* that, with the word before it */
    HS_CONTEXT_LAST_WORD, /* the last finished word */
    HS_CONTEXT_OLDER_WORD,
    HS_CONTEXTS
} hs_context_kind;

enum { HS_CONTEXT_DEPTH = 8 };

/* A character is its one to four bytes, read as a big-endian number. */
typedef struct {
    uint32_t hash[HS_CONTEXTS];
    uint32_t exact[HS_CONTEXT_DEPTH]; /* newest first */
    uint32_t plain[HS_CONTEXT_DEPTH];
    uint32_t shape;
} hs_context;

/* Returns a hash extended by one value. */
static inline uint32_t hs_context_mix(uint32_t hash, uint32_t value)
{
    uint32_t mixed = (hash + value + 1U) * UINT32_C(0x9E3779B1);

    mixed = (mixed ^ (mixed >> 15U)) * UINT32_C(0x85EBCA6B);
    return mixed ^ (mixed >> 13U);
}

/* Sets the context to that of a message's first character. */
void hs_context_start(hs_context *context);

/* Moves the context past one character. */
void hs_context_push(hs_context *context, uint32_t character);

#endif
