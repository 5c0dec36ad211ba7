#include "api/explain.h"

#include "api/blame.h"
#include "api/handle.h"
#include "api/take.h"
#include "note/identify.h"
#include "note/join.h"

typedef struct explainer {
    hs_explanation *result;
    hs_taken taken;
    hs_diagnostics seen;
    hs_tower_rows rows;
    hs_joiner joiner;
} explainer;

static hstego_status give_mended(void *context, const hs_mended_tower *tower, hs_error *error)
{
    explainer *const state = context;

    return hs_give_mended_row(&state->rows, tower, state->seen.disks, error);
}

static hstego_status take_chunk(void *context, const hs_received *part, hs_error *error)
{
    explainer *const state = context;
    hs_note_info info = {0};

    if (state->result->kind != NULL || state->result->alphabet != NULL)
        return HSTEGO_OK;

    hstego_status status = hs_identify(part, NULL, HS_THOROUGH, &info, error);
    state->result->kind = hs_describe_note(&info);
    state->result->repaired = info.mending.found;
    state->result->shows_message = hs_shows_message(&info);
    if (status == HSTEGO_OK && info.mending.found)
        status = hs_list_mended(part, &info.mending, give_mended, state, error);
    hs_note_info_free(&info);
    return status;
}

static hstego_status explain(hstego *handle, void *context)
{
    explainer *const state = context;
    hs_error *const error = &handle->error;
    const hs_alphabet *const alphabet = &handle->alphabet;
    const hs_diagnostics *const seen = &state->seen;
    hs_explanation *const result = state->result;

    if (alphabet->size > 0)
        result->alphabet = alphabet->own != NULL ? "" : hs_alphabet_name(alphabet->built_in);
    HS_TRY(hs_take_towers(handle, &state->seen.towers, &state->taken, error));
    HS_TRY(state->joiner.towers.finish(&state->joiner.towers, error));
    result->complete = true;
    result->towers = seen->count;
    result->flaws = seen->flaws;
    result->disks = seen->disks;
    if (result->repaired)
        return HSTEGO_OK;
    if (seen->flaws > 0)
        return hs_blame(seen, false, error);
    if (state->taken.doubt.status != HSTEGO_OK) {
        *error = state->taken.doubt;
        return error->status;
    }
    if (result->alphabet == NULL && hs_advise_on_reading(seen, error))
        result->instead = error->advice;
    return HSTEGO_OK;
}

hstego_status hs_explain_towers(hstego *handle, hs_row_fn *callback, void *context,
                                hs_explanation *explanation)
{
    explainer state = {.result = explanation};

    *explanation = (hs_explanation){0};
    HS_TRY(hs_call_begin(handle));
    state.joiner = hs_joiner_of(take_chunk, &state);
    state.rows = hs_tower_rows_of(&handle->alphabet, &state.taken.bits, callback, context,
                                  &state.joiner.towers);
    hs_diagnostics_begin(&state.seen, handle, &state.rows.towers);

    const hstego_status status = hs_use_sources(handle, explain, &state);
    state.joiner.towers.free(&state.joiner.towers);
    state.rows.towers.free(&state.rows.towers);
    hs_diagnostics_free(&state.seen);
    return status;
}
