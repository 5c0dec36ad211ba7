/* A puzzle: a message as towers that a stranger can solve with a pencil. */
#ifndef HS_PUZZLE_PUZZLE_H
#define HS_PUZZLE_PUZZLE_H

#include "hanoi/moves_left.h"
#include "note/alphabet.h"

enum {
    HS_PUZZLE_MAX_TOWERS = 1000,
    HS_PUZZLE_MAX_MESSAGE = HS_PUZZLE_MAX_TOWERS * HS_CHARACTER_SIZE, /* bytes */
    HS_PUZZLE_MAX_TEXT = 8000                                         /* bytes */
};

/* In the setter's own words, this stands for ours. */
#define HS_OUR_RULES "{rules}"

/* The setter's choices, for one puzzle or for a whole class. All zeros is the usual puzzle. */
typedef struct hs_puzzle_options {
    uint32_t disks;              /* 0 for the fewest */
    const hs_alphabet *alphabet; /* NULL or empty to choose one for the message */
    hs_question question;
    bool no_legend;
    const char *text;       /* the setter's own words, from hs_read_own_text; NULL for ours */
    const char *sheet_file; /* for the command in the key; may be NULL */
} hs_puzzle_options;

/* It points to its options and name, which must outlive it. */
typedef struct hs_puzzle {
    const hs_puzzle_options *options;
    const char *name; /* the pupil's, or NULL */
    hs_alphabet alphabet;
    hs_buffer answer; /* the message as the towers spell it */
    hs_towers towers;
    hs_buffer bits, pegs; /* what `towers` points to */
} hs_puzzle;

/*
 * The same message and options always give the same puzzle. Blanks at either end are no part
 * of the message. Whatever this returns, hs_puzzle_free follows.
 */
hstego_status hs_puzzle_make(hs_puzzle *puzzle, hs_span message, const hs_puzzle_options *options,
                             hs_error *error);
void hs_puzzle_free(hs_puzzle *puzzle);

/* The number that the `tower`-th tower, from 0, stands for. */
uint64_t hs_puzzle_moves(const hs_puzzle *puzzle, size_t tower);
/* Whether all its towers stand for the same. */
bool hs_puzzle_has_one_character(const hs_puzzle *puzzle);

/*
 * Fills the empty buffer `text` with a file of the setter's own words, as a string for the options.
 * `source` names the file in errors, and may be NULL.
 */
hstego_status hs_read_own_text(hs_span file, const char *source, hs_buffer *text, hs_error *error);

#endif
