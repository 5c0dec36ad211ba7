#include "note/model/model.h"

void hs_model_start(hs_text_model *model, const uint8_t *table)
{
    hs_table_open(&model->table, table);
    hs_context_start(&model->context);
    hs_network_start(&model->network, &model->table);
    hs_mixer_start(&model->mixer, &model->table);
}

size_t hs_model_used(const hs_text_model *model)
{
    return offsetof(hs_text_model, mixer) + offsetof(hs_mixer, slots) +
           model->mixer.slots_used * sizeof(hs_slot);
}

uint32_t hs_model_begin_character(hs_text_model *model)
{
    const hs_model_table *table = &model->table;

    hs_spelling_start(&model->spelling);
    hs_mixer_begin_character(&model->mixer, &model->context);
    hs_network_run(&model->network, table, &model->context);
    return hs_table_probability(table, hs_network_ask(&model->network, table, HS_NODE_END).logit);
}

uint32_t hs_model_predict(hs_text_model *model)
{
    const uint32_t node = model->spelling.node;

    return hs_mixer_predict(&model->mixer, &model->table, node,
                            hs_network_ask(&model->network, &model->table, node));
}

bool hs_model_learn(hs_text_model *model, bool answer)
{
    hs_mixer_learn(&model->mixer, answer);
    if (!hs_spelling_answer(&model->spelling, &model->table, answer))
        return false;
    hs_context_push(&model->context, model->spelling.character);
    return true;
}
