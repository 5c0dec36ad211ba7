#include "cli/usage/arguments.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "cli/usage/suggest.h"

/* What getopt_long returns for an operand, and for the first of the flags that have no letter. */
enum { OPERAND = 1, FIRST_LONG_FLAG = 256 };

/* A command's flags, as getopt_long takes them. */
typedef struct getopt_tables {
    char letters[2 * HS_FLAGS + 3];
    struct option names[HS_FLAGS + 1];
} getopt_tables;

static bool is_digits(const char *text)
{
    return text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
}

static int code_of(hs_flag flag)
{
    const char letter = hs_flag_specs[flag].letter;

    return letter != 0 ? letter : FIRST_LONG_FLAG + (int)flag;
}

/* HS_FLAGS if there is none. */
static hs_flag flag_of(int code)
{
    hs_flag flag = 0;

    while (flag < HS_FLAGS && code_of(flag) != code)
        flag++;
    return flag;
}

static getopt_tables tables_for(const hs_command *command)
{
    /* Operands come in their turn, and the errors are ours to word. */
    getopt_tables tables = {.letters = "-:"};
    char *letter = tables.letters + 2;
    struct option *name = tables.names;

    for (hs_flag flag = 0; flag < HS_FLAGS; flag++) {
        const hs_flag_spec *const spec = &hs_flag_specs[flag];
        const int value = spec->value_is_optional ? optional_argument : required_argument;

        if (!hs_takes(command, flag))
            continue;
        *name++ =
            (struct option){spec->name, spec->value ? value : no_argument, NULL, code_of(flag)};
        if (spec->letter != 0)
            letter += sprintf(letter, "%c%s", spec->letter, spec->value ? ":" : "");
    }
    return tables;
}

/* `word` is the argument that getopt_long stopped at. */
static hstego_status refuse_flag(const hs_command *command, const char *word, hs_error *error)
{
    const hs_flag known = flag_of(optopt);
    const char *const name =
        known < HS_FLAGS ? hs_flag_specs[known].name : word + strspn(word, "-");
    const char *const typed = word[1] == '-' ? word : (char[]){'-', (char)optopt, '\0'};
    hs_guess guess = {.typed = name, .size = strcspn(name, "=")};

    if (known < HS_FLAGS && hs_takes(command, known))
        return hs_fail(error, HSTEGO_MISUSE, "--%s takes no value", name);
    for (hs_flag flag = 0; flag < HS_FLAGS; flag++) {
        if (hs_takes(command, flag))
            hs_consider(&guess, hs_flag_specs[flag].name);
    }
    if (strcmp(name, "recipient") == 0 && hs_takes(command, HS_FLAG_FROM))
        guess.best = "from";
    if (strcmp(name, "from") == 0 && hs_takes(command, HS_FLAG_RECIPIENT))
        guess.best = "recipient";
    hs_fail(error, HSTEGO_MISUSE, "%s has no flag '%.*s'", command->name, (int)strcspn(typed, "="),
            typed);
    return guess.best == NULL ? hs_advise(error, "see 'hstego %s --help'", command->name)
                              : hs_advise(error, "did you mean --%s?", guess.best);
}

/* `following` is the next argument, or NULL. */
static hstego_status take_flag(hs_arguments *given, hs_flag flag, const char *following,
                               hs_error *error)
{
    const hs_flag_spec *const spec = &hs_flag_specs[flag];
    const bool number_follows = following != NULL && is_digits(following);

    if (spec->value_is_optional && optarg != NULL && optarg[0] == '\0')
        return hs_fail(error, HSTEGO_MISUSE, "--%s= needs a value", spec->name);
    if (spec->value_is_optional && optarg == NULL && number_follows) {
        hs_fail(error, HSTEGO_MISUSE, "--%s takes its number after '='", spec->name);
        return hs_advise(error, "write --%s=%s", spec->name, following);
    }
    /* Keeping the last would seal to one recipient of two, or drop half a message. */
    if (spec->value != NULL && given->flags[flag] != NULL) {
        hs_fail(error, HSTEGO_MISUSE, "--%s can be given only once", spec->name);
        if (flag == HS_FLAG_RECIPIENT)
            hs_advise(error, "for several readers, make a group: hstego friends add --group NAME");
        return HSTEGO_MISUSE;
    }
    given->flags[flag] = optarg == NULL ? "" : optarg;
    return HSTEGO_OK;
}

hstego_status hs_parse_arguments(const hs_command *command, int count, char **words,
                                 hs_arguments *given, hs_error *error)
{
    const getopt_tables tables = tables_for(command);

    *given = (hs_arguments){.command = command, .operands = words};
    while (given->flags[HS_FLAG_HELP] == NULL) {
        const char *const word = words[optind];
        const int code = getopt_long(count, words, tables.letters, tables.names, NULL);

        if (code == -1)
            break;
        if (code == '?')
            return refuse_flag(command, word, error);
        if (code == ':')
            return hs_fail(error, HSTEGO_MISUSE, "--%s needs a value: %s",
                           hs_flag_specs[flag_of(optopt)].name,
                           hs_flag_specs[flag_of(optopt)].help);
        if (code == OPERAND)
            given->operands[given->operand_count++] = optarg;
        else
            HS_TRY(take_flag(given, flag_of(code), words[optind], error));
    }
    while (optind < count)
        given->operands[given->operand_count++] = words[optind++];
    if (given->operand_count <= command->most_operands || given->flags[HS_FLAG_HELP] != NULL)
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_MISUSE, "'%s' is an argument too many for %s",
            given->operands[command->most_operands], command->name);
    return hs_advise(error, "usage: hstego %s %s", command->name, command->synopsis);
}

hstego_status hs_flag_number(const hs_arguments *given, hs_flag flag, uint64_t least, uint64_t most,
                             uint64_t *number, hs_error *error)
{
    const char *const text = given->flags[flag];
    const hs_flag_spec *const spec = &hs_flag_specs[flag];

    if (text == NULL)
        return HSTEGO_OK;
    errno = 0;
    const uintmax_t value = strtoumax(text, NULL, 10);
    if (!is_digits(text) || errno != 0 || value < least || value > most)
        return hs_fail(error, HSTEGO_MISUSE,
                       "%s--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'",
                       spec->letter == 0 ? "" : (char[]){'-', spec->letter, '/', '\0'}, spec->name,
                       least, most, text);
    *number = value;
    return HSTEGO_OK;
}

hstego_status hs_flag_choice(const hs_arguments *given, hs_flag flag, const char *const *names,
                             size_t *index, hs_error *error)
{
    const char *const text = given->flags[flag];
    char list[128] = "";

    if (text == NULL)
        return HSTEGO_OK;
    hs_guess guess = {.typed = text, .size = strlen(text)};
    for (size_t i = 0; names[i] != NULL; i++) {
        const size_t used = strlen(list);
        const char *const joint = names[i + 1] == NULL ? " or " : ", ";

        if (strcasecmp(text, names[i]) == 0) {
            *index = i;
            return HSTEGO_OK;
        }
        hs_consider(&guess, names[i]);
        (void)snprintf(list + used, sizeof list - used, "%s%s", i == 0 ? "" : joint, names[i]);
    }
    hs_fail(error, HSTEGO_MISUSE, "--%s takes %s, not '%.40s'", hs_flag_specs[flag].name, list,
            text);
    return guess.best == NULL ? HSTEGO_MISUSE : hs_advise(error, "did you mean %s?", guess.best);
}

hstego_status hs_flags_exclude(const hs_arguments *given, hs_flag one, hs_flag other,
                               hs_error *error)
{
    if (given->flags[one] == NULL || given->flags[other] == NULL)
        return HSTEGO_OK;
    return hs_fail(error, HSTEGO_MISUSE, "--%s can't be combined with --%s",
                   hs_flag_specs[one].name, hs_flag_specs[other].name);
}
