/* Writes the parts of the table that come before any learning: the tree and the curve. */
#ifndef HS_TRAINER_FRAME_H
#define HS_TRAINER_FRAME_H

#include <stddef.h>
#include <stdint.h>

#include "note/model/table.h"
#include "trainer/course.h"

/* A table being written. `view` reads the same bytes. */
typedef struct {
    uint8_t *bytes;
    hs_table view;
} hs_frame;

enum { HS_QUESTIONS_MAX = 256 };

/* A character, spelt out. */
typedef struct {
    uint32_t character;
    size_t size;
    size_t questions;
    uint32_t nodes[HS_QUESTIONS_MAX];
    bool answers[HS_QUESTIONS_MAX];
} hs_spelt;

/* Returns a table with its tree fitted to a lesson, and its shelves empty. free() its bytes. */
hs_frame hs_frame_make(const hs_lesson *survey);

/* Writes a big-endian 16-bit field. */
void hs_frame_set_field(hs_frame *frame, size_t at, uint32_t value);

/* Spells the character at an offset in text. */
void hs_frame_spell(const hs_frame *frame, const hs_draft *text, size_t at, hs_spelt *spelt);

#endif
