#include "cli/job.h"

#include <unistd.h>

#include "cli/system/say.h"

enum { EXIT_DONE, EXIT_BAD_INPUT, EXIT_USAGE, EXIT_SYSTEM };

hstego_status hs_job_begin(hs_job *job)
{
    job->meter.shown = isatty(STDERR_FILENO);
    job->inputs.meter = &job->meter;
    job->out = job->answers = (hs_outlet){.job = job, .target.inputs = &job->inputs};
    job->out.handle = job->handle = hstego_new();
    job->error = job->handle == NULL ? &job->cause : &job->handle->error;
    return job->handle == NULL ? hs_fail_memory(job->error) : HSTEGO_OK;
}

int hs_outlet_write(void *context, const void *bytes, size_t size)
{
    hs_outlet *const outlet = context;
    const hs_sink sink = hs_target_sink(&outlet->target);

    return (int)hs_write(&sink, bytes, size, &outlet->job->cause);
}

int hs_outlet_turn_page(void *context, uint32_t page, uint32_t pages)
{
    hs_outlet *const outlet = context;

    return (int)hs_target_turn_page(&outlet->target, page, pages, &outlet->job->cause);
}

hs_delivery hs_outlet_delivery(hs_outlet *outlet)
{
    return (hs_delivery){.handle = outlet->handle, .write = hs_outlet_write, .context = outlet};
}

hstego_status hs_job_print(hs_job *job, hs_print_fn *print, void *context)
{
    hs_delivery delivery = hs_outlet_delivery(&job->out);
    const hs_sink out = hs_delivery_sink(&delivery);

    HS_TRY(hs_target_open(&job->out.target, hs_flag_text(job, HS_FLAG_OUTPUT), job->error));
    hstego_status status = print(context, &out, job->error);
    if (status == HSTEGO_OK)
        status = hs_delivery_flush(&delivery, job->error);
    hs_delivery_free(&delivery);
    return status;
}

static int exit_status(hstego_status status)
{
    if (status == HSTEGO_OK)
        return EXIT_DONE;
    if (status == HSTEGO_MISUSE)
        return EXIT_USAGE;
    return status == HSTEGO_NO_MEMORY || status == HSTEGO_IO ? EXIT_SYSTEM : EXIT_BAD_INPUT;
}

static hstego_status publish(hs_job *job, hs_error *error)
{
    HS_TRY(hs_target_close(&job->answers.target, error));
    HS_TRY(hs_target_close(&job->out.target, error));
    return hs_drafts_publish(error);
}

static void free_outlet(hs_outlet *outlet)
{
    if (outlet->output.towers.free != NULL)
        outlet->output.towers.free(&outlet->output.towers);
    hs_target_free(&outlet->target);
}

int hs_job_end(hs_job *job, hstego_status status)
{
    hs_say_for_now("");
    if (status == HSTEGO_OK || job->keep_output)
        (void)publish(job, &job->cause);
    free_outlet(&job->out);
    free_outlet(&job->answers);

    const bool caused = job->cause.status != HSTEGO_OK;
    if (caused)
        status = job->cause.status;
    if (status != HSTEGO_OK && !job->out.target.reader_left)
        hs_say_report(caused ? &job->cause : job->error);

    hs_drafts_free();
    hs_inputs_close(&job->inputs);
    hs_buffer_free(&job->feeds);
    hstego_free(job->answers.handle);
    hstego_free(job->handle);
    return exit_status(status);
}
