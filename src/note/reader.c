#include "note/reader.h"

#include "note/refusal.h"

static hstego_status salvage(hs_note_reader *reader, const hs_received *part, hs_error *error)
{
    const bool first = reader->state == HS_UNDECIDED;

    reader->state = HS_SALVAGING;
    HS_TRY((first ? hs_salvage_begin : hs_salvage_add)(&reader->salvage, part, error));
    return part->ended ? hs_refuse_salvaged(part, error) : HSTEGO_OK;
}

/* Goes on where the unpacker of a long note has stopped, with the bytes that it held back. */
static hstego_status salvage_rest(hs_note_reader *reader, const hs_received *part, hs_error *error)
{
    const hs_unpacker *const unpacker = &reader->unpacker;
    const hs_received held = {.bytes = unpacker->last, .bits = sizeof unpacker->last * 8};

    reader->salvage.masked = unpacker->type == HS_MASKED_STORED;
    reader->salvage.place = unpacker->place;
    HS_TRY(hs_salvage_add(&reader->salvage, &held, error));
    return salvage(reader, part, error);
}

static hstego_status end_if_last(hs_note_reader *reader, const hs_received *part, hs_error *error)
{
    if (!part->ended)
        return HSTEGO_OK;
    if (reader->state == HS_UNPACKING)
        return hs_unpack_end(&reader->unpacker, error);
    return hs_unseal_end(&reader->seal, error);
}

static hstego_status read_on(hs_note_reader *reader, const hs_received *part, hs_error *error)
{
    const hs_span bytes = hs_received_span(part);
    const bool uneven = reader->state == HS_UNSEALING ? part->short_last != 0 : part->bits % 8 != 0;

    if (reader->state == HS_DONE)
        return HSTEGO_OK;
    if (reader->state == HS_SALVAGING)
        return salvage(reader, part, error);
    if (part->lost != NULL || uneven) {
        if (reader->state == HS_COPYING && reader->partial)
            return salvage(reader, part, error);
        if (reader->body.type == HS_BODY_STORED && reader->state == HS_UNPACKING && reader->partial)
            return salvage_rest(reader, part, error);
        return hs_refuse_incomplete(part, error);
    }
    if (reader->state == HS_COPYING)
        return hs_write(&reader->message, bytes.bytes, bytes.size, error);
    HS_TRY(reader->state == HS_UNPACKING ? hs_unpack(&reader->unpacker, bytes, error)
                                         : hs_unseal(&reader->seal, bytes, error));
    return end_if_last(reader, part, error);
}

static hstego_status read_bare(hs_note_reader *reader, const hs_received *note, hs_error *error)
{
    reader->state = HS_COPYING;
    return read_on(reader, note, error);
}

static hstego_status begin_reading(hs_note_reader *reader, hs_error *error)
{
    const hs_note_info *const info = &reader->info;
    const hs_span bytes = hs_received_span(&info->inner);

    if (info->kind == HS_KIND_BARE)
        return read_bare(reader, &info->inner, error);
    reader->state = info->unlocked ? HS_UNSEALING : HS_UNPACKING;
    HS_TRY(info->unlocked
               ? hs_unseal_begin(&reader->seal, &info->cipher, bytes, &reader->body, error)
               : hs_unpack_begin(&reader->unpacker, bytes, &reader->body, error));
    return end_if_last(reader, &info->inner, error);
}

static bool is_readable(const hs_note_reader *reader)
{
    const hs_note_info *const info = &reader->info;
    const bool unsealed = info->kind == HS_KIND_BARE || info->kind == HS_KIND_PACKED;

    return info->unlocked || (unsealed && !reader->sealed_only && !hs_needs_key(info));
}

static bool is_salvageable(const hs_note_reader *reader)
{
    const hs_note_info *const info = &reader->info;

    return reader->partial && !info->mending.found && !info->mending.has_header &&
           !hs_packed_is_compressed(hs_received_span(&info->inner)) &&
           hs_is_partly_text(&info->inner);
}

static hstego_status decide(hs_note_reader *reader, const hs_received *note, hs_error *error)
{
    hs_note_info *const info = &reader->info;

    HS_TRY(hs_identify(note, reader->keys, reader->effort, info, error));
    if (!is_readable(reader) && is_salvageable(reader))
        return salvage(reader, note, error);
    if (hs_needs_key(info) && reader->request_key(reader->context))
        HS_TRY(hs_identify(note, reader->keys, reader->effort, info, error));
    if (!is_readable(reader))
        return hs_refuse_note(info, reader->keys, error);

    const hstego_status status = begin_reading(reader, error);
    if (info->mending.found)
        reader->state = HS_DONE;
    return status;
}

hstego_status hs_note_read(hs_note_reader *reader, const hs_received *part, hs_error *error)
{
    if (reader->state != HS_UNDECIDED)
        return read_on(reader, part, error);
    reader->body.message = reader->salvage.message = reader->message;
    return reader->raw ? read_bare(reader, part, error) : decide(reader, part, error);
}

void hs_note_reader_free(hs_note_reader *reader)
{
    hs_note_info_free(&reader->info);
    hs_body_free(&reader->body);
    hs_seal_free(&reader->seal);
}
