/* The runs that readers have found, kept so that they can be read in several ways. */
#ifndef HS_CHOOSE_FOUND_H
#define HS_CHOOSE_FOUND_H

#include "base/buffer.h"
#include "hanoi/run.h"

/* It is packed into 16 bytes, since a long note has many. */
typedef struct hs_found_tower {
    uint32_t number;        /* or HS_NO_NUMBER */
    uint32_t spot;          /* its line, or in a picture 256 times its row and its column */
    unsigned at : 28;       /* where its bits or its fault are in the data */
    unsigned certainty : 2; /* an hs_certainty */
    unsigned damaged : 1, pictured : 1;
    unsigned disks : 17, source : 15;
} hs_found_tower;

typedef struct hs_tower_range {
    uint32_t first, count;
} hs_tower_range;

typedef struct hs_found_run {
    hs_run shown;
    hs_tower_range towers;
    hs_tower_range mirrored; /* none, unless it may be a mirror image */
} hs_found_run;

/* All zeros is empty. */
typedef struct hs_found {
    hs_buffer runs, towers, data;
    hs_buffer sources; /* of const char *: their names */
    bool mirroring;    /* the towers that come are the last run's mirror image */
} hs_found;

/* These three are those of an hs_run_sink. */
hstego_status hs_found_begin(hs_found *found, const hs_run *run, hs_error *error);
hstego_status hs_found_put(hs_found *found, const hs_towers *towers, hs_label label,
                           hs_error *error);
hstego_status hs_found_flaw(hs_found *found, const hs_flaw *flaw, hs_label label, hs_error *error);
void hs_found_free(hs_found *found);

/* Against the limits that bound memory and the search. */
size_t hs_found_percent_full(const hs_found *found);

static inline size_t hs_run_count(const hs_buffer *runs)
{
    return runs->size / sizeof(hs_found_run);
}

static inline hs_found_run *hs_runs_in(const hs_buffer *runs)
{
    return (void *)runs->bytes;
}

static inline const hs_found_tower *hs_found_tower_at(const hs_found *found, size_t index)
{
    return (const hs_found_tower *)(const void *)found->towers.bytes + index;
}

hs_place hs_found_place(const hs_found *found, const hs_found_tower *tower);
/* The tower as it was given: the first if it is sound, and the second if it is damaged. */
hs_towers hs_found_sound(const hs_found *found, const hs_found_tower *tower);
hs_flaw hs_found_damaged(const hs_found *found, const hs_found_tower *tower);

/*
 * A number that tells a tower from others of its size: up to 64 disks, its move count. A tower that
 * is no legal position has HS_UNKNOWN_TOWER.
 */
#define HS_UNKNOWN_TOWER UINT64_MAX
uint64_t hs_found_value(const hs_found *found, const hs_found_tower *tower);

#endif
