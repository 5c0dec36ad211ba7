#include "cli/explain_table.h"

#include <inttypes.h>
#include <string.h>

#include "api/explain.h"
#include "base/memory.h"

enum { NUMBER_WIDTH = 5, GAP = 2, USUAL_WIDTH = 8 };

typedef struct table {
    hs_sink out;
    size_t width, moves_width; /* of the columns; 0 before the heading */
} table;

static hstego_status pad(const table *self, size_t used, size_t width, hs_error *error)
{
    for (; used < width; used++)
        HS_TRY(hs_write(&self->out, " ", 1, error));
    return HSTEGO_OK;
}

static hstego_status print_cell(const table *self, const char *text, hs_error *error)
{
    HS_TRY(hs_write_string(&self->out, text, error));
    return pad(self, hs_min(strlen(text), self->width), self->width + GAP, error);
}

static hstego_status print_sound(const table *self, const hs_tower_row *row, hs_error *error)
{
    HS_TRY(print_cell(self, row->pegs, error));
    HS_TRY(print_cell(self, row->bits, error));
    HS_TRY(pad(self, strlen(row->moves), self->moves_width, error));
    HS_TRY(hs_write_string(&self->out, row->moves, error));
    HS_TRY(pad(self, 0, row->characters[0] != '\0' ? GAP : 0, error));
    HS_TRY(hs_write_string(&self->out, row->characters, error));
    return hs_write_string(&self->out, "\n", error);
}

static hstego_status print_heading(table *self, uint32_t disks, hs_error *error)
{
    const hs_tower_row heading = {
        .pegs = "pegs", .bits = "bits", .moves = "moves", .characters = "character"};

    self->width = hs_max(disks == 0 ? USUAL_WIDTH : disks, strlen(heading.pegs));
    self->moves_width = hs_max((size_t)disks * 30103 / 100000 + 1, strlen(heading.moves));
    HS_TRY(hs_write_string(&self->out, "tower  ", error));
    return print_sound(self, &heading, error);
}

static hstego_status print_damaged(const table *self, const hs_tower_row *row, hs_error *error)
{
    HS_TRY(print_cell(self, row->pegs[0] != '\0' ? row->pegs : "?", error));
    HS_TRY(hs_print(&self->out, error, "damaged: %s\n", row->fault));
    if (row->pegs[0] == '\0' || row->disk == 0)
        return HSTEGO_OK;
    HS_TRY(pad(self, row->disk, NUMBER_WIDTH + GAP + (size_t)row->disks, error));
    return hs_print(&self->out, error, "^ disk %" PRIu32 "\n", row->disk);
}

static hstego_status print_row(void *context, const hs_tower_row *row, hs_error *error)
{
    table *const self = context;

    if (row->mended != NULL)
        return HSTEGO_OK;
    if (self->width == 0)
        HS_TRY(print_heading(self, row->disks, error));
    HS_TRY(hs_print(&self->out, error, "%*" PRIu64 "  ", NUMBER_WIDTH, row->number));
    if (row->missing > 1)
        return hs_print(&self->out, error, "missing, up to tower %" PRIu64 "\n",
                        row->number + row->missing - 1);
    if (row->missing == 1)
        return hs_write_string(&self->out, "missing\n", error);
    return row->fault != NULL ? print_damaged(self, row, error) : print_sound(self, row, error);
}

static hstego_status print_summary(const hs_sink *out, const hs_explanation *note, hs_error *error)
{
    HS_TRY(hs_print(out, error, "\n%" PRIu64 " tower%s", note->towers, hs_plural(note->towers)));
    if (note->disks != 0)
        HS_TRY(hs_print(out, error, " of %" PRIu32 " disk%s", note->disks, hs_plural(note->disks)));
    if (note->alphabet != NULL && note->alphabet[0] == '\0')
        return hs_write_string(out, ", each one of the given characters.\n", error);
    if (note->alphabet != NULL)
        return hs_print(out, error, ", each a character in the alphabet '%s'.\n", note->alphabet);
    if (note->repaired)
        return hs_print(out, error, ": a repaired note%s.\nInside is %s.\n",
                        note->flaws > 0 ? " that decode can mend" : "", note->kind);
    HS_TRY(hs_print(out, error, ": %s.\n", note->kind));
    if (note->instead.words[0] == '\0')
        return HSTEGO_OK;
    return hs_print(out, error, "Or %s.\n", note->instead.words);
}

hstego_status hs_print_explanation(hs_job *job)
{
    hs_held_output held = hs_job_held_output(job);
    table self = {.out = hs_held_output_sink(&held)};
    hs_explanation note;
    hstego_status status = hs_explain_towers(job->handle, print_row, &self, &note);

    if (note.complete) {
        hs_error *const error = job->error;

        if (print_summary(&self.out, &note, error) != HSTEGO_OK ||
            hs_held_output_flush(&held, error) != HSTEGO_OK)
            status = error->status;
    }
    hs_buffer_free(&held.bytes);
    return status;
}
