#include "api/mended.h"

#include "base/bits.h"
#include "base/memory.h"

typedef struct comparison {
    const hs_received *received;
    hs_buffer sent;
    size_t towers; /* sent */
} comparison;

/* How the tower that was sent as `sent` arrived as `got`: NULL if unharmed. */
static const char *harm(const comparison *both, size_t sent, size_t got)
{
    const hs_received *const note = both->received;
    const size_t disks = note->chunk;
    const size_t used = hs_min(disks, both->sent.size * 8 - sent * disks);

    if (got * disks >= note->bits)
        return "missing";
    if ((got + 1) * disks > note->bits || (note->lost != NULL && hs_bit(note->lost, got * disks)))
        return "damaged";
    for (size_t i = 0; i < used; i++) {
        if (hs_bit(both->sent.bytes, sent * disks + i) != hs_bit(note->bytes, got * disks + i))
            return "wrong";
    }
    return NULL;
}

/* The tower whose loss without trace best explains the rest, or the count of towers for none. */
static size_t find_gap(const comparison *both)
{
    size_t before = 0; /* harmed up to the gap, in their places */
    size_t after = 0;  /* harmed after it, each one place early */
    size_t best = both->towers;
    size_t least = SIZE_MAX;

    for (size_t i = 1; i < both->towers; i++)
        after += harm(both, i, i - 1) != NULL;
    for (size_t gap = 0; gap < both->towers; gap++) {
        if (before + 1 + after < least) {
            least = before + 1 + after;
            best = gap;
        }
        before += harm(both, gap, gap) != NULL;
        after -= gap + 1 < both->towers && harm(both, gap + 1, gap) != NULL;
    }
    return least < before ? best : both->towers;
}

static void report(const hs_survey *survey, const comparison *both, size_t tower, size_t gap)
{
    const size_t got = tower - (tower > gap);
    const char *how = tower == gap ? "missing" : harm(both, tower, got);
    const hs_place place = hs_survey_place(survey, got);
    hs_error mended;

    if (how == NULL)
        return;
    /* Only towers that were there have a place. */
    if (place.line == 0 && place.row == 0 && hs_survey_knows_place(survey, got))
        how = "missing";
    hs_fail_at(&mended, HSTEGO_OK, &place, "mended tower %zu, which was %s", tower + 1, how);
    mended.tower = tower + 1;
    hs_report(survey->handle, HSTEGO_TOWER_MENDED, &mended);
}

hstego_status hs_report_mended(const hs_survey *survey, const hs_received *received,
                               const hs_mending *mending, hs_error *error)
{
    comparison both = {.received = received};

    if (survey->handle->on_report == NULL)
        return HSTEGO_OK;
    HS_TRY(hs_repaired_write((hs_span){mending->inner.bytes, mending->inner.size}, mending->parity,
                             &both.sent, error));
    both.towers = (both.sent.size * 8 + received->chunk - 1) / received->chunk;

    const size_t gap = find_gap(&both);
    for (size_t tower = 0; tower < both.towers; tower++)
        report(survey, &both, tower, gap);
    hs_buffer_free(&both.sent);
    return HSTEGO_OK;
}
