/* Scraps: what is left of a line without its prose, counted by how like a given tower it is. */
#ifndef HS_TEXT_READ_SCRAPS_H
#define HS_TEXT_READ_SCRAPS_H

#include "text/read/tower.h"

/* What towers like some model are made of. */
typedef struct hs_makeup {
    hs_form form;
    uint32_t disks;
    bool spans_lines;
    uint8_t roles[256]; /* of each character */
} hs_makeup;

typedef struct hs_scrap {
    hs_stretch text; /* from the first of the towers' own characters to the last */
    size_t disks;
    uint16_t digits; /* a bit for each that it has */
    size_t marks;    /* the towers' own characters that are no disk */
    size_t telling;  /* own characters that prose seldom leaves lying about, such as brackets */
    size_t foreign;
    char first_foreign;
} hs_scrap;

hs_makeup hs_makeup_of(const hs_text_tower *model);

/* Takes the next scrap off `text`. False if there is none. */
bool hs_next_scrap(const hs_makeup *makeup, hs_stretch *text, hs_scrap *scrap);

#endif
