#include "note/writer.h"

#include "note/bare.h"
#include "note/compress.h"
#include "note/packed.h"
#include "note/repair_format.h"
#include "note/sealed.h"

typedef struct writer {
    const hs_note_plan *plan;
    const hs_source *message;
    hs_buffer block;      /* of the message; its first decides the kind */
    bool ended;           /* the message ends with this block */
    hs_buffer compressed; /* the body, if it is shorter so */
    uint8_t type;
    hs_buffer inner;
} writer;

static hstego_status read_first_block(writer *state, hs_error *error)
{
    hs_buffer *const block = &state->block;

    HS_TRY(hs_buffer_reserve(block, HS_TEXT_NEEDED, error));
    HS_TRY(hs_read_fully(state->message, block->bytes, HS_TEXT_NEEDED, &block->size, error));
    state->ended = block->size < HS_TEXT_NEEDED;
    state->type = HS_BODY_STORED;
    if (state->plan->compress && block->size <= HS_COMPRESS_MAX) {
        HS_TRY(hs_compress(block->bytes, block->size, &state->compressed, error));
        if (state->compressed.size < block->size)
            state->type = HS_BODY_COMPRESSED;
    }
    return HSTEGO_OK;
}

static hstego_status copy_body(writer *state, hs_sink out, hs_error *error)
{
    hs_buffer *const block = &state->block;

    if (state->type == HS_BODY_COMPRESSED)
        return hs_write(&out, state->compressed.bytes, state->compressed.size, error);
    for (;;) {
        HS_TRY(hs_write(&out, block->bytes, block->size, error));
        if (state->ended)
            return HSTEGO_OK;
        HS_TRY(hs_read(state->message, block->bytes, HS_TEXT_JUDGED, &block->size, error));
        state->ended = block->size == 0;
    }
}

static hstego_status add_to_packer(void *packer, const uint8_t *bytes, size_t size, hs_error *error)
{
    return hs_pack(packer, (hs_span){bytes, size}, error);
}

static hstego_status write_packed(writer *state, uint8_t type, hs_sink note, hs_error *error)
{
    hs_packer packer;

    HS_TRY(hs_pack_begin(&packer, type, note, error));
    HS_TRY(copy_body(state, (hs_sink){add_to_packer, &packer}, error));
    return hs_pack_end(&packer, error);
}

typedef struct sealing {
    hs_seal seal;
    uint64_t body_size;
    uint64_t room; /* for the whole note */
} sealing;

static hstego_status add_to_seal(void *context, const uint8_t *bytes, size_t size, hs_error *error)
{
    sealing *const state = context;

    /* Once it can't fit, only count on, so that the error can say what would. */
    state->body_size += size;
    if (hs_sealed_size(&state->seal, state->body_size) > state->room)
        return HSTEGO_OK;
    return hs_seal_add(&state->seal, (hs_span){bytes, size}, error);
}

static hstego_status seal_and_pad(writer *state, sealing *sealed, hs_filler *filler,
                                  hs_error *error)
{
    HS_TRY(copy_body(state, (hs_sink){add_to_seal, sealed}, error));

    uint64_t size = hs_sealed_size(&sealed->seal, sealed->body_size);
    HS_TRY(hs_pad(&state->plan->sizing, sealed->seal.cipher.head_size, &size, filler, error));
    return hs_seal_end(&sealed->seal, size, error);
}

static hstego_status write_sealed(writer *state, hs_sink note, hs_filler *filler, hs_error *error)
{
    const hs_note_plan *const plan = state->plan;
    const uint64_t bits = plan->sizing.towers * plan->sizing.disks;
    sealing sealed = {.room = bits != 0 ? bits / 8 : UINT64_MAX};

    hstego_status status = hs_seal_begin(&sealed.seal, plan->keys, state->type, note, error);
    if (status == HSTEGO_OK)
        status = seal_and_pad(state, &sealed, filler, error);
    hs_seal_free(&sealed.seal);
    return status;
}

static hstego_status write_inner(writer *state, hs_sink note, hs_filler *filler, hs_error *error)
{
    const hs_note_plan *const plan = state->plan;

    if (plan->keys->mode != HS_NO_KEY)
        return write_sealed(state, note, filler, error);
    if (plan->raw)
        return copy_body(state, note, error);
    if (state->type == HS_BODY_COMPRESSED)
        return write_packed(state, HS_MASKED_COMPRESSED, note, error);
    if (plan->sizing.parity == 0)
        return write_packed(state, HS_MASKED_STORED, note, error);
    /* Repair brings a check, and a mask that a second one would undo. */
    return hs_is_text(hs_buffer_span(&state->block))
               ? copy_body(state, note, error)
               : write_packed(state, HS_BODY_STORED, note, error);
}

static hstego_status add_to_inner(void *context, const uint8_t *bytes, size_t size, hs_error *error)
{
    hs_buffer *const inner = context;

    return size <= HS_INNER_MAX - inner->size ? hs_buffer_append(inner, bytes, size, error)
                                              : hs_refuse_long_inner(error);
}

static hstego_status write_repaired(writer *state, hs_sink note, hs_filler *filler, hs_error *error)
{
    const hs_sizing *const sizing = &state->plan->sizing;
    const bool sealed = state->plan->keys->mode != HS_NO_KEY;

    HS_TRY(write_inner(state, (hs_sink){add_to_inner, &state->inner}, filler, error));

    const hs_repair_shape shape = {sizing->parity, state->inner.size, .headerless = sealed};
    const size_t over = hs_repaired_size(shape) * 8 % sizing->disks;
    if (!sealed && over != 0)
        filler->bits = (unsigned)(sizing->disks - over);
    return hs_repaired_send(shape, state->inner.bytes, note, error);
}

hstego_status hs_note_write(const hs_note_plan *plan, const hs_source *message, hs_sink note,
                            hs_filler *filler, hs_error *error)
{
    writer state = {.plan = plan, .message = message};

    *filler = (hs_filler){0};
    hstego_status status = read_first_block(&state, error);
    if (status == HSTEGO_OK)
        status = plan->sizing.parity != 0 ? write_repaired(&state, note, filler, error)
                                          : write_inner(&state, note, filler, error);
    hs_buffer_free(&state.block);
    hs_buffer_free(&state.compressed);
    hs_buffer_free(&state.inner);
    return status;
}
