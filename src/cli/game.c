#include "cli/game.h"

#include <inttypes.h>
#include <string.h>

#include "hanoi/count.h"
#include "text/ascii.h"

enum { LISTED_DISKS_MAX = 20 };

hstego_status hs_listed_disks(const hs_job *job, uint32_t *disks)
{
    *disks = hs_encoding_disks(job->handle);
    HS_TRY(hs_check_encoding(job->handle, false, job->error));
    if (*disks <= LISTED_DISKS_MAX)
        return HSTEGO_OK;
    hs_fail(job->error, HSTEGO_LIMIT, "a %s has at most %d disks, not %" PRIu32,
            job->given.command->name, LISTED_DISKS_MAX, *disks);
    return hs_advise(job->error, "position, when and solve --skip reach any part of a larger game");
}

hstego_status hs_write_count(const hs_sink *out, const uint8_t *bits, size_t at, uint32_t width,
                             const char *tail, hs_error *error)
{
    hs_buffer text = {0};

    hstego_status status = hs_count_to_decimal(bits, at, width, &text, error);
    if (status == HSTEGO_OK)
        status = hs_write(out, text.bytes, text.size, error);
    hs_buffer_free(&text);
    return status == HSTEGO_OK ? hs_write_string(out, tail, error) : status;
}

/* Without printf, which would take most of the time of a long game. */
hs_move_text hs_describe_move(hs_move move)
{
    const char route[] = {' ', hs_peg_name(move.route.from), ' ', '-', '>',
                          ' ', hs_peg_name(move.route.to),   '\0'};
    hs_move_text words = {"disk "};
    char *const number = words.text + strlen(words.text);

    memcpy(number + hs_put_decimal((uint8_t *)number, move.disk), route, sizeof route);
    return words;
}

hstego_status hs_write_move(const hs_sink *out, hs_move move, hs_error *error)
{
    const hs_move_text words = hs_describe_move(move);

    HS_TRY(hs_write_string(out, ": ", error));
    HS_TRY(hs_write_string(out, words.text, error));
    return hs_write_string(out, "\n", error);
}
