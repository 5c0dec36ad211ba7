/* Find: folded text -> the legal positions in it, of any form and size. */
#ifndef HS_TEXT_READ_FIND_H
#define HS_TEXT_READ_FIND_H

#include "text/read/tower.h"

typedef enum hs_search_end { HS_TEXT_ENDED, HS_LIST_FULL, HS_TOWER_TOO_LARGE } hs_search_end;

typedef struct hs_text_search {
    const char *at;    /* where to begin, and afterwards where it stopped */
    const char *floor; /* where the gap before that begins */
    uint8_t *pegs;     /* room for a byte for each of the text, and HSTEGO_MAX_DISKS more */
    bool loose;        /* one position is too little to show that disks are listed from the top */
} hs_text_search;

/* Adds to `found`. The only ones with a fault are drawings. */
hs_search_end hs_find(hs_text_search *search, hs_text_towers *found);
/* Drops the small positions that may be in a sentence which goes on after `end`. */
void hs_forget_unfinished(hs_text_towers *found, const char *end);

#endif
