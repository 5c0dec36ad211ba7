/* How long a sealed note is made, so that its towers tell little of the message's length. */
#ifndef HS_NOTE_PADDING_H
#define HS_NOTE_PADDING_H

#include "note/split.h"

/* What the length of a sealed note depends on, besides its message. */
typedef struct hs_sizing {
    uint32_t disks;  /* of the towers that it will be split into; 0 if it stays in one piece */
    uint64_t towers; /* how many it must have; 0 to choose */
    size_t parity;   /* 0 for no repair */
} hs_sizing;

/*
 * Raises `*size`, that of a sealed note with a head of `head_size` bytes, so that with its parity
 * and `*filler` it fills its towers. If their number won't do, the error names one that will.
 */
hstego_status hs_pad(const hs_sizing *sizing, size_t head_size, uint64_t *size, hs_filler *filler,
                     hs_error *error);

#endif
