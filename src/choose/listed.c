#include "choose/listed.h"

#include <inttypes.h>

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
