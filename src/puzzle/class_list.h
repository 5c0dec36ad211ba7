/* A class list: which rows of a spreadsheet are pupils, and which cells their names and words. */
#ifndef HS_PUZZLE_CLASS_LIST_H
#define HS_PUZZLE_CLASS_LIST_H

#include "puzzle/grid.h"
#include "puzzle/puzzle.h"

enum {
    HS_CLASS_MAX_PUPILS = 1000,
    HS_CLASS_MAX_FILE = 1 << 20, /* bytes */
    HS_CLASS_MAX_NAME = 200,     /* bytes */
    HS_CLASS_MAX_WORD = 40       /* characters */
};

/* A puzzle for each pupil, in the order of the list. */
typedef struct hs_class {
    hs_puzzle *puzzles;
    size_t size;
    hs_buffer pupils; /* holds the names that the puzzles point to */
    char summary[96]; /* for the user: how many sheets, and which rows were passed over */
} hs_class;

/*
 * Reads a list whose cells are parted by commas, semicolons or tabs. `source` names the file in
 * errors, and may be NULL. Whatever this returns, hs_class_free follows.
 */
hstego_status hs_class_make(hs_class *list, hs_span file, const char *source, hs_split_fn *split,
                            const hs_puzzle_options *options, hs_error *error);
void hs_class_free(hs_class *list);

#endif
