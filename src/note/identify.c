#include "note/identify.h"

#include "base/memory.h"
#include "note/bare.h"
#include "note/packed.h"
#include "note/salvage.h"
#include "note/sealed.h"

typedef struct inquiry {
    hs_keyring *keys;
    hs_note_info *info;
} inquiry;

static hstego_status unlock(const inquiry *state, const hs_received *note, hs_error *error)
{
    hs_note_info *const info = state->info;

    if (state->keys == NULL || info->unlocked)
        return HSTEGO_OK;
    HS_TRY(hs_unlock(state->keys, note, &info->cipher, &info->unlocked, error));
    if (info->unlocked)
        info->kind = HS_KIND_SEALED;
    return HSTEGO_OK;
}

static hstego_status opens(void *context, hs_span sealed, bool *unlocked, hs_error *error)
{
    const inquiry *const state = context;
    const hs_received note = hs_received_bytes(sealed);

    HS_TRY(unlock(state, &note, error));
    *unlocked = state->info->unlocked;
    return HSTEGO_OK;
}

/* No repaired note lies inside another, so a header means nothing here. */
static hstego_status look_inside(const inquiry *state, hs_error *error)
{
    hs_note_info *const info = state->info;
    const hs_span bytes = hs_buffer_span(&info->mending.inner);

    info->inner = hs_received_bytes(bytes);
    info->kind = hs_may_be_sealed(&info->inner) ? HS_KIND_SEALED : HS_KIND_UNKNOWN;
    if (info->mending.shape.headerless)
        return HSTEGO_OK;
    if (hs_packed_holds(bytes))
        info->kind = HS_KIND_PACKED;
    else if (hs_is_text(bytes))
        info->kind = HS_KIND_BARE;
    else
        return unlock(state, &info->inner, error);
    return HSTEGO_OK;
}

/* The check of a long packed note comes only at its end, and a salt can begin as it does. */
static bool is_unchecked_packed(const hs_note_info *info)
{
    return info->kind == HS_KIND_PACKED && info->inner.bits / 8 > HS_REPAIRED_MAX;
}

hstego_status hs_identify(const hs_received *note, hs_keyring *keys, hs_effort effort,
                          hs_note_info *info, hs_error *error)
{
    inquiry state = {keys, info};
    hs_mending *const mending = &info->mending;

    hs_note_info_free(info);
    info->inner = *note;
    info->kind = hs_kind_of(note);
    /* One sealed note in 10^13 happens to be text, which is not worth a quick look. */
    if (is_unchecked_packed(info) || (effort == HS_THOROUGH && keys != NULL &&
                                      keys->mode != HS_NO_KEY && info->kind == HS_KIND_BARE))
        return unlock(&state, note, error);
    if (info->kind == HS_KIND_BARE || info->kind == HS_KIND_PACKED)
        return HSTEGO_OK;

    HS_TRY(hs_mend_by_header(note, mending, error));
    /* A salt can look like a very short repaired note, but never like one with a seal inside. */
    if (!mending->found || mending->inner.size < HS_SEALED_MIN)
        HS_TRY(unlock(&state, note, error));
    if (info->unlocked) {
        mending->found = false;
        return HSTEGO_OK;
    }
    if (!mending->found)
        HS_TRY(hs_mend_by_search(note, effort, opens, &state, mending, error));
    return mending->found ? look_inside(&state, error) : HSTEGO_OK;
}

void hs_note_info_free(hs_note_info *info)
{
    hs_buffer_free(&info->mending.inner);
    hs_wipe(info, sizeof *info);
}

bool hs_needs_key(const hs_note_info *info)
{
    if (info->unlocked || hs_packed_begins(hs_received_span(&info->inner)))
        return false;
    const bool looks_sealed = info->kind == HS_KIND_SEALED ||
                              (info->kind == HS_KIND_UNKNOWN && info->mending.may_have_parity);
    return is_unchecked_packed(info) || (looks_sealed && !hs_is_masked_text(&info->inner));
}

hstego_origin hs_origin_of(const hs_note_info *info)
{
    if (info->unlocked)
        return info->cipher.origin;
    return info->kind == HS_KIND_PACKED || info->mending.found ? HSTEGO_CHECKED : HSTEGO_UNCHECKED;
}

bool hs_shows_message(const hs_note_info *info)
{
    const hs_span bytes = hs_received_span(&info->inner);

    if (info->mending.found)
        return false;
    if (hs_packed_begins(bytes))
        return !hs_packed_is_compressed(bytes);
    return info->kind == HS_KIND_BARE || hs_is_partly_text(&info->inner);
}

const char *hs_describe_note(const hs_note_info *info)
{
    const hs_received *const note = &info->inner;
    const hs_span bytes = hs_received_span(note);

    if (info->kind == HS_KIND_BARE)
        return "a bare note, whose bytes are the message";
    if (info->kind == HS_KIND_REPAIRED)
        return "a repaired note that is damaged past mending";
    if (info->kind == HS_KIND_PACKED && !hs_packed_begins(bytes))
        return "a packed note that needs a newer hstego";
    if (info->kind == HS_KIND_PACKED)
        return hs_packed_is_compressed(bytes)
                   ? "a packed note: two bytes of heading, the message compressed, and a check"
                   : "a packed note: two bytes of heading, the message, and a check";
    if (hs_packed_begins(bytes))
        return "a packed note that fails its check";
    if (hs_is_masked_text(note))
        return "a note that has lost its start";
    if (hs_is_partly_text(note) && note->lost != NULL)
        return "a damaged note, probably not sealed";
    if (info->kind == HS_KIND_SEALED)
        return "a sealed note or random positions, which look the same without the key";
    return note->lost != NULL ? "a damaged note" : "no note";
}
