/* Spells out each tower for an explanation: its pegs, bits, move count and characters. */
#ifndef HS_API_TOWER_ROWS_H
#define HS_API_TOWER_ROWS_H

#include "api/explain.h"
#include "base/utf8.h"
#include "note/alphabet.h"
#include "note/repair_report.h"

/* Gives a row for each tower, a few towers late, and passes the towers on at once. */
typedef struct hs_tower_rows {
    hs_tower_sink towers;
    hs_tower_sink *next;
    const hs_alphabet *alphabet;
    hs_row_fn *callback;
    void *context;

    uint64_t count;
    hs_buffer waiting; /* the rows that may yet turn out to hold the check */
    hs_buffer characters;
    uint64_t bits_added, bits_given;
    uint16_t head, head_known; /* the note's first two bytes, and which of their bits arrived */
    bool ended;
    /* A character may be spread over towers, and is shown beside the one that ends it. */
    uint8_t character[HS_UTF8_MAX];
    size_t character_bits;
    bool spoiled; /* some bits of the current byte are unknown */
} hs_tower_rows;

hs_tower_rows hs_tower_rows_of(const hs_alphabet *alphabet, hs_row_fn *callback, void *context,
                               hs_tower_sink *next);

/* Gives the rows that still wait. */
hstego_status hs_tower_rows_end(hs_tower_rows *rows, hs_error *error);

/* Gives the row of a tower as it was sent. */
hstego_status hs_give_mended_row(hs_tower_rows *rows, const hs_mended_tower *tower, uint32_t disks,
                                 hs_error *error);

#endif
