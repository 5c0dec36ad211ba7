/* Finds what a mistyped word was meant to be. */
#ifndef HS_CLI_USAGE_SUGGEST_H
#define HS_CLI_USAGE_SUGGEST_H

#include <stddef.h>

/* The caller sets the first two fields, and zeros the rest. */
typedef struct hs_guess {
    const char *typed;
    size_t size;
    const char *best; /* NULL while no word is near enough */
    size_t distance;
} hs_guess;

void hs_consider(hs_guess *guess, const char *word);

#endif
