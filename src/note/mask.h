/* The mask, which keeps a piece of a packed or repaired note from passing for text. */
#ifndef HS_NOTE_MASK_H
#define HS_NOTE_MASK_H

#include <stddef.h>
#include <stdint.h>

/* Flips the top bit at every odd place, where `bytes` begin at `place`. Twice undoes it. */
static inline void hs_mask(uint8_t *bytes, size_t size, uint64_t place)
{
    for (size_t at = place % 2 == 0; at < size; at += 2)
        bytes[at] ^= 0x80;
}

#endif
