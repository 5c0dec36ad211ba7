#include "choose/judge.h"

#include "base/bits.h"
#include "note/characters.h"
#include "note/identify.h"
#include "note/join.h"

typedef struct trial {
    const hs_choice_options *options;
    hs_effort effort;
    hs_listed_note *note;
    hs_buffer sent; /* the bytes of a repaired note that is whole, as they were written */
    bool judged;    /* the first chunk gives the verdict */
} trial;

static hs_verdict verdict_on(const hs_note_info *info)
{
    if (hs_needs_key(info))
        return HS_LOCKED;
    if (info->unlocked || info->kind == HS_KIND_PACKED)
        return HS_PROVEN;
    if (info->kind == HS_KIND_BARE)
        return info->mending.found ? HS_PROVEN : HS_UNCHECKED;
    return HS_DAMAGED;
}

static hstego_status sum_up(trial *self, const hs_note_info *info, hs_error *error)
{
    hs_listed_note *const note = self->note;
    const bool wants_seal = self->options->keys->mode != HS_NO_KEY;

    note->verdict = verdict_on(info);
    note->whole = note->verdict == HS_PROVEN || info->mending.found;
    note->unwanted =
        note->verdict == HS_PROVEN && (info->unlocked ? info->cipher.is_own : wants_seal);
    note->has_header = info->mending.has_header;
    if (!info->mending.found)
        return HSTEGO_OK;
    return hs_repaired_write(info->mending.shape, info->mending.inner.bytes, &self->sent, error);
}

static hstego_status judge_chunk(void *context, const hs_received *chunk, hs_error *error)
{
    trial *const self = context;
    hs_keyring *const keys = self->options->keys;
    hs_note_info info = {0};

    if (self->judged || chunk->bits == 0)
        return HSTEGO_OK;
    self->judged = true;
    if (self->options->raw) {
        self->note->verdict =
            chunk->lost == NULL && chunk->bits % 8 == 0 ? HS_UNCHECKED : HS_DAMAGED;
        return HSTEGO_OK;
    }
    keys->tries_own_notes = true;
    hstego_status status = hs_identify(chunk, keys, self->effort, &info, error);
    keys->tries_own_notes = false;
    if (status == HSTEGO_OK)
        status = sum_up(self, &info, error);
    hs_note_info_free(&info);
    return status;
}

static hstego_status put_as_asked(const trial *self, const hs_reading *reading, hs_tower_sink *sink,
                                  hs_error *error)
{
    hs_moves_left_sink left = hs_moves_left_sink_of(sink);
    const hstego_status status = hs_put_reading(
        reading, self->options->question == HS_ASK_LEFT ? &left.towers : sink, error);

    left.towers.free(&left.towers);
    return status;
}

static hstego_status judge_note(trial *self, const hs_reading *reading, hs_error *error)
{
    hs_joiner joiner = hs_joiner_of(judge_chunk, self);
    hstego_status status = put_as_asked(self, reading, &joiner.towers, error);

    if (status == HSTEGO_OK)
        status = joiner.towers.finish(&joiner.towers, error);
    joiner.towers.free(&joiner.towers);
    return status;
}

static hstego_status refuse_flaw(hs_tower_sink *sink, const hs_flaw *flaw, hs_error *error)
{
    (void)sink;
    return hs_fail_at(error, HSTEGO_DAMAGED, &flaw->place, "a tower is flawed");
}

static hstego_status judge_characters(const trial *self, const hs_reading *reading, hs_error *error)
{
    hs_buffer message = {0};
    hs_character_decoder characters =
        hs_character_decoder_of(self->options->alphabet, hs_buffer_sink(&message));

    characters.towers.flaw = refuse_flaw;
    const hstego_status status = put_as_asked(self, reading, &characters.towers, error);
    if (status == HSTEGO_OK)
        self->note->verdict = HS_UNCHECKED;
    hs_buffer_free(&message);
    return status;
}

/* The filler in a last tower is random, so that one stays unknown. */
static uint64_t value_sent(const hs_buffer *sent, size_t tower, uint32_t disks)
{
    return (tower + 1) * disks <= sent->size * 8 ? hs_get_bits(sent->bytes, tower * disks, disks)
                                                 : HS_UNKNOWN_TOWER;
}

static hstego_status keep_values(hs_listed_note *note, const hs_buffer *sent, hs_error *error)
{
    const hs_reading *const reading = &note->reading;
    const size_t count = sent->size > 0 ? HS_DIVIDE_UP(sent->size * 8, reading->disks)
                                        : hs_slot_count(&reading->slots);

    note->values.size = 0;
    HS_TRY(hs_buffer_fill(&note->values, 0, count * sizeof(uint64_t), error));
    uint64_t *const values = (void *)note->values.bytes;
    for (size_t i = 0; i < count; i++)
        values[i] = sent->size > 0 ? value_sent(sent, i, reading->disks) : hs_value_in(reading, i);
    return HSTEGO_OK;
}

hstego_status hs_judge(const hs_choice_options *options, hs_effort effort, hs_listed_note *note,
                       hs_error *error)
{
    const hs_buffer *const slots = &note->reading.slots;
    trial self = {options, effort, note, .judged = false};

    *note = (hs_listed_note){note->reading, HS_DAMAGED, .searched = effort == HS_THOROUGH,
                             .first = HS_NO_TOWER, .values = note->values};
    for (size_t i = 0; i < hs_slot_count(slots); i++)
        if (hs_slots_in(slots)[i].tower < note->first)
            note->first = hs_slots_in(slots)[i].tower;

    hstego_status status = options->alphabet->size > 0
                               ? judge_characters(&self, &note->reading, error)
                               : judge_note(&self, &note->reading, error);
    if (status == HSTEGO_DAMAGED)
        hs_error_clear(error);
    if (status == HSTEGO_OK || status == HSTEGO_DAMAGED)
        status = keep_values(note, &self.sent, error);
    hs_buffer_free(&self.sent);
    return status;
}
