/* Towers -> the same towers in another format. */
#include "api/blame.h"
#include "api/handle.h"
#include "api/output.h"
#include "api/take.h"

static hstego_status copy_towers(hstego *handle, hs_diagnostics *seen, hs_style *style,
                                 hs_error *error)
{
    hs_taken taken = {.proof = &style->proof};

    HS_TRY(hs_take_towers(handle, &seen->towers, &taken, error));
    if (seen->flaws > 0) {
        hs_fail(error, HSTEGO_DAMAGED, "only sound towers can be converted");
        hs_advise(error,
                  "correct them, or decode the note if it has repair data and encode it again");
        return hs_blame(seen, false, error);
    }
    *error = taken.doubt;
    return error->status != HSTEGO_OK ? error->status : seen->next->finish(seen->next, error);
}

static hstego_status convert(hstego *handle, void *context)
{
    const hs_held_output *const held = context;
    hs_output output;
    hs_diagnostics seen;

    hs_diagnostics_begin(&seen, handle, &output.towers);
    hstego_status status = hs_output_open(&output, handle, held->write, held->context);
    if (status == HSTEGO_OK)
        status = copy_towers(handle, &seen, &output.style, &handle->error);
    output.towers.free(&output.towers);
    hs_diagnostics_free(&seen);
    return status;
}

hstego_status hstego_convert(hstego *handle, hstego_write_fn *write, void *context)
{
    hs_held_output held = {.write = write, .context = context};

    return hs_use_sources(handle, convert, &held);
}
