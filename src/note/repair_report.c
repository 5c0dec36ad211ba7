#include "note/repair_report.h"

#include "base/bits.h"
#include "base/memory.h"

/* A tower arrives at most two places early or late. Shift 2 is its own place. */
enum { SHIFTS = 5, IN_PLACE = 2, IMPOSSIBLE = UINT16_MAX / 2 };

typedef struct comparison {
    const hs_received *received;
    hs_buffer sent;
    size_t towers; /* sent */
    /* For a realigned note: the fewest harms that explain the rest from each tower and shift. */
    uint16_t (*rest)[SHIFTS];
} comparison;

const char *hs_harm_name(hs_harm harm)
{
    static const char *const names[] = {[HS_UNHARMED] = "sound",
                                        [HS_WRONG] = "wrong",
                                        [HS_UNREADABLE] = "damaged",
                                        [HS_MISSING] = "missing",
                                        [HS_DOUBLED] = "doubled"};

    return names[harm];
}

static unsigned bits_used(const comparison *both, size_t tower)
{
    const size_t disks = both->received->disks;

    return (unsigned)hs_min(disks, both->sent.size * 8 - tower * disks);
}

static hs_harm compare(const comparison *both, size_t sent, size_t got)
{
    const hs_received *const note = both->received;
    const size_t disks = note->disks;
    const unsigned used = bits_used(both, sent);

    if (got * disks >= note->bits)
        return HS_MISSING;
    if ((got + 1) * disks > note->bits || (note->lost != NULL && hs_bit(note->lost, got * disks)))
        return HS_UNREADABLE;
    const bool same = hs_get_bits(both->sent.bytes, sent * disks, used) ==
                      hs_get_bits(note->bytes, got * disks, used);
    return same ? HS_UNHARMED : HS_WRONG;
}

/* What best explains a tower at a shift: it stands there, it is lost, or a copy stands there. */
static hs_harm best_step(const comparison *both, size_t tower, size_t shift, unsigned *cost)
{
    const hs_harm there = compare(both, tower, tower + shift - IN_PLACE);
    const unsigned stays = both->rest[tower + 1][shift] + (there != HS_UNHARMED ? 1U : 0U);
    const unsigned lost = shift > 0 ? both->rest[tower + 1][shift - 1] + 1U : IMPOSSIBLE;
    const unsigned doubled =
        shift + 1 < SHIFTS && tower > 0 ? both->rest[tower][shift + 1] + 1U : IMPOSSIBLE;

    *cost = (unsigned)hs_min(stays, hs_min(lost, doubled));
    if (*cost == stays)
        return there;
    return *cost == lost ? HS_MISSING : HS_DOUBLED;
}

/* The edit distance, from the end backwards. */
static void align(const comparison *both)
{
    for (size_t tower = both->towers; tower-- > 0;) {
        for (size_t shift = SHIFTS; shift-- > 0;) {
            unsigned cost = IMPOSSIBLE;

            if (tower + shift >= IN_PLACE)
                best_step(both, tower, shift, &cost);
            both->rest[tower][shift] = (uint16_t)cost;
        }
    }
}

static hstego_status walk(const comparison *both, hs_mended_fn *callback, void *context,
                          hs_error *error)
{
    const hs_received *const note = both->received;

    for (size_t tower = 0, got = 0; tower < both->towers;) {
        unsigned cost = 0;
        const hs_harm harm = both->rest == NULL
                                 ? compare(both, tower, got)
                                 : best_step(both, tower, got + IN_PLACE - tower, &cost);
        const size_t sent = tower - (harm == HS_DOUBLED);
        const unsigned used = bits_used(both, sent);
        const uint64_t moves = hs_get_bits(both->sent.bytes, sent * note->disks, used)
                               << (note->disks - used);

        if (harm != HS_UNHARMED)
            HS_TRY(callback(context, &(hs_mended_tower){harm, sent, got, moves}, error));
        /* Past the end, the place moves on too, so that the shift stays in its bounds. */
        got += harm != HS_MISSING || got * note->disks >= note->bits;
        tower += harm != HS_DOUBLED;
    }
    return HSTEGO_OK;
}

hstego_status hs_list_mended(const hs_received *note, const hs_mending *mending,
                             hs_mended_fn *callback, void *context, hs_error *error)
{
    comparison both = {.received = note};

    HS_TRY(hs_repaired_write(mending->shape, mending->inner.bytes, &both.sent, error));
    both.towers = HS_DIVIDE_UP(both.sent.size * 8, note->disks);
    if (mending->realigned && (both.rest = hs_alloc(both.towers + 1, sizeof *both.rest)) != NULL)
        align(&both);

    const hstego_status status = mending->realigned && both.rest == NULL
                                     ? hs_fail_memory(error)
                                     : walk(&both, callback, context, error);
    hs_free(both.rest);
    hs_buffer_free(&both.sent);
    return status;
}
