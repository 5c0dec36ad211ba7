#include "note/model/mixer.h"

#include <string.h>

enum {
    FIRST_SLOTS = 0x4000,
    SLOTS_PER_QUESTION = 32,
    COUNT_MAX = 7,
    COUNT_KEPT = 3, /* a count above this falls when the other answer comes */
    LOGIT_ONE = 256,
    NUDGE_MAX = 2047,
    NUDGE_DIVISOR = 64,
    WEIGHT_MAX = 8 * HS_MIXER_ONE - HS_MIXER_STORED_STEP,
    WEIGHT_DIVISOR = 16384,
    SURPRISE_FADE = 64,
    SURPRISE_PER_MOOD = 3072
};

static const hs_context_kind orders[HS_ORDERS] = {
    HS_CONTEXT_NONE,   HS_CONTEXT_EXACT1, HS_CONTEXT_EXACT2, HS_CONTEXT_EXACT3,
    HS_CONTEXT_EXACT5, HS_CONTEXT_EXACT8, HS_CONTEXT_WORD};

/* A history is the last answer, then the counts of yes and of no in three bits each. */
static uint32_t history_of(const hs_slot *slot)
{
    return slot->tag % (uint32_t)HS_HISTORIES;
}

static uint32_t answers_in(const hs_slot *slot)
{
    return slot->tag / 8U % 8U + slot->tag % 8U;
}

static uint32_t next_history(uint32_t history, bool answer)
{
    uint32_t counts[2] = {history % 8, history / 8 % 8};

    if (counts[answer] < COUNT_MAX)
        counts[answer]++;
    if (counts[!answer] > COUNT_KEPT)
        counts[!answer]--;
    return (uint32_t)answer * 64 + counts[1] * 8 + counts[0];
}

void hs_mixer_start(hs_mixer *mixer, const hs_table *table)
{
    for (size_t i = 0; i < HS_MIXER_WEIGHTS; i++) {
        const int32_t stored = (int32_t)hs_table_field(table, HS_AT_MIXER + 2 * i);

        mixer->weights[i] = (stored - HS_MIXER_STORED_ZERO) * HS_MIXER_STORED_STEP;
    }
    mixer->surprise = 0;
    mixer->questions = 0;
    mixer->slots_used = FIRST_SLOTS;
    memset(mixer->slots, 0, FIRST_SLOTS * sizeof *mixer->slots);
}

/* With a copy in each half, every slot is still found after its index gains a bit. */
static void make_room(hs_mixer *mixer)
{
    const uint32_t used = mixer->slots_used;

    if (used < HS_MIXER_SLOTS && ++mixer->questions > used / SLOTS_PER_QUESTION) {
        memcpy(mixer->slots + used, mixer->slots, used * sizeof *mixer->slots);
        mixer->slots_used = 2 * used;
    }
}

/* A hash may live in either of two slots. If it is in neither, it evicts the less used. */
static hs_slot *find_slot(hs_mixer *mixer, uint32_t hash)
{
    const uint32_t check = hash >> 23U;
    const uint32_t index = hash & (mixer->slots_used - 1);
    hs_slot *slot = &mixer->slots[index];
    hs_slot *other = &mixer->slots[index ^ 1U];

    if (slot->tag / (uint32_t)HS_HISTORIES == check)
        return slot;
    if (other->tag / (uint32_t)HS_HISTORIES == check)
        return other;
    if (answers_in(other) < answers_in(slot))
        slot = other;
    *slot = (hs_slot){.tag = (uint16_t)(check * HS_HISTORIES)};
    return slot;
}

static void set_term(hs_mixer *mixer, size_t term, size_t weight, int32_t value)
{
    mixer->term_weight[term] = weight;
    mixer->term_value[term] = value;
}

uint32_t hs_mixer_predict(hs_mixer *mixer, const hs_table *table, const hs_context *context,
                          uint32_t node, hs_opinion opinion)
{
    const size_t mood = (size_t)hs_within(mixer->surprise / SURPRISE_PER_MOOD, HS_MOODS - 1);
    int64_t sum = 0;

    make_room(mixer);
    set_term(mixer, 0, (size_t)opinion.kind * HS_MOODS + mood, opinion.logit);
    for (size_t order = 0; order < HS_ORDERS; order++) {
        const uint32_t place = hs_context_mix(context->hash[orders[order]], (uint32_t)order);
        hs_slot *slot = find_slot(mixer, hs_context_mix(place, node));
        const size_t weight =
            (size_t)HS_NODE_KINDS * HS_MOODS + 3 * (order * HS_HISTORIES + history_of(slot));

        mixer->asked[order] = slot;
        set_term(mixer, 3 * order + 1, weight, opinion.logit);
        set_term(mixer, 3 * order + 2, weight + 1, history_of(slot) == 0 ? 0 : LOGIT_ONE);
        set_term(mixer, 3 * order + 3, weight + 2, slot->nudge);
    }
    for (size_t term = 0; term < HS_MIXER_TERMS; term++)
        sum += (int64_t)mixer->weights[mixer->term_weight[term]] * mixer->term_value[term];
    mixer->network_probability = hs_table_probability(table, opinion.logit);
    mixer->probability =
        hs_table_probability(table, hs_within((int32_t)(sum / HS_MIXER_ONE), HS_LOGIT_MAX));
    return mixer->probability;
}

void hs_mixer_learn(hs_mixer *mixer, bool answer)
{
    const int32_t truth = answer ? HS_CERTAIN : 0;
    const int32_t error = truth - (int32_t)mixer->probability;
    const int32_t miss = truth - (int32_t)mixer->network_probability;

    for (size_t term = 0; term < HS_MIXER_TERMS; term++) {
        int32_t *weight = &mixer->weights[mixer->term_weight[term]];

        *weight = hs_within(*weight + error * mixer->term_value[term] / WEIGHT_DIVISOR, WEIGHT_MAX);
    }
    for (size_t order = 0; order < HS_ORDERS; order++) {
        hs_slot *slot = mixer->asked[order];
        const uint32_t history = history_of(slot);
        const int32_t step = error / (NUDGE_DIVISOR * ((int32_t)answers_in(slot) + 3));

        slot->nudge = (int16_t)hs_within(slot->nudge + step, NUDGE_MAX);
        slot->tag = (uint16_t)(slot->tag - history + next_history(history, answer));
    }
    mixer->surprise += (miss / 256 * (miss / 256) - mixer->surprise) / SURPRISE_FADE;
}
