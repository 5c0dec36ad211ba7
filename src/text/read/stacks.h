/* Three lists of disks -> a legal position, or what keeps them from being one. */
#ifndef HS_TEXT_READ_STACKS_H
#define HS_TEXT_READ_STACKS_H

#include "text/read/tower.h"

typedef struct hs_peg_lists {
    hs_stretch lists[HS_PEGS]; /* numerals, and whatever parts them; an empty one may be NULL */
    /* Nothing closes the last list that is given, so it may run on into other numbers. */
    bool open_ended;
} hs_peg_lists;

/*
 * Sets the tower's fault, disks and order, and fills `pegs`, which has room for HSTEGO_MAX_DISKS.
 * Returns the end of the last disk that was taken, or NULL if there is none.
 */
const char *hs_read_stacks(const hs_peg_lists *stacks, hs_text_tower *tower);

#endif
