#include "note/refusal.h"

#include <inttypes.h>

#include "note/packed.h"
#include "note/salvage.h"
#include "note/sealed.h"

static const char compare_advice[] = "compare the towers with the original, or ask for it again";

hstego_status hs_refuse_incomplete(const hs_received *note, hs_error *error)
{
    if (note->lost != NULL) {
        hs_error_clear(error);
        return error->status = HSTEGO_DAMAGED;
    }
    if (note->short_last != 0)
        hs_fail(error, HSTEGO_DAMAGED,
                "the last tower has %" PRIu32 " disk%s and the others %" PRIu32
                ", which does not make a whole note",
                note->short_last, hs_plural(note->short_last), note->disks);
    else
        hs_fail(error, HSTEGO_DAMAGED,
                "these towers of %" PRIu32 " disk%s don't make whole bytes, so some may be lost",
                note->disks, hs_plural(note->disks));
    return hs_advise(error, compare_advice);
}

hstego_status hs_refuse_salvaged(const hs_received *part, hs_error *error)
{
    if (part->lost != NULL || part->bits % 8 != 0)
        return hs_refuse_incomplete(part, error);
    return hs_fail(error, HSTEGO_DAMAGED,
                   "the note is damaged, and this is only what is left of it");
}

static hstego_status refuse_unmendable(hs_error *error)
{
    hs_fail(error, HSTEGO_DAMAGED, "the note has repair data, but too much is wrong or missing");
    return hs_advise(error, compare_advice);
}

static hstego_status refuse_changed_packed(hs_error *error)
{
    hs_fail(error, HSTEGO_DAMAGED, "the note fails its check: a tower was changed, lost or added");
    return hs_advise(error, compare_advice);
}

/* A long piece that lacks the end too stays "sealed or changed", as the vectors have it. */
static bool has_lost_its_start(const hs_received *note)
{
    const hs_span bytes = hs_received_span(note);

    if (note->lost != NULL || hs_packed_begins(bytes) || !hs_is_masked_text(note))
        return false;
    return !hs_may_be_sealed(note) || bytes.bytes[bytes.size - 1] >= HS_CHECK_END_BITS;
}

static hstego_status refuse_keyless(const hs_note_info *info, const hs_keyring *keys,
                                    hs_error *error)
{
    const hs_received *const note = &info->inner;
    const hs_span bytes = hs_received_span(note);

    if (has_lost_its_start(note)) {
        hs_fail(error, HSTEGO_DAMAGED, "the start of the note is lost or changed");
        return hs_advise(error, compare_advice);
    }
    if (!hs_may_be_sealed(note)) {
        if (note->lost != NULL || (note->ended && note->bits % 8 != 0)) {
            hs_refuse_incomplete(note, error);
            return hs_needs_key(info) ? hs_suggest(error, HS_SETTING_KEY, "") : error->status;
        }
        if (hs_packed_begins(bytes))
            return refuse_changed_packed(error);
        hs_fail(error, HSTEGO_DAMAGED,
                "the towers are sound, but they spell no text, and are too few for a sealed note");
        hs_advise(error, compare_advice);
        return hs_suggest(error, HS_SETTING_RAW, "");
    }
    if (hs_packed_begins(bytes))
        refuse_changed_packed(error);
    else if (bytes.size > HS_REPAIRED_MAX && bytes.bytes[0] == HS_PACKED_MARK)
        hs_fail(error, HSTEGO_UNSUPPORTED, "the note is sealed, or needs a newer hstego");
    else if (info->mending.found)
        hs_fail(error, HSTEGO_NEEDS_KEY, "the towers spell no text: the note is sealed");
    else if (hs_is_partly_text(note))
        hs_fail(error, HSTEGO_NEEDS_KEY,
                "the towers spell something that is only partly text: one may be changed or lost");
    else
        hs_fail(error, HSTEGO_NEEDS_KEY, "the towers spell no text: the note is sealed or changed");
    if (keys->candidates.size > 0)
        hs_error_add(error, NULL, "none of the known keys opens it");
    return hs_suggest(error, HS_SETTING_KEY, "");
}

static hstego_status refuse_key(const hs_note_info *info, hs_key_mode mode, hs_error *error)
{
    static const struct {
        const char *one, *some;
        hs_cause cause;
    } words[] = {[HS_KEY_PASS] = {"passphrase", "passphrase", HS_CAUSE_WRONG_PASSPHRASE},
                 [HS_KEY_PAIR] = {"pair of keys", "keys", HS_CAUSE_WRONG_KEYS},
                 [HS_KEY_ANONYMOUS] = {"key", "key", HS_CAUSE_NOT_ANONYMOUS}};
    const hs_received *const note = &info->inner;

    if (info->kind == HS_KIND_BARE || info->kind == HS_KIND_PACKED) {
        hs_fail(error, HSTEGO_WRONG_KEY, "the note is not sealed, so anyone could have written it");
        hs_set_cause(error, HS_CAUSE_NOT_SEALED);
        return hs_suggest_leaving_out(error, HS_SETTING_KEY);
    }
    if (note->lost != NULL || note->short_last != 0)
        return hs_refuse_incomplete(note, error);
    if (!hs_may_be_sealed(note)) {
        hs_fail(error, HSTEGO_DAMAGED, "these are too few towers for a sealed note");
        return hs_advise(error, compare_advice);
    }
    if (info->mending.found) {
        hs_fail(error, HSTEGO_WRONG_KEY, "the note is whole after repair, but not for this %s",
                words[mode].one);
        return hs_set_cause(error, words[mode].cause);
    }
    hs_fail(error, HSTEGO_WRONG_KEY,
            "wrong %s, or a tower was changed, lost or added: the two can't be told apart",
            words[mode].some);
    hs_set_cause(error, words[mode].cause);
    return hs_advise(error, "then %s", compare_advice);
}

hstego_status hs_refuse_note(const hs_note_info *info, const hs_keyring *keys, hs_error *error)
{
    if (info->kind == HS_KIND_REPAIRED)
        return refuse_unmendable(error);
    if (keys->mode == HS_NO_KEY)
        return refuse_keyless(info, keys, error);
    return refuse_key(info, keys->mode, error);
}
