#include "note/packed.h"

#include <string.h>

#include "base/memory.h"

enum { HEAD_SIZE = 2 };
static const char label[] = "hstego v1 packed";

hstego_status hs_pack_begin(hs_packer *packer, uint8_t type, hs_sink note, hs_error *error)
{
    const uint8_t head[HEAD_SIZE] = {HS_PACKED_MARK, type};

    packer->note = note;
    hs_check_begin(&packer->check, label);
    return hs_pack(packer, (hs_span){head, sizeof head}, error);
}

hstego_status hs_pack(hs_packer *packer, hs_span body, hs_error *error)
{
    hs_check_add(&packer->check, body.bytes, body.size);
    return hs_write(&packer->note, body.bytes, body.size, error);
}

hstego_status hs_pack_end(hs_packer *packer, hs_error *error)
{
    uint8_t value[HS_CHECK_SIZE];

    hs_check_end(&packer->check, value);
    return hs_write(&packer->note, value, sizeof value, error);
}

bool hs_packed_begins(hs_span note)
{
    return note.size >= HEAD_SIZE && note.bytes[0] == HS_PACKED_MARK &&
           hs_body_type_is_known(note.bytes[1]);
}

static bool check_equals(hs_check *check, const uint8_t wanted[HS_CHECK_SIZE])
{
    uint8_t value[HS_CHECK_SIZE];

    hs_check_end(check, value);
    return memcmp(value, wanted, sizeof value) == 0;
}

bool hs_packed_holds(hs_span note)
{
    hs_check check = {{0}};

    if (note.size < HEAD_SIZE + HS_CHECK_SIZE || note.bytes[0] != HS_PACKED_MARK)
        return false;
    hs_check_begin(&check, label);
    hs_check_add(&check, note.bytes, note.size - HS_CHECK_SIZE);
    return check_equals(&check, note.bytes + note.size - HS_CHECK_SIZE);
}

hstego_status hs_unpack_begin(hs_unpacker *unpacker, hs_span start, hs_body_reader *body,
                              hs_error *error)
{
    const size_t used = HEAD_SIZE + HS_CHECK_SIZE;

    unpacker->body = body;
    unpacker->type = start.bytes[1];
    hs_check_begin(&unpacker->check, label);
    hs_check_add(&unpacker->check, start.bytes, HEAD_SIZE);
    memcpy(unpacker->last, start.bytes + HEAD_SIZE, HS_CHECK_SIZE);
    return hs_unpack(unpacker, (hs_span){start.bytes + used, start.size - used}, error);
}

static hstego_status release(hs_unpacker *unpacker, hs_span part, hs_error *error)
{
    hs_check_add(&unpacker->check, part.bytes, part.size);
    return hs_body_read(unpacker->body, unpacker->type, part, error);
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
    if (!check_equals(&unpacker->check, unpacker->last))
        return hs_fail(error, HSTEGO_DAMAGED,
                       "the note fails its check: a tower was changed, lost or added");
    return hs_body_end(unpacker->body, error);
}
