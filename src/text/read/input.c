#include "text/read/input.h"

/* Without its NULs, even UTF-16 that has no mark shows its towers. */
static void drop_nuls(hs_buffer *block)
{
    size_t kept = 0;

    if (memchr(block->bytes, 0, block->size) == NULL)
        return;
    for (size_t i = 0; i < block->size; i++) {
        block->bytes[kept] = block->bytes[i];
        kept += block->bytes[i] != 0;
    }
    block->size = kept;
}

static hstego_status read_into(hs_text_input *input, hs_buffer *buffer, size_t wanted,
                               hs_error *error)
{
    size_t size = 0;

    HS_TRY(hs_buffer_reserve(buffer, wanted, error));
    HS_TRY(hs_read_fully(input->source, buffer->bytes + buffer->size, wanted, &size, error));
    buffer->size += size;
    input->ended = size < wanted;
    return HSTEGO_OK;
}

/* Converts the waiting units as if they were a file. Half a pair waits for its other half. */
static hstego_status convert(hs_text_input *input, hs_error *error)
{
    hs_buffer *const wide = &input->wide;
    const size_t unit = input->encoding->unit;
    const uint8_t high_byte = wide->bytes[wide->size - (wide->bytes[0] == 0xFF ? 1 : unit)];
    const size_t held = !input->ended && (high_byte & 0xFC) == 0xD8 ? unit : 0;
    hs_buffer text = {0};

    hstego_status status = hs_text_of_file((hs_span){wide->bytes, wide->size - held},
                                           input->source->name, &text, error);
    if (status == HSTEGO_OK)
        status = hs_buffer_append(&input->block, text.bytes, text.size, error);
    hs_buffer_free(&text);
    memmove(wide->bytes + unit, wide->bytes + wide->size - held, held);
    wide->size = unit + held;
    return status;
}

static hstego_status end_block(hs_text_input *input, hs_error *error)
{
    hs_buffer *const block = &input->block;

    if (input->encoding != NULL)
        HS_TRY(convert(input, error));
    HS_TRY(hs_buffer_reserve(block, 1, error));
    drop_nuls(block);
    block->bytes[block->size] = '\0';
    input->next = (const char *)block->bytes;
    input->end = input->next + block->size;
    return HSTEGO_OK;
}

hstego_status hs_text_input_open(hs_text_input *input, const hs_source *source, hs_error *error)
{
    input->source = source;
    HS_TRY(read_into(input, &input->block, HS_LOOK_AHEAD, error));
    input->encoding = hs_wide_encoding(hs_buffer_span(&input->block));
    if (input->encoding != NULL) {
        input->wide = input->block;
        input->block = (hs_buffer){0};
    }
    return end_block(input, error);
}

hstego_status hs_text_input_need(hs_text_input *input, size_t size, hs_error *error)
{
    hs_buffer *const block = &input->block;

    while (hs_text_input_left(input) < size && !input->ended) {
        block->size = hs_text_input_left(input);
        memmove(block->bytes, input->next, block->size);
        HS_TRY(hs_buffer_reserve(block, size + HS_INPUT_BLOCK - block->size, error));
        HS_TRY(read_into(input, input->encoding != NULL ? &input->wide : block, HS_INPUT_BLOCK,
                         error));
        HS_TRY(end_block(input, error));
    }
    return HSTEGO_OK;
}

hs_span hs_text_input_last_line(const hs_text_input *input)
{
    const uint8_t *const bytes = input->block.bytes;
    const size_t end = (size_t)((const uint8_t *)input->next - bytes);

    for (size_t size = 1; size < end && bytes[end - 1] == '\n'; size++)
        if (bytes[end - size - 1] == '\n')
            return (hs_span){bytes + end - size, size};
    return (hs_span){bytes, 0};
}

void hs_text_input_close(hs_text_input *input)
{
    hs_buffer_free(&input->block);
    hs_buffer_free(&input->wide);
}
