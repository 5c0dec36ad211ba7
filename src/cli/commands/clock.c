/* hstego clock: the Tower of Brahma, at a move a second. */
#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "base/bits.h"
#include "cli/commands/commands.h"
#include "cli/game.h"
#include "cli/style.h"
#include "hanoi/count.h"

enum { DISKS = 64, MINUTE = 60, HOUR = 3600, DAY = 86400, GREGORIAN_YEAR = 31556952 };

typedef struct moment {
    uint8_t bits[DISKS / 8];
    uint64_t played, left;
} moment;

static hstego_status read_time(const hs_job *job, moment *now)
{
    const char *const at = hs_flag_text(job, HS_FLAG_AT);

    if (at != NULL) {
        HS_TRY(hs_count_from_decimal(at, DISKS, now->bits, job->error));
    } else {
        const time_t seconds = time(NULL);

        if (seconds < 0)
            return hs_fail(job->error, HSTEGO_IO, "the system's clock is not set; use --at");
        hs_put_bits(now->bits, 0, DISKS, (uint64_t)seconds);
    }
    now->played = hs_get_bits(now->bits, 0, DISKS);
    now->left = UINT64_MAX - now->played;
    return HSTEGO_OK;
}

static hs_move_text next_move(const moment *now)
{
    uint8_t pegs[DISKS];
    uint8_t goals[DISKS] = {0};
    const hs_game game = {DISKS, pegs, goals};
    hs_move move;

    hs_position_from_count(now->bits, 0, DISKS, pegs);
    hs_game_begin(&game);
    return hs_game_move(&game, &move) ? hs_describe_move(move) : (hs_move_text){"none"};
}

static hstego_status print_facts(const moment *now, const hs_sink *out, hs_error *error)
{
    const uint64_t years = now->left / GREGORIAN_YEAR;
    const unsigned rest = (unsigned)(now->left % GREGORIAN_YEAR);
    const hs_move_text next = next_move(now);

    return hs_print(out, error,
                    "moves played: %" PRIu64 "\nnext move: %s\n"
                    "time left: %" PRIu64 " second%s, or %" PRIu64 " year%s, %u day%s and "
                    "%02u:%02u:%02u\n",
                    now->played, next.text, now->left, hs_plural(now->left), years,
                    hs_plural(years), rest / DAY, hs_plural(rest / DAY), rest % DAY / HOUR,
                    rest % HOUR / MINUTE, rest % MINUTE);
}

static hstego_status run(hs_job *job)
{
    /* Static, since the job's output keeps a pointer to it. */
    static char remark[128];
    hs_style *const style = hs_handle_style(job->handle);
    const bool with_facts = !hs_has(job, HS_FLAG_SHEET);
    hs_tower_sink *sink = NULL;
    moment now = {.bits = {0}};

    HS_TRY(read_time(job, &now));
    const hs_move_text next = next_move(&now);
    (void)snprintf(remark, sizeof remark,
                   "Moves played: %" PRIu64 ". Next: %s. Years left: %" PRIu64 ".", now.played,
                   next.text, now.left / GREGORIAN_YEAR);
    style->purpose = HS_FOR_POSITIONS;
    style->remark = remark;
    HS_TRY(hs_open_tower_output(job, &sink));
    HS_TRY(sink->put(sink, &(hs_towers){.bits = now.bits, .count = 1, .disks = DISKS}, job->error));
    HS_TRY(sink->finish(sink, job->error));
    if (!with_facts || style->format == HSTEGO_JSON || style->format == HSTEGO_SVG)
        return HSTEGO_OK;

    const hs_sink out = hs_target_sink(&job->out.target);
    return print_facts(&now, &out, job->error);
}

const hs_command hs_clock_command = {
    .name = "clock",
    .summary = "show the Tower of Brahma, at a move a second since 1970",
    .synopsis = "[--at SECONDS] [FLAG...]",
    .details = "Shows the 64 disks of the legend, had the monks made a move each second since\n"
               "1970 began: the position, the next move, and the time left until the last.\n",
    .examples = "  hstego clock\n"
                "  hstego clock --at 2000000000 -o brahma.svg\n",
    .flags = HS_WITH(AT) | HS_WITH_STYLE,
    .run = run,
};
