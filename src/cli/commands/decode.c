/* hstego decode: towers to their message, and who wrote it. */

#include "cli/all_notes.h"
#include "cli/commands/commands.h"
#include "cli/feed.h"
#include "cli/keys.h"
#include "cli/sender.h"

/* Without friends, a sender that the command line gave, or none, is no news. */
static bool should_name_sender(const hs_job *job)
{
    const char *candidate = NULL;
    const hstego_origin origin = hstego_note_origin(job->handle, &candidate);

    return hs_book_has_friends(&job->book) || candidate != NULL || origin == HSTEGO_ANONYMOUS;
}

static hstego_status decode_one(hs_job *job)
{
    hs_target *const target = &job->out.target;
    const hstego_status status = hstego_decode(job->handle, hs_job_output_write, &job->out);
    const hs_sender sender = hs_sender_of_note(job);

    target->secret = sender.sealed;
    job->keep_output =
        status == HSTEGO_DAMAGED && hs_has(job, HS_FLAG_PARTIAL) && target->written > 0;
    hs_end_reports(&job->reports);
    if (status == HSTEGO_OK && should_name_sender(job)) {
        hs_target_end_line(target);
        hs_append(job->last_line, sizeof job->last_line, "%s", sender.words);
    }
    if (status == HSTEGO_NEEDS_KEY && hs_book_has_friends(&job->book))
        hs_advise(job->error,
                  hs_find_self(job->book.contacts) == NULL
                      ? "you have no key of your own here; 'hstego me KEYFILE' adopts one"
                      : "no friend's key fits; 'hstego friends add' adds a new sender's");
    if (status == HSTEGO_AMBIGUOUS && job->error->advice.cause == HS_CAUSE_SEVERAL_NOTES)
        hs_advise(job->error, "to read each of them, use --all");
    return status;
}

static hstego_status check_flags(hs_job *job, hs_flag every_note)
{
    HS_TRY(hs_flags_exclude(&job->given, every_note, HS_FLAG_NOTE, job->error));
    HS_TRY(hs_flags_exclude(&job->given, every_note, HS_FLAG_JOIN, job->error));
    HS_TRY(hs_flags_exclude(&job->given, every_note, HS_FLAG_PARTIAL, job->error));
    HS_TRY(hs_check_key_flags(job, HS_READER));
    return hs_check_decoding(job->handle, hs_has_key(job), job->error);
}

static hstego_status run(hs_job *job)
{
    const hs_flag every_note = hs_has(job, HS_FLAG_JSON) ? HS_FLAG_JSON : HS_FLAG_ALL;
    const char *const path = hs_flag_text(job, HS_FLAG_OUTPUT);

    HS_TRY(check_flags(job, every_note));
    HS_TRY(hs_open_feeds(job, job->given.operands, job->given.operand_count));
    HS_TRY(hs_load_keys(job, HS_READER));
    HS_TRY(hs_has(job, every_note) ? hs_open_text_output(&job->out, path)
                                   : hs_target_open(&job->out.target, path, job->error));
    HS_TRY(hs_ask_for_passphrase(job, HS_READER));
    hstego_on_key_needed(job->handle, hs_offer_prompt, job);
    HS_TRY(hs_add_feeds(job));
    return hs_has(job, every_note) ? hs_decode_all(job) : decode_one(job);
}

const hs_command hs_decode_command = {
    .name = "decode",
    .summary = "turn towers back into the message",
    .synopsis = "[FILE...] [FLAG...]",
    .details = "Turns towers back into the message. It finds them in any notation, also among\n"
               "other text, in saved mail, in PDF and in pictures. It mends a note made with\n"
               "--repair. It tries your friends' keys and says who wrote the note; if none fits,\n"
               "it asks on the terminal for a passphrase.\n",
    .examples = "  hstego decode photo.jpg\n"
                "  hstego decode --from bob mail.eml -o letter.txt\n"
                "  hstego decode --all chat.txt\n",
    .flags = HS_WITH(RAW) | HS_WITH(ALPHABET) | HS_WITH(CHARACTERS) | HS_WITH(DISKS) |
             HS_WITH(ASK) | HS_WITH_READING | HS_WITH(ALL) | HS_WITH(JSON) | HS_WITH(PARTIAL) |
             HS_WITH_KEY | HS_WITH(FROM),
    .most_operands = SIZE_MAX,
    .run = run,
};
