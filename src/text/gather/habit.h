/* How a note writes its towers, as its finds vote, and how like those another find is. */
#ifndef HS_TEXT_GATHER_HABIT_H
#define HS_TEXT_GATHER_HABIT_H

#include "text/gather/context.h"

typedef struct hs_habit {
    hs_manner manner; /* HS_SHAPELESS if nothing got a vote */
    uint32_t disks;
    uint32_t spacing; /* the most line ends between two of its towers; 0 if none are seen */
    bool plain;       /* some of them are outside sentences */
    bool likely;      /* prose seldom looks like that */
    bool sure;        /* no prose would look like that by chance */
} hs_habit;

/* Whether so many towers are more than prose would hold by chance. */
static inline bool hs_are_sure(uint64_t towers, uint32_t disks)
{
    return towers > 1 && towers * disks >= 16;
}

/* Takes the vote of the finds from `from` up to `to`. */
hs_habit hs_elect(hs_finds finds, size_t from, size_t to);

/* Whether the find is a legal position of the habit's form and size. */
static inline bool hs_fits(const hs_habit *habit, const hs_find *find)
{
    return hs_is_position(find, habit->manner.form, habit->disks);
}

static inline bool hs_is_debris(const hs_habit *habit, const hs_find *find)
{
    return !hs_is_prose(find) && !hs_fits(habit, find);
}

/* How many disks the find shows, if it is read as the habit reads. */
uint32_t hs_weight(const hs_habit *habit, const hs_find *find);

/* Whether its number could be the end of a tower that is cut off, as "[4]" or "654)" can. */
bool hs_number_may_be_disks(const hs_habit *habit, const hs_find *find);

typedef enum hs_likeness {
    HS_UNLIKE,
    HS_FAINT, /* in the notation, but prose could be too: "[1]" or "cab" */
    HS_CLOSE_LIKENESS
} hs_likeness;

/* For a find that does not fit. */
hs_likeness hs_likeness_of(const hs_habit *habit, const hs_find *find);

#endif
