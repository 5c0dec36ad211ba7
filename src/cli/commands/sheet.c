/* hstego sheet: a worksheet of random positions. */
#include <sodium.h>
#include <stdlib.h>

#include "api/puzzles.h"
#include "base/bits.h"
#include "cli/commands/commands.h"
#include "cli/game.h"
#include "cli/style.h"

/* What a sealed sentence comes to. */
enum { USUAL_TOWERS = 60 };

static hstego_status put_random(hs_job *job, uint64_t count, hs_tower_sink *sink)
{
    const bool any_position = hs_puzzle_options_of(job->handle).question == HS_ASK_LEFT;
    hs_count random;
    uint8_t pegs[HSTEGO_MAX_DISKS];
    const hs_towers tower = {.bits = random.bits,
                             .count = 1,
                             .disks = hs_encoding_disks(job->handle),
                             .pegs = any_position ? pegs : NULL};

    for (uint64_t i = 0; i < count; i++) {
        randombytes_buf(random.bits, hs_bytes_for(tower.disks));
        if (any_position) {
            randombytes_buf(pegs, tower.disks);
            hs_position_from_moves_left(random.bits, 0, tower.disks, pegs);
        }
        HS_TRY(sink->put(sink, &tower, job->error));
    }
    return HSTEGO_OK;
}

/* The usual number is too few for small towers or much repair. The error says how many do. */
static hstego_status put_decoy(hs_job *job, uint64_t count, hs_tower_sink *sink)
{
    const hs_advice *const advice = &job->error->advice;
    const hstego_status status = hs_write_decoy(job->handle, count, sink, job->error);

    if (status == HSTEGO_OK || hs_has(job, HS_FLAG_TOWERS))
        return status;
    if (advice->remedy_count == 0 || advice->remedies[0].setting != HS_SETTING_TOWERS)
        return status;
    return hs_write_decoy(job->handle, strtoull(advice->remedies[0].value, NULL, 10), sink,
                          job->error);
}

static hstego_status run(hs_job *job)
{
    uint64_t count = USUAL_TOWERS;
    hs_style *const style = hs_handle_style(job->handle);
    hs_tower_sink *sink = NULL;

    HS_TRY(hs_flags_exclude(&job->given, HS_FLAG_REPAIR, HS_FLAG_ASK, job->error));
    HS_TRY(hs_flag_number(&job->given, HS_FLAG_TOWERS, 1, HS_TOWERS_MAX, &count, job->error));
    /* It must look as encode makes a sealed note look. */
    style->cover = HSTEGO_WORKSHEET;
    style->proof = HS_HAS_PROOF;
    HS_TRY(hs_open_tower_output(job, &sink));
    HS_TRY(hs_has(job, HS_FLAG_REPAIR) ? put_decoy(job, count, sink)
                                       : put_random(job, count, sink));
    return sink->finish(sink, job->error);
}

const hs_command hs_sheet_command = {
    .name = "sheet",
    .summary = "write a worksheet of random positions",
    .synopsis = "[--towers T] [-n N] [FLAG...]",
    .details = "Writes a worksheet of random positions, 60 unless --towers is given. It holds no\n"
               "message, and can't be told from a sealed note's sheet with as many towers.\n"
               "--repair gives it the parity that a sealed note has with --repair.\n"
               "With --ask left it is practice for a real toy, with any legal positions.\n",
    .examples = "  hstego sheet -n 4 --towers 12 -o sheet.pdf --answers key.pdf\n",
    .flags = HS_WITH(DISKS) | HS_WITH(TOWERS) | HS_WITH(REPAIR) | HS_WITH(ASK) | HS_WITH(COVER) |
             HS_WITH_STYLE,
    .run = run,
};
