#include "trainer/rows.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "trainer/dense.h"

hs_rows hs_rows_make(const hs_model_table *table, hs_rng *rng)
{
    hs_rows rows = {.table = table};

    for (hs_shelf shelf = 0; shelf < HS_SHELVES; shelf++) {
        const size_t count = hs_shelf_shapes[shelf].rows;
        const size_t width = hs_shelf_shapes[shelf].width;
        const float limit = hs_shelf_shapes[shelf].bits == 4 ? 7.49F : 127.49F;
        float *weights = hs_must_allocate(2 * count * width, sizeof *weights);

        rows.rows[shelf] = hs_must_allocate(count, sizeof(hs_row));
        for (size_t i = 0; i < count; i++, weights += 2 * width) {
            rows.rows[shelf][i] = (hs_row){weights, weights + width, width, limit, 0};
            for (size_t k = 0; k < width; k++) {
                weights[k] = ((float)hs_rng_below(rng, 2001) - 1000) / 1600;
                weights[width + k] = hs_round(weights[k]);
            }
        }
    }
    return rows;
}

void hs_rows_free(hs_rows *rows)
{
    for (hs_shelf shelf = 0; shelf < HS_SHELVES; shelf++) {
        free(rows->rows[shelf][0].exact);
        free(rows->rows[shelf]);
    }
}

hs_row *hs_rows_find(const hs_rows *rows, hs_shelf shelf, uint32_t hash)
{
    const uint8_t *found = hs_table_find(rows->table, shelf, hash);
    const uint8_t *start = rows->table->bytes + rows->table->shelf_at[shelf];

    if (found == NULL)
        return NULL;
    return &rows->rows[shelf][(size_t)(found - start) / hs_table_row_size(shelf)];
}

float hs_dot(const float *a, const float *b, size_t count)
{
    float sums[HS_LANES] = {0};

    for (size_t i = 0; i < count; i += HS_LANES) {
        for (size_t lane = 0; lane < HS_LANES; lane++)
            sums[lane] += a[i + lane] * b[i + lane];
    }
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) +
           ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

void hs_row_learn(hs_row *row, const float *errors, float scale, float rate)
{
    const size_t width = row->width;
    const float limit = row->limit;
    float *restrict exact = row->exact;
    float *restrict rounded = row->rounded;
    float step = 0;

    row->squared_gradients += scale * scale * hs_dot(errors, errors, width) / (float)width;
    step = rate * scale / sqrtf(row->squared_gradients + 0.1F);
    for (size_t first = 0; first < width; first += HS_LANES) {
        float moved[HS_LANES];

#pragma GCC unroll 1
        for (size_t i = 0; i < HS_LANES; i++)
            moved[i] = hs_clamp(exact[first + i] - step * errors[first + i], -limit, limit);
        memcpy(exact + first, moved, sizeof moved);
#pragma GCC unroll 1
        for (size_t i = 0; i < HS_LANES; i++)
            moved[i] = hs_round(moved[i]);
        memcpy(rounded + first, moved, sizeof moved);
    }
}

static void store_row(const hs_row *row, uint32_t bits, uint8_t *bytes)
{
    if (bits == 8) {
        for (size_t i = 0; i < row->width; i++)
            bytes[i] = (uint8_t)(row->rounded[i] + 128);
    } else {
        for (size_t i = 0; i < row->width; i += 2)
            bytes[i / 2] = (uint8_t)((row->rounded[i] + 8) * 16 + row->rounded[i + 1] + 8);
    }
}

void hs_rows_store(const hs_rows *rows, hs_table_writer *writer)
{
    for (hs_shelf shelf = 0; shelf < HS_SHELVES; shelf++) {
        const hs_shelf_shape *shape = &hs_shelf_shapes[shelf];
        uint8_t *first = writer->bytes + writer->view.shelf_at[shelf] + shape->key_size;

        for (size_t i = 0; i < shape->rows; i++)
            store_row(&rows->rows[shelf][i], shape->bits, first + i * hs_table_row_size(shelf));
    }
}
