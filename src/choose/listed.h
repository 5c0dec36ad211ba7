/* One entry of the list of notes. */
#ifndef HS_CHOOSE_LISTED_H
#define HS_CHOOSE_LISTED_H

#include "choose/reading.h"

typedef enum hs_verdict {
    HS_DAMAGED,
    HS_LOCKED,    /* it may be a sealed note, but no key at hand opens it */
    HS_UNCHECKED, /* text, raw bytes or the characters of an alphabet: nothing proves it whole */
    HS_PROVEN
} hs_verdict;

/* Fewer towers than this may be chance: a stray beside a note, or a repeat within a message. */
enum { HS_TELLING_TOWERS = 4 };

/* Why towers that look sound can't be relied on, where nothing proves them. */
typedef enum hs_doubt {
    HS_NO_DOUBT,
    HS_UNFRAMED,     /* a picture does not show that it has the whole note */
    HS_PAGE_MISSING, /* as the others show */
    HS_GUESSWORK,    /* some towers are less than certain */
    HS_NUMBER_UNFIT  /* a tower has a number that is not its place */
} hs_doubt;

typedef struct hs_listed_note {
    hs_reading reading;
    hs_verdict verdict;
    bool whole;          /* it is proven, or it is locked and its parity holds */
    bool unwanted;       /* it is proven, but not sealed with the key that was set */
    bool has_header;     /* of a repaired note, whether or not it can be mended */
    bool searched;       /* its verdict comes from a thorough search */
    bool is_locked_part; /* it is too short for a sealed note, unless others belong to it */
    bool quoted;
    bool repeated; /* a copy or a piece of it was left off the list */
    hs_doubt doubt;
    uint32_t missing_page, pages;
    uint32_t first;   /* of the towers found, the earliest that it has */
    hs_buffer values; /* of uint64_t: its towers as they were sent, as far as that is known */
} hs_listed_note;

static inline size_t hs_listed_count(const hs_buffer *notes)
{
    return notes->size / sizeof(hs_listed_note);
}

static inline hs_listed_note *hs_listed_in(const hs_buffer *notes)
{
    return (void *)notes->bytes;
}

static inline size_t hs_listed_towers(const hs_listed_note *note)
{
    return note->values.size / sizeof(uint64_t);
}

static inline const uint64_t *hs_listed_values(const hs_listed_note *note)
{
    return (const void *)note->values.bytes;
}

/* Moves the note to the end of `notes`, and leaves it empty. */
hstego_status hs_listed_keep(hs_buffer *notes, hs_listed_note *note, hs_error *error);
void hs_listed_free(hs_listed_note *note);

hs_place hs_listed_place(const hs_listed_note *note);
/* Adds a line that words the note's doubt, and advice, to a failure. */
hstego_status hs_add_doubt(const hs_listed_note *note, hs_error *error);

#endif
