#include "note/bare.h"

#include "base/memory.h"
#include "note/repaired.h"

static bool is_allowed(uint32_t character)
{
    return character < 0x20 ? character == '\t' || character == '\n' || character == '\r'
                            : character != 0x7F;
}

/* The size of the character of text that `bytes` begin with, or 0. */
static size_t text_size(const uint8_t *bytes, size_t size)
{
    uint32_t character = 0;
    const size_t length = hs_utf8_decode(bytes, size, &character);

    return length > 0 && is_allowed(character) ? length : 0;
}

bool hs_is_text(hs_span start)
{
    for (size_t at = 0, length = 0; at < hs_min(start.size, HS_TEXT_JUDGED); at += length) {
        length = text_size(start.bytes + at, start.size - at);
        if (length == 0)
            return false;
    }
    return true;
}

bool hs_has_header(hs_span start)
{
    const hs_received note = hs_received_bytes(start);
    hs_repair_shape shape;
    hs_field field;

    hs_field_init(&field);
    return hs_repaired_header(&field, &note, &shape);
}

static bool is_lost(const hs_received *note, size_t at)
{
    return note->lost != NULL && note->lost[at] != 0;
}

bool hs_is_partly_text(const hs_received *note)
{
    const size_t size = hs_min(note->bits / 8, HS_TEXT_JUDGED);
    size_t text = 0;
    size_t other = 0;
    size_t excused = 0;

    for (size_t at = 0, length = 0; at < size; at += hs_max(length, 1)) {
        length = is_lost(note, at) ? 0 : text_size(note->bytes + at, size - at);
        text += length;
        if (is_lost(note, at))
            excused += HS_UTF8_MAX;
        other += length == 0;
    }
    /* Random bytes are text less than half of the time. */
    return text > 0 && (other <= excused || other - excused <= text / 2);
}

static hstego_status replace(hs_salvage *salvage, hs_error *error)
{
    salvage->size = 0;
    salvage->broken = true;
    return hs_write_string(&salvage->message, HS_UTF8_REPLACEMENT, error);
}

static hstego_status salvage_byte(hs_salvage *salvage, uint8_t byte, bool lost, hs_error *error)
{
    if (lost)
        return replace(salvage, error);
    if (!hs_utf8_continues(byte)) {
        if (salvage->size > 0)
            HS_TRY(replace(salvage, error));
        salvage->wanted = hs_max(hs_utf8_size(byte), 1);
    } else if (salvage->size == 0) {
        return salvage->broken ? HSTEGO_OK : replace(salvage, error);
    }
    salvage->character[salvage->size++] = byte;
    if (salvage->size < salvage->wanted)
        return HSTEGO_OK;
    if (text_size(salvage->character, salvage->size) == 0)
        return replace(salvage, error);
    salvage->size = 0;
    salvage->broken = false;
    return hs_write(&salvage->message, salvage->character, salvage->wanted, error);
}

hstego_status hs_salvage_add(hs_salvage *salvage, const hs_received *part, hs_error *error)
{
    for (size_t at = 0; at < part->bits / 8; at++)
        HS_TRY(salvage_byte(salvage, part->bytes[at], is_lost(part, at), error));
    if (part->ended && (salvage->size > 0 || part->bits % 8 != 0))
        return replace(salvage, error);
    return HSTEGO_OK;
}
