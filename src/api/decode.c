/* Towers -> message. */
#include <inttypes.h>

#include "api/blame.h"
#include "api/callbacks.h"
#include "api/gather.h"
#include "api/handle.h"
#include "api/take.h"
#include "base/memory.h"
#include "note/characters.h"
#include "note/join.h"
#include "note/reader.h"
#include "note/repair_report.h"

/* The way of one note's towers: through `left` if asked, `seen`, and `characters` or `joiner`. */
typedef struct note_decoder {
    const hs_listed_note *listed; /* NULL for a long one */
    hs_moves_left_sink left;
    hs_diagnostics seen;
    hs_character_decoder characters;
    hs_joiner joiner;
    hs_note_reader reader;
    bool salvaged; /* it fails, but what it wrote is wanted */
} note_decoder;

/* One call of hstego_decode. */
typedef struct decoder {
    hs_note_taker taker;
    hstego *handle;
    hs_held_output held;
    bool key_requested;
    uint64_t notes, opened; /* that the note callback has heard of */
    note_decoder note;
} decoder;

/* Asks the caller once, unless the towers only need their pegs in another order. */
static bool request_key_for(decoder *self, const hs_diagnostics *seen)
{
    hstego *const handle = self->handle;
    const size_t candidates = handle->keys.candidates.size;

    if (self->key_requested || handle->callbacks.on_key_needed == NULL ||
        handle->keys.mode != HS_NO_KEY || hs_other_order_fits(seen))
        return false;
    self->key_requested = true;
    handle->callbacks.on_key_needed(handle->callbacks.key_context, handle);
    return handle->keys.mode != HS_NO_KEY || handle->keys.candidates.size > candidates;
}

static bool request_key_for_long(void *context)
{
    decoder *const self = context;

    return request_key_for(self, &self->note.seen);
}

static bool request_key_for_listed(hs_note_taker *taker, const hs_listed_note *locked)
{
    hs_diagnostics seen;
    hs_error unused; /* without memory for the sample, the key is asked for all the same */

    hs_diagnostics_begin(&seen, NULL, NULL);
    (void)hs_put_reading(&locked->reading, &seen.towers, &unused);
    const bool given = request_key_for((decoder *)taker, &seen);
    hs_diagnostics_free(&seen);
    return given;
}

static bool is_fault_of_note(hstego_status status)
{
    return status == HSTEGO_DAMAGED || status == HSTEGO_AMBIGUOUS || status == HSTEGO_NEEDS_KEY ||
           status == HSTEGO_WRONG_KEY || status == HSTEGO_UNSUPPORTED;
}

static hstego_status report_mended(void *context, const hs_mended_tower *mended, hs_error *error)
{
    const decoder *const self = context;
    const hs_reading *const reading = self->handle->reading;
    const bool has_slot = reading != NULL && mended->received < hs_slot_count(&reading->slots);
    const hs_found_tower *const tower = has_slot ? hs_tower_in(reading, mended->received) : NULL;
    const hs_place place = tower != NULL ? hs_found_place(reading->found, tower)
                                         : (hs_place){.source = self->note.seen.last_place.source};
    hs_error report;

    (void)error;
    hs_fail_at(&report, HSTEGO_OK, &place, "mended tower %zu, which was %s", mended->sent + 1,
               hs_harm_name(has_slot && tower == NULL ? HS_MISSING : mended->harm));
    report.tower = mended->sent + 1;
    hs_report(&self->handle->callbacks, HSTEGO_TOWER_MENDED, &report);
    return HSTEGO_OK;
}

static hstego_status take_chunk(void *context, const hs_received *chunk, hs_error *error)
{
    decoder *const self = context;
    hstego *const handle = self->handle;
    hs_note_reader *const reader = &self->note.reader;
    const hs_mending *const mending = &reader->info.mending;
    const bool first = reader->state == HS_UNDECIDED;

    hs_keyring_allow_salts(&handle->keys);
    const hstego_status status = hs_note_read(reader, chunk, error);

    if (handle->setting_error.status != HSTEGO_OK) {
        *error = handle->setting_error;
        return error->status;
    }
    self->note.salvaged = status == HSTEGO_DAMAGED && reader->state == HS_SALVAGING;
    if (is_fault_of_note(status))
        return hs_blame(&self->note.seen, mending->found, error);
    if (status == HSTEGO_OK && first && mending->found && handle->callbacks.on_report != NULL)
        return hs_list_mended(chunk, mending, report_mended, self, error);
    return status;
}

/* The thorough search for repair is slow, so the list's findings spare it where they can. */
static hs_effort effort_for(const decoder *self, const hs_listed_note *listed)
{
    if (listed == NULL || listed->verdict == HS_UNCHECKED)
        return HS_THOROUGH;
    /* It is repeated only to get the message that it found. */
    if (listed->searched)
        return listed->whole ? HS_THOROUGH : HS_QUICK;
    /* Of the notes that the list did not search, only a single one is worth it. */
    return listed->verdict == HS_PROVEN || self->taker.takes_every_note ? HS_QUICK : HS_THOROUGH;
}

static hstego_status begin_note(hs_note_taker *taker, const hs_listed_note *listed,
                                hs_tower_sink **sink, hs_error *error)
{
    decoder *const self = (decoder *)taker;
    hstego *const handle = self->handle;
    note_decoder *const note = &self->note;
    const hs_sink message = hs_held_output_sink(&self->held);

    *note = (note_decoder){.listed = listed,
                           .left = hs_moves_left_sink_of(&note->seen.towers),
                           .characters = hs_character_decoder_of(&handle->alphabet, message),
                           .joiner = hs_joiner_of(take_chunk, self),
                           .reader = {.message = message,
                                      .keys = &handle->keys,
                                      .request_key = request_key_for_long,
                                      .context = self,
                                      .sealed_only = taker->sealed_only,
                                      .raw = handle->raw,
                                      .partial = handle->partial,
                                      .effort = effort_for(self, listed)}};
    if (!handle->partial)
        note->characters.towers.flaw = NULL;
    hs_diagnostics_begin(&note->seen, handle,
                         handle->alphabet.size > 0 ? &note->characters.towers
                                                   : &note->joiner.towers);
    handle->reading = listed != NULL ? &listed->reading : NULL;
    *sink = handle->question == HS_ASK_LEFT ? &note->left.towers : &note->seen.towers;
    (void)error;
    return HSTEGO_OK;
}

static hstego_status finish_characters(decoder *self, hstego_status status, hs_error *error)
{
    note_decoder *const note = &self->note;

    if (status == HSTEGO_DAMAGED)
        hs_advise_on_reading(&note->seen, error);
    if (status != HSTEGO_OK || note->seen.flaws == 0)
        return status;
    note->salvaged = self->handle->partial;
    return hs_blame(&note->seen, false, error);
}

static hstego_status finish_message(decoder *self, hstego_status status, hs_error *error)
{
    note_decoder *const note = &self->note;

    if (self->handle->alphabet.size > 0)
        return finish_characters(self, status, error);
    HS_TRY(status);
    status = note->joiner.towers.finish(&note->joiner.towers, error);
    if (status == HSTEGO_DAMAGED && note->listed != NULL && note->listed->is_locked_part) {
        hs_fail_at(error, self->taker.sealed_only ? HSTEGO_WRONG_KEY : HSTEGO_NEEDS_KEY,
                   &(hs_place){.source = note->seen.last_place.source},
                   "these towers may be a part of a sealed note, which only its key can join");
        return self->taker.sealed_only ? error->status : hs_suggest(error, HS_SETTING_KEY, "");
    }
    HS_TRY(status);
    if (self->handle->raw || hs_origin_of(&note->reader.info) != HSTEGO_UNCHECKED)
        return HSTEGO_OK;
    return hs_refuse_puzzle(&note->seen, error);
}

/* A doubt fails a message that nothing proves, and helps to explain any other failure. */
static hstego_status weigh_doubt(decoder *self, hstego_status status, hs_error *error)
{
    note_decoder *const note = &self->note;

    if (note->listed == NULL || note->listed->doubt == HS_NO_DOUBT)
        return status;
    if (status != HSTEGO_OK)
        return is_fault_of_note(status) ? hs_add_doubt(note->listed, error) : status;
    if (hs_origin_of(&note->reader.info) != HSTEGO_UNCHECKED)
        return HSTEGO_OK;
    hs_error_clear(error);
    error->status = HSTEGO_DAMAGED;
    note->salvaged = self->handle->partial;
    hs_add_doubt(note->listed, error);
    return note->salvaged ? HSTEGO_DAMAGED : hs_suggest(error, HS_SETTING_PARTIAL, "");
}

/* Says what the user can't see from a message that nothing checks. */
static void give_hints(const decoder *self)
{
    const hstego *const handle = self->handle;
    const hs_diagnostics *const seen = &self->note.seen;
    hs_error hint;

    if (self->note.listed != NULL && self->note.listed->repeated) {
        hs_fail_at(&hint, HSTEGO_OK, &seen->first_place,
                   "this note comes more than once, and was read once");
        hs_set_cause(&hint, HS_CAUSE_COPIES);
        hs_report(&handle->callbacks, HSTEGO_HINT, &hint);
    }
    if (!handle->raw && handle->alphabet.size == 0 && seen->first_place.row == 0) {
        hs_fail_at(&hint, HSTEGO_OK, &seen->first_place,
                   "read %" PRIu64 " tower%s; nothing checks that none is lost", seen->count,
                   hs_plural(seen->count));
        hs_set_cause(&hint, HS_CAUSE_UNCHECKED);
        hs_report(&handle->callbacks, HSTEGO_HINT, &hint);
    }
}

/* Tells the note callback how a note went. The fault of one is no reason to end the call. */
static hstego_status announce(decoder *self, hstego_status status, hs_error *report)
{
    const hstego *const handle = self->handle;
    const note_decoder *const note = &self->note;
    const hs_place place =
        note->listed != NULL ? hs_listed_place(note->listed) : note->seen.first_place;

    if (status == HSTEGO_OK) {
        HS_TRY(hs_held_output_flush(&self->held, report));
        hs_error_clear(report);
    }
    hs_buffer_free(&self->held.bytes);
    hs_set_place(report, &place);
    self->notes++;
    self->opened += status == HSTEGO_OK;
    if (handle->callbacks.on_note(handle->callbacks.note_context, status, report) != 0)
        return hs_fail(report, HSTEGO_IO, "writing failed");
    hs_error_clear(report);
    return HSTEGO_OK;
}

static hstego_status conclude(decoder *self, hstego_status status, hs_error *error)
{
    hstego *const handle = self->handle;
    const hs_note_info *const info = &self->note.reader.info;

    status = weigh_doubt(self, finish_message(self, status, error), error);
    handle->origin = status == HSTEGO_OK ? hs_origin_of(info) : HSTEGO_UNCHECKED;
    handle->origin_name = status == HSTEGO_OK ? info->cipher.name : NULL;
    if (self->note.salvaged)
        HS_TRY(hs_held_output_flush(&self->held, error));
    if (status == HSTEGO_OK && handle->origin == HSTEGO_UNCHECKED)
        give_hints(self);
    if (handle->callbacks.on_note != NULL && (status == HSTEGO_OK || is_fault_of_note(status)))
        return announce(self, status, error);
    return status;
}

static hstego_status end_note(hs_note_taker *taker, hstego_status status, hs_error *error)
{
    decoder *const self = (decoder *)taker;
    note_decoder *const note = &self->note;

    status = conclude(self, status, error);
    self->handle->reading = NULL;
    note->left.towers.free(&note->left.towers);
    note->joiner.towers.free(&note->joiner.towers);
    hs_note_reader_free(&note->reader);
    hs_diagnostics_free(&note->seen);
    return status;
}

hstego_status hs_check_decoding(const hstego *handle, bool keyed, hs_error *error)
{
    if (handle->partial && keyed)
        return hs_fail_conflict(error, HS_SETTING_PARTIAL, HS_SETTING_KEY);
    if (handle->alphabet.own != NULL)
        HS_TRY(hs_alphabet_check_disks(&handle->alphabet, handle->disks, error));
    return hs_check_plain_kinds(handle, keyed, error);
}

static hstego_status decode(hstego *handle, void *context)
{
    const hs_read_options *const options = &handle->read_options;
    decoder *const self = context;

    self->taker.takes_every_note =
        handle->callbacks.on_note != NULL && options->note == 0 && !options->join;
    self->taker.sealed_only = handle->keys.mode != HS_NO_KEY;
    self->held.callbacks = &handle->callbacks;
    HS_TRY(hs_check_decoding(handle, self->taker.sealed_only, &handle->error));
    HS_TRY(hs_keyring_check(&handle->keys, HS_READER, &handle->error));
    HS_TRY(hs_take_notes(handle, &self->taker, &handle->error));
    if (self->notes > 0 && self->opened == 0)
        return hs_fail(&handle->error, HSTEGO_DAMAGED, "none of the notes could be read");
    return hs_held_output_flush(&self->held, &handle->error);
}

hstego_status hstego_decode(hstego *handle, hstego_write_fn *write, void *context)
{
    decoder self = {
        .taker = {.begin = begin_note, .end = end_note, .request_key = request_key_for_listed},
        .handle = handle,
        .held = {.write = write, .context = context}};
    const hstego_status status = hs_use_sources(handle, decode, &self);

    hs_buffer_free(&self.held.bytes);
    hs_wipe(&self, sizeof self);
    return status;
}

hstego_origin hstego_note_origin(const hstego *handle, const char **name)
{
    if (name != NULL)
        *name = handle == NULL ? NULL : handle->origin_name;
    return handle == NULL ? HSTEGO_UNCHECKED : handle->origin;
}

static bool stands_in(const hs_reading *reading, const char *source)
{
    for (size_t slot = 0; slot < hs_slot_count(&reading->slots); slot++) {
        const hs_found_tower *const tower = hs_tower_in(reading, slot);

        if (tower != NULL && hs_found_place(reading->found, tower).source == source)
            return true;
    }
    return false;
}

const char *hs_note_source(const hstego *handle, size_t index)
{
    const hs_reading *const reading = handle->reading;

    for (uint32_t source = 1; reading != NULL && source <= hs_source_count(&handle->sources);
         source++) {
        const char *const name = hs_source_name(&handle->sources, source);

        if (name != NULL && stands_in(reading, name) && index-- == 0)
            return name;
    }
    return NULL;
}
