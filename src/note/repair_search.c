#include "note/repair_search.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "note/check.h"
#include "note/sealed.h"

enum {
    TAIL_MAX = 255,          /* bytes that may be missing at the end when no header says so */
    ONE_SLIP_TOWERS = 1025,  /* the longest input that is searched for one lost or doubled tower */
    TWO_SLIPS_TOWERS = 202,  /* and for two */
    CONVINCING_EVIDENCE = 3, /* spare parity bytes that chance gives once in 16 million */
    GLANCE_SPARE = 2,
    KEY_TRIAL_EFFORT = 500000 /* so that a stage makes a few hundred at most */
};

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { STAGE_EFFORT = 1000 * 1000 }; /* the same paths, for many more inputs a second */
#else
enum { STAGE_EFFORT = 150 * 1000 * 1000 }; /* table look-ups: a few tenths of a second */
#endif

/* Where the shape of the note comes from. */
typedef enum method { BY_HEADER, HEADER_LOST, HEADERLESS, METHODS } method;

/* A tower that was lost before the one that arrived `at`, or that one is a copy of the last. */
typedef struct slip {
    size_t at;
    bool doubled;
} slip;

/* What one attempt assumes. */
typedef struct guess {
    slip slips[2];
    size_t slip_count;
    size_t tail;        /* bytes that may be missing at the end */
    size_t most_parity; /* to look for */
} guess;

typedef struct search {
    const hs_received *note;
    hs_opens_fn *opens;
    void *context;
    hs_mending *mending;
    hs_error *error;
    hstego_status status;

    hs_field field;
    method method;
    int64_t effort;
    size_t least_spare;
    int evidence;       /* for the headerless note in `mending`, which no key has opened */
    uint8_t *restored;  /* room for an inner note and its check */
    uint8_t *realigned; /* room for the note's bytes and for its lost bits, */
    size_t room;        /* each this large */
} search;

static bool goes_on(const search *state)
{
    return !state->mending->found && state->effort > 0 && state->status == HSTEGO_OK;
}

static void keep(search *state, const guess *assumed, hs_repair_shape shape)
{
    hs_mending *const mending = state->mending;

    mending->shape = shape;
    mending->realigned = assumed->slip_count > 0;
    mending->inner.size = 0;
    state->status =
        hs_buffer_append(&mending->inner, state->restored, shape.inner_size, state->error);
}

/* `spare` is what a decoding leaves of the parity. Each thing guessed uses up about one byte. */
static void try_shape(search *state, const hs_received *note, const guess *assumed,
                      hs_repair_shape shape, int spare)
{
    const int evidence = spare - (int)assumed->slip_count - (assumed->tail > 0);
    bool confirmed = !shape.headerless;

    if (!hs_repaired_mend(&state->field, note, shape, state->restored, &state->effort))
        return;
    if (shape.headerless) {
        state->effort -= KEY_TRIAL_EFFORT;
        state->status = state->opens(state->context, (hs_span){state->restored, shape.inner_size},
                                     &confirmed, state->error);
    }
    if (state->status != HSTEGO_OK || (!confirmed && evidence <= state->evidence))
        return;
    state->evidence = evidence;
    state->mending->found = confirmed;
    keep(state, assumed, shape);
}

/* Bytes that were not there cost one byte of parity each, where the writer allowed two. */
static size_t least_spare(const guess *assumed, bool headerless)
{
    size_t lost = headerless && assumed->tail > 0;

    for (size_t i = 0; i < assumed->slip_count; i++)
        lost += !assumed->slips[i].doubled;
    return lost;
}

/* Tries each parity with which one codeword of a note of this size would decode. */
static void try_size(search *state, const hs_received *note, const guess *assumed, size_t size)
{
    const bool headerless = state->method == HEADERLESS;
    const size_t least = state->least_spare + least_spare(assumed, headerless);
    const size_t step = headerless ? hs_parity_per_tower(note->disks) : 1;
    int spare[HS_PARITY_MAX + 1];
    hs_codeword word;

    hs_repaired_sample(note, size, headerless, &word);
    hs_rs_find_parities(&state->field, &word, assumed->most_parity, least, spare);
    state->effort -= (int64_t)(word.size * assumed->most_parity) * (least == 0 ? 10 : 2);
    /* What nearly works with one parity does with all lower ones, so a size gets only a share. */
    const int64_t reserve = state->effort - STAGE_EFFORT / 16;
    for (size_t parity = HS_PARITY_MAX / step * step; parity >= HS_PARITY_MIN; parity -= step) {
        hs_repair_shape shape = {.parity = parity, .headerless = headerless};

        if (!goes_on(state) || state->effort <= reserve)
            return;
        if (spare[parity] >= 0 && hs_repaired_fit(&shape, size) &&
            (!headerless || shape.inner_size >= HS_SEALED_MIN))
            try_shape(state, note, assumed, shape, spare[parity]);
    }
}

/* Tries each size that ends in the note's last tower or last byte, or in the tail after it. */
static void try_sizes(search *state, const hs_received *note, const guess *assumed)
{
    const size_t bits = note->bits - note->short_last;
    const size_t data =
        state->method == HEADERLESS ? HS_SEALED_MIN : HS_HEADER_SIZE + HS_CHECK_SIZE;
    const size_t most = hs_min(bits / 8 + assumed->tail, HS_REPAIRED_MAX);

    if (bits / 8 < data || bits < note->disks)
        return;
    for (size_t size = hs_max((bits - hs_max(note->disks, 8)) / 8 + 1, data + HS_PARITY_MIN);
         size <= most && goes_on(state); size++)
        try_size(state, note, assumed, size);
}

/* Copies a string of the note's bits, NULL for zeros, with the slips undone. Returns its size. */
static size_t undo_slips(uint8_t *to, const uint8_t *from, const hs_received *note,
                         const guess *assumed, uint64_t gap_bits)
{
    size_t read = 0;
    size_t written = 0;

    for (size_t i = 0;; i++) {
        const size_t end =
            i < assumed->slip_count ? assumed->slips[i].at * note->disks : note->bits;

        if (from != NULL)
            hs_copy_bits(to, written, from, read, end - read);
        written += end - read;
        read = end;
        if (i == assumed->slip_count)
            return written;
        if (assumed->slips[i].doubled) {
            read += note->disks;
        } else {
            hs_put_bits(to, written, note->disks, gap_bits);
            written += note->disks;
        }
    }
}

static void try_guess(search *state, const guess *assumed)
{
    hs_received note = *state->note;
    hs_repair_shape shape;

    if (assumed->slip_count > 0) {
        uint8_t *const lost = memset(state->realigned + state->room, 0, state->room);

        note.bits = undo_slips(state->realigned, note.bytes, state->note, assumed, 0);
        undo_slips(lost, note.lost, state->note, assumed, UINT64_MAX);
        note.bytes = state->realigned;
        note.lost = lost;
        state->effort -= (int64_t)state->room;
    }
    if (state->method != BY_HEADER)
        try_sizes(state, &note, assumed);
    else if (hs_repaired_header(&state->field, &note, &shape))
        try_shape(state, &note, assumed, shape, 0);
}

static size_t count_towers(const hs_received *note)
{
    return (note->bits - note->short_last) / note->disks;
}

/*
 * Slips are numbered in the order of their places, two to a tower. A lost tower is tried only at
 * every `stride`-th place and at the end, and a doubled one where it equals the tower before.
 */
static bool get_slip(const hs_received *note, size_t number, size_t stride, slip *found)
{
    const size_t at = number / 2;
    const uint32_t disks = note->disks;

    *found = (slip){at, number % 2 == 1};
    if (!found->doubled)
        return at % stride == 0 || at == count_towers(note);
    return at > 0 && at < count_towers(note) &&
           hs_get_bits(note->bytes, at * disks, disks) ==
               hs_get_bits(note->bytes, (at - 1) * disks, disks);
}

static void try_one_slip(search *state)
{
    guess assumed = {.slip_count = 1, .most_parity = HS_PARITY_MAX};

    for (size_t i = 0; i <= 2 * count_towers(state->note) && goes_on(state); i++) {
        if (get_slip(state->note, i, 1, &assumed.slips[0]))
            try_guess(state, &assumed);
    }
}

static void try_pairs_of_slips(search *state, size_t stride, size_t most_parity)
{
    const hs_received *const note = state->note;
    const size_t last = 2 * count_towers(note);
    /* A header survives slips that come after it. */
    const size_t last_first = state->method == HEADER_LOST
                                  ? hs_min(last, 2 * (HS_HEADER_SIZE * 8 / note->disks) + 1)
                                  : last;
    guess assumed = {.slip_count = 2, .most_parity = hs_min(most_parity, HS_PARITY_MAX)};

    for (size_t i = 0; i <= last_first && goes_on(state); i++) {
        if (!get_slip(note, i, stride, &assumed.slips[0]))
            continue;
        for (size_t j = i + assumed.slips[0].doubled; j <= last && goes_on(state); j++) {
            if (get_slip(note, j, stride, &assumed.slips[1]))
                try_guess(state, &assumed);
        }
    }
}

/*
 * A gap that is d places off leaves d towers wrong. Much parity costs much to try, but mends that,
 * so it needs only a coarse search. Each finer one looks for the parity that the last may miss.
 */
static void try_two_slips(search *state)
{
    const size_t per_tower = hs_parity_per_tower(state->note->disks);

    try_pairs_of_slips(state, 16, HS_PARITY_MAX);
    try_pairs_of_slips(state, 4, 18 * per_tower);
    state->effort += STAGE_EFFORT; /* the finest has the most pairs, and must get to the last */
    try_pairs_of_slips(state, 1, 6 * per_tower);
}

static void try_in_place(search *state)
{
    try_guess(state, &(guess){.most_parity = HS_PARITY_MAX});
}

static void try_missing_tail(search *state)
{
    try_guess(state, &(guess){.tail = TAIL_MAX, .most_parity = HS_PARITY_MAX});
}

/* The cheap and likely stages come first. A quick search has only the first. */
static const struct {
    void (*run)(search *state);
    method method;
    size_t most_towers;
} stages[] = {
    {try_in_place, HEADERLESS, SIZE_MAX},          {try_one_slip, BY_HEADER, ONE_SLIP_TOWERS},
    {try_missing_tail, HEADERLESS, SIZE_MAX},      {try_one_slip, HEADERLESS, ONE_SLIP_TOWERS},
    {try_missing_tail, HEADER_LOST, SIZE_MAX},     {try_one_slip, HEADER_LOST, ONE_SLIP_TOWERS},
    {try_two_slips, BY_HEADER, TWO_SLIPS_TOWERS},  {try_two_slips, HEADER_LOST, TWO_SLIPS_TOWERS},
    {try_two_slips, HEADERLESS, TWO_SLIPS_TOWERS},
};

hstego_status hs_mend_by_header(const hs_received *note, hs_mending *mending, hs_error *error)
{
    int64_t effort = 0;
    hs_field field;

    hs_field_init(&field);
    mending->has_header = hs_repaired_header(&field, note, &mending->shape);
    if (!mending->has_header)
        return HSTEGO_OK;
    HS_TRY(hs_buffer_reserve(&mending->inner, mending->shape.inner_size + HS_CHECK_SIZE, error));
    mending->found = hs_repaired_mend(&field, note, mending->shape, mending->inner.bytes, &effort);
    mending->inner.size = mending->found ? mending->shape.inner_size : 0;
    return HSTEGO_OK;
}

hstego_status hs_mend_by_search(const hs_received *note, hs_effort effort, hs_opens_fn *opens,
                                void *context, hs_mending *mending, hs_error *error)
{
    search state = {note, opens, context, mending, error, .room = note->bits / 8 + 1};

    if (!note->ended || note->bits == 0 || note->disks > HS_REPAIR_MAX_DISKS)
        return HSTEGO_OK;
    const bool thorough = effort == HS_THOROUGH;
    state.least_spare = effort == HS_GLANCE ? GLANCE_SPARE : 0;
    state.room += 2 * HS_REPAIR_MAX_DISKS / 8;

    /* A header may claim any size. Otherwise the inner note is no longer than what arrived. */
    const size_t restored_size = thorough ? HS_INNER_MAX + HS_CHECK_SIZE : state.room;
    const size_t size = restored_size + 2 * state.room;
    state.restored = hs_alloc(size, 1);
    if (state.restored == NULL)
        return hs_fail_memory(error);
    state.realigned = state.restored + restored_size;
    hs_field_init(&state.field);
    for (size_t i = 0; i < (thorough ? HS_COUNT(stages) : 1); i++) {
        state.method = stages[i].method;
        state.effort = STAGE_EFFORT;
        if (count_towers(note) <= stages[i].most_towers && goes_on(&state))
            stages[i].run(&state);
    }
    hs_free_secret(state.restored, size);
    mending->may_have_parity = state.evidence > 0;
    mending->found |= state.evidence >= CONVINCING_EVIDENCE;
    return state.status;
}
