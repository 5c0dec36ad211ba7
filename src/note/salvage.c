#include "note/salvage.h"

#include "base/memory.h"
#include "note/bare.h"
#include "note/mask.h"
#include "note/packed.h"

enum {
    LOST = 0xFF,    /* no part of a text, masked or not */
    CONVINCING = 4, /* bytes of text that show the mask to have moved by a place */
    GLANCE = 256    /* bytes that are enough to know masked text by */
};

/* The window as it was written, if it stands at `place`. */
static void unmask(const hs_salvage *salvage, uint64_t place, uint8_t plain[HS_SALVAGE_WINDOW])
{
    memcpy(plain, salvage->window, HS_SALVAGE_WINDOW);
    if (salvage->masked)
        hs_mask(plain, HS_SALVAGE_WINDOW, place);
}

/* How many bytes are text from `start` on, if the window stands at `place`. */
static size_t text_from(const hs_salvage *salvage, size_t start, uint64_t place)
{
    uint8_t plain[HS_SALVAGE_WINDOW];
    size_t at = start;

    unmask(salvage, place, plain);
    for (size_t length = 1; length > 0 && at < salvage->size; at += length)
        length = hs_text_character_size(plain + at, salvage->size - at);
    return at - start;
}

static void advance(hs_salvage *salvage, size_t size)
{
    salvage->size -= size;
    salvage->place += size;
    memmove(salvage->window, salvage->window + size, salvage->size);
}

static hstego_status replace(hs_salvage *salvage, hs_error *error)
{
    salvage->broken = true;
    return hs_write_string(&salvage->message, HS_UTF8_REPLACEMENT, error);
}

/* Uses up the window's first character, or what is left of it. */
static hstego_status step(hs_salvage *salvage, hs_error *error)
{
    uint8_t plain[HS_SALVAGE_WINDOW];

    unmask(salvage, salvage->place, plain);
    size_t length = hs_text_character_size(plain, salvage->size);
    if (length > 0) {
        salvage->broken = false;
        salvage->text += length;
        advance(salvage, length);
        return hs_write(&salvage->message, plain, length, error);
    }

    const bool remains = salvage->broken && hs_utf8_continues(plain[0]);
    if (!remains && text_from(salvage, 0, salvage->place + 1) >= CONVINCING) {
        /* A tower was lost or added. */
        salvage->place++;
        salvage->spoiled++;
        return salvage->broken ? HSTEGO_OK : replace(salvage, error);
    }
    for (length = 1; length < hs_min(hs_utf8_size(plain[0]), salvage->size); length++) {
        if (!hs_utf8_continues(plain[length]) && salvage->window[length] != LOST)
            break;
    }
    salvage->spoiled += length;
    advance(salvage, length);
    return remains ? HSTEGO_OK : replace(salvage, error);
}

/* A note that was cut off ends in text instead. */
static bool ends_in_check(const hs_salvage *salvage)
{
    if (!salvage->masked || salvage->size < HS_CHECK_SIZE)
        return false;

    const size_t start = salvage->size - HS_CHECK_SIZE;
    return salvage->window[salvage->size - 1] >= HS_CHECK_END_BITS &&
           hs_max(text_from(salvage, start, 0), text_from(salvage, start, 1)) < HS_CHECK_SIZE;
}

static uint8_t byte_at(const hs_received *note, size_t at)
{
    return note->lost != NULL && note->lost[at] != 0 ? LOST : note->bytes[at];
}

static hstego_status add_from(hs_salvage *salvage, const hs_received *part, size_t start,
                              hs_error *error)
{
    for (size_t at = start; at < part->bits / 8; at++) {
        while (salvage->size == HS_SALVAGE_WINDOW)
            HS_TRY(step(salvage, error));
        salvage->window[salvage->size++] = byte_at(part, at);
    }
    if (!part->ended)
        return HSTEGO_OK;
    if (ends_in_check(salvage))
        salvage->size -= HS_CHECK_SIZE;
    while (salvage->size > 0)
        HS_TRY(step(salvage, error));
    return part->bits % 8 != 0 ? replace(salvage, error) : HSTEGO_OK;
}

/* What is left of a masked note's mark and type, which are no text. */
static size_t head_size(const hs_received *note)
{
    static const uint8_t head[HS_PACKED_HEAD_SIZE] = {HS_PACKED_MARK, HS_MASKED_STORED};
    size_t size = 0;

    for (size_t i = 0; i < sizeof head && size < note->bits / 8; i++)
        size += byte_at(note, size) == head[i] || byte_at(note, size) == LOST;
    return size;
}

static hstego_status discard(void *context, const uint8_t *bytes, size_t size, hs_error *error)
{
    (void)context, (void)bytes, (void)size, (void)error;
    return HSTEGO_OK;
}

/* Counts what salvaging the note's first `most` bytes would give. */
static hs_salvage rehearse(const hs_received *note, bool masked, size_t most)
{
    hs_salvage trial = {.message = {discard, NULL}, .masked = masked};
    hs_received start = *note;
    hs_error unused;

    start.bits = hs_min(note->bits, most * 8);
    (void)add_from(&trial, &start, masked ? head_size(&start) : 0, &unused);
    return trial;
}

static hs_salvage rehearse_best(const hs_received *note)
{
    const hs_salvage bare = rehearse(note, false, HS_TEXT_JUDGED);
    const hs_salvage masked = rehearse(note, true, HS_TEXT_JUDGED);
    const bool has_head = head_size(note) == HS_PACKED_HEAD_SIZE && byte_at(note, 0) != LOST;

    return has_head || masked.text > bare.text ? masked : bare;
}

hstego_status hs_salvage_begin(hs_salvage *salvage, const hs_received *note, hs_error *error)
{
    salvage->masked = rehearse_best(note).masked;
    return add_from(salvage, note, salvage->masked ? head_size(note) : 0, error);
}

hstego_status hs_salvage_add(hs_salvage *salvage, const hs_received *part, hs_error *error)
{
    return add_from(salvage, part, 0, error);
}

bool hs_is_partly_text(const hs_received *note)
{
    const hs_salvage trial = rehearse_best(note);
    size_t excused = 0;

    for (size_t at = 0; note->lost != NULL && at < hs_min(note->bits / 8, HS_TEXT_JUDGED); at++)
        excused += note->lost[at] != 0 ? HS_UTF8_MAX : 0;
    /* Random bytes are text less than half of the time. */
    return trial.text > 0 && trial.spoiled <= excused + trial.text / 2;
}

bool hs_is_masked_text(const hs_received *note)
{
    const hs_salvage trial = rehearse(note, true, GLANCE);

    return trial.text >= 8 && trial.spoiled <= trial.text / 8;
}
