/* Runs another program, with no shell, and kills it if it keeps us waiting. */
#ifndef HS_FILES_PROCESS_H
#define HS_FILES_PROCESS_H

#include <gio/gio.h>

#include "base/stream.h"

/* The caller sets `patience`, and zeros the rest. */
typedef struct hs_process {
    unsigned patience; /* in milliseconds, for each wait */
    bool timed_out;
    GSubprocess *child;
    GAsyncResult *result;
} hs_process;

/*
 * Starts `command`, found on PATH, and gives it `input`, all of which it must read before it
 * writes. `errors` says where its standard error goes. Fails with HSTEGO_UNSUPPORTED if there is no
 * such program. After a success, hs_process_end follows.
 */
hstego_status hs_process_start(hs_process *process, const char *const *command, hs_span input,
                               GSubprocessFlags errors, hs_error *error);

/* The program's output. Reading it never fails, but may end early. */
hs_source hs_process_output(hs_process *process);

/* Stops listening, waits for the program's end, and returns whether it succeeded. */
bool hs_process_end(hs_process *process);

#endif
