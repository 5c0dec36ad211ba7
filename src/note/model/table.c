#include "note/model/table.h"

const hs_shelf_shape hs_shelf_shapes[HS_SHELVES] = {
    [HS_SHELF_FIRST] = {900, 2, 24, 4},
    [HS_SHELF_SECOND] = {300, 2, 16, 4},
    [HS_SHELF_THIRD] = {200, 2, 16, 4},
    [HS_SHELF_STYLE] = {300, 2, 16, 4},
    [HS_SHELF_SHAPE] = {500, 2, 8, 4},
    [HS_SHELF_PLAIN2] = {2200, 1, 24, 4},
    [HS_SHELF_PLAIN3] = {5800, 1, 16, 4},
    [HS_SHELF_WORD] = {8500, 1, 16, 4},
    [HS_SHELF_PLAIN4] = {9000, 1, 8, 4},
    [HS_SHELF_PAIR] = {7500, 1, 8, 4},
    [HS_SHELF_PLAIN6] = {5000, 1, 8, 4},
    [HS_SHELF_WHOLE_WORD] = {1800, 1, 16, 4},
    [HS_SHELF_WIDE_NODE] = {256, 2, HS_UNITS, 8},
    [HS_SHELF_NARROW_NODE] = {3200, 2, HS_NARROW_UNITS, 4},
};

const hs_tap hs_taps[HS_TAPS] = {
    {HS_CONTEXT_EXACT1, HS_SHELF_FIRST, 0},
    {HS_CONTEXT_PLAIN2, HS_SHELF_PLAIN2, 16},
    {HS_CONTEXT_SECOND, HS_SHELF_SECOND, 24},
    {HS_CONTEXT_THIRD, HS_SHELF_THIRD, 40},
    {HS_CONTEXT_PLAIN3, HS_SHELF_PLAIN3, 40},
    {HS_CONTEXT_WORD, HS_SHELF_WORD, 56},
    {HS_CONTEXT_PLAIN4, HS_SHELF_PLAIN4, 72},
    {HS_CONTEXT_PAIR, HS_SHELF_PAIR, 80},
    {HS_CONTEXT_PLAIN6, HS_SHELF_PLAIN6, 88},
    {HS_CONTEXT_SHAPE, HS_SHELF_SHAPE, 0},
    {HS_CONTEXT_LAST_WORD, HS_SHELF_WHOLE_WORD, 96},
    {HS_CONTEXT_OLDER_WORD, HS_SHELF_WHOLE_WORD, 112},
    {HS_CONTEXT_EXACT1, HS_SHELF_STYLE, 128},
    {HS_CONTEXT_PLAIN3, HS_SHELF_PLAIN3, 128},
    {HS_CONTEXT_WORD, HS_SHELF_WORD, 144},
};

static size_t row_size_of(hs_shelf shelf)
{
    const hs_shelf_shape *shape = &hs_shelf_shapes[shelf];

    return shape->key_size + (size_t)shape->width * shape->bits / 8;
}

void hs_table_open(hs_model_table *table, const uint8_t *bytes)
{
    table->bytes = bytes;
    table->size = HS_AT_SHELVES;
    for (hs_shelf shelf = 0; shelf < HS_SHELVES; shelf++) {
        table->shelf_at[shelf] = table->size;
        table->size += hs_shelf_shapes[shelf].rows * row_size_of(shelf);
    }
}

/* Never 0, which marks an empty row. */
static uint32_t key_of(hs_shelf shelf, uint32_t hash)
{
    return 1 + (hs_shelf_shapes[shelf].key_size == 1 ? hash % 0xFF : hash % 0xFFFF);
}

static size_t row_at_probe(hs_shelf shelf, uint32_t hash, uint32_t probe)
{
    return (size_t)((uint64_t)hs_context_mix(hash, probe) * hs_shelf_shapes[shelf].rows >> 32U);
}

const uint8_t *hs_table_find(const hs_model_table *table, hs_shelf shelf, uint32_t hash)
{
    const size_t key_size = hs_shelf_shapes[shelf].key_size;
    const size_t row_size = row_size_of(shelf);
    const uint32_t key = key_of(shelf, hash);

    for (uint32_t probe = 0; probe < HS_PROBES; probe++) {
        const size_t at = table->shelf_at[shelf] + row_at_probe(shelf, hash, probe) * row_size;

        if ((key_size == 1 ? table->bytes[at] : hs_table_field(table, at)) == key)
            return table->bytes + at + key_size;
    }
    return NULL;
}

uint32_t hs_table_probability(const hs_model_table *table, int32_t logit)
{
    const uint32_t place = (uint32_t)(logit + HS_LOGIT_MAX + 1);
    const size_t at = HS_AT_CURVE + 2 * (size_t)(place / HS_CURVE_STEP);
    const uint32_t past = place % HS_CURVE_STEP;

    return (hs_table_field(table, at) * (HS_CURVE_STEP - past) +
            hs_table_field(table, at + 2) * past) /
           HS_CURVE_STEP;
}
