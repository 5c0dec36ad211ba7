/* hstego convert: the same towers in another format. */
#include "cli/commands/commands.h"
#include "cli/feed.h"
#include "cli/style.h"

static hstego_status run(hs_job *job)
{
    HS_TRY(hs_open_feeds(job, job->given.operands, job->given.operand_count));
    HS_TRY(hs_open_styled_output(job));
    HS_TRY(hs_add_feeds(job));
    return hstego_convert(job->handle, hs_job_output_write, &job->out);
}

const hs_command hs_convert_command = {
    .name = "convert",
    .summary = "write the same towers in another format",
    .synopsis = "[FILE...] [FLAG...]",
    .details = "Reads towers as decode does, and writes them in another format. Needs no key.\n",
    .examples = "  hstego convert towers.txt -f word\n"
                "  hstego convert mail.txt --sheet -o sheet.pdf\n",
    .flags = HS_WITH_READING | HS_WITH(COVER) | HS_WITH_STYLE,
    .most_operands = SIZE_MAX,
    .run = run,
};
