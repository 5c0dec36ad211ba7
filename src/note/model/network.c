#include "note/model/network.h"

#include <string.h>

#include "base/error.h"

/* Weights are stored with half their range added. */
enum { BYTE_ZERO = 128, NIBBLE_ZERO = 8, SUM_PER_LOGIT = HS_ONE * HS_ONE / 256 };
enum { FIRST_TRAIL = HS_INPUTS - HS_TRAIL };

static int16_t byte_weight(const uint8_t *weights, size_t index)
{
    return (int16_t)(weights[index] - BYTE_ZERO);
}

static int32_t nibble_weight(const uint8_t *weights, size_t index)
{
    const uint32_t pair = weights[index / 2];

    return (int32_t)(index % 2 == 0 ? pair >> 4U : pair & 0xFU) - NIBBLE_ZERO;
}

void hs_network_start(hs_network *network, const hs_model_table *table)
{
    for (size_t i = 0; i < HS_COUNT(network->layer1); i++)
        network->layer1[i] = byte_weight(table->bytes + HS_AT_LAYER1, i);
    for (size_t i = 0; i < HS_COUNT(network->layer2); i++)
        network->layer2[i] = byte_weight(table->bytes + HS_AT_LAYER2, i);
    memset(network->inputs, 0, sizeof network->inputs);
}

static void gather_inputs(int16_t *inputs, const hs_model_table *table, const hs_context *context)
{
    memset(inputs, 0, FIRST_TRAIL * sizeof *inputs);
    for (size_t i = FIRST_TRAIL; i < HS_INPUTS; i++)
        inputs[i] = (int16_t)(inputs[i] * (HS_TRAIL_FADE - 1) / HS_TRAIL_FADE);
    for (const hs_tap *tap = hs_taps; tap < hs_taps + HS_TAPS; tap++) {
        const uint8_t *row = hs_table_find(table, tap->shelf, context->hash[tap->context]);
        const int32_t step = tap->input < FIRST_TRAIL ? HS_INPUT_STEP : HS_TRAIL_STEP;
        const size_t width = row == NULL ? 0 : hs_shelf_shapes[tap->shelf].width;
        int16_t *input = inputs + tap->input;

        for (size_t i = 0; i < width; i += 2) {
            input[i] = (int16_t)(input[i] + step * nibble_weight(row, i));
            input[i + 1] = (int16_t)(input[i + 1] + step * nibble_weight(row, i + 1));
        }
    }
}

/* Four rows at a time share each load of a value, which nearly halves the time. */
static inline void multiply(const int16_t *weights, const int16_t *values, size_t count,
                            int32_t sums[HS_UNITS])
{
    for (size_t unit = 0; unit < HS_UNITS; unit += 4, weights += 4 * count) {
        int32_t four[4] = {0};

        for (size_t i = 0; i < count; i++) {
            four[0] += weights[i] * values[i];
            four[1] += weights[count + i] * values[i];
            four[2] += weights[2 * count + i] * values[i];
            four[3] += weights[3 * count + i] * values[i];
        }
        memcpy(sums + unit, four, sizeof four);
    }
}

static int16_t rectify(int32_t sum)
{
    const int32_t positive = sum > 0 ? sum : 0;

    return (int16_t)hs_within((positive + HS_ONE / 2) / HS_ONE, HS_UNIT_MAX);
}

void hs_network_run(hs_network *network, const hs_model_table *table, const hs_context *context)
{
    int32_t sums[HS_UNITS];

    gather_inputs(network->inputs, table, context);
    multiply(network->layer1, network->inputs, HS_INPUTS, sums);
    for (size_t unit = 0; unit < HS_UNITS; unit++)
        network->units[unit] = rectify(sums[unit]);
    network->units[0] = HS_BIAS;
    multiply(network->layer2, network->units, HS_UNITS, sums);
    for (size_t unit = 0; unit < HS_UNITS; unit++)
        network->units[unit] = (int16_t)(network->units[unit] + rectify(sums[unit]));
    network->units[0] = HS_BIAS;
}

static hs_opinion opinion_from(int32_t sum, hs_node_kind kind)
{
    return (hs_opinion){hs_within(sum / SUM_PER_LOGIT, HS_LOGIT_MAX), kind};
}

hs_opinion hs_network_ask(const hs_network *network, const hs_model_table *table, uint32_t node)
{
    const uint32_t hash = hs_context_mix(0, node);
    const uint8_t *row = hs_table_find(table, HS_SHELF_WIDE_NODE, hash);
    int32_t sum = 0;

    if (row != NULL) {
        for (size_t i = 0; i < HS_UNITS; i++)
            sum += byte_weight(row, i) * network->units[i];
        return opinion_from(sum, HS_NODE_WIDE);
    }
    row = hs_table_find(table, HS_SHELF_NARROW_NODE, hash);
    if (row == NULL)
        return opinion_from(0, HS_NODE_UNKNOWN);
    for (size_t i = 0; i < HS_NARROW_UNITS; i++)
        sum += nibble_weight(row, i) * network->units[i];
    return opinion_from(sum * HS_NARROW_STEP, HS_NODE_NARROW);
}
