#include "note/packed.h"

#include <string.h>

#include "base/memory.h"
#include "note/mask.h"

enum { BLOCK_SIZE = 4096 };
static const char label[] = "hstego v1 packed";

static bool is_masked(uint8_t type)
{
    return type == HS_MASKED_STORED || type == HS_MASKED_COMPRESSED;
}

static uint8_t body_type(uint8_t type)
{
    return is_masked(type) ? (uint8_t)(type - HS_MASKED_STORED + HS_BODY_STORED) : type;
}

/* Puts the mask on or takes it off, as `type` says, and writes the result. */
static hstego_status write_through_mask(hs_span body, uint8_t type, uint64_t *place, hs_sink out,
                                        hs_error *error)
{
    uint8_t block[BLOCK_SIZE];
    hstego_status status = HSTEGO_OK;

    if (!is_masked(type))
        return hs_write(&out, body.bytes, body.size, error);
    for (size_t at = 0, size = 0; at < body.size && status == HSTEGO_OK; at += size) {
        size = hs_min(body.size - at, sizeof block);
        hs_mask(memcpy(block, body.bytes + at, size), size, *place);
        *place += size;
        status = hs_write(&out, block, size, error);
    }
    hs_wipe(block, hs_min(body.size, sizeof block));
    return status;
}

static void end_check(hs_check *check, uint8_t type, uint8_t value[HS_CHECK_SIZE])
{
    hs_check_end(check, value);
    if (is_masked(type))
        value[HS_CHECK_SIZE - 1] |= HS_CHECK_END_BITS;
}

static hstego_status store(void *context, const uint8_t *bytes, size_t size, hs_error *error)
{
    hs_packer *const packer = context;

    hs_check_add(&packer->check, bytes, size);
    return hs_write(&packer->note, bytes, size, error);
}

hstego_status hs_pack_begin(hs_packer *packer, uint8_t type, hs_sink note, hs_error *error)
{
    const uint8_t head[HS_PACKED_HEAD_SIZE] = {HS_PACKED_MARK, type};

    *packer = (hs_packer){.note = note, .type = type};
    hs_check_begin(&packer->check, label);
    return store(packer, head, sizeof head, error);
}

hstego_status hs_pack(hs_packer *packer, hs_span body, hs_error *error)
{
    return write_through_mask(body, packer->type, &packer->place, (hs_sink){store, packer}, error);
}

hstego_status hs_pack_end(hs_packer *packer, hs_error *error)
{
    uint8_t value[HS_CHECK_SIZE];

    end_check(&packer->check, packer->type, value);
    return hs_write(&packer->note, value, sizeof value, error);
}

bool hs_packed_begins(hs_span note)
{
    return note.size >= HS_PACKED_HEAD_SIZE && note.bytes[0] == HS_PACKED_MARK &&
           hs_body_type_is_known(body_type(note.bytes[1]));
}

bool hs_packed_is_compressed(hs_span note)
{
    return hs_packed_begins(note) && body_type(note.bytes[1]) == HS_BODY_COMPRESSED;
}

static bool check_equals(hs_check *check, uint8_t type, const uint8_t wanted[HS_CHECK_SIZE])
{
    uint8_t value[HS_CHECK_SIZE];

    end_check(check, type, value);
    return memcmp(value, wanted, sizeof value) == 0;
}

bool hs_packed_holds(hs_span note)
{
    hs_check check = {{0}};

    if (note.size < HS_PACKED_HEAD_SIZE + HS_CHECK_SIZE || note.bytes[0] != HS_PACKED_MARK)
        return false;
    hs_check_begin(&check, label);
    hs_check_add(&check, note.bytes, note.size - HS_CHECK_SIZE);
    return check_equals(&check, note.bytes[1], note.bytes + note.size - HS_CHECK_SIZE);
}

hstego_status hs_unpack_begin(hs_unpacker *unpacker, hs_span start, hs_body_reader *body,
                              hs_error *error)
{
    const size_t used = HS_PACKED_HEAD_SIZE + HS_CHECK_SIZE;

    *unpacker = (hs_unpacker){.body = body, .type = start.bytes[1]};
    /* An empty body has a type too. */
    HS_TRY(hs_body_read(body, body_type(unpacker->type), (hs_span){start.bytes, 0}, error));
    hs_check_begin(&unpacker->check, label);
    hs_check_add(&unpacker->check, start.bytes, HS_PACKED_HEAD_SIZE);
    memcpy(unpacker->last, start.bytes + HS_PACKED_HEAD_SIZE, HS_CHECK_SIZE);
    return hs_unpack(unpacker, hs_span_after(start, used), error);
}

static hstego_status read_body(void *context, const uint8_t *bytes, size_t size, hs_error *error)
{
    const hs_unpacker *const unpacker = context;

    return hs_body_read(unpacker->body, body_type(unpacker->type), (hs_span){bytes, size}, error);
}

static hstego_status release(hs_unpacker *unpacker, hs_span part, hs_error *error)
{
    hs_check_add(&unpacker->check, part.bytes, part.size);
    return write_through_mask(part, unpacker->type, &unpacker->place,
                              (hs_sink){read_body, unpacker}, error);
}

hstego_status hs_unpack(hs_unpacker *unpacker, hs_span more, hs_error *error)
{
    const size_t moved = hs_min(more.size, HS_CHECK_SIZE);
    uint8_t *const last = unpacker->last;

    HS_TRY(release(unpacker, (hs_span){last, moved}, error));
    HS_TRY(release(unpacker, (hs_span){more.bytes, more.size - moved}, error));
    memmove(last, last + moved, HS_CHECK_SIZE - moved);
    memcpy(last + HS_CHECK_SIZE - moved, more.bytes + more.size - moved, moved);
    return HSTEGO_OK;
}

hstego_status hs_unpack_end(hs_unpacker *unpacker, hs_error *error)
{
    if (!check_equals(&unpacker->check, unpacker->type, unpacker->last))
        return hs_fail(error, HSTEGO_DAMAGED,
                       "the note fails its check: a tower was changed, lost or added");
    return hs_body_end(unpacker->body, error);
}
