/* The whole model, as the encoder and the decoder both drive it. */
#ifndef HS_NOTE_MODEL_MODEL_H
#define HS_NOTE_MODEL_MODEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "note/model/context.h"
#include "note/model/mixer.h"
#include "note/model/network.h"
#include "note/model/spelling.h"
#include "note/model/table.h"

/* About 2 MiB, so never on the stack. */
typedef struct {
    hs_model_table table;
    hs_context context;
    hs_spelling spelling;
    hs_network network;
    hs_mixer mixer; /* last, because only the start of its slots may be in use */
} hs_text_model;

/* Readies the model for a message, with a trained table that must outlive it. */
void hs_model_start(hs_text_model *model, const uint8_t *table);

/* Returns how many bytes at the start of the model hold traces of the message. */
size_t hs_model_used(const hs_text_model *model);

/* Starts on a character. Returns the probability that the message ends here instead. */
uint32_t hs_model_begin_character(hs_text_model *model);

/* Returns the probability of a yes to the next question, from 1 to HS_CERTAIN - 1. */
uint32_t hs_model_predict(hs_text_model *model);

/* Takes the answer. Returns whether model->spelling now holds a whole character. */
bool hs_model_learn(hs_text_model *model, bool answer);

#endif
