/* hstego when: the moves of one disk, worked out without playing. */
#include <inttypes.h>

#include "base/bits.h"
#include "cli/commands/commands.h"
#include "cli/game.h"
#include "hanoi/count.h"

/* In binary, a disk's m-th move is m - 1, then a one, then a zero for each smaller disk. */
typedef struct schedule {
    uint32_t disks, disk;
    hs_count number;
} schedule;

static hstego_status write_power(const hs_sink *out, uint32_t exponent, const char *tail,
                                 hs_error *error)
{
    const uint8_t bits[HSTEGO_MAX_DISKS / 8 + 1] = {0x80};

    return hs_write_count(out, bits, 0, exponent + 1, tail, error);
}

static hstego_status print_move(void *context, const hs_sink *out, hs_error *error)
{
    const schedule *const plan = context;

    HS_TRY(hs_write_count(out, plan->number.bits, 0, plan->disks, "", error));
    return hs_write_move(out, hs_move_of_disk(plan->number.bits, plan->disks, plan->disk), error);
}

static hstego_status print_summary(void *context, const hs_sink *out, hs_error *error)
{
    const schedule *const plan = context;
    const hs_route first = hs_move_of_disk(plan->number.bits, plan->disks, plan->disk).route;

    HS_TRY(hs_write_string(out, "first move: ", error));
    HS_TRY(write_power(out, plan->disk - 1, "\nperiod: every ", error));
    HS_TRY(write_power(out, plan->disk, " moves\n", error));
    HS_TRY(hs_print(out, error, "cycle: A -> %c -> %c -> A\ntimes moved: ", hs_peg_name(first.to),
                    hs_peg_name(hs_third_peg(first.from, first.to))));
    return write_power(out, plan->disks - plan->disk, "\n", error);
}

static hstego_status refuse_nth(const schedule *plan, hstego_status status, hs_error *error)
{
    const uint32_t larger = plan->disks - plan->disk;

    hs_fail(error, status, "disk %" PRIu32 " has no such move", plan->disk);
    if (larger >= 64)
        return hs_advise(error, "here --nth goes from 1 to 2^%" PRIu32, larger);
    return hs_advise(error, "here --nth goes from 1 to %" PRIu64, UINT64_C(1) << larger);
}

static hstego_status find_move(schedule *plan, const char *text, hs_error *error)
{
    const uint32_t larger = plan->disks - plan->disk;
    hs_count nth = {{0}};
    hs_count one = {{0}};

    const hstego_status status = hs_count_from_decimal(text, larger + 1, nth.bits, error);
    if (status != HSTEGO_OK)
        return status == HSTEGO_LIMIT ? refuse_nth(plan, status, error) : status;
    hs_set_bit(one.bits, larger, 1);
    if (!hs_count_subtract(nth.bits, one.bits, larger + 1))
        return refuse_nth(plan, HSTEGO_MISUSE, error);
    if (hs_bit(nth.bits, 0) != 0)
        return refuse_nth(plan, HSTEGO_LIMIT, error);
    hs_copy_bits(plan->number.bits, 0, nth.bits, 1, larger);
    hs_set_bit(plan->number.bits, larger, 1);
    return HSTEGO_OK;
}

static hstego_status run(hs_job *job)
{
    schedule plan = {.disks = hs_encoding_disks(job->handle)};
    uint64_t disk = 0;

    HS_TRY(hs_flag_number(&job->given, HS_FLAG_DISK, 1, plan.disks, &disk, job->error));
    if (disk == 0)
        return hs_fail(job->error, HSTEGO_MISUSE, "when needs --disk D, from 1 to %" PRIu32,
                       plan.disks);
    plan.disk = (uint32_t)disk;
    if (!hs_has(job, HS_FLAG_NTH))
        return hs_job_print(job, print_summary, &plan);
    HS_TRY(find_move(&plan, hs_flag_text(job, HS_FLAG_NTH), job->error));
    return hs_job_print(job, print_move, &plan);
}

const hs_command hs_when_command = {
    .name = "when",
    .summary = "tell when a disk moves, and where",
    .synopsis = "[-n N] --disk D [--nth M]",
    .details = "Gives the number and direction of a disk's M-th move. Without --nth: its first\n"
               "move, its period, its cycle of pegs and how often it moves.\n",
    .examples = "  hstego when -n 4 --disk 2 --nth 3\n"
                "  hstego when -n 64 --disk 30\n",
    .flags = HS_WITH(DISKS) | HS_WITH(DISK) | HS_WITH(NTH),
    .run = run,
};
