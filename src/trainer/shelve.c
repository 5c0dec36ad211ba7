#include "trainer/shelve.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "note/model/spelling.h"

enum { TALLY_SIZE = 0x400000 };

/* What was seen of one hash. A count of 0 marks an empty place. */
typedef struct {
    uint32_t hash;
    uint32_t count;
    uint32_t followers; /* different characters that came next */
    float worth;
} entry;

/* One character of the survey. */
typedef struct {
    uint32_t hash[HS_CONTEXTS];
    uint32_t character;
    uint32_t context_entry;
    uint32_t pair_entry;
    float weight;
    float probability; /* by the rows chosen so far */
} position;

typedef struct {
    hs_frame *frame;
    position *positions;
    size_t count;
    entry *contexts;
    entry *pairs; /* a context with the character after it */
} survey_state;

/*
 * The shelves in the order that they are filled. On the first few, common contexts win. On the
 * rest, those win that predict best what the shelves before them did not.
 */
static const struct {
    hs_shelf shelf;
    hs_context_kind context;
    bool by_gain;
} plan[] = {
    {HS_SHELF_SECOND, HS_CONTEXT_SECOND, false},
    {HS_SHELF_THIRD, HS_CONTEXT_THIRD, false},
    {HS_SHELF_STYLE, HS_CONTEXT_EXACT1, false},
    {HS_SHELF_SHAPE, HS_CONTEXT_SHAPE, false},
    {HS_SHELF_WHOLE_WORD, HS_CONTEXT_LAST_WORD, false},
    {HS_SHELF_FIRST, HS_CONTEXT_EXACT1, true},
    {HS_SHELF_PLAIN2, HS_CONTEXT_PLAIN2, true},
    {HS_SHELF_PLAIN3, HS_CONTEXT_PLAIN3, true},
    {HS_SHELF_WORD, HS_CONTEXT_WORD, true},
    {HS_SHELF_PLAIN4, HS_CONTEXT_PLAIN4, true},
    {HS_SHELF_PAIR, HS_CONTEXT_PAIR, true},
    {HS_SHELF_PLAIN6, HS_CONTEXT_PLAIN6, true},
};

/* Good to three places, and unlike log() the same in every C library. */
static float logarithm(float value)
{
    int exponent = 0;
    const float mantissa = frexpf(value, &exponent);
    const float z = (mantissa - 1) / (mantissa + 1);

    return (float)exponent * 0.693147F + 2 * z * (1 + z * z * (1.0F / 3 + z * z / 5));
}

static uint32_t count_in(entry *tally, uint32_t hash)
{
    for (uint32_t i = 0; i < TALLY_SIZE; i++) {
        const uint32_t index = (hash + i) % TALLY_SIZE;

        if (tally[index].count == 0 || tally[index].hash == hash) {
            tally[index].hash = hash;
            tally[index].count++;
            return index;
        }
    }
    hs_quit("trainer", "the corpus is too large");
}

static int by_worth(const void *left, const void *right)
{
    const entry *a = left;
    const entry *b = right;

    if (a->worth > b->worth || a->worth < b->worth)
        return a->worth > b->worth ? -1 : 1;
    return (a->hash > b->hash) - (a->hash < b->hash);
}

static void place(hs_frame *frame, hs_shelf shelf, uint32_t hash)
{
    const uint32_t key = hs_table_key(shelf, hash);
    const size_t last = hs_shelf_shapes[shelf].key_size - 1U;

    if (hs_table_find(&frame->view, shelf, hash) != NULL)
        return;
    for (uint32_t probe = 0; probe < HS_PROBES; probe++) {
        uint8_t *row = frame->bytes + frame->view.shelf_at[shelf] +
                       hs_table_probe(shelf, hash, probe) * hs_table_row_size(shelf);

        if (row[0] == 0 && row[last] == 0) {
            row[0] = (uint8_t)(key >> 8U);
            row[last] = (uint8_t)key;
            return;
        }
    }
}

/* Gives out rows, the worthiest first. Those who got one are left worth nothing. */
static void fill(hs_frame *frame, hs_shelf shelf, entry *tally)
{
    entry *ranked = hs_must_allocate(TALLY_SIZE, sizeof *ranked);
    size_t count = 0;

    for (size_t i = 0; i < TALLY_SIZE; i++) {
        if (tally[i].worth > 0 && tally[i].count > 1)
            ranked[count++] = tally[i];
    }
    qsort(ranked, count, sizeof *ranked, by_worth);
    for (size_t i = 0; i < count && i < 2 * (size_t)hs_shelf_shapes[shelf].rows; i++)
        place(frame, shelf, ranked[i].hash);
    for (size_t i = 0; i < TALLY_SIZE; i++) {
        if (tally[i].count > 0 && hs_table_find(&frame->view, shelf, tally[i].hash) != NULL)
            tally[i].worth = -1;
    }
    free(ranked);
}

/* Records the positions of a sample, and tallies its nodes in state->contexts. */
static void read_sample(survey_state *state, const hs_sample *sample)
{
    hs_context context;
    hs_spelt spelt;

    hs_context_start(&context);
    for (size_t at = 0; at < sample->text.size; at += spelt.size) {
        position *here = &state->positions[state->count++];

        hs_frame_spell(state->frame, &sample->text, at, &spelt);
        memcpy(here->hash, context.hash, sizeof here->hash);
        here->character = spelt.character;
        here->weight = sample->weight;
        here->probability = spelt.size < 3 ? 0.03F : 0.002F;
        spelt.nodes[spelt.questions++] = HS_NODE_END;
        for (size_t i = 0; i < spelt.questions; i++) {
            const uint32_t index = count_in(state->contexts, hs_context_mix(0, spelt.nodes[i]));

            /* A node of the tree serves every language, so it counts for more. */
            state->contexts[index].worth += sample->weight * (spelt.nodes[i] < 256 ? 4.0F : 1.0F);
        }
        hs_context_push(&context, spelt.character);
    }
}

static void tally_contexts(survey_state *state, hs_context_kind kind, bool with_pairs)
{
    memset(state->contexts, 0, TALLY_SIZE * sizeof(entry));
    memset(state->pairs, 0, TALLY_SIZE * sizeof(entry));
    for (position *here = state->positions; here < state->positions + state->count; here++) {
        here->context_entry = count_in(state->contexts, here->hash[kind]);
        state->contexts[here->context_entry].worth += 0.03F * here->weight;
        if (with_pairs) {
            here->pair_entry =
                count_in(state->pairs, hs_context_mix(here->hash[kind], here->character));
            state->contexts[here->context_entry].followers +=
                state->pairs[here->pair_entry].count == 1;
        }
    }
}

/* Predicts a character from all the other times that its context was seen, with discounting. */
static float probability_with_row(const survey_state *state, const position *here)
{
    const float discount = 0.85F;
    const float trust = 0.7F;
    const entry *context = &state->contexts[here->context_entry];
    const uint32_t same = state->pairs[here->pair_entry].count - 1;
    const float followers = (float)(context->followers - (same == 0));
    const float seen = same > 0 ? (float)same - discount : 0;
    const float estimate =
        (seen + (discount * followers + 1) * here->probability) / (float)context->count;

    return trust * estimate + (1 - trust) * here->probability;
}

static void fill_by_gain(survey_state *state, hs_shelf shelf)
{
    const position *end = state->positions + state->count;

    for (const position *here = state->positions; here < end; here++)
        state->contexts[here->context_entry].worth +=
            here->weight * logarithm(probability_with_row(state, here) / here->probability);
    for (size_t i = 0; i < TALLY_SIZE; i++)
        state->contexts[i].worth = fmaxf(state->contexts[i].worth, 0);
    fill(state->frame, shelf, state->contexts);
    for (position *here = state->positions; here < end; here++) {
        if (state->contexts[here->context_entry].worth < 0)
            here->probability = probability_with_row(state, here);
    }
}

void hs_shelve(hs_frame *frame, const hs_lesson *survey)
{
    survey_state state = {.frame = frame,
                          .positions = hs_must_allocate(survey->bytes, sizeof(position)),
                          .contexts = hs_must_allocate(TALLY_SIZE, sizeof(entry)),
                          .pairs = hs_must_allocate(TALLY_SIZE, sizeof(entry))};

    for (size_t i = 0; i < survey->count; i++)
        read_sample(&state, &survey->samples[i]);
    fill(frame, HS_SHELF_WIDE_NODE, state.contexts);
    fill(frame, HS_SHELF_NARROW_NODE, state.contexts);
    for (size_t i = 0; i < HS_COUNT(plan); i++) {
        tally_contexts(&state, plan[i].context, plan[i].by_gain);
        if (plan[i].by_gain)
            fill_by_gain(&state, plan[i].shelf);
        else
            fill(frame, plan[i].shelf, state.contexts);
    }
    free(state.positions);
    free(state.contexts);
    free(state.pairs);
}
