/*
 * Spells a character as a series of yes-or-no questions, each named by a node. The first byte is
 * found down a tree that puts like bytes together. A UTF-8 lead byte is then followed by "is a
 * continuation byte next?" and that byte's six bits, so that any bytes at all can be spelt.
 */
#ifndef HS_NOTE_MODEL_SPELLING_H
#define HS_NOTE_MODEL_SPELLING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "note/model/table.h"

/* Nodes 0 to 254 are the tree's. HS_NODE_END is predicted before a character, but never coded. */
enum { HS_NODE_END = 255, HS_NODE_CONTINUES = 256 };

typedef struct {
    uint32_t node;      /* the next question */
    uint32_t character; /* the bytes so far */
    uint32_t size;      /* how many those are */
    uint32_t full_size; /* how many the first byte promises */
    uint32_t first;     /* the leaves still possible for the first byte */
    uint32_t last;
} hs_spelling;

/* Starts on a character. */
void hs_spelling_start(hs_spelling *spelling);

/* Returns the answer to the next question for the character that starts text; size is not 0. */
bool hs_spelling_ask(const hs_spelling *spelling, const hs_model_table *table, const uint8_t *text,
                     size_t size);

/* Takes the answer to the next question. Returns whether the character is now complete. */
bool hs_spelling_answer(hs_spelling *spelling, const hs_model_table *table, bool answer);

#endif
