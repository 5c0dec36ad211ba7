/*
 * Folded text has one byte for each character, so that drawings keep their columns. It is ASCII,
 * but that a byte from 0x80 on is some other letter. A line end comes before it and a NUL after
 * it, so a scan in either direction stops by itself.
 */
#ifndef HS_TEXT_READ_CHARACTERS_H
#define HS_TEXT_READ_CHARACTERS_H

#include <string.h>

#include "text/ascii.h"

#define HS_DIGITS "0123456789"
#define HS_BLANKS " \t\n"

enum { HS_NOTHING = 0, HS_SYMBOL = '~' };

/* The byte that stands for a character, which is HS_NOTHING if it can't be seen. */
char hs_fold_character(uint32_t character);

/* A part of the folded text. */
typedef struct hs_stretch {
    const char *start, *end;
} hs_stretch;

static inline size_t hs_stretch_size(hs_stretch stretch)
{
    return (size_t)(stretch.end - stretch.start);
}

static inline bool hs_is_one_of(char character, const char *set)
{
    while (*set != '\0' && *set != character)
        set++;
    return *set != '\0';
}

static inline bool hs_at_letter(const char *at)
{
    return (uint8_t)*at >= 0x80 || ((uint8_t)*at | 0x20U) - 'a' < 26;
}

static inline bool hs_at_digit(const char *at)
{
    return hs_is_digit((uint8_t)*at);
}

static inline bool hs_at_letter_or_digit(const char *at)
{
    return hs_at_letter(at) || hs_at_digit(at);
}

static inline bool hs_at_blank(const char *at)
{
    return *at == ' ' || *at == '\t' || *at == '\n';
}

static inline bool hs_at_opening(const char *at)
{
    return *at == '[' || *at == '(' || *at == '{';
}

static inline bool hs_at_closing(const char *at)
{
    return *at == ']' || *at == ')' || *at == '}';
}

static inline const char *hs_skip(const char *at, const char *set)
{
    return at + strspn(at, set);
}

/* Goes back over characters of the set, but not past `floor`. */
static inline const char *hs_skip_back(const char *at, const char *floor, const char *set)
{
    while (at > floor && hs_is_one_of(at[-1], set))
        at--;
    return at;
}

static inline const char *hs_skip_letters(const char *at)
{
    while (hs_at_letter(at))
        at++;
    return at;
}

static inline size_t hs_count_of(char character, hs_stretch stretch)
{
    size_t count = 0;

    for (const char *at = stretch.start; at < stretch.end; at++)
        count += *at == character;
    return count;
}

/* Whether the word, in either case, is one of those in a list such as " peg rod ". */
bool hs_is_listed(hs_stretch word, const char *list);

/* Moves past the digits at `*at`, and returns their value, or UINT32_MAX if it is no less. */
uint32_t hs_take_numeral(const char **at);

#endif
