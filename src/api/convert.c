/* Towers -> the same towers in another format. */
#include "api/output.h"
#include "api/sources.h"
#include "api/survey.h"

static hstego_status copy_towers(hstego *handle, hs_survey *survey, hs_error *error)
{
    HS_TRY(hs_sources_read(handle, &survey->towers, error));
    if (survey->flaws == 0)
        return survey->next->finish(survey->next, error);
    hs_fail(error, HSTEGO_DAMAGED, "only sound towers can be converted");
    hs_advise(error, "correct them, or decode the note if it has repair data and encode it again");
    return hs_survey_blame(survey, error);
}

static hstego_status convert(hstego *handle, hstego_write_fn *write, void *context)
{
    const hs_delivery delivery = {.handle = handle, .write = write, .context = context};
    hs_output output;
    hs_survey survey;

    hs_survey_begin(&survey, handle, &output.towers);
    hstego_status status = hs_output_open(&output, &handle->style, delivery, &handle->error);
    if (status == HSTEGO_OK)
        status = copy_towers(handle, &survey, &handle->error);
    output.towers.free(&output.towers);
    hs_survey_free(&survey);
    return status;
}

hstego_status hstego_convert(hstego *handle, hstego_write_fn *write, void *context)
{
    return hs_run_on_sources(handle, convert, write, context);
}
