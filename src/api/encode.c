/* Message -> towers. */
#include <inttypes.h>

#include "api/handle.h"
#include "api/output.h"
#include "note/characters.h"
#include "note/decoy.h"
#include "note/repair_format.h"
#include "note/writer.h"

enum { USUAL_DISKS = 8 };

uint32_t hs_encoding_disks(const hstego *handle)
{
    if (handle->alphabet.size > 0)
        return handle->alphabet.disks;
    return handle->disks == 0 ? USUAL_DISKS : handle->disks;
}

static hstego_status check_repair(const hstego *handle, hs_error *error)
{
    const uint32_t disks = hs_encoding_disks(handle);

    if (disks > HS_REPAIR_MAX_DISKS) {
        hs_fail(error, HSTEGO_MISUSE, "a note with repair has towers of at most 64 disks");
        return hs_suggest_number(error, HS_SETTING_DISKS, HS_REPAIR_MAX_DISKS);
    }

    const size_t most = HS_PARITY_MAX / hs_parity_per_tower(disks);
    if (handle->repair <= most)
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_MISUSE, "with %" PRIu32 " disk%s, at most %zu towers can be mended",
            disks, hs_plural(disks), most);
    return hs_suggest_number(error, HS_SETTING_REPAIR, most);
}

hstego_status hs_check_encoding(const hstego *handle, bool keyed, hs_error *error)
{
    const bool has_alphabet = handle->alphabet.size > 0;
    const uint32_t disks = hs_encoding_disks(handle);
    const hs_setting_id plain = has_alphabet ? hs_alphabet_setting(handle) : HS_SETTING_RAW;

    HS_TRY(hs_check_plain_kinds(handle, keyed, error));
    if (handle->raw || has_alphabet) {
        if (handle->repair != 0)
            return hs_fail_conflict(error, HS_SETTING_REPAIR, plain);
        if (handle->compress == HS_ON)
            return hs_fail_conflict(error, HS_SETTING_COMPRESS, plain);
        if (handle->check)
            return hs_fail_conflict(error, HS_SETTING_CHECK, plain);
    }
    if (has_alphabet)
        HS_TRY(hs_alphabet_check_disks(&handle->alphabet, handle->disks, error));
    if (handle->repair != 0)
        HS_TRY(check_repair(handle, error));
    if (handle->towers != 0 && !keyed) {
        hs_fail(error, HSTEGO_MISUSE, "only a sealed note is padded, so padding needs a key");
        return hs_suggest_leaving_out(error, HS_SETTING_TOWERS);
    }
    if (handle->towers > 1 && disks == HSTEGO_ALL_DISKS) {
        hs_fail(error, HSTEGO_MISUSE, "a note that is all in one tower can't be padded to more");
        return hs_suggest_leaving_out(error, HS_SETTING_TOWERS);
    }
    return HSTEGO_OK;
}

static hs_note_plan plan_of(hstego *handle)
{
    const uint32_t disks = hs_encoding_disks(handle);
    const bool sealed = handle->keys.mode != HS_NO_KEY;

    return (hs_note_plan){
        .keys = &handle->keys,
        .raw = handle->raw,
        .compress = handle->compress == HS_UNSET ? sealed : handle->compress == HS_ON,
        .sizing.disks = disks == HSTEGO_ALL_DISKS ? 0 : disks,
        .sizing.towers = handle->towers,
        .sizing.parity = handle->repair == 0 ? 0 : handle->repair * hs_parity_per_tower(disks),
    };
}

/* Without a message, it writes a decoy. */
static hstego_status write_note(hs_note_plan plan, const hs_source *message, hs_tower_sink *towers,
                                hs_error *error)
{
    hs_splitter splitter = {.towers = towers,
                            .disks = plan.sizing.disks == 0 ? HSTEGO_ALL_DISKS : plan.sizing.disks};
    const hs_sink note = hs_splitter_sink(&splitter);
    hs_filler filler;

    hstego_status status = message != NULL ? hs_note_write(&plan, message, note, &filler, error)
                                           : hs_decoy_write(&plan.sizing, note, &filler, error);
    if (status == HSTEGO_OK)
        status = hs_splitter_end(&splitter, filler, error);
    hs_splitter_free(&splitter);
    return status;
}

hstego_status hs_write_decoy(hstego *handle, uint64_t count, hs_tower_sink *towers, hs_error *error)
{
    HS_TRY(check_repair(handle, error));

    hs_note_plan plan = plan_of(handle);
    plan.sizing.towers = count;
    return write_note(plan, NULL, towers, error);
}

static hstego_status write_towers(hstego *handle, const hs_source *message, hs_tower_sink *towers,
                                  hs_error *error)
{
    HS_TRY(handle->alphabet.size > 0
               ? hs_characters_encode(&handle->alphabet, message, towers, error)
               : write_note(plan_of(handle), message, towers, error));
    return towers->finish(towers, error);
}

hstego_status hstego_encode(hstego *handle, hstego_read_fn *read, void *read_context,
                            hstego_write_fn *write, void *write_context)
{
    HS_TRY(hs_operation_begin(handle));
    hs_error *const error = &handle->error;
    HS_TRY(hs_check_encoding(handle, handle->keys.mode != HS_NO_KEY, error));

    hs_read_callback callback = {&handle->callbacks, read, read_context,
                                 handle->extras.message_name, false};
    const hs_source message = hs_callback_source(&callback);
    hs_output output;
    hstego_status status = hs_output_open(&output, handle, write, write_context);

    output.style.proof = handle->raw || handle->alphabet.size > 0 ? HS_NO_PROOF : HS_HAS_PROOF;
    /* Numbers show which towers are missing, and that doubles what can be mended. */
    output.style.numbered |= handle->repair != 0 && output.style.format != HSTEGO_JSON;
    if (status == HSTEGO_OK)
        status = write_towers(handle, &message, &output.towers, error);
    output.towers.free(&output.towers);
    return status;
}
