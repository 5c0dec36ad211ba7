/* Finds the command, and runs it. */
#include <string.h>

#include "cli/commands/commands.h"
#include "cli/feed.h"
#include "cli/settings.h"
#include "cli/system/file.h"
#include "cli/system/signals.h"
#include "cli/usage/help.h"
#include "cli/usage/suggest.h"

static const hs_command_group groups[] = {
    {"Write and read notes",
     {&hs_encode_command, &hs_decode_command, &hs_convert_command, &hs_explain_command}},
    {"Seal notes for friends", {&hs_me_command, &hs_friends_command, &hs_keygen_command}},
    {"Set a puzzle", {&hs_puzzle_command, &hs_sheet_command, &hs_table_command}},
    {"Explore the game",
     {&hs_position_command, &hs_index_command, &hs_solve_command, &hs_when_command,
      &hs_timeline_command, &hs_clock_command}},
};

static hstego_status print_help(void *context, const hs_sink *out, hs_error *error)
{
    const hs_command *const command = ((const hs_job *)context)->given.command;

    return command == NULL ? hs_write_overview(groups, HS_COUNT(groups), out, error)
                           : hs_write_help(command, out, error);
}

static hstego_status print_version(void *context, const hs_sink *out, hs_error *error)
{
    (void)context;
    return hs_print(out, error, "hstego %s\n", hstego_version());
}

static hstego_status find_command(hs_job *job, const char *word)
{
    const char *const bare = word + strspn(word, "-");
    hs_guess guess = {.typed = bare, .size = strlen(bare)};

    for (size_t i = 0; i < HS_COUNT(groups); i++) {
        for (const hs_command *const *command = groups[i].commands; *command != NULL; command++) {
            job->given.command = *command;
            if (strcmp((*command)->name, word) == 0)
                return HSTEGO_OK;
            hs_consider(&guess, (*command)->name);
        }
    }
    hs_consider(&guess, "help");
    hs_consider(&guess, "--version");
    hs_fail(job->error, HSTEGO_MISUSE, "there is no command '%.40s'", word);
    if (guess.best != NULL)
        return hs_advise(job->error, "did you mean '%s'?", guess.best);
    return hs_advise(job->error, "the command comes first; 'hstego --help' lists them");
}

static bool is_either(const char *word, const char *one, const char *other)
{
    return strcmp(word, one) == 0 || strcmp(word, other) == 0;
}

static hstego_status run(hs_job *job, int count, char **words)
{
    if (count < 1) {
        hs_fail(job->error, HSTEGO_MISUSE, "usage: hstego COMMAND [ARGUMENT...]");
        return hs_advise(job->error, "try 'hstego encode -m Hi', or 'hstego --help' for the rest");
    }
    if (is_either(words[0], "--version", "-V"))
        return hs_job_print(job, print_version, NULL);
    if (is_either(words[0], "--help", "-h") || strcmp(words[0], "help") == 0) {
        if (words[1] != NULL && !is_either(words[1], "--help", "help"))
            HS_TRY(find_command(job, words[1]));
        return hs_job_print(job, print_help, job);
    }

    HS_TRY(find_command(job, words[0]));
    HS_TRY(hs_parse_arguments(job->given.command, count, words, &job->given, job->error));
    if (hs_has(job, HS_FLAG_HELP)) {
        job->given.flags[HS_FLAG_OUTPUT] = NULL;
        return hs_job_print(job, print_help, job);
    }
    HS_TRY(hs_folder_protect(hs_flag_text(job, HS_FLAG_OUTPUT), job->error));
    HS_TRY(hs_folder_protect(hs_flag_text(job, HS_FLAG_ANSWERS), job->error));
    HS_TRY(hs_folder_protect(hs_flag_text(job, HS_FLAG_HINTS), job->error));
    HS_TRY(hs_apply_settings(job));
    return job->given.command->run(job);
}

int main(int argc, char **argv)
{
    hs_job job = {0};

    hs_prepare_files();
    hs_catch_signals(hs_atomic_discard_all);
    hstego_status status = hs_job_begin(&job);
    if (status == HSTEGO_OK)
        status = run(&job, argc - 1, argv + 1);
    hs_free_feeds(&job);
    return hs_job_end(&job, status);
}
