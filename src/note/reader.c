#include "note/reader.h"

#include "note/refusal.h"

static bool has_key(const hs_note_reader *reader)
{
    return reader->key->mode != HS_NO_KEY;
}

/* Asks only where the note looks like nothing but a sealed one. */
static bool obtains_key(hs_note_reader *reader, const hs_received *note)
{
    if (hs_may_be_sealed(note) && !hs_packed_begins(hs_received_span(note)))
        reader->ask_for_key(reader->context);
    return has_key(reader);
}

static hstego_status salvage(hs_note_reader *reader, const hs_received *part, hs_error *error)
{
    reader->course = HS_SALVAGING;
    HS_TRY(hs_salvage_add(&reader->salvage, part, error));
    return part->ended ? hs_refuse_salvaged(part, error) : HSTEGO_OK;
}

static hstego_status end_if_last(hs_note_reader *reader, const hs_received *part, hs_error *error)
{
    if (!part->ended)
        return HSTEGO_OK;
    if (reader->course == HS_UNPACKING)
        return hs_unpack_end(&reader->unpacker, error);
    return hs_unseal_end(&reader->seal, error);
}

static hstego_status read_on(hs_note_reader *reader, const hs_received *part, hs_error *error)
{
    const hs_span bytes = hs_received_span(part);
    const bool uneven =
        reader->course == HS_UNSEALING ? part->short_last != 0 : part->bits % 8 != 0;

    if (reader->course == HS_DONE)
        return HSTEGO_OK;
    if (reader->course == HS_SALVAGING)
        return salvage(reader, part, error);
    if (part->lost != NULL || uneven) {
        if (reader->course == HS_COPYING && reader->partial)
            return salvage(reader, part, error);
        return hs_refuse_incomplete(part, error);
    }
    if (reader->course == HS_COPYING)
        return hs_write(&reader->message, bytes.bytes, bytes.size, error);
    HS_TRY(reader->course == HS_UNPACKING ? hs_unpack(&reader->unpacker, bytes, error)
                                          : hs_unseal(&reader->seal, bytes, error));
    return end_if_last(reader, part, error);
}

static hstego_status read_bare(hs_note_reader *reader, const hs_received *note, hs_error *error)
{
    reader->course = HS_COPYING;
    return read_on(reader, note, error);
}

static hstego_status read_packed(hs_note_reader *reader, const hs_received *note, hs_error *error)
{
    reader->course = HS_UNPACKING;
    HS_TRY(hs_unpack_begin(&reader->unpacker, hs_received_span(note), &reader->body, error));
    return end_if_last(reader, note, error);
}

/* With HSTEGO_WRONG_KEY nothing has been written, and another reading may be tried. */
static hstego_status read_sealed(hs_note_reader *reader, const hs_received *note, hs_error *error)
{
    hstego_status status = HSTEGO_WRONG_KEY;

    if (hs_may_be_sealed(note)) {
        hs_seal_free(&reader->seal);
        reader->course = HS_UNSEALING;
        status = hs_unseal_begin(&reader->seal, reader->key, hs_received_span(note), &reader->body,
                                 error);
    }
    if (status == HSTEGO_OK)
        status = end_if_last(reader, note, error);
    return status;
}

/* Reads a note that is not, or no longer, inside a repaired one. */
static hstego_status read_inner(hs_note_reader *reader, hs_error *error)
{
    const hs_span bytes = {reader->mending.inner.bytes, reader->mending.inner.size};
    const hs_received note = hs_received_bytes(bytes);
    hstego_status status = HSTEGO_OK;

    if (!has_key(reader) && hs_packed_holds(bytes))
        status = read_packed(reader, &note, error);
    else if (!has_key(reader) && hs_is_text(bytes))
        status = read_bare(reader, &note, error);
    else if (has_key(reader) || obtains_key(reader, &note))
        status = read_sealed(reader, &note, error);
    else
        return hs_refuse_unknown(&note, error);
    reader->course = HS_DONE;
    return status == HSTEGO_WRONG_KEY ? hs_refuse_key(&note, reader->key, true, error) : status;
}

/* What is left when no kind fits as it stands. */
static hstego_status read_unclear(hs_note_reader *reader, const hs_received *note, hs_error *error)
{
    if (!reader->mending.found)
        HS_TRY(hs_mend_by_search(note, &reader->mending, error));
    if (reader->mending.found)
        return read_inner(reader, error);
    if (reader->mending.has_header)
        return hs_refuse_unmendable(error);
    if (!has_key(reader)) {
        if (reader->partial && hs_is_partly_text(note))
            return salvage(reader, note, error);
        if (!obtains_key(reader, note))
            return hs_refuse_unknown(note, error);
        const hstego_status status = read_sealed(reader, note, error);
        if (status != HSTEGO_WRONG_KEY)
            return status;
    }
    return hs_refuse_key(note, reader->key, false, error);
}

static hstego_status decide(hs_note_reader *reader, const hs_received *note, hs_error *error)
{
    const hs_kind kind = hs_kind_of(note);
    const hs_mending *const mending = &reader->mending;

    /* One long sealed note in 256 begins like a packed one of an unknown type. */
    if (kind == HS_KIND_PACKED && note->bits / 8 > HS_REPAIRED_MAX && !has_key(reader) &&
        !hs_packed_begins(hs_received_span(note)) && !obtains_key(reader, note))
        return hs_refuse_unknown(note, error);
    if (kind == HS_KIND_PACKED && !has_key(reader))
        return read_packed(reader, note, error);
    if (kind == HS_KIND_BARE && !has_key(reader))
        return read_bare(reader, note, error);

    HS_TRY(hs_mend(note, &reader->mending, error));
    /* A salt can look like a very short repaired note, but never like one with a seal inside. */
    if (mending->found && (!has_key(reader) || mending->inner.size >= HS_SEALED_MIN))
        return read_inner(reader, error);
    if (has_key(reader)) {
        const hstego_status status = read_sealed(reader, note, error);
        if (status != HSTEGO_WRONG_KEY)
            return status;
    }
    return read_unclear(reader, note, error);
}

hstego_status hs_note_read(hs_note_reader *reader, const hs_received *part, hs_error *error)
{
    if (reader->course != HS_UNDECIDED)
        return read_on(reader, part, error);
    reader->body.message = reader->salvage.message = reader->message;
    return reader->raw ? read_bare(reader, part, error) : decide(reader, part, error);
}

void hs_note_reader_free(hs_note_reader *reader)
{
    hs_buffer_free(&reader->mending.inner);
    hs_body_free(&reader->body);
    hs_seal_free(&reader->seal);
}
