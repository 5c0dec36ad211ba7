#include "cli/job.h"

#include <unistd.h>

#include "cli/system/say.h"

enum { EXIT_DONE, EXIT_BAD_INPUT, EXIT_USAGE, EXIT_SYSTEM };

hstego_status hs_job_begin(hs_job *job)
{
    job->out = job->answers = job->hints =
        (hs_job_output){.job = job, .target.inputs = &job->inputs};
    job->out.handle = job->handle = hstego_new();
    job->error = job->handle == NULL ? &job->callback_error : hs_handle_error(job->handle);
    job->reports.output = &job->out.target;
    hstego_on_report(job->handle, hs_show_report, &job->reports);
    return job->handle == NULL ? hs_fail_memory(job->error) : HSTEGO_OK;
}

int hs_job_output_write(void *context, const void *bytes, size_t size)
{
    hs_job_output *const out = context;
    const hs_sink sink = hs_target_sink(&out->target);

    return (int)hs_write(&sink, bytes, size, &out->job->callback_error);
}

int hs_job_output_turn_page(void *context, uint32_t page, uint32_t pages)
{
    hs_job_output *const out = context;

    return (int)hs_target_turn_page(&out->target, page, pages, &out->job->callback_error);
}

hs_held_output hs_job_held_output(hs_job *job)
{
    static const hs_callbacks none;

    return (hs_held_output){&none, hs_job_output_write, &job->out, {0}};
}

hstego_status hs_open_text_output(hs_job_output *out, const char *path)
{
    hs_error *const error = out->job->error;

    if (path == NULL || !hs_promises_format(path))
        return hs_target_open(&out->target, path, error);
    hs_fail_at(error, HSTEGO_MISUSE, &(hs_place){.source = path},
               "%s writes text, which no viewer would show under this name",
               out->job->given.command->name);
    return hs_advise(error, "name a .txt file; convert and position draw towers");
}

hstego_status hs_job_print(hs_job *job, hs_print_fn *print, void *context)
{
    hs_held_output held = hs_job_held_output(job);
    const hs_sink out = hs_held_output_sink(&held);

    HS_TRY(hs_open_text_output(&job->out, hs_flag_text(job, HS_FLAG_OUTPUT)));
    hstego_status status = print(context, &out, job->error);
    if (status == HSTEGO_OK)
        status = hs_held_output_flush(&held, job->error);
    hs_buffer_free(&held.bytes);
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

static hstego_status commit(hs_job *job, hs_error *error)
{
    HS_TRY(hs_target_close(&job->hints.target, error));
    HS_TRY(hs_target_close(&job->answers.target, error));
    HS_TRY(hs_target_close(&job->out.target, error));
    HS_TRY(hs_atomic_commit_all(error));
    HS_TRY(hs_target_settle_pages(&job->out.target, error));
    HS_TRY(hs_target_settle_pages(&job->answers.target, error));
    return hs_target_settle_pages(&job->hints.target, error);
}

static void free_output(hs_job_output *out)
{
    if (out->output.towers.free != NULL)
        out->output.towers.free(&out->output.towers);
    hs_target_free(&out->target);
}

int hs_job_end(hs_job *job, hstego_status status)
{
    if (status == HSTEGO_OK || job->keep_output)
        (void)commit(job, &job->callback_error);
    free_output(&job->out);
    free_output(&job->answers);
    free_output(&job->hints);

    const bool caused = job->callback_error.status != HSTEGO_OK;
    if (caused)
        status = job->callback_error.status;
    if (status != HSTEGO_OK && !job->out.target.reader_left)
        hs_say_report(caused ? &job->callback_error : job->error);
    else if (status == HSTEGO_OK)
        hs_say("%s", job->last_line);

    hs_book_free(&job->book);
    hs_atomic_free_all();
    hs_inputs_close(&job->inputs);
    hstego_free(job->answers.handle);
    hstego_free(job->hints.handle);
    hstego_free(job->handle);
    return exit_status(status);
}
