/* hstego table: every position, or the chart of an alphabet. */
#include "base/bits.h"
#include "cli/commands/commands.h"
#include "cli/game.h"
#include "cli/style.h"

static hstego_status run(hs_job *job)
{
    uint8_t bits[sizeof(uint32_t)] = {0};
    hs_towers tower = {.bits = bits, .count = 1};
    hs_tower_sink *sink = NULL;

    HS_TRY(hs_listed_disks(job, &tower.disks));
    hs_handle_style(job->handle)->purpose = HS_FOR_TABLE;
    HS_TRY(hs_open_tower_output(job, &sink));
    for (uint32_t count = 0; count >> tower.disks == 0; count++) {
        hs_put_bits(bits, 0, tower.disks, count);
        HS_TRY(sink->put(sink, &tower, job->error));
    }
    return sink->finish(sink, job->error);
}

const hs_command hs_table_command = {
    .name = "table",
    .summary = "list every position, or an alphabet's chart",
    .synopsis = "[-n N | --alphabet NAME | --characters CHARS] [FLAG...]",
    .details = "Lists every position of the shortest game, for up to 20 disks. With an alphabet,\n"
               "each has its character: the chart that a player needs.\n",
    .examples = "  hstego table -n 4\n"
                "  hstego table --alphabet letters -o chart.pdf\n",
    .flags = HS_WITH(DISKS) | HS_WITH(ALPHABET) | HS_WITH(CHARACTERS) | HS_WITH_STYLE,
    .run = run,
};
