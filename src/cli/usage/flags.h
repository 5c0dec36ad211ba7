/* Every flag of every command. */
#ifndef HS_CLI_USAGE_FLAGS_H
#define HS_CLI_USAGE_FLAGS_H

#include <stdbool.h>
#include <stdint.h>

/* In the order of the help, which puts a heading over each stretch of them. */
typedef enum hs_flag {
    HS_FLAG_MESSAGE,
    HS_FLAG_LIST,
    HS_FLAG_CHECK,
    HS_FLAG_COMPRESS,
    HS_FLAG_NO_COMPRESS,
    HS_FLAG_REPAIR,
    HS_FLAG_TOWERS,
    HS_FLAG_DISKS,
    HS_FLAG_RAW,
    HS_FLAG_ALPHABET,
    HS_FLAG_CHARACTERS,
    HS_FLAG_ASK,
    HS_FLAG_TEXT,
    HS_FLAG_HINTS,
    HS_FLAG_NO_LEGEND,
    HS_FLAG_NOTE,
    HS_FLAG_JOIN,
    HS_FLAG_ALL,
    HS_FLAG_JSON,
    HS_FLAG_PARTIAL,
    HS_FLAG_PEGS,
    HS_FLAG_START,
    HS_FLAG_SKIP,
    HS_FLAG_LIMIT,
    HS_FLAG_MOVE_COUNT,
    HS_FLAG_DISK,
    HS_FLAG_NTH,
    HS_FLAG_AT,
    HS_FLAG_PASSPHRASE,
    HS_FLAG_PASSPHRASE_FILE,
    HS_FLAG_IDENTITY,
    HS_FLAG_RECIPIENT,
    HS_FLAG_FROM,
    HS_FLAG_ANONYMOUS,
    HS_FLAG_GROUP,
    HS_FLAG_INVITE,
    HS_FLAG_PUBLIC,
    HS_FLAG_FORMAT,
    HS_FLAG_UNMARKED,
    HS_FLAG_NUMBERED,
    HS_FLAG_COVER,
    HS_FLAG_SHEET,
    HS_FLAG_LANGUAGE,
    HS_FLAG_TITLE,
    HS_FLAG_ANSWERS,
    HS_FLAG_PAPER,
    HS_FLAG_OUTPUT,
    HS_FLAG_HELP,
    HS_FLAGS
} hs_flag;

typedef struct hs_flag_spec {
    const char *name;
    const char *value; /* what the help calls it; NULL if the flag takes none */
    const char *help;
    char letter;
    bool value_is_optional;
} hs_flag_spec;

extern const hs_flag_spec hs_flag_specs[HS_FLAGS];

typedef uint64_t hs_flag_set;
_Static_assert(HS_FLAGS <= 64, "a flag set has a bit for each flag");
#define HS_WITH(flag) ((hs_flag_set)1 << HS_FLAG_##flag)
#define HS_WITH_KEY (HS_WITH(PASSPHRASE) | HS_WITH(PASSPHRASE_FILE) | HS_WITH(IDENTITY))
#define HS_WITH_READING (HS_WITH(NOTE) | HS_WITH(JOIN) | HS_WITH(PEGS))
#define HS_WITH_STYLE                                                                            \
    (HS_WITH(FORMAT) | HS_WITH(UNMARKED) | HS_WITH(NUMBERED) | HS_WITH(SHEET) | HS_WITH(TITLE) | \
     HS_WITH(LANGUAGE) | HS_WITH(ANSWERS) | HS_WITH(PAPER))

#endif
