#include "trainer/calibrate.h"

#include <stdlib.h>
#include <string.h>

#include "note/model/model.h"

enum { ROUNDS = 6 };

static void read_sample(hs_text_model *model, const hs_bytes *text)
{
    for (size_t at = 0; at < text->size; at += model->spelling.size) {
        bool answer = false;

        (void)hs_model_begin_character(model);
        do {
            (void)hs_model_predict(model);
            answer =
                hs_spelling_ask(&model->spelling, &model->table, text->bytes + at, text->size - at);
        } while (!hs_model_learn(model, answer));
    }
}

/* The real mixer reads the samples, keeping its weights; the last round's mean is stored. */
void hs_calibrate(hs_table_writer *writer, hs_dataset *dataset)
{
    hs_text_model *model = hs_must_allocate(1, sizeof *model);
    int32_t *weights = hs_must_allocate(HS_MIXER_WEIGHTS, sizeof *weights);
    int64_t *totals = hs_must_allocate(HS_MIXER_WEIGHTS, sizeof *totals);
    int64_t samples = 0;

    for (size_t i = 0; i < (size_t)HS_NODE_KINDS * HS_MOODS; i++)
        weights[i] = HS_MIXER_ONE;
    for (int round = 1; round <= ROUNDS; round++) {
        hs_sample_set set = hs_dataset_samples(dataset, HS_FOR_CALIBRATION);

        for (size_t i = 0; i < set.count; i++) {
            hs_model_start(model, writer->bytes);
            memcpy(model->mixer.weights, weights, sizeof model->mixer.weights);
            read_sample(model, &set.samples[i].text);
            memcpy(weights, model->mixer.weights, sizeof model->mixer.weights);
            for (size_t k = 0; round == ROUNDS && k < HS_MIXER_WEIGHTS; k++)
                totals[k] += weights[k];
        }
        samples = (int64_t)set.count;
        hs_sample_set_free(&set);
    }
    for (size_t i = 0; samples > 0 && i < HS_MIXER_WEIGHTS; i++)
        hs_table_writer_set_field(
            writer, HS_AT_MIXER + 2 * i,
            (uint32_t)(totals[i] / samples / HS_MIXER_STORED_STEP + HS_MIXER_STORED_ZERO));
    free(totals);
    free(weights);
    free(model);
}
