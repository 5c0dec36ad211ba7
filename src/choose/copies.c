#include "choose/copies.h"

#include <string.h>

/* A copy of a note that is known to be right may have lost one tower in so many. */
enum { TOWERS_PER_LOSS = 8 };

static bool is_unknown(const hs_listed_note *note, size_t tower)
{
    return tower >= hs_slot_count(&note->reading.slots) ||
           hs_tower_in(&note->reading, tower) == NULL ||
           hs_tower_in(&note->reading, tower)->damaged ||
           hs_listed_values(note)[tower] == HS_UNKNOWN_TOWER;
}

static size_t count_known(const hs_listed_note *note)
{
    size_t known = 0;

    for (size_t i = 0; i < hs_listed_towers(note); i++)
        known += !is_unknown(note, i);
    return known;
}

/* Whether the known towers of `piece`, from `first` on, stand in `host` in order from `at` on. */
static bool stands_at(const hs_listed_note *piece, size_t first, const hs_listed_note *host,
                      size_t at)
{
    const uint64_t *const wanted = hs_listed_values(piece);
    const uint64_t *const offered = hs_listed_values(host);
    const size_t end = hs_listed_towers(host);
    size_t may_skip = host->whole ? 1 + hs_listed_towers(piece) / TOWERS_PER_LOSS : 0;

    for (size_t i = first; i < hs_listed_towers(piece); i++) {
        const bool is_doubled = host->whole && i > first && wanted[i] == wanted[i - 1];

        if (is_unknown(piece, i)) {
            may_skip++;
            continue;
        }
        if (is_doubled && (at == end || offered[at] != wanted[i]))
            continue;
        /* Of a whole note, only the filler in the last tower is unknown. */
        while (at < end && offered[at] != wanted[i] &&
               !(host->whole && offered[at] == HS_UNKNOWN_TOWER)) {
            if (may_skip-- == 0)
                return false;
            at++;
        }
        if (at++ == end)
            return false;
    }
    return true;
}

static bool stands_in(const hs_listed_note *piece, const hs_listed_note *host)
{
    size_t first = 0;

    while (first < hs_listed_towers(piece) && is_unknown(piece, first))
        first++;
    for (size_t at = 0; first < hs_listed_towers(piece) && at < hs_listed_towers(host); at++)
        if (hs_listed_values(host)[at] == hs_listed_values(piece)[first] &&
            stands_at(piece, first, host, at))
            return count_known(piece) >= HS_TELLING_TOWERS;
    return false;
}

static bool is_copy(const hs_listed_note *note, const hs_listed_note *host)
{
    const bool is_telling =
        hs_listed_towers(note) >= HS_TELLING_TOWERS || note->whole || note->quoted != host->quoted;

    return is_telling && note->values.size == host->values.size &&
           memcmp(note->values.bytes, host->values.bytes, note->values.size) == 0;
}

/* A message that reads by itself is a piece of another only if a proof or quote marks say so. */
static bool may_be_piece(const hs_listed_note *note, const hs_listed_note *host)
{
    if (note->whole)
        return false;
    if (host->whole || host->verdict == HS_LOCKED)
        return true;
    return note->quoted || note->doubt != HS_NO_DOUBT;
}

/* Higher for the one that is kept, of two that repeat each other. */
static unsigned rank(const hs_listed_note *note)
{
    return 4U * note->whole + 2U * (note->doubt == HS_NO_DOUBT) + (note->verdict != HS_DAMAGED);
}

static bool repeats(const hs_listed_note *note, const hs_listed_note *host)
{
    if (note == host || note->reading.disks != host->reading.disks || rank(host) < rank(note))
        return false;
    if (is_copy(note, host))
        return rank(host) > rank(note) || host < note;
    return may_be_piece(note, host) && stands_in(note, host);
}

static void drop(hs_buffer *notes, size_t index)
{
    hs_listed_note *const note = hs_listed_in(notes) + index;

    hs_listed_free(note);
    notes->size -= sizeof *note;
    memmove(note, note + 1, (hs_listed_count(notes) - index) * sizeof *note);
}

void hs_drop_copies(hs_buffer *notes)
{
    hs_listed_note *const listed = hs_listed_in(notes);

    for (size_t i = hs_listed_count(notes); i-- > 0;) {
        size_t host = 0;

        while (host < hs_listed_count(notes) && !repeats(&listed[i], &listed[host]))
            host++;
        if (host < hs_listed_count(notes)) {
            listed[host].repeated = true;
            drop(notes, i);
        }
    }
}

/* The towers that are there. A few tall ones can hold a message, so they count by its bytes. */
static size_t weight_of(const hs_listed_note *note)
{
    size_t towers = 0;

    for (size_t i = 0; i < hs_slot_count(&note->reading.slots); i++)
        towers += hs_tower_in(&note->reading, i) != NULL;
    return note->verdict == HS_DAMAGED ? towers : towers * ((note->reading.disks + 7) / 8);
}

static bool is_few(const hs_listed_note *note)
{
    return !note->whole && weight_of(note) < HS_TELLING_TOWERS;
}

size_t hs_drop_strays(hs_buffer *notes, hs_place *place)
{
    const hs_listed_note *const listed = hs_listed_in(notes);
    bool has_whole = false;
    size_t dropped = 0;

    for (size_t i = 0; i < hs_listed_count(notes); i++)
        has_whole |= listed[i].whole;
    for (size_t end = hs_listed_count(notes); has_whole && end > 0;) {
        size_t first = end;
        size_t weight = 0;

        /* Strays in a row may be a note in crumbs. */
        while (first > 0 && is_few(&listed[first - 1]) &&
               listed[first - 1].reading.disks == listed[end - 1].reading.disks)
            weight += weight_of(&listed[--first]);
        for (size_t i = end; weight < HS_TELLING_TOWERS && i-- > first;) {
            *place = hs_listed_place(&listed[i]);
            dropped += hs_listed_towers(&listed[i]);
            drop(notes, i);
        }
        end = first < end ? first : end - 1;
    }
    return dropped;
}
