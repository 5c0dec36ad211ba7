/* The texts of --help. */
#ifndef HS_CLI_USAGE_HELP_H
#define HS_CLI_USAGE_HELP_H

#include "base/stream.h"
#include "cli/usage/command.h"

/* `commands` end with NULL. */
hstego_status hs_write_overview(const hs_command *const *commands, const hs_sink *out,
                                hs_error *error);
hstego_status hs_write_help(const hs_command *command, const hs_sink *out, hs_error *error);

#endif
