/* Shows how each tower is read and what kind of note they make, as data for a front end to word. */
#ifndef HS_API_EXPLAIN_H
#define HS_API_EXPLAIN_H

#include "hanoi/towers.h"

/* One tower, or a run of missing ones. The strings last for the call. */
typedef struct hs_tower_row {
    uint64_t number;  /* from 1, in the order of the input */
    uint64_t missing; /* how many, from that number on; 0 for a tower that is there */
    hs_place place;
    uint32_t disks;
    const char *pegs; /* a letter for each disk, largest first; "" if it is no legal position */
    const char *bits, *moves; /* "" unless it is sound */
    /* Those that it completes, with spaces between. The frame has "(mark)", "(type)", "(check)". */
    const char *characters;
    const char *fault;  /* NULL unless it is damaged */
    uint32_t disk;      /* the one at fault, or 0 */
    const char *mended; /* in a row of the tower as it was sent: "wrong", "missing"... */
} hs_tower_row;

typedef hstego_status hs_row_fn(void *context, const hs_tower_row *row, hs_error *error);

typedef struct hs_explanation {
    bool complete; /* all the rows have come, and the rest is filled in */
    uint64_t towers, flaws;
    uint32_t disks;       /* 0 if no tower shows them */
    const char *alphabet; /* its name, "" for one's own characters, or NULL for a note */
    bool repaired;
    bool shows_message; /* the rows' characters are those of a note's message */
    const char *kind;   /* in a few words; of a repaired note, the kind inside */
    hs_advice instead;  /* other ways to read the towers */
} hs_explanation;

/*
 * Reads the added sources as hstego_decode does, but needs no key. It gives a row for each tower as
 * it arrived, and then one with `mended` for each that repair restores. If towers are flawed past
 * mending, it fails after the explanation is complete.
 */
hstego_status hs_explain_towers(hstego *handle, hs_row_fn *callback, void *context,
                                hs_explanation *explanation);

#endif
