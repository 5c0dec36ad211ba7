/* hstego position: the position after a move count. */
#include "cli/commands/commands.h"
#include "cli/game.h"
#include "cli/style.h"
#include "hanoi/count.h"

/* With no sink, only checks the counts. */
static hstego_status put_counts(hs_job *job, hs_tower_sink *sink)
{
    hs_count count = {{0}};
    const hs_towers tower = {
        .bits = count.bits, .count = 1, .disks = hs_encoding_disks(job->handle)};

    for (size_t i = 0; i < job->given.operand_count; i++) {
        HS_TRY(hs_count_from_decimal(job->given.operands[i], tower.disks, count.bits, job->error));
        if (sink != NULL)
            HS_TRY(sink->put(sink, &tower, job->error));
    }
    return HSTEGO_OK;
}

static hstego_status run(hs_job *job)
{
    hs_tower_sink *sink = NULL;

    if (job->given.operand_count == 0) {
        hs_fail(job->error, HSTEGO_MISUSE, "position needs a move count");
        return hs_advise(job->error, "for example: hstego position -n 4 2");
    }
    HS_TRY(put_counts(job, NULL));
    hs_handle_style(job->handle)->purpose = HS_FOR_POSITIONS;
    HS_TRY(hs_open_tower_output(job, &sink));
    HS_TRY(put_counts(job, sink));
    return sink->finish(sink, job->error);
}

const hs_command hs_position_command = {
    .name = "position",
    .summary = "show the position after a number of moves",
    .synopsis = "[-n N] K... [FLAG...]",
    .details = "Shows the position after K moves of the shortest game, from 0 to 2^N - 1.\n",
    .examples = "  hstego position -n 4 2\n"
                "  hstego position -n 3 0 3 4 7 -f art\n",
    .flags = HS_WITH(DISKS) | HS_WITH_STYLE,
    .most_operands = SIZE_MAX,
    .run = run,
};
