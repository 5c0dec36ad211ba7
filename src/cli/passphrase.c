#include "cli/passphrase.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>
#ifdef __linux__
#include <bsd/readpassphrase.h>
#else
#include <readpassphrase.h>
#endif

#include "cli/system/file.h"
#include "cli/system/say.h"

enum {
    SHORT_PASSPHRASE = 8,
    LINE_SIZE = 1000 /* terminals silently drop what goes past their limit, often 1,024 */
};

/* Leaves the line typed, with a NUL after it, in the empty `answer`. */
static hstego_status prompt(const char *question, hs_buffer *answer, hs_error *error)
{
    HS_TRY(hs_buffer_reserve(answer, LINE_SIZE + 1, error));
    const char *const line =
        readpassphrase(question, (char *)answer->bytes, LINE_SIZE + 1, RPP_REQUIRE_TTY);

    answer->size = line == NULL ? 0 : strlen(line);
    if (line != NULL && answer->size < LINE_SIZE)
        return HSTEGO_OK;
    if (line != NULL)
        hs_fail(error, HSTEGO_MISUSE, "that is too long to be typed safely");
    else if (errno == ENOTTY)
        hs_fail(error, HSTEGO_MISUSE, "there is no terminal to ask for the passphrase on");
    else
        return hs_fail_on_file(error, "/dev/tty", "read");
    return hs_advise(error, "put it in a file, and use --passphrase-file");
}

static hstego_status set_passphrase(hs_job *job, hs_role role, const hs_buffer *text)
{
    size_t characters = 0;

    HS_TRY(hstego_set_passphrase(job->handle, hs_text_of(text)));
    for (const char *at = hs_text_of(text); *at != '\0'; at++)
        characters += !hs_utf8_continues((uint8_t)*at);
    if (role == HS_SENDER && characters < SHORT_PASSPHRASE)
        hs_say("warning: so short a passphrase is easy to guess; five random words are safe");
    return HSTEGO_OK;
}

hstego_status hs_load_passphrase(hs_job *job, hs_role role)
{
    const char *const path = hs_flag_text(job, HS_FLAG_PASSPHRASE_FILE);
    hs_buffer text = {0};
    hs_source file;

    if (path == NULL)
        return HSTEGO_OK;
    HS_TRY(hs_input_open(&job->inputs, path, &file, job->error));
    hstego_status status = hs_read_passphrase_file(&file, &text, job->error);
    if (status == HSTEGO_OK)
        status = hs_blame_key_file(set_passphrase(job, role, &text), file.name, job->error);
    hs_buffer_free(&text);
    return status;
}

static hstego_status ask(hs_job *job, hs_role role, hs_buffer *first, hs_buffer *second)
{
    HS_TRY(prompt("Passphrase: ", first, job->error));
    HS_TRY(set_passphrase(job, role, first));
    if (role == HS_READER)
        return HSTEGO_OK;
    HS_TRY(prompt("Passphrase again: ", second, job->error));
    if (strcmp(hs_text_of(first), hs_text_of(second)) != 0)
        return hs_fail(job->error, HSTEGO_MISUSE, "the two passphrases don't match");
    return HSTEGO_OK;
}

hstego_status hs_ask_for_passphrase(hs_job *job, hs_role role)
{
    hs_buffer first = {0};
    hs_buffer second = {0};

    if (!hs_has(job, HS_FLAG_PASSPHRASE))
        return HSTEGO_OK;
    const hstego_status status = ask(job, role, &first, &second);
    hs_buffer_free(&first);
    hs_buffer_free(&second);
    return status;
}

void hs_offer_prompt(void *context, hstego *handle)
{
    hs_job *const job = context;
    hs_buffer text = {0};

    (void)handle;
    /* This fails unless errors go to the terminal that a prompt would use. */
    if (tcgetpgrp(STDERR_FILENO) < 0)
        return;
    const hstego_status status = prompt(
        "This note may be sealed. Passphrase (Enter for none): ", &text, &job->callback_error);
    /* If the setting fails, so does the run. */
    if (status == HSTEGO_OK && text.size > 0)
        (void)set_passphrase(job, HS_READER, &text);
    hs_buffer_free(&text);
}
