/* hstego index: the move count of a position. */
#include <string.h>
#include <unistd.h>

#include "api/diagnostics.h"
#include "api/take.h"
#include "cli/commands/commands.h"
#include "cli/feed.h"
#include "cli/game.h"

typedef struct indexer {
    hs_tower_sink towers;
    hs_job *job;
    const hs_sink *out;
    hs_buffer argument;
    uint64_t count;
} indexer;

static hstego_status put(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    indexer *const state = (indexer *)sink;

    for (size_t i = 0; i < towers->count; i++)
        HS_TRY(hs_write_count(state->out, towers->bits, i * towers->disks, towers->disks, "\n",
                              error));
    state->count += towers->count;
    return HSTEGO_OK;
}

static hstego_status refuse(hs_tower_sink *sink, const hs_flaw *flaw, hs_error *error)
{
    hs_error_clear(error);
    hs_describe_flaw(error, flaw, ((const indexer *)sink)->count + 1);
    error->status = HSTEGO_DAMAGED;
    if (flaw->pegs != NULL)
        hs_advise(error, "no move count leads there; solve --start finds the way on from it");
    return HSTEGO_DAMAGED;
}

static hstego_status print(void *context, const hs_sink *out, hs_error *error)
{
    indexer *const state = context;

    state->out = out;
    HS_TRY(hs_add_feeds(state->job));
    HS_TRY(hs_take_towers(state->job->handle, &state->towers, &(hs_taken){0}, error));
    if (state->count == 0)
        return hs_fail(error, HSTEGO_DAMAGED, "there is no position in the %s",
                       state->argument.size > 0 ? "argument" : "input");
    return HSTEGO_OK;
}

/* A position typed without quotes arrives as several arguments. */
static hstego_status index_arguments(indexer *state)
{
    hs_job *const job = state->job;
    const hs_arguments *const given = &job->given;

    for (size_t i = 0; i < given->operand_count; i++) {
        const char *const word = given->operands[i];

        HS_TRY(hs_buffer_append(&state->argument, word, strlen(word), job->error));
        HS_TRY(hs_buffer_append(&state->argument, " ", 1, job->error));
    }
    hs_span text = {state->argument.bytes, state->argument.size};
    HS_TRY(hs_open_text_feed(job, &text));
    const hstego_status status = hs_job_print(job, print, state);
    if (status == HSTEGO_DAMAGED && access(given->operands[0], F_OK) == 0)
        hs_advise(job->error, "to read that file: hstego index < FILE");
    return status;
}

static hstego_status run(hs_job *job)
{
    const hs_arguments *const given = &job->given;
    indexer state = {.towers = {.put = put, .flaw = refuse}, .job = job};

    hs_handle_extras(job->handle)->loose = true;
    if (given->operand_count == 0 ||
        (given->operand_count == 1 && strcmp(given->operands[0], "-") == 0)) {
        HS_TRY(hs_open_feeds(job, NULL, 0));
        return hs_job_print(job, print, &state);
    }
    const hstego_status status = index_arguments(&state);
    hs_buffer_free(&state.argument);
    return status;
}

const hs_command hs_index_command = {
    .name = "index",
    .summary = "count the moves that lead to a position",
    .synopsis = "[POSITION] [FLAG...]",
    .details = "Prints how many moves of the shortest game lead to the position. Without one, it\n"
               "reads positions in any notation from standard input, and prints a line for each.\n",
    .examples = "  hstego index '[4, 3] [1] [2]'\n"
                "  hstego index AACB\n",
    .flags = HS_WITH(PEGS),
    .most_operands = SIZE_MAX,
    .run = run,
};
