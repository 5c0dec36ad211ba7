#include "api/decode.h"

#include "api/callbacks.h"
#include "api/handle.h"
#include "api/hints.h"
#include "api/sources.h"
#include "base/memory.h"
#include "note/characters.h"
#include "note/join.h"
#include "note/repair_report.h"
#include "note/reader.h"

/* One run of hstego_decode. */
struct hs_decoding {
    hstego_write_fn *write;
    void *context;
    bool sealed_only; /* a key was set before the run */
    bool key_requested;
    uint64_t notes, opened; /* that the note callback has heard of */
};

/* The decoding of one note. */
typedef struct decoder {
    hstego *handle;
    hs_held_output held;
    hs_diagnostics seen;
    hs_note_reader reader;
    bool salvaged; /* it fails, but what it wrote is wanted */
} decoder;

/* The towers of one note. */
typedef struct input {
    hs_replay_fn *replay;
    void *context;
    size_t reading;
} input;

bool hs_request_key(hstego *handle)
{
    hs_decoding *const run = handle->decoding;

    if (run == NULL || run->key_requested || handle->on_key_needed == NULL ||
        handle->keys.mode != HS_NO_KEY)
        return false;
    run->key_requested = true;

    const size_t candidates = handle->keys.candidates.size;
    handle->on_key_needed(handle->key_context, handle);
    return handle->keys.mode != HS_NO_KEY || handle->keys.candidates.size > candidates;
}

static bool request_key(void *context)
{
    const decoder *const state = context;

    return !hs_other_order_fits(&state->seen) && hs_request_key(state->handle);
}

static bool is_fault_of_note(hstego_status status)
{
    return status == HSTEGO_DAMAGED || status == HSTEGO_NEEDS_KEY || status == HSTEGO_WRONG_KEY ||
           status == HSTEGO_UNSUPPORTED;
}

static hstego_status report_mended(void *context, const hs_mended_tower *tower, hs_error *error)
{
    const hs_diagnostics *const seen = context;
    const hs_place place = hs_diagnostics_place(seen, tower->received);
    /* A tower that its number shows to be missing has no place. */
    const bool absent =
        place.line == 0 && place.row == 0 && hs_diagnostics_knows_place(seen, tower->received);
    hs_error report;

    (void)error;
    hs_fail_at(&report, HSTEGO_OK, &place, "mended tower %zu, which was %s", tower->sent + 1,
               hs_harm_name(absent ? HS_MISSING : tower->harm));
    report.tower = tower->sent + 1;
    hs_report(seen->handle, HSTEGO_TOWER_MENDED, &report);
    return HSTEGO_OK;
}

static hstego_status take_chunk(void *context, const hs_received *chunk, hs_error *error)
{
    decoder *const state = context;
    hstego *const handle = state->handle;
    const hs_note_info *const info = &state->reader.info;
    const bool first = state->reader.state == HS_UNDECIDED;

    /* Among many notes, a passphrase that was given for one says nothing about the others. */
    state->reader.sealed_only = hs_wants_every_note(handle) ? handle->decoding->sealed_only
                                                            : handle->keys.mode != HS_NO_KEY;
    hs_keyring_allow_salts(&handle->keys);
    const hstego_status status = hs_note_read(&state->reader, chunk, error);

    if (handle->setting_error.status != HSTEGO_OK) {
        *error = handle->setting_error;
        return error->status;
    }
    state->salvaged = status == HSTEGO_DAMAGED && state->reader.state == HS_SALVAGING;
    if (is_fault_of_note(status))
        return hs_diagnostics_blame(&state->seen, info->mending.found, error);
    if (status == HSTEGO_OK && first && info->mending.found && handle->on_report != NULL)
        return hs_list_mended(chunk, &info->mending, report_mended, &state->seen, error);
    return status;
}

static hstego_status decode_note(decoder *state, const input *towers, hs_error *error)
{
    hstego *const handle = state->handle;
    hs_joiner joiner = hs_joiner_of(take_chunk, state);

    state->reader = (hs_note_reader){.message = hs_held_output_sink(&state->held),
                                     .keys = &handle->keys,
                                     .request_key = request_key,
                                     .context = state,
                                     .raw = handle->raw,
                                     .partial = handle->partial};
    hs_diagnostics_begin(&state->seen, handle, &joiner.towers);
    hstego_status status =
        towers->replay(towers->context, towers->reading, &state->seen.towers, error);
    /* Where the notes have been decoded one by one, no tower is left for this decoder. */
    if (status == HSTEGO_OK && (state->seen.count > 0 || !hs_wants_every_note(handle)))
        status = joiner.towers.finish(&joiner.towers, error);
    joiner.towers.free(&joiner.towers);
    return status;
}

static hstego_status decode_characters(decoder *state, const input *towers, hs_error *error)
{
    hstego *const handle = state->handle;
    hs_character_decoder characters =
        hs_character_decoder_of(&handle->alphabet, hs_held_output_sink(&state->held));

    if (!handle->partial)
        characters.towers.flaw = NULL;
    hs_diagnostics_begin(&state->seen, handle, &characters.towers);
    const hstego_status status =
        towers->replay(towers->context, towers->reading, &state->seen.towers, error);
    if (status == HSTEGO_DAMAGED)
        hs_advise_on_reading(&state->seen, error);
    if (status != HSTEGO_OK || state->seen.flaws == 0)
        return status;
    state->salvaged = handle->partial;
    return hs_diagnostics_blame(&state->seen, false, error);
}

static hstego_status decode_and_write(decoder *state, const input *towers, hs_error *error)
{
    hstego *const handle = state->handle;
    const hstego_status status = handle->alphabet.size > 0 ? decode_characters(state, towers, error)
                                                           : decode_note(state, towers, error);

    handle->origin = status == HSTEGO_OK ? hs_origin_of(&state->reader.info) : HSTEGO_UNCHECKED;
    handle->origin_name = status == HSTEGO_OK ? state->reader.info.cipher.name : NULL;
    if (status == HSTEGO_OK || state->salvaged)
        HS_TRY(hs_held_output_flush(&state->held, error));
    if (status == HSTEGO_OK && state->reader.state == HS_COPYING && !handle->raw)
        hs_hint_at_alphabet(&state->seen);
    return status;
}

/* Tells the note callback how a note went. */
static hstego_status announce(hstego *handle, hstego_status status, const hs_place *place,
                              hs_error *report)
{
    if (status == HSTEGO_OK)
        hs_error_clear(report);
    hs_set_place(report, place);
    handle->decoding->notes++;
    handle->decoding->opened += status == HSTEGO_OK;
    if (handle->on_note(handle->note_context, status, report) != 0)
        return hs_fail(report, HSTEGO_IO, "writing failed");
    hs_error_clear(report);
    return HSTEGO_OK;
}

/* `place` is NULL where the first tower gives it. */
static hstego_status decode_towers(hstego *handle, const input *towers, const hs_place *place,
                                   hs_error *error)
{
    decoder *const state = hs_alloc(1, sizeof *state);

    if (state == NULL)
        return hs_fail_memory(error);
    state->handle = handle;
    state->held = (hs_held_output){
        .handle = handle, .write = handle->decoding->write, .context = handle->decoding->context};

    hstego_status status = decode_and_write(state, towers, error);
    /* Among many notes, the fault of one is no reason to end the run. */
    if (hs_wants_every_note(handle) && state->seen.count > 0 &&
        (status == HSTEGO_OK || is_fault_of_note(status))) {
        const hs_place first = hs_diagnostics_place(&state->seen, 0);

        status = announce(handle, status, place != NULL ? place : &first, error);
    }
    hs_note_reader_free(&state->reader);
    hs_diagnostics_free(&state->seen);
    hs_held_output_free(&state->held);
    hs_free_secret(state, sizeof *state);
    return status;
}

bool hs_wants_every_note(const hstego *handle)
{
    return handle->decoding != NULL && handle->on_note != NULL;
}

hstego_status hs_decode_one(hstego *handle, hs_replay_fn *replay, void *context, size_t reading,
                            const hs_place *place)
{
    hs_asked_reading asked = {handle, replay, context};

    return decode_towers(handle, &(input){hs_replay_as_asked, &asked, reading}, place,
                         &handle->error);
}

hstego_status hs_announce_failure(hstego *handle, const hs_place *place, hs_error *error)
{
    return announce(handle, error->status, place, error);
}

hstego_status hs_check_decoding(const hstego *handle, bool keyed, hs_error *error)
{
    if (handle->partial && keyed)
        return hs_fail_conflict(error, HS_SETTING_PARTIAL, HS_SETTING_KEY);
    if (handle->alphabet.own != NULL)
        HS_TRY(hs_alphabet_check_disks(&handle->alphabet, handle->disks, error));
    return hs_check_plain_kinds(handle, keyed, error);
}

static hstego_status replay_sources(void *handle, size_t reading, hs_tower_sink *sink,
                                    hs_error *error)
{
    (void)reading;
    return hs_sources_read(handle, sink, error);
}

static hstego_status decode(hstego *handle, hstego_write_fn *write, void *context)
{
    hs_error *const error = &handle->error;
    hs_decoding run = {write, context, .sealed_only = handle->keys.mode != HS_NO_KEY};

    HS_TRY(hs_check_decoding(handle, run.sealed_only, error));
    HS_TRY(hs_keyring_check(&handle->keys, HS_READER, error));
    hs_keyring_allow_salts(&handle->keys);
    // cppcheck-suppress autoVariables ; it is unset again below
    handle->decoding = &run;
    const hstego_status status =
        decode_towers(handle, &(input){replay_sources, handle, 0}, NULL, error);
    handle->decoding = NULL;
    if (status == HSTEGO_OK && run.notes > 0 && run.opened == 0)
        return hs_fail(error, HSTEGO_DAMAGED, "none of the notes could be read");
    return status;
}

hstego_status hstego_decode(hstego *handle, hstego_write_fn *write, void *context)
{
    return hs_run_on_sources(handle, decode, write, context);
}

hstego_origin hstego_note_origin(const hstego *handle, const char **name)
{
    if (name != NULL)
        *name = handle == NULL ? NULL : handle->origin_name;
    return handle == NULL ? HSTEGO_UNCHECKED : handle->origin;
}
