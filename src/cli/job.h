/* One use of a command: its arguments, its handle and its files. */
#ifndef HS_CLI_JOB_H
#define HS_CLI_JOB_H

#include "api/front_end.h"
#include "api/output.h"
#include "cli/friends/book.h"
#include "cli/reports.h"
#include "cli/usage/arguments.h"

/* A target that a handle's callbacks write to. */
typedef struct hs_job_output {
    hs_job *job;
    hstego *handle;
    hs_target target;
    hs_output output; /* once towers are written to it directly */
    bool uses_fonts;  /* those of this machine: it is a PNG or PDF */
} hs_job_output;

enum { HS_LAST_LINE_SIZE = 96 };

struct hs_job {
    hs_arguments given;
    hstego *handle;
    hs_error *error;         /* the handle's */
    hs_error callback_error; /* why a callback failed, which the library can't know */
    hs_reports reports;
    hs_inputs inputs;
    struct hs_feed *feeds; /* a list, see feed.h */
    hs_job_output out, answers, hints;
    bool keep_output;                       /* even though the run fails */
    hs_book book;                           /* empty unless the command opens it */
    char peer_name[HSTEGO_PUBLIC_KEY_SIZE]; /* of the key that -r or --from gave, or that key */
    char last_line[HS_LAST_LINE_SIZE];      /* said after all else, if the run succeeds */
};

/* The job must be all zeros, and must not move. Whatever this returns, hs_job_end follows. */
hstego_status hs_job_begin(hs_job *job);
/* Commits the files or says what went wrong, frees everything, and returns the exit status. */
int hs_job_end(hs_job *job, hstego_status status);

static inline const char *hs_flag_text(const hs_job *job, hs_flag flag)
{
    return job->given.flags[flag];
}

static inline bool hs_has(const hs_job *job, hs_flag flag)
{
    return job->given.flags[flag] != NULL;
}

/* Both take an hs_job_output. */
hstego_write_fn hs_job_output_write;
hstego_page_fn hs_job_output_turn_page;
hs_held_output hs_job_held_output(hs_job *job);

/* Opens an output that can only be text. The name of another format is refused. */
hstego_status hs_open_text_output(hs_job_output *out, const char *path);

/* Opens the job's output and has `print` write to it, through a buffer. */
typedef hstego_status hs_print_fn(void *context, const hs_sink *out, hs_error *error);
hstego_status hs_job_print(hs_job *job, hs_print_fn *print, void *context);

#endif
