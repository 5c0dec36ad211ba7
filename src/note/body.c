#include "note/body.h"

#include "note/compress.h"

hstego_status hs_body_read(hs_body_reader *body, uint8_t type, hs_span part, hs_error *error)
{
    if (body->type != 0 && type != body->type)
        return hs_fail(error, HSTEGO_DAMAGED, "the note changes its type half way");
    if (!hs_body_type_is_known(type))
        return hs_fail(error, HSTEGO_UNSUPPORTED,
                       "the note is of type %02X, which needs a newer hstego", type);
    body->type = type;
    if (type == HS_BODY_STORED)
        return hs_write(&body->message, part.bytes, part.size, error);
    if (part.size > HS_COMPRESS_MAX - body->compressed.size)
        return hs_fail(error, HSTEGO_DAMAGED, "the note is too long to be a compressed one");
    return hs_buffer_append(&body->compressed, part.bytes, part.size, error);
}

hstego_status hs_body_end(hs_body_reader *body, hs_error *error)
{
    if (body->type != HS_BODY_COMPRESSED)
        return HSTEGO_OK;

    hs_buffer message = {0};
    hstego_status status =
        hs_expand(body->compressed.bytes, body->compressed.size, &message, error);
    if (status == HSTEGO_OK)
        status = hs_write(&body->message, message.bytes, message.size, error);
    hs_buffer_free(&message);
    return status;
}

void hs_body_free(hs_body_reader *body)
{
    hs_buffer_free(&body->compressed);
}
