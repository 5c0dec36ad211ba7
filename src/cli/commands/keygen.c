/* hstego keygen: key pairs in files of the user's choice. */
#include "base/memory.h"
#include "cli/commands/commands.h"
#include "cli/key_arguments.h"
#include "cli/system/permissions.h"
#include "cli/system/say.h"

static hstego_status show_public(hs_job *job, hs_key_pair *pair)
{
    HS_TRY(
        hs_read_key_pair(job, job->given.operand_count == 0 ? "-" : job->given.operands[0], pair));
    return hs_job_print(job, hs_print_public_key, pair);
}

static hstego_status write_pair(hs_target *target, const hs_key_pair *pair, hs_error *error)
{
    const hs_sink out = hs_target_sink(target);
    hs_key_lines lines;

    hs_format_key_file(pair, &lines);
    const hstego_status status = hs_write_string(&out, lines.text, error);
    hs_wipe(&lines, sizeof lines);
    return status;
}

static hstego_status make_pair(hs_job *job, hs_key_pair *pair)
{
    hs_target *const target = &job->out.target;

    if (job->given.operand_count > 0) {
        hs_fail(job->error, HSTEGO_MISUSE, "keygen takes a file only after -o or -y");
        return hs_advise(job->error, "-o FILE saves a new key; -y FILE prints its public key");
    }
    target->secret = true;
    HS_TRY(hstego_keygen(job->handle, pair->secret, pair->public));
    HS_TRY(hs_open_text_output(&job->out, hs_flag_text(job, HS_FLAG_OUTPUT)));
    HS_TRY(write_pair(target, pair, job->error));
    if (target->atomic != NULL)
        hs_append(job->last_line, sizeof job->last_line, "public key: %s", pair->public);
    else if (hs_others_can_read(target->file))
        hs_say("warning: other users can read that file; -o FILE makes a private one");
    return HSTEGO_OK;
}

static hstego_status run(hs_job *job)
{
    hs_key_pair pair;

    job->out.target.must_be_new = true;
    const hstego_status status =
        hs_has(job, HS_FLAG_PUBLIC) ? show_public(job, &pair) : make_pair(job, &pair);
    hs_wipe(&pair, sizeof pair);
    return status;
}

const hs_command hs_keygen_command = {
    .name = "keygen",
    .summary = "make a key pair in a file of its own, or print its public key",
    .synopsis = "[-o KEYFILE] | -y KEYFILE",
    .details = "Makes a key pair. Keep the file to yourself, and give the public key to your\n"
               "friends. It never overwrites a file. Keys from age-keygen work too.\n"
               "For a key that needs no -i, use 'hstego me'.\n",
    .examples = "  hstego keygen -o me.key\n"
                "  hstego keygen -y me.key -o me.pub\n",
    .flags = HS_WITH(PUBLIC),
    .most_operands = 1,
    .run = run,
};
