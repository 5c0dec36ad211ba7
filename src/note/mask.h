/* The mask, which keeps a piece of a packed or repaired note from passing for text. */
#ifndef HS_NOTE_MASK_H
#define HS_NOTE_MASK_H

#include <stdint.h>
#include <string.h>

/* Flips the top bit at every odd place, where `bytes` begin at `place`. Twice undoes it. */
static inline void hs_mask(uint8_t *bytes, size_t size, uint64_t place)
{
    static const uint8_t pattern[] = {0, 0x80, 0, 0x80, 0, 0x80, 0, 0x80, 0};
    uint64_t flips = 0;
    uint64_t word = 0;
    size_t at = 0;

    memcpy(&flips, pattern + place % 2, sizeof flips);
    for (; size - at >= sizeof word; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        word ^= flips;
        memcpy(bytes + at, &word, sizeof word);
    }
    for (; at < size; at++)
        bytes[at] ^= pattern[(place + at) % 2];
}

#endif
