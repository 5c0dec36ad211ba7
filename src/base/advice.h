/*
 * What a report says to do, as data: its cause, and remedies that each change one setting. A front
 * end words them its own way. The table in advice.c words them for the program, and is the only
 * place in the library that names a flag or a command.
 */
#ifndef HS_BASE_ADVICE_H
#define HS_BASE_ADVICE_H

#include "hstego.h"

/* The situations that a front end words in its own way, or acts on. */
typedef enum hs_cause {
    HS_CAUSE_OTHER,
    HS_CAUSE_CONFLICT, /* two settings exclude each other; each remedy leaves one out */
    HS_CAUSE_NO_TOWERS,
    HS_CAUSE_SEVERAL_NOTES,
    HS_CAUSE_SEVERAL_PAGES, /* a picture needs a file for each page */
    HS_CAUSE_PICTURE_AS_TEXT,
    HS_CAUSE_FOREIGN_SVG,
    HS_CAUSE_NOT_SEALED,
    HS_CAUSE_WRONG_PASSPHRASE,
    HS_CAUSE_WRONG_KEYS,
    HS_CAUSE_NOT_ANONYMOUS, /* or not for this reader */
    HS_CAUSE_NO_KEY,        /* in what was given as one */
    HS_CAUSE_BAD_SECRET_KEY,
    HS_CAUSE_SECRET_AS_PUBLIC,
    HS_CAUSE_MAY_BE_PUZZLE, /* the towers spell text, but could by chance */
    HS_CAUSE_INCOMPLETE,    /* pictures lack a page, or don't show that they have them all */
    /* Of hints. */
    HS_CAUSE_UNCHECKED, /* nothing shows that the towers of a bare note are all there */
    HS_CAUSE_COPIES,    /* the note came more than once, and was read once */
    HS_CAUSE_MARKED,    /* a picture is past the limits of an unmarked one */
    HS_CAUSES
} hs_cause;

typedef enum hs_setting_id {
    HS_SETTING_DISKS,
    HS_SETTING_CHECK,
    HS_SETTING_COMPRESS,
    HS_SETTING_REPAIR,
    HS_SETTING_TOWERS,
    HS_SETTING_RAW,
    HS_SETTING_ALPHABET,
    HS_SETTING_CHARACTERS,
    HS_SETTING_ASK,
    HS_SETTING_FORMAT,
    HS_SETTING_COVER,
    HS_SETTING_UNMARKED,
    HS_SETTING_NOTE,
    HS_SETTING_JOIN,
    HS_SETTING_PARTIAL,
    HS_SETTING_PEGS,
    HS_SETTING_KEY,
    HS_SETTINGS
} hs_setting_id;

enum { HS_REMEDIES_MAX = 12 };

typedef struct hs_remedy {
    hs_setting_id setting;
    bool leave_out;
    char value[24]; /* empty for a switch */
} hs_remedy;

typedef struct hs_advice {
    hs_cause cause;
    hs_remedy remedies[HS_REMEDIES_MAX];
    size_t remedy_count;
    char tips[512];  /* the lines from hs_advise, which suit every front end */
    char words[768]; /* the cause, tips and remedies in the program's words */
} hs_advice;

/* These follow hs_fail, and return the error's status. */

hstego_status hs_set_cause(hstego_report *error, hs_cause cause);
/* `value` is "" for a switch. Remedies in a row for one setting are worded as alternatives. */
hstego_status hs_suggest(hstego_report *error, hs_setting_id setting, const char *value);
hstego_status hs_suggest_number(hstego_report *error, hs_setting_id setting, uint64_t value);
hstego_status hs_suggest_leaving_out(hstego_report *error, hs_setting_id setting);
/* Adds another report's advice, and takes its cause. */
hstego_status hs_add_advice(hstego_report *error, const hs_advice *advice);

/* Fails with HSTEGO_MISUSE, because the two settings exclude each other. */
hstego_status hs_fail_conflict(hstego_report *error, hs_setting_id one, hs_setting_id other);

/* Fixed words such as "no-towers" and "pegs", for front ends in other languages. */
const char *hs_cause_name(hs_cause cause);
const char *hs_setting_name(hs_setting_id setting);

#endif
