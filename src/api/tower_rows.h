/* Spells out each tower for an explanation: its pegs, bits, move count and characters. */
#ifndef HS_API_TOWER_ROWS_H
#define HS_API_TOWER_ROWS_H

#include "base/utf8.h"
#include "hanoi/towers.h"
#include "note/alphabet.h"
#include "note/repair_report.h"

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

/* Gives a row for each tower, and passes the towers on. hs_tower_rows_of sets the first fields. */
typedef struct hs_tower_rows {
    hs_tower_sink towers;
    hs_tower_sink *next;
    const hs_alphabet *alphabet;
    const uint64_t *note_bits; /* known by the first tower; 0 if the note's end is not */
    hs_row_fn *callback;
    void *context;

    uint64_t count, bits_seen;
    hs_buffer pegs, bits, moves, characters; /* of the row that is being made */
    uint16_t head, head_known; /* the note's first two bytes, and which of their bits arrived */
    /* A character may be spread over towers, and is shown beside the one that ends it. */
    uint8_t character[HS_UTF8_MAX];
    size_t character_bits;
    bool spoiled; /* some bits of the current byte are unknown */
} hs_tower_rows;

hs_tower_rows hs_tower_rows_of(const hs_alphabet *alphabet, const uint64_t *note_bits,
                               hs_row_fn *callback, void *context, hs_tower_sink *next);

/* Gives the row of a tower as it was sent. */
hstego_status hs_give_mended_row(hs_tower_rows *rows, const hs_mended_tower *tower, uint32_t disks,
                                 hs_error *error);

#endif
