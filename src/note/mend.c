#include "note/mend.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "note/check.h"

enum {
    TAIL_MAX = 255,        /* bytes that may be missing at the end when the header is gone too */
    GAP_MAX_CHUNKS = 1024, /* in a note that is searched for a lost one */
    /* Parity left over by a guess worth following up, where there are too many to follow all. */
    CONVINCING_SPARE = 2
};

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { STAGE_EFFORT = 1000 * 1000 }; /* the same paths, for many more inputs a second */
#else
enum { STAGE_EFFORT = 150 * 1000 * 1000 }; /* table look-ups: a few tenths of a second */
#endif

typedef struct search {
    hs_field field;
    hs_mending *mending;
    int64_t effort;
} search;

static void begin_search(search *state, hs_mending *mending)
{
    hs_field_init(&state->field);
    state->mending = mending;
    state->effort = STAGE_EFFORT;
}

static bool goes_on(const search *state)
{
    return !state->mending->found && state->effort > 0;
}

static void try_shape(search *state, const hs_received *note, hs_repair_shape shape)
{
    hs_mending *const mending = state->mending;

    if (hs_repaired_mend(&state->field, note, shape, mending->inner.bytes, &state->effort)) {
        mending->found = true;
        mending->parity = shape.parity;
        mending->inner.size = shape.inner_size;
    }
}

/*
 * Tries each parity with which one codeword of such a body would decode. That is the codeword that
 * the byte after the body would join, since the others may be whole though the body is longer.
 */
static void try_body_size(search *state, const hs_received *note, size_t body_size, size_t spare)
{
    bool decodes[HS_PARITY_MAX + 1];
    hs_repair_shape shape;
    hs_codeword word;

    hs_repaired_codeword(note, body_size, body_size, &word);
    hs_rs_find_parities(&state->field, &word, spare, decodes);
    state->effort -= (int64_t)word.size * HS_PARITY_MAX * (spare == 0 ? 10 : 2);
    /* What nearly works with one parity does with all lower ones, so a size gets only a share. */
    const int64_t reserve = state->effort - STAGE_EFFORT / 16;
    for (size_t parity = HS_PARITY_MAX; parity >= HS_PARITY_MIN && goes_on(state); parity--) {
        if (decodes[parity] && state->effort > reserve &&
            hs_repaired_shape(body_size, parity, &shape))
            try_shape(state, note, shape);
    }
}

/* Tries each size that ends in the note's last chunk, or up to `tail` bytes after it. */
static void try_sizes(search *state, const hs_received *note, size_t tail, size_t spare)
{
    const size_t bits = note->bits - note->short_last;
    const size_t least = HS_HEADER_SIZE + HS_CHECK_SIZE + HS_PARITY_MIN;
    const size_t most = hs_min(bits / 8 + tail, HS_REPAIRED_MAX);

    if (bits / 8 < HS_HEADER_SIZE + HS_CHECK_SIZE || bits < note->chunk)
        return;
    for (size_t size = hs_max((bits - note->chunk) / 8 + 1, least); size <= most && goes_on(state);
         size++)
        try_body_size(state, note, size - HS_HEADER_SIZE, spare);
}

/* Copies `from` with `chunk` bits opened up at bit `gap`, all set to `fill`. */
static void open_gap(uint8_t *to, const uint8_t *from, const hs_received *note, size_t gap,
                     uint64_t fill)
{
    if (from == NULL) {
        memset(to, 0, hs_bytes_for(note->bits + note->chunk));
    } else {
        hs_copy_bits(to, 0, from, 0, gap);
        hs_copy_bits(to, gap + note->chunk, from, gap, note->bits - gap);
    }
    hs_put_bits(to, gap, note->chunk, fill);
}

/* Tries one lost chunk at each place: with the header where it has one, or by search where not. */
static void try_gaps(search *state, const hs_received *note, uint8_t *room, bool by_header)
{
    uint8_t *const lost = room + hs_bytes_for(note->bits + note->chunk);
    hs_received longer = *note;
    hs_repair_shape shape;

    longer.bytes = room;
    longer.lost = lost;
    longer.bits += note->chunk;
    state->effort = STAGE_EFFORT;
    for (size_t gap = 0; gap + note->chunk <= note->bits && goes_on(state); gap += note->chunk) {
        open_gap(room, note->bytes, note, gap, 0);
        open_gap(lost, note->lost, note, gap, UINT64_MAX);
        const bool has_header = hs_repaired_header(&state->field, &longer, &shape);
        if (has_header && by_header)
            try_shape(state, &longer, shape);
        else if (!has_header && !by_header)
            try_sizes(state, &longer, 0, CONVINCING_SPARE);
    }
}

hstego_status hs_mend(const hs_received *note, hs_mending *mending, hs_error *error)
{
    hs_repair_shape shape;
    search state;

    begin_search(&state, mending);
    mending->has_header = hs_repaired_header(&state.field, note, &shape);
    if (!mending->has_header)
        return HSTEGO_OK;
    HS_TRY(hs_buffer_reserve(&mending->inner, shape.inner_size + HS_CHECK_SIZE, error));
    try_shape(&state, note, shape);
    return HSTEGO_OK;
}

hstego_status hs_mend_by_search(const hs_received *note, hs_mending *mending, hs_error *error)
{
    search state;

    if (!note->ended || note->bits == 0 || note->chunk > HS_REPAIR_MAX_CHUNK)
        return HSTEGO_OK;
    HS_TRY(hs_buffer_reserve(&mending->inner, HS_INNER_MAX + HS_CHECK_SIZE, error));
    begin_search(&state, mending);
    try_sizes(&state, note, TAIL_MAX, 0);
    if (mending->found || note->bits / note->chunk > GAP_MAX_CHUNKS)
        return HSTEGO_OK;

    uint8_t *const room = hs_alloc(2, hs_bytes_for(note->bits + note->chunk));
    if (room == NULL)
        return hs_fail_memory(error);
    try_gaps(&state, note, room, true);
    try_gaps(&state, note, room, false);
    hs_free(room);
    return HSTEGO_OK;
}
