/* A report as data: what is wrong, where, and what to do about it. */
#ifndef HS_BASE_REPORT_H
#define HS_BASE_REPORT_H

#include <stdarg.h>

#include "hstego.h"

#if defined(__GNUC__)
#define HS_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define HS_PRINTF(text, first)
#endif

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

/* A place in the input. Whatever is unknown is NULL or 0. */
typedef struct hs_place {
    const char *source;
    uint64_t line;
    uint32_t row, column; /* in a picture's grid */
} hs_place;

enum { HS_SOURCE_NAME_MAX = 160 };

/* The numbers and the source are those of the first fault. */
typedef struct hstego_report {
    hstego_status status;
    uint64_t line, tower;
    uint64_t missing; /* how many towers are, from that one on */
    char source[HS_SOURCE_NAME_MAX + 1];
    char text[2048];
    hs_advice advice;
} hs_error;

void hs_error_clear(hs_error *error);
/* Replaces the source and the line, but not the text. */
void hs_set_place(hs_error *error, const hs_place *place);

/* These add to the string `text`, and cut off at a character what does not fit. */
void hs_append(char *text, size_t capacity, const char *format, ...) HS_PRINTF(3, 4);
void hs_append_list(char *text, size_t capacity, const char *format, va_list arguments)
    HS_PRINTF(3, 0);
void hs_append_line(char *text, size_t capacity, const char *line);

/* "s" unless `count` is 1. */
const char *hs_plural(uint64_t count);

#endif
