#include "text/gather/notes.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"

enum { KEPT_MAX = 1024 * 1024, NOTES_LISTED = 8 };

static size_t remembered(const hs_notes *notes)
{
    return notes->count < HS_NOTES_REMEMBERED ? (size_t)notes->count : HS_NOTES_REMEMBERED;
}

static bool is_wanted(const hs_notes *notes)
{
    return notes->reading.join || notes->reading.loose ||
           notes->count + 1 == hs_max(notes->reading.note, 1);
}

static bool may_repeat(const hs_note *note, const hs_note *earlier)
{
    return (note->quoted || earlier->quoted) && note->disks == earlier->disks && earlier->kept;
}

void hs_notes_begin(hs_notes *notes, uint32_t disks, bool quoted)
{
    notes->current = (hs_note){
        .disks = disks, .quoted = quoted, .kept = !notes->reading.loose, .at = notes->kept.size};
    notes->open = true;
    notes->withheld = false;
    for (size_t i = 0; i < remembered(notes) && is_wanted(notes); i++)
        notes->withheld |= may_repeat(&notes->current, &notes->seen[i]);
}

static hstego_status release(hs_notes *notes, hs_error *error)
{
    const hs_note *const note = &notes->current;
    const size_t whole = note->bits / note->disks;
    uint8_t last[HSTEGO_MAX_DISKS / 8] = {0};
    hs_find find = {
        .disks = note->disks, .count = (uint32_t)whole, .line = note->line, .source = note->source};

    notes->withheld = false;
    if (note->bits == 0)
        return HSTEGO_OK;
    find.data = notes->kept.bytes + note->at;
    if (whole > 0)
        HS_TRY(hs_outlet_put(&notes->outlet, &find, note->disks, error));
    find.disks = (uint32_t)(note->bits % note->disks);
    hs_copy_bits(last, 0, find.data, whole * note->disks, find.disks);
    find.data = last;
    find.count = 1;
    find.line += whole;
    return find.disks > 0 ? hs_outlet_put(&notes->outlet, &find, note->disks, error) : HSTEGO_OK;
}

static hstego_status keep(hs_notes *notes, const hs_find *find, hs_error *error)
{
    hs_note *const note = &notes->current;
    const size_t bits = (size_t)find->count * find->disks;
    const size_t size = note->at + hs_bytes_for(note->bits + bits);

    note->kept =
        note->kept && hs_is_sound(find) && size <= KEPT_MAX && note->bits % note->disks == 0;
    if (!note->kept)
        return HSTEGO_OK;
    HS_TRY(hs_buffer_fill(&notes->kept, 0, size - notes->kept.size, error));
    hs_copy_bits(notes->kept.bytes + note->at, note->bits, find->data, 0, bits);
    note->bits += bits;
    return HSTEGO_OK;
}

hstego_status hs_notes_take(hs_notes *notes, const hs_find *find, hs_error *error)
{
    hs_note *const note = &notes->current;

    if (note->towers == 0) {
        note->line = find->line;
        note->source = find->source;
    }
    note->towers += find->count;
    HS_TRY(keep(notes, find, error));
    if (notes->withheld && !note->kept)
        HS_TRY(release(notes, error));
    if (notes->withheld || !is_wanted(notes))
        return HSTEGO_OK;
    return hs_outlet_put(&notes->outlet, find, note->disks, error);
}

static bool repeats(const hs_notes *notes, const hs_note *earlier)
{
    const hs_note *const note = &notes->current;
    const uint8_t *const kept = notes->kept.bytes;

    return note->kept && may_repeat(note, earlier) && note->bits == earlier->bits &&
           memcmp(kept + note->at, kept + earlier->at, hs_bytes_for(note->bits)) == 0;
}

hstego_status hs_notes_end(hs_notes *notes, hs_error *error)
{
    if (!notes->open)
        return HSTEGO_OK;
    notes->open = false;
    for (size_t i = 0; i < remembered(notes); i++) {
        if (repeats(notes, &notes->seen[i])) {
            notes->kept.size = notes->current.at;
            return HSTEGO_OK;
        }
    }
    if (notes->withheld)
        HS_TRY(release(notes, error));
    if (notes->count < HS_NOTES_REMEMBERED)
        notes->seen[notes->count] = notes->current;
    if (!notes->current.kept || notes->count >= HS_NOTES_REMEMBERED)
        notes->kept.size = notes->current.at;
    notes->count++;
    return HSTEGO_OK;
}

static void list_notes(const hs_notes *notes, hs_error *error)
{
    for (size_t i = 0; i < hs_min(remembered(notes), NOTES_LISTED); i++) {
        const hs_note *const note = &notes->seen[i];
        const hs_place place = {.source = notes->outlet.sources[note->source].name,
                                .line = note->line};

        hs_error_add(error, &place, "note %zu has %" PRIu64 " tower%s of %" PRIu32 " disk%s", i + 1,
                     note->towers, hs_plural(note->towers), note->disks, hs_plural(note->disks));
    }
    if (notes->count > NOTES_LISTED)
        hs_error_add(error, NULL, "and %" PRIu64 " more", notes->count - NOTES_LISTED);
}

hstego_status hs_notes_finish(hs_notes *notes, hs_error *error)
{
    const hs_reading *const reading = &notes->reading;

    if (notes->count > 0 && reading->note > notes->count) {
        hs_fail(error, HSTEGO_AMBIGUOUS, "there is no note %" PRIu32, reading->note);
        list_notes(notes, error);
        return hs_advise(error, "here --note goes from 1 to %" PRIu64, notes->count);
    }
    if (notes->count > 1 && reading->note == 0 && !reading->join && !reading->loose) {
        hs_fail(error, HSTEGO_AMBIGUOUS, "there are several notes in the input");
        list_notes(notes, error);
        return hs_advise(error, "choose one with --note K, or read them as one with --join");
    }
    return hs_outlet_finish(&notes->outlet, error);
}

static hstego_status take(void *context, const hs_find *find, hs_error *error)
{
    return hs_notes_take(context, find, error);
}

hs_taker hs_notes_open(hs_notes *notes, const hs_source *sources, const hs_reading *reading,
                       hs_tower_sink *sink)
{
    notes->reading = *reading;
    notes->outlet.sources = sources;
    notes->outlet.sink = sink;
    notes->outlet.loose = reading->loose;
    return (hs_taker){take, notes};
}

void hs_notes_free(hs_notes *notes)
{
    hs_buffer_free(&notes->kept);
}
