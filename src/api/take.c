#include "api/take.h"

#include "api/gather.h"
#include "api/handle.h"

/* Takes one note for a sink that is there already. */
typedef struct tower_taker {
    hs_note_taker taker;
    hs_tower_sink *sink;
    hs_taken *taken;
} tower_taker;

/* A long puzzle looks as random as a sealed note. */
static hs_proof proof_of(const hs_listed_note *note)
{
    if (note->whole)
        return HS_HAS_PROOF;
    return note->verdict == HS_LOCKED && note->reading.disks > HSTEGO_ASCII ? HS_PROOF_IF_SEALED
                                                                            : HS_NO_PROOF;
}

static hstego_status begin_towers(hs_note_taker *taker, const hs_listed_note *note,
                                  hs_tower_sink **sink, hs_error *error)
{
    const tower_taker *const self = (tower_taker *)taker;
    hs_taken *const taken = self->taken;

    (void)error;
    *sink = self->sink;
    if (note == NULL)
        return HSTEGO_OK;
    for (size_t slot = 0; slot < hs_slot_count(&note->reading.slots); slot++) {
        const hs_found_tower *const tower = hs_tower_in(&note->reading, slot);

        taken->bits += tower != NULL ? tower->disks : note->reading.disks;
    }
    if (taken->proof != NULL)
        *taken->proof = proof_of(note);

    /* Cards have no border, and whoever opens them will learn whether they are whole. */
    const bool is_excused = note->doubt == HS_UNFRAMED && proof_of(note) == HS_PROOF_IF_SEALED;
    if (note->doubt != HS_NO_DOUBT && !is_excused) {
        taken->doubt.status = HSTEGO_DAMAGED;
        hs_add_doubt(note, &taken->doubt);
    }
    return HSTEGO_OK;
}

hstego_status hs_take_towers(hstego *handle, hs_tower_sink *sink, hs_taken *taken, hs_error *error)
{
    hs_moves_left_sink left = hs_moves_left_sink_of(sink);
    tower_taker self = {
        {.begin = begin_towers}, handle->question == HS_ASK_LEFT ? &left.towers : sink, taken};

    const hstego_status status = hs_take_notes(handle, &self.taker, error);
    left.towers.free(&left.towers);
    return status;
}

hstego_status hs_use_sources(hstego *handle, hstego_status (*read)(hstego *handle, void *context),
                             void *context)
{
    if (handle == NULL)
        return HSTEGO_NO_MEMORY;

    hstego_status status = hs_operation_begin(handle);
    if (status == HSTEGO_OK)
        status = hs_sources_check(&handle->sources, &handle->error);
    if (status == HSTEGO_OK)
        status = read(handle, context);
    hs_sources_clear(&handle->sources);
    if (status == HSTEGO_OK)
        hs_error_clear(&handle->error);
    return status;
}

hstego_status hstego_add_text(hstego *handle, const char *name, hstego_read_fn *read, void *context)
{
    HS_TRY(hs_call_begin(handle));
    return hs_sources_add_text(&handle->sources,
                               (hs_read_callback){&handle->callbacks, read, context, name, false},
                               &handle->error);
}

hstego_status hstego_add_pixels(hstego *handle, const char *name, const uint8_t *grey,
                                uint32_t width, uint32_t height)
{
    HS_TRY(hs_call_begin(handle));
    return hs_sources_add_pixels(&handle->sources, name, &(hs_pixels){grey, width, height},
                                 &handle->error);
}

hstego_status hs_add_seen_pages(hstego *handle, const char *name, hs_span seen)
{
    HS_TRY(hs_call_begin(handle));
    return hs_sources_add_pages(&handle->sources, name, seen, &handle->error);
}
