/* The towers of a batch, sound or damaged, each with the gap that parts it from the one before. */
#ifndef HS_TEXT_GROUP_MEMBER_H
#define HS_TEXT_GROUP_MEMBER_H

#include "text/find/candidate.h"
#include "text/group/gap.h"

/* Whether an array, such as JSON's, has been opened around the towers. */
typedef enum hs_array {
    HS_NO_ARRAY,
    HS_ARRAY_UNOPENED,
    HS_ARRAY_MAY_BE_OPEN,
    HS_ARRAY_OPEN
} hs_array;

typedef struct hs_member {
    hs_candidate tower; /* its tokens include its number; its count is 0 where there is no member */
    uint32_t disks;     /* of the note's towers */
    uint32_t copies;    /* how many towers a damaged one has run together */
    hs_gap gap;
    bool number_above;       /* its number stands on another line */
    uint8_t depth;           /* of quoting */
    uint8_t spare_bits;      /* past whole bytes, in all members of its size up to it */
    hs_array array;          /* after it */
    hs_fault_kind cut_array; /* unless it is HS_SOUND, an array with that fault ends after it */
} hs_member;

enum { HS_MEMBERS_MAX = 3 * HS_CANDIDATES_MAX };

/*
 * The members are 1 to `count`. Before them stands the last one of the batch before, which ends at
 * token 1. After them stands an empty one, for the sake of its gap.
 */
typedef struct hs_members {
    size_t count;
    hs_member at[1 + HS_MEMBERS_MAX + 1];
} hs_members;

/* Members that follow each other. There is one more before and after them, which may be empty. */
typedef struct hs_open_run {
    const hs_member *first, *end;
} hs_open_run;

static inline bool hs_exists(const hs_member *member)
{
    return member->tower.entry.count > 0;
}

static inline bool hs_is_full_size(const hs_member *member)
{
    return hs_is_legal(&member->tower.entry) && member->tower.entry.disks == member->disks;
}

/* Sets its `spare_bits` from those of the member before it. */
static inline void hs_count_bits(hs_member *member)
{
    const hs_entry *const entry = &member->tower.entry;
    const uint32_t before = member[-1].disks == member->disks ? member[-1].spare_bits : 0;
    const bool is_smaller = hs_is_legal(entry) && entry->disks < member->disks;

    member->spare_bits =
        (uint8_t)((before + (is_smaller ? entry->disks : member->copies * member->disks)) % 8);
}

/* Whether it is a smaller tower that brings the note to whole bytes, as only the last one does. */
static inline bool hs_ends_note(const hs_member *member)
{
    return hs_is_legal(&member->tower.entry) && member->tower.entry.disks < member->disks &&
           member->spare_bits == 0;
}

static inline bool hs_is_numbered(const hs_member *member)
{
    return member->tower.numbering != HS_NO_NUMBER;
}

#endif
