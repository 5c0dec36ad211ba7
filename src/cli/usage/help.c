#include "cli/usage/help.h"

#include <stdio.h>

hstego_status hs_write_overview(const hs_command *const *commands, const hs_sink *out,
                                hs_error *error)
{
    HS_TRY(hs_write_string(out,
                           "Usage: hstego COMMAND [ARGUMENT...]\n\n"
                           "Hides a message in Tower of Hanoi positions.\n\nCommands:\n",
                           error));
    for (; *commands != NULL; commands++)
        HS_TRY(hs_print(out, error, "  %-10s%s\n", (*commands)->name, (*commands)->summary));
    return hs_write_string(
        out,
        "\nExamples:\n"
        "  hstego encode -m 'Meet at noon' -o towers.txt\n"
        "  hstego decode towers.txt\n\n"
        "'hstego COMMAND --help' tells more, and 'hstego --version' gives the version.\n"
        "Exit status: 0 done, 1 bad input or past a limit, 2 wrong usage, 3 system error.\n",
        error);
}

static hstego_status write_flag(const hs_flag_spec *spec, const hs_sink *out, hs_error *error)
{
    const bool optional = spec->value_is_optional;
    char name[40];

    (void)snprintf(name, sizeof name, "--%s%s%s%s", spec->name, optional ? "[=" : " ",
                   spec->value == NULL ? "" : spec->value, optional ? "]" : "");
    return hs_print(out, error, "  %-4s%-23s %s\n",
                    spec->letter == 0 ? "" : (char[]){'-', spec->letter, ',', '\0'}, name,
                    spec->help);
}

hstego_status hs_write_help(const hs_command *command, const hs_sink *out, hs_error *error)
{
    HS_TRY(hs_print(out, error, "Usage: hstego %s %s\n\n", command->name, command->synopsis));
    HS_TRY(hs_write_string(out, command->details, error));
    HS_TRY(hs_write_string(out, "\nFlags:\n", error));
    for (hs_flag flag = 0; flag < HS_FLAGS; flag++) {
        if (hs_takes(command, flag))
            HS_TRY(write_flag(&hs_flag_specs[flag], out, error));
    }
    HS_TRY(hs_write_string(out, "\nExamples:\n", error));
    return hs_write_string(out, command->examples, error);
}
