/*
 * The fast path, for lines exactly as hstego writes them. It guesses each line's move count
 * without any checks, and proves the guess by spelling it. So it can only be slow, never wrong.
 */
#ifndef HS_TEXT_READ_CLEAN_H
#define HS_TEXT_READ_CLEAN_H

#include "base/stream.h"
#include "text/speller.h"

enum { HS_BATCH_BYTES = HSTEGO_MAX_DISKS / 8, HS_HASH_BITS = 14 };

/* All zeros is closed. */
typedef struct hs_clean {
    hs_speller speller;
    size_t shortest, step; /* a line's size, and what each empty peg adds to it */
    uint8_t *spelled;

    /* For up to eight disks, the guess is a look-up. */
    uint64_t multiplier; /* 0 if none was found that keeps all lines apart */
    uint64_t masks[HS_PIECE_SIZE / 8];
    uint8_t counts[1 << HS_HASH_BITS];

    uint8_t pegs[HSTEGO_MAX_DISKS];
    uint8_t bits[HS_BATCH_BYTES + 8];
} hs_clean;

/* Does nothing if it is open for those towers already. */
hstego_status hs_clean_open(hs_clean *clean, const hs_notation *notation, uint32_t disks,
                            hs_error *error);
void hs_clean_close(hs_clean *clean);

/*
 * Takes a batch of clean lines off `text`, puts their move counts in `bits`, and returns how many.
 * It stops where less than the speller's `room` is left.
 */
size_t hs_clean_read(hs_clean *clean, hs_span *text);

#endif
