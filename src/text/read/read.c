/* Reads rods and words, a tower to a line. */
#include <string.h>

#include "base/memory.h"
#include "text/decimal.h"
#include "text/text.h"

typedef struct reader {
    const hs_reading *reading;
    hs_tower_sink *sink;
    hs_place place;
    uint32_t disks, number, count, peg;
    bool in_list, seen_text, seen_tower;
    uint8_t peg_of[HSTEGO_MAX_DISKS + 1], pegs[HSTEGO_MAX_DISKS], block[65536];
} reader;

static hstego_status end_line(reader *self, hs_error *error)
{
    const uint32_t count = self->count;
    bool sound = self->peg == 0 || self->peg == HS_PEGS;

    for (uint32_t i = 0; self->peg != 0 && i < count; i++) {
        sound = sound && self->peg_of[count - i] != 0;
        self->pegs[i] = (uint8_t)(self->peg_of[count - i] - 1);
        self->peg_of[count - i] = 0;
    }
    self->count = self->peg = 0;
    if (count == 0)
        return HSTEGO_OK;
    self->seen_tower = true;
    if (!sound)
        return self->sink->flaw(
            self->sink,
            &(hs_flaw){.disks = self->disks, .place = self->place, .fault = "it is garbled"},
            error);
    self->disks = count;
    hs_position_reorder(self->pegs, count, self->reading->order);
    return hs_put_position(self->sink, self->pegs, count, &self->place, error);
}

static void take(reader *self, uint8_t byte)
{
    self->seen_text |= byte > ' ';
    if (self->in_list && hs_is_digit(byte)) {
        self->number = self->number * 10 + byte - '0';
        return;
    }
    if (self->count < HSTEGO_MAX_DISKS && self->number - 1 < HSTEGO_MAX_DISKS) {
        self->peg_of[self->number] = (uint8_t)hs_min(self->peg, HS_PEGS);
        self->count++;
    }
    if (self->count < HSTEGO_MAX_DISKS && byte >= 'A' && byte <= 'C')
        self->pegs[self->count++] = (uint8_t)(byte - 'A');
    self->number = 0;
    self->peg += byte == '[';
    self->in_list = byte == '[' || (self->in_list && byte != ']');
}

static hstego_status read_source(reader *self, const hs_source *source, hs_error *error)
{
    size_t size = 0;

    self->place = (hs_place){.source = source->name, .line = 1};
    do {
        HS_TRY(hs_read(source, self->block, sizeof self->block, &size, error));
        for (size_t i = 0; i < size; i++) {
            take(self, self->block[i]);
            if (self->block[i] == '\n') {
                HS_TRY(end_line(self, error));
                self->place.line++;
            }
        }
    } while (size > 0);
    return end_line(self, error);
}

hstego_status hs_text_read(const hs_source *sources, size_t count, const hs_reading *reading,
                           hs_tower_sink *sink, hs_error *error)
{
    reader *const self = hs_alloc(1, sizeof *self);
    hstego_status status = HSTEGO_OK;

    if (self == NULL)
        return hs_fail_memory(error);
    self->reading = reading;
    self->sink = sink;
    for (size_t i = 0; i < count && status == HSTEGO_OK; i++)
        status = read_source(self, &sources[i], error);
    if (status == HSTEGO_OK && self->seen_text && !self->seen_tower)
        status = hs_fail(error, HSTEGO_DAMAGED, "no towers");
    hs_free(self);
    return status;
}
