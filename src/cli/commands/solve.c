/* hstego solve: the moves of the shortest game. */
#include <inttypes.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "cli/commands/commands.h"
#include "cli/game.h"
#include "hanoi/count.h"
#include "text/text.h"

typedef struct solver {
    hs_run_sink start; /* takes the position of --start */
    hs_game game;
    uint8_t pegs[HSTEGO_MAX_DISKS], goals[HSTEGO_MAX_DISKS];
    hs_count skipped, left, limit;
    hs_buffer number, distance; /* in decimal: of the latest move, and of the whole way */
} solver;

static hstego_status admit(solver *state, size_t count, uint32_t disks, hs_error *error)
{
    if (count > 1 || state->game.disks != 0)
        return hs_fail(error, HSTEGO_DAMAGED, "--start takes one position, not several");
    state->game.disks = disks;
    return HSTEGO_OK;
}

static hstego_status start_on_game(hs_run_sink *sink, const hs_towers *towers, hs_label label,
                                   hs_error *error)
{
    solver *const state = (solver *)sink;

    (void)label;
    HS_TRY(admit(state, towers->count, towers->disks, error));
    hs_position_from_count(towers->bits, 0, towers->disks, state->pegs);
    return HSTEGO_OK;
}

static hstego_status start_off_game(hs_run_sink *sink, const hs_flaw *flaw, hs_label label,
                                    hs_error *error)
{
    solver *const state = (solver *)sink;

    (void)label;
    if (flaw->pegs == NULL)
        return hs_fail(error, HSTEGO_DAMAGED, "--start is not a legal position: %s", flaw->fault);
    HS_TRY(admit(state, 1, flaw->disks, error));
    memcpy(state->pegs, flaw->pegs, flaw->disks);
    return HSTEGO_OK;
}

static hstego_status set_up(const hs_job *job, solver *state)
{
    const char *const start = hs_flag_text(job, HS_FLAG_START);

    state->start = (hs_run_sink){NULL, start_on_game, start_off_game};
    state->game = (hs_game){0, state->pegs, state->goals};
    if (start == NULL) {
        state->game.disks = hs_encoding_disks(job->handle);
        return HSTEGO_OK;
    }
    hs_span text = {(const uint8_t *)start, strlen(start)};
    const hs_source source = hs_span_source(&text, "--start");
    const hs_text_options options = {.order = HS_USUAL_ORDER, .loose = true};
    HS_TRY(hs_text_read(&source, &options, &state->start, job->error));
    if (state->game.disks == 0)
        return hs_fail(job->error, HSTEGO_DAMAGED,
                       "--start needs a position, such as '[2] [] [1]'");
    return HSTEGO_OK;
}

static hstego_status skip(solver *state, const char *text, hs_error *error)
{
    const uint32_t disks = state->game.disks;

    hs_game_distance(&state->game, state->left.bits);
    HS_TRY(hs_count_to_decimal(state->left.bits, 0, disks, &state->distance, error));
    const hstego_status status = hs_count_from_decimal(text, disks, state->skipped.bits, error);
    if (status != HSTEGO_OK && status != HSTEGO_LIMIT)
        return status;
    if (status == HSTEGO_OK && hs_count_subtract(state->left.bits, state->skipped.bits, disks)) {
        hs_game_jump(&state->game, state->left.bits);
        return hs_count_to_decimal(state->skipped.bits, 0, disks, &state->number, error);
    }
    hs_fail(error, HSTEGO_LIMIT, "--skip is past the end of the game");
    if (state->distance.size > 40)
        return hs_advise(error, "it goes from 0 to what --count prints, below 2^%" PRIu32, disks);
    return hs_advise(error, "here it goes from 0 to %s", (const char *)state->distance.bytes);
}

/* Cuts `left` down to the limit. A limit past the end of the game is none. */
static hstego_status limit(solver *state, const char *text, hs_error *error)
{
    const uint32_t disks = state->game.disks;
    const hstego_status status = hs_count_from_decimal(text, disks, state->limit.bits, error);

    if (status == HSTEGO_OK && memcmp(&state->limit, &state->left, sizeof state->left) < 0)
        state->left = state->limit;
    return status == HSTEGO_LIMIT ? HSTEGO_OK : status;
}

static hstego_status print_count(void *context, const hs_sink *out, hs_error *error)
{
    const solver *const state = context;

    return hs_write_count(out, state->left.bits, 0, state->game.disks, "\n", error);
}

/* Saturates at 2^64 - 1, which no run gets to the end of. */
static uint64_t moves_to_show(const solver *state)
{
    uint64_t moves = 0;

    for (uint32_t i = 0; i < state->game.disks; i++)
        moves = moves >> 63 != 0 ? UINT64_MAX : moves << 1 | hs_bit(state->left.bits, i);
    return moves;
}

static hstego_status print_moves(void *context, const hs_sink *out, hs_error *error)
{
    solver *const state = context;
    hs_move move;

    for (uint64_t left = moves_to_show(state); left > 0 && hs_game_move(&state->game, &move);
         left--) {
        HS_TRY(hs_decimal_increment(&state->number, error));
        HS_TRY(hs_write(out, state->number.bytes, state->number.size, error));
        HS_TRY(hs_write_move(out, move, error));
    }
    return HSTEGO_OK;
}

static hstego_status solve(hs_job *job, solver *state)
{
    const char *const skipped = hs_flag_text(job, HS_FLAG_SKIP);

    HS_TRY(hs_flags_exclude(&job->given, HS_FLAG_DISKS, HS_FLAG_START, job->error));
    HS_TRY(set_up(job, state));
    hs_game_begin(&state->game);
    HS_TRY(skip(state, skipped == NULL ? "0" : skipped, job->error));
    if (hs_has(job, HS_FLAG_LIMIT))
        HS_TRY(limit(state, hs_flag_text(job, HS_FLAG_LIMIT), job->error));
    return hs_job_print(job, hs_has(job, HS_FLAG_MOVE_COUNT) ? print_count : print_moves, state);
}

static hstego_status run(hs_job *job)
{
    solver *const state = hs_alloc(1, sizeof *state);

    if (state == NULL)
        return hs_fail_memory(job->error);
    const hstego_status status = solve(job, state);
    hs_buffer_free(&state->number);
    hs_buffer_free(&state->distance);
    hs_free(state);
    return status;
}

const hs_command hs_solve_command = {
    .name = "solve",
    .summary = "list the moves of the shortest game",
    .synopsis = "[-n N | --start POSITION] [FLAG...]",
    .details = "Lists the fewest moves that bring every disk to peg C.\n",
    .examples = "  hstego solve -n 3\n"
                "  hstego solve -n 64 --skip 9223372036854775806 --limit 3\n"
                "  hstego solve --start '[] [2, 1] []' --count\n",
    .flags = HS_WITH(DISKS) | HS_WITH(START) | HS_WITH(SKIP) | HS_WITH(LIMIT) | HS_WITH(MOVE_COUNT),
    .run = run,
};
