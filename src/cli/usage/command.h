/* What the parser and the help know of a command. */
#ifndef HS_CLI_USAGE_COMMAND_H
#define HS_CLI_USAGE_COMMAND_H

#include "cli/usage/flags.h"
#include "hstego.h"

typedef struct hs_job hs_job;

typedef struct hs_command {
    const char *name;
    const char *summary;  /* a line in the list of commands */
    const char *synopsis; /* what follows the name */
    const char *details;  /* whole lines */
    const char *examples; /* whole lines */
    hs_flag_set flags;    /* besides --output and --help */
    size_t most_operands;
    hstego_status (*run)(hs_job *job);
} hs_command;

static inline bool hs_takes(const hs_command *command, hs_flag flag)
{
    return (command->flags | HS_WITH(OUTPUT) | HS_WITH(HELP)) >> flag & 1;
}

#endif
