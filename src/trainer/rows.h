/* The shelves' weights in floating point, trained a row at a time by Adagrad. */
#ifndef HS_TRAINER_ROWS_H
#define HS_TRAINER_ROWS_H

#include <stddef.h>
#include <stdint.h>

#include "trainer/support.h"
#include "trainer/table_writer.h"

enum { HS_LANES = 8 }; /* every width is a multiple of this */

typedef struct {
    float *exact;   /* in steps of the stored weight */
    float *rounded; /* what the table will hold; the forward pass uses these */
    size_t width;
    float limit;
    float squared_gradients;
} hs_row;

typedef struct {
    const hs_model_table *table;
    hs_row *rows[HS_SHELVES];
} hs_rows;

/* Returns small random rows for a table whose keys are written. */
hs_rows hs_rows_make(const hs_model_table *table, hs_rng *rng);

void hs_rows_free(hs_rows *rows);

/* Returns the row that a hash finds on a shelf, or NULL. */
hs_row *hs_rows_find(const hs_rows *rows, hs_shelf shelf, uint32_t hash);

/* Moves a row against the gradient scale * errors, by about `rate` steps at first. */
void hs_row_learn(hs_row *row, const float *errors, float scale, float rate);

/* Writes every weight into the table. */
void hs_rows_store(const hs_rows *rows, hs_table_writer *writer);

/* Returns the sum of count products, added in one fixed order. */
float hs_dot(const float *a, const float *b, size_t count);

#endif
