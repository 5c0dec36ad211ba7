/* A run of finds without prose, and the verdict on each. */
#ifndef HS_TEXT_GATHER_PASSAGE_H
#define HS_TEXT_GATHER_PASSAGE_H

#include "text/gather/habit.h"

typedef struct hs_passage {
    hs_habit habit;
    bool has_towers; /* that fit the habit */
    bool numbered;
    bool ignores_numbers; /* they are move counts, or mere bullets */
} hs_passage;

/* The find after the passage that begins at `from`. */
size_t hs_passage_end(hs_finds finds, size_t from);
/* It has the `usual` habit, unless it clearly has another. */
hs_passage hs_passage_of(hs_finds finds, size_t from, size_t to, const hs_habit *usual);

typedef enum hs_verdict {
    HS_IS_PROSE,  /* which parts two notes */
    HS_IS_REMARK, /* which does not */
    HS_IS_TOWER,
    HS_IS_MISFIT /* a damaged tower, a part of one, or a last one with fewer disks */
} hs_verdict;

hs_verdict hs_judge(const hs_passage *passage, hs_finds finds, size_t index);
/* The same where positions are no note, and so may differ. */
hs_verdict hs_judge_loosely(const hs_passage *passage, hs_finds finds, size_t index);

#endif
