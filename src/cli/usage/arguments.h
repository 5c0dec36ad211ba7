/* A command's arguments: parsed by getopt_long, and then checked as numbers or choices. */
#ifndef HS_CLI_USAGE_ARGUMENTS_H
#define HS_CLI_USAGE_ARGUMENTS_H

#include "base/error.h"
#include "cli/usage/command.h"

typedef struct hs_arguments {
    const hs_command *command;
    const char *flags[HS_FLAGS]; /* NULL if not given; "" if given without a value */
    char **operands;
    size_t operand_count;
} hs_arguments;

/* `words` begin with the command's name and end with NULL. The operands move to their front. */
hstego_status hs_parse_arguments(const hs_command *command, int count, char **words,
                                 hs_arguments *given, hs_error *error);

/* Each leaves its result alone if the flag was not given. */
hstego_status hs_flag_number(const hs_arguments *given, hs_flag flag, uint64_t least, uint64_t most,
                             uint64_t *number, hs_error *error);
/* Finds the flag's value among `names`, which end with NULL. */
hstego_status hs_flag_choice(const hs_arguments *given, hs_flag flag, const char *const *names,
                             size_t *index, hs_error *error);

/* Fails if both were given. */
hstego_status hs_flags_exclude(const hs_arguments *given, hs_flag one, hs_flag other,
                               hs_error *error);

#endif
