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

void hs_mixer_start(hs_mixer *mixer, const hs_model_table *table)
{
    for (size_t i = 0; i < HS_MIXER_WEIGHTS; i++) {
        const int32_t stored = (int32_t)hs_table_field(table, HS_AT_MIXER + 2 * i);

        mixer->weights[i] = (stored - HS_MIXER_STORED_ZERO) * HS_MIXER_STORED_STEP;
    }
    for (uint32_t history = 0; history < HS_HISTORIES; history++) {
        mixer->next_history[false][history] = (uint8_t)next_history(history, false);
        mixer->next_history[true][history] = (uint8_t)next_history(history, true);
    }
    mixer->surprise = 0;
    mixer->questions = 0;
    mixer->slots_used = FIRST_SLOTS;
    memset(mixer->slots, 0, FIRST_SLOTS * sizeof *mixer->slots);
}

void hs_mixer_begin_character(hs_mixer *mixer, const hs_context *context)
{
    for (uint32_t order = 0; order < HS_ORDERS; order++)
        mixer->places[order] = hs_context_mix(context->hash[orders[order]], order);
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

uint32_t hs_mixer_predict(hs_mixer *mixer, const hs_model_table *table, uint32_t node,
                          hs_opinion opinion)
{
    const size_t mood = (size_t)hs_within(mixer->surprise / SURPRISE_PER_MOOD, HS_MOODS - 1);
    uint32_t hashes[HS_ORDERS];
    int64_t sum = 0;

    make_room(mixer);
    for (size_t order = 0; order < HS_ORDERS; order++) {
        hashes[order] = hs_context_mix(mixer->places[order], node);
        __builtin_prefetch(&mixer->slots[hashes[order] & (mixer->slots_used - 1)]);
    }
    mixer->logit = opinion.logit;
    mixer->trust = &mixer->weights[(size_t)opinion.kind * HS_MOODS + mood];
    int64_t trust = *mixer->trust;

    for (size_t order = 0; order < HS_ORDERS; order++) {
        hs_slot *const slot = find_slot(mixer, hashes[order]);
        const uint32_t history = history_of(slot);
        int32_t *const weights =
            &mixer->weights[HS_NODE_KINDS * HS_MOODS + 3 * (order * HS_HISTORIES + history)];

        mixer->witnesses[order] = (hs_witness){slot, weights, slot->nudge, history != 0};
        trust += weights[0];
        sum += (int64_t)weights[1] * LOGIT_ONE * (history != 0) + (int64_t)weights[2] * slot->nudge;
    }
    sum += trust * opinion.logit;
    mixer->network_probability = hs_table_probability(table, opinion.logit);
    mixer->probability =
        hs_table_probability(table, hs_within((int32_t)(sum / HS_MIXER_ONE), HS_LOGIT_MAX));
    return mixer->probability;
}

static void move_weight(int32_t *weight, int32_t step)
{
    *weight = hs_within(*weight + step, WEIGHT_MAX);
}

static void learn_weights(hs_mixer *mixer, int32_t error)
{
    const int32_t trust_step = error * mixer->logit / WEIGHT_DIVISOR;
    const int32_t constant_step = error * LOGIT_ONE / WEIGHT_DIVISOR;

    move_weight(mixer->trust, trust_step);
    for (size_t order = 0; order < HS_ORDERS; order++) {
        const hs_witness witness = mixer->witnesses[order];

        move_weight(&witness.weights[0], trust_step);
        move_weight(&witness.weights[1], constant_step * witness.seen);
        move_weight(&witness.weights[2], error * witness.nudge / WEIGHT_DIVISOR);
    }
}

void hs_mixer_learn(hs_mixer *mixer, bool answer)
{
    const int32_t truth = answer ? HS_CERTAIN : 0;
    const int32_t error = truth - (int32_t)mixer->probability;
    const int32_t miss = truth - (int32_t)mixer->network_probability;

    learn_weights(mixer, error);
    for (size_t order = 0; order < HS_ORDERS; order++) {
        hs_slot *const slot = mixer->witnesses[order].slot;
        const uint32_t history = history_of(slot);
        const int32_t step = error / NUDGE_DIVISOR / ((int32_t)answers_in(slot) + 3);

        slot->nudge = (int16_t)hs_within(slot->nudge + step, NUDGE_MAX);
        slot->tag = (uint16_t)(slot->tag - history + mixer->next_history[answer][history]);
    }
    mixer->surprise += (miss / 256 * (miss / 256) - mixer->surprise) / SURPRISE_FADE;
}
