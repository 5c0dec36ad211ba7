#include "note/kind.h"

#include "note/bare.h"
#include "note/packed.h"
#include "note/repair_format.h"
#include "note/sealed.h"

static bool has_header(const hs_received *note)
{
    hs_repair_shape shape;
    hs_field field;

    hs_field_init(&field);
    return hs_repaired_header(&field, note, &shape);
}

hs_kind hs_kind_of(const hs_received *note)
{
    const hs_span bytes = hs_received_span(note);
    const bool whole = note->lost == NULL && (!note->ended || note->bits % 8 == 0);

    if (whole &&
        (bytes.size > HS_REPAIRED_MAX ? bytes.bytes[0] == HS_PACKED_MARK : hs_packed_holds(bytes)))
        return HS_KIND_PACKED;
    if (has_header(note))
        return HS_KIND_REPAIRED;
    if (whole && hs_is_text(bytes))
        return HS_KIND_BARE;
    return hs_may_be_sealed(note) ? HS_KIND_SEALED : HS_KIND_UNKNOWN;
}

bool hs_begins_like_note(hs_span start)
{
    const hs_span characters = {start.bytes, hs_utf8_whole_size(start.bytes, start.size)};
    const hs_received note = hs_received_bytes(start);

    return hs_packed_begins(start) || has_header(&note) ||
           (characters.size > 0 && hs_is_text(characters));
}
