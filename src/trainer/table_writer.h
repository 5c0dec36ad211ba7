/* A table being written, and its parts that need no training: the byte tree and the sigmoid. */
#ifndef HS_TRAINER_TABLE_WRITER_H
#define HS_TRAINER_TABLE_WRITER_H

#include <stddef.h>
#include <stdint.h>

#include "note/model/table.h"
#include "trainer/dataset.h"

/* A table being written. `view` reads the same bytes. */
typedef struct {
    uint8_t *bytes;
    hs_model_table view;
} hs_table_writer;

enum { HS_QUESTIONS_MAX = 256 };

/* A character as the yes-or-no decisions that code it. */
typedef struct {
    uint32_t character;
    size_t size;
    size_t questions;
    uint32_t nodes[HS_QUESTIONS_MAX];
    bool answers[HS_QUESTIONS_MAX];
} hs_decisions;

/* Returns a table with its tree fitted to the samples, and its shelves empty. free() its bytes. */
hs_table_writer hs_table_writer_make(const hs_sample_set *counted);

/* Writes a big-endian 16-bit field. */
void hs_table_writer_set_field(hs_table_writer *writer, size_t at, uint32_t value);

/* Finds the decisions for the character at an offset in text. */
void hs_table_writer_spell(const hs_table_writer *writer, const hs_bytes *text, size_t at,
                           hs_decisions *decisions);

#endif
