#include "note/compress.h"

#include "base/memory.h"
#include "note/model/model.h"
#include "note/model/range.h"
#include "note/model/text1.h"

static hs_text_model *new_model(void)
{
    hs_text_model *const model = hs_alloc(1, sizeof *model);

    if (model != NULL)
        hs_model_start(model, hs_text1);
    return model;
}

static void free_model(hs_text_model *model)
{
    hs_free_secret(model, hs_model_used(model));
}

static hstego_status encode_character(hs_text_model *model, hs_range_encoder *encoder,
                                      const uint8_t *text, size_t size)
{
    bool answer = false;

    do {
        answer = hs_spelling_ask(&model->spelling, &model->table, text, size);
        HS_TRY(hs_range_encode(encoder, hs_model_predict(model), answer));
    } while (!hs_model_learn(model, answer));
    return HSTEGO_OK;
}

static hstego_status encode(hs_text_model *model, hs_range_encoder *encoder, const uint8_t *message,
                            size_t size, hs_buffer *body)
{
    for (size_t at = 0; at < size; at += model->spelling.size) {
        hs_range_encode_more(encoder, hs_model_begin_character(model));
        HS_TRY(encode_character(model, encoder, message + at, size - at));
    }
    return hs_range_encode_end(encoder, hs_model_begin_character(model), body);
}

hstego_status hs_compress(const uint8_t *message, size_t size, hs_buffer *body, hs_error *error)
{
    hs_range_encoder encoder;

    if (size > HS_COMPRESS_MAX)
        return hs_fail(error, HSTEGO_LIMIT, "a message of over 65,535 bytes can't be compressed");
    hs_text_model *const model = new_model();
    if (model == NULL)
        return hs_fail_memory(error);

    hstego_status status = hs_range_encoder_start(&encoder, error);
    if (status == HSTEGO_OK)
        status = encode(model, &encoder, message, size, body);
    hs_range_encoder_free(&encoder);
    free_model(model);
    return status;
}

static hstego_status decode(hs_text_model *model, hs_range_decoder *decoder, hs_buffer *message,
                            hs_error *error)
{
    const hs_spelling *const spelling = &model->spelling;
    const size_t start = message->size;

    while (!hs_range_decode_end(decoder, hs_model_begin_character(model))) {
        bool complete = false;

        while (!complete)
            complete = hs_model_learn(model, hs_range_decode(decoder, hs_model_predict(model)));
        if (message->size - start + spelling->size > HS_COMPRESS_MAX)
            return hs_fail(error, HSTEGO_DAMAGED,
                           "the compressed message is damaged: it runs past 65,535 bytes");
        HS_TRY(hs_buffer_reserve(message, spelling->size, error));
        for (uint32_t left = spelling->size; left > 0; left--)
            message->bytes[message->size++] = (uint8_t)(spelling->character >> 8 * (left - 1));
    }
    return HSTEGO_OK;
}

hstego_status hs_expand(const uint8_t *body, size_t size, hs_buffer *message, hs_error *error)
{
    const size_t start = message->size;
    hs_range_decoder decoder;

    if (size == 0)
        return hs_fail(error, HSTEGO_DAMAGED, "the compressed message is damaged: it is empty");
    hs_text_model *const model = new_model();
    if (model == NULL)
        return hs_fail_memory(error);

    hs_range_decoder_start(&decoder, body, size);
    const hstego_status status = decode(model, &decoder, message, error);
    if (status != HSTEGO_OK && message->size > start) {
        hs_wipe(message->bytes + start, message->size - start);
        message->size = start;
    }
    hs_wipe(&decoder, sizeof decoder);
    free_model(model);
    return status;
}
