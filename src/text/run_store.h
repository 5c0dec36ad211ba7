/* Keeps the runs of an input, so that they can be read in several ways. */
#ifndef HS_TEXT_RUN_STORE_H
#define HS_TEXT_RUN_STORE_H

#include "base/buffer.h"
#include "text/runs.h"

/* Whether a part's run only repeats an earlier one. */
typedef enum hs_copy {
    HS_ORIGINAL,
    HS_SHORT_COPY, /* of the run just before, but so short that a message may have it twice */
    HS_COPY,
    HS_QUOTED_COPY /* one of the two is quoted or numbered, so they are never read end to end */
} hs_copy;

typedef struct hs_stored_part {
    hs_part part;
    uint64_t towers;
    bool damaged; /* a tower is missing or not sound */
    bool has_copy;
    hs_copy copy;
    size_t entry, entry_end; /* in the store's entries */
    size_t bit, bit_end;     /* in its data */
} hs_stored_part;

/* All zeros is empty. */
typedef struct hs_run_store {
    hs_buffer parts, entries, data;
    size_t bits;
} hs_run_store;

static inline hs_stored_part *hs_stored_parts(const hs_run_store *store)
{
    return (void *)store->parts.bytes;
}

static inline size_t hs_stored_count(const hs_run_store *store)
{
    return store->parts.size / sizeof(hs_stored_part);
}

/* Against the limits that keep memory and the search for readings bounded. */
size_t hs_store_percent_full(const hs_run_store *store);
hstego_status hs_store_begin(hs_run_store *store, const hs_part *part, hs_error *error);
hstego_status hs_store_put(hs_run_store *store, const hs_entry *entry, hs_error *error);
void hs_store_free(hs_run_store *store);

/* The part after the run that part `index` is in. */
size_t hs_store_run_end(const hs_run_store *store, size_t index);
/* Puts the parts in the order of the input, and marks each run that only repeats an earlier one. */
void hs_store_finish(hs_run_store *store);
hstego_status hs_store_replay(const hs_run_store *store, size_t index, hs_part_sink *sink,
                              hs_error *error);

#endif
