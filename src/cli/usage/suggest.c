#include "cli/usage/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "base/memory.h"

enum { WORD_MAX = 24 };

static bool same(char typed, char wanted)
{
    return tolower((unsigned char)typed) == wanted;
}

/* The fewest letters to add, drop, change, or swap with a neighbour. */
static size_t count_edits(const char *typed, size_t rows, const char *word, size_t columns)
{
    size_t edits[WORD_MAX + 1][WORD_MAX + 1] = {{0}};

    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t fewest = i + j;

            if (i > 0 && j > 0)
                fewest = hs_min(hs_min(edits[i - 1][j], edits[i][j - 1]) + 1,
                                edits[i - 1][j - 1] + !same(typed[i - 1], word[j - 1]));
            if (i > 1 && j > 1 && same(typed[i - 1], word[j - 2]) &&
                same(typed[i - 2], word[j - 1]))
                fewest = hs_min(fewest, edits[i - 2][j - 2] + 1);
            edits[i][j] = fewest;
        }
    }
    return edits[rows][columns];
}

void hs_consider(hs_guess *guess, const char *word)
{
    const size_t size = strlen(word);

    if (guess->size == 0 || guess->size > WORD_MAX || size > WORD_MAX)
        return;
    const size_t distance = count_edits(guess->typed, guess->size, word, size);
    const bool cut_short = guess->size > 1 && strncmp(guess->typed, word, guess->size) == 0;
    if ((cut_short || distance <= (size + 2) / 3) &&
        (guess->best == NULL || distance < guess->distance)) {
        guess->best = word;
        guess->distance = distance;
    }
}
