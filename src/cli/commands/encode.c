/* hstego encode: a message to towers. */

#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/feed.h"
#include "cli/keys.h"
#include "cli/message.h"
#include "cli/style.h"
#include "note/alphabet.h"

/* The answers can show the message's characters only where each tower is one, unmasked. */
static bool towers_are_characters(const hs_job *job)
{
    return hs_has(job, HS_FLAG_RAW) && hs_encoding_disks(job->handle) == 8;
}

/* An alphabet makes a puzzle, which is meant to be read. */
static bool could_be_sealed(const hs_job *job)
{
    return !hs_has_key(job) && !hs_has(job, HS_FLAG_ALPHABET) && !hs_has(job, HS_FLAG_CHARACTERS);
}

static hstego_status run(hs_job *job)
{
    hs_feed message = {.job = job};
    hs_span argument;

    HS_TRY(hs_check_key_flags(job, HS_SENDER));
    HS_TRY(hs_check_encoding(job->handle, hs_has_key(job), job->error));
    HS_TRY(hs_open_message(job, &argument, &message.peeked.rest));
    HS_TRY(hs_load_keys(job, HS_SENDER));
    if (towers_are_characters(job))
        hs_handle_style(job->handle)->glyphs = hs_ascii_glyphs();
    HS_TRY(hs_open_styled_output(job));
    HS_TRY(hs_ask_for_passphrase(job, HS_SENDER));
    if (could_be_sealed(job) && isatty(STDERR_FILENO))
        hs_append(job->last_line, sizeof job->last_line,
                  "not sealed: anyone can read this note; -r NAME or -p seals one");
    hs_handle_extras(job->handle)->message_name = message.peeked.rest.name;
    return hstego_encode(job->handle, hs_feed_read, &message, hs_job_output_write, &job->out);
}

const hs_command hs_encode_command = {
    .name = "encode",
    .summary = "turn a message into towers",
    .synopsis = "[FILE | -m TEXT] [FLAG...]",
    .details = "Turns a message into towers, with a check. Anyone who knows the scheme can read\n"
               "them, unless you seal the note, with -r or with -p. --towers pads a sealed note,\n"
               "to hide its length. '-n all' makes a single tower.\n",
    .examples =
        "  hstego encode -m Hi\n"
        "  hstego encode -p --repair -f word letter.txt\n"
        "  hstego encode -r bob -m 'Meet at noon' -o sheet.pdf\n"
        "  hstego encode --alphabet letters -m OAK --sheet -o sheet.pdf --answers key.txt\n",
    .flags = HS_WITH(MESSAGE) | HS_WITH(DISKS) | HS_WITH(CHECK) | HS_WITH(COMPRESS) |
             HS_WITH(NO_COMPRESS) | HS_WITH(REPAIR) | HS_WITH(TOWERS) | HS_WITH(RAW) |
             HS_WITH(ALPHABET) | HS_WITH(CHARACTERS) | HS_WITH_KEY | HS_WITH(RECIPIENT) |
             HS_WITH(ANONYMOUS) | HS_WITH(COVER) | HS_WITH_STYLE,
    .most_operands = 1,
    .run = run,
};
