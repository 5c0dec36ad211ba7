#include "choose/listed.h"

#include <inttypes.h>

#include "base/bits.h"

/* The filler in a last tower is random, so that one stays unknown. */
static uint64_t value_sent(const hs_buffer *sent, size_t tower, uint32_t disks)
{
    return (tower + 1) * disks <= sent->size * 8 ? hs_get_bits(sent->bytes, tower * disks, disks)
                                                 : HS_UNKNOWN_TOWER;
}

static hstego_status keep_values(hs_listed_note *note, const hs_buffer *sent, hs_error *error)
{
    const hs_reading *const reading = &note->reading;
    const size_t count = sent->size > 0 ? (sent->size * 8 + reading->disks - 1) / reading->disks
                                        : hs_slot_count(&reading->slots);

    note->values.size = 0;
    HS_TRY(hs_buffer_fill(&note->values, 0, count * sizeof(uint64_t), error));
    uint64_t *const values = (void *)note->values.bytes;
    for (size_t i = 0; i < count; i++)
        values[i] = sent->size > 0 ? value_sent(sent, i, reading->disks) : hs_value_in(reading, i);
    return HSTEGO_OK;
}

hstego_status hs_listed_judge(const hs_choice_options *options, hs_effort effort,
                              hs_listed_note *note, bool *has_header, hs_error *error)
{
    const hs_buffer *const slots = &note->reading.slots;
    hs_judgement judgement = {0};
    hstego_status status = hs_judge(options, &note->reading, effort, &judgement, error);

    note->verdict = judgement.verdict;
    note->whole = judgement.whole;
    note->unwanted = judgement.unwanted;
    note->searched = effort == HS_THOROUGH;
    note->first = HS_NO_TOWER;
    for (size_t i = 0; i < hs_slot_count(slots); i++)
        if (hs_slots_in(slots)[i].tower < note->first)
            note->first = hs_slots_in(slots)[i].tower;
    if (has_header != NULL)
        *has_header = judgement.has_header;
    if (status == HSTEGO_OK)
        status = keep_values(note, &judgement.sent, error);
    hs_buffer_free(&judgement.sent);
    return status;
}

hstego_status hs_listed_keep(hs_buffer *notes, hs_listed_note *note, hs_error *error)
{
    HS_TRY(hs_buffer_append(notes, note, sizeof *note, error));
    *note = (hs_listed_note){0};
    return HSTEGO_OK;
}

void hs_listed_free(hs_listed_note *note)
{
    hs_buffer_free(&note->reading.slots);
    hs_buffer_free(&note->values);
}

hs_place hs_listed_place(const hs_listed_note *note)
{
    const hs_found *const found = note->reading.found;
    const hs_place place = hs_found_place(found, hs_found_tower_at(found, note->first));

    return (hs_place){.source = place.source, .line = place.line};
}

static hstego_status add_misnumbered(const hs_reading *reading, hs_error *error)
{
    const hs_found_tower *const tower =
        hs_found_tower_at(reading->found, reading->numbering.misnumbered);
    const hs_place place = hs_found_place(reading->found, tower);

    if (tower->number == HS_NO_NUMBER)
        hs_error_add(error, &place, "this tower has no number, and no place is free for it");
    else
        hs_error_add(error, &place,
                     "this tower has the number %" PRIu32 ", which does not fit its place",
                     tower->number);
    return hs_advise(error, "compare the numbers with the original");
}

hstego_status hs_add_doubt(const hs_listed_note *note, hs_error *error)
{
    const hs_place place = hs_listed_place(note);

    if (note->doubt != HS_NUMBER_UNFIT && error->advice.cause == HS_CAUSE_OTHER)
        hs_set_cause(error, HS_CAUSE_INCOMPLETE);
    switch (note->doubt) {
    case HS_NO_DOUBT:
        break;
    case HS_UNFRAMED:
        if (note->verdict != HS_UNCHECKED)
            return hs_error_add(error, &place, "a page may be missing, or a part of this one");
        hs_error_add(error, &place,
                     "the note has no check, and its border is unclear, so towers may be missing");
        return hs_advise(error, "show the whole page, sharp, with all its border or corner marks");
    case HS_PAGE_MISSING:
        hs_error_add(error, &place, "page %" PRIu32 " of %" PRIu32 " is missing",
                     note->missing_page, note->pages);
        return hs_advise(error, "give all the pages of a note together");
    case HS_GUESSWORK:
        return hs_error_add(error, &place, "some towers are unclear, or a page may be missing");
    case HS_NUMBER_UNFIT:
        return add_misnumbered(&note->reading, error);
    }
    return error->status;
}
