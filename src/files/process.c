#include "files/process.h"

#include <signal.h>

hstego_status hs_process_start(hs_process *process, const char *const *command, hs_span input,
                               GSubprocessFlags errors, hs_error *error)
{
    g_autoptr(GError) fault = NULL;
    struct sigaction usual;

    process->child = g_subprocess_newv(
        command, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | errors, &fault);
    if (process->child == NULL)
        return hs_fail(error,
                       g_error_matches(fault, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT)
                           ? HSTEGO_UNSUPPORTED
                           : HSTEGO_IO,
                       "%s", fault->message);

    /* A program that ends before it has read all must not end this one. */
    GOutputStream *const pipe = g_subprocess_get_stdin_pipe(process->child);
    (void)sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &usual);
    g_output_stream_write_all(pipe, input.bytes, input.size, NULL, NULL, NULL);
    (void)sigaction(SIGPIPE, &usual, NULL);
    g_output_stream_close(pipe, NULL, NULL);
    return HSTEGO_OK;
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer context)
{
    (void)source;
    ((hs_process *)context)->result = g_object_ref(result);
}

static gboolean lose_patience(gpointer context)
{
    hs_process *const process = context;

    process->timed_out = true;
    g_subprocess_force_exit(process->child);
    return G_SOURCE_CONTINUE;
}

static GAsyncResult *await_result(hs_process *process)
{
    const guint timer = g_timeout_add(process->patience, lose_patience, process);

    while (process->result == NULL)
        g_main_context_iteration(NULL, TRUE);
    g_source_remove(timer);
    return g_steal_pointer(&process->result);
}

static hstego_status read_output(void *context, uint8_t *bytes, size_t capacity, size_t *size,
                                 hs_error *error)
{
    hs_process *const process = context;
    GInputStream *const pipe = g_subprocess_get_stdout_pipe(process->child);

    (void)error;
    g_input_stream_read_all_async(pipe, bytes, capacity, G_PRIORITY_DEFAULT, NULL, keep_result,
                                  process);
    g_autoptr(GAsyncResult) result = await_result(process);
    g_input_stream_read_all_finish(pipe, result, size, NULL);
    return HSTEGO_OK;
}

hs_source hs_process_output(hs_process *process)
{
    return (hs_source){read_output, process, NULL};
}

bool hs_process_end(hs_process *process)
{
    g_input_stream_close(g_subprocess_get_stdout_pipe(process->child), NULL, NULL);
    g_subprocess_wait_check_async(process->child, NULL, keep_result, process);
    g_autoptr(GAsyncResult) result = await_result(process);
    g_autoptr(GSubprocess) child = g_steal_pointer(&process->child);

    return g_subprocess_wait_check_finish(child, result, NULL);
}
