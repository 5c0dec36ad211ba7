#include "text/read/drawing.h"

#include "text/read/stacks.h"

enum {
    MOST_ROWS = 64,
    TAB_WIDTH = 8,
    LIST_SIZE = 3 * MOST_ROWS + 1 /* two digits and a space for each row */
};

/* A peg's foot is a '+' in the base line or, where that has none, a run of dashes. */
typedef struct drawn_peg {
    size_t first_column, last_column;
    char list[LIST_SIZE];
    size_t list_size;
    bool has_stray; /* a number near it is on no peg */
} drawn_peg;

typedef struct drawing {
    drawn_peg pegs[HS_PEGS * HS_MOST_ABREAST];
    size_t peg_count;
} drawing;

static size_t column_after(size_t column, char character)
{
    return character == '\t' ? (column / TAB_WIDTH + 1) * TAB_WIDTH : column + 1;
}

static bool find_feet(hs_stretch base, drawing *self)
{
    const char foot = hs_count_of('+', base) > 0 ? '+' : '-';
    size_t column = 0;

    self->peg_count = 0;
    for (const char *at = base.start; at < base.end; column = column_after(column, *at++)) {
        if (*at != foot)
            continue;
        if (at[-1] != foot) {
            if (self->peg_count == HS_COUNT(self->pegs))
                return false;
            self->pegs[self->peg_count++] = (drawn_peg){.first_column = column};
        }
        self->pegs[self->peg_count - 1].last_column = column;
    }
    return self->peg_count > 0 && self->peg_count % HS_PEGS == 0;
}

/* Puts a numeral on the peg whose foot it is over or next to. */
static void put_disk(drawing *self, hs_stretch numeral, size_t column)
{
    const size_t size = hs_stretch_size(numeral);
    drawn_peg *peg = self->pegs;

    while (peg + 1 < self->pegs + self->peg_count && peg->last_column + 1 < column)
        peg++;
    if (column + size < peg->first_column || peg->last_column + 1 < column ||
        peg->list_size + size + 1 >= LIST_SIZE) {
        peg->has_stray = true;
        return;
    }
    memcpy(peg->list + peg->list_size, numeral.start, size);
    peg->list_size += size;
    peg->list[peg->list_size++] = ' ';
}

static void read_row(drawing *self, hs_stretch row)
{
    size_t column = 0;

    for (const char *at = row.start; at < row.end; column = column_after(column, *at++))
        if (hs_at_digit(at) && !hs_at_digit(at - 1))
            put_disk(self, (hs_stretch){at, hs_skip(at, HS_DIGITS)}, column);
}

/* The line that ends before `start`. It is empty if it would begin before `floor`. */
static hs_stretch line_above(const char *start, const char *floor)
{
    const char *above = start - 1;

    while (above > floor && above[-1] != '\n')
        above--;
    return above >= floor && above[-1] == '\n' ? (hs_stretch){above, start - 1}
                                               : (hs_stretch){start, start};
}

static bool is_made_of(hs_stretch line, const char *set)
{
    return hs_skip(line.start, set) >= line.end;
}

/* Passes over the blank line that double spacing puts between any two. */
static hs_stretch row_above(const char *start, const char *floor, bool double_spaced)
{
    const hs_stretch line = line_above(start, floor);

    return double_spaced && is_made_of(line, " ") ? line_above(line.start, floor) : line;
}

/* One mistyped character does not keep a row of art from being one. */
static bool is_row_of_disks(hs_stretch row)
{
    size_t digits = 0;
    size_t foreign = 0;

    for (const char *at = row.start; at < row.end; at++) {
        digits += hs_at_digit(at);
        foreign += !hs_is_one_of(*at, HS_DIGITS " \t|=");
    }
    return foreign == 0 ? digits > 0 : foreign == 1 && hs_count_of('=', row) > 1;
}

/* Gives each tower its number, if the line has just one for each. */
static bool read_numbers(hs_stretch line, hs_text_tower *towers, size_t count)
{
    uint32_t numbers[HS_MOST_ABREAST];
    const char *at = line.start;

    for (size_t i = 0; i < count; i++) {
        at = hs_skip(at, " \t#(");
        if (at >= line.end || !hs_at_digit(at))
            return false;
        numbers[i] = hs_take_numeral(&at);
        at = hs_skip(at, " \t.:)");
    }
    for (size_t i = 0; i < count && at == line.end; i++)
        towers[i].number = numbers[i];
    return at == line.end;
}

static void read_tower(const drawn_peg *pegs, hs_text_tower *tower)
{
    hs_peg_lists stacks = {0};
    bool has_stray = false;

    for (size_t i = 0; i < HS_PEGS; i++) {
        stacks.lists[i] = (hs_stretch){pegs[i].list, pegs[i].list + pegs[i].list_size};
        has_stray |= pegs[i].has_stray;
    }
    hs_read_stacks(&stacks, tower);
    if (has_stray)
        tower->fault = (hs_fault){HS_COLUMNS_LOST, 0};
}

size_t hs_parse_drawings(const char *line, const char *floor, uint8_t *pegs,
                         hs_text_tower towers[HS_MOST_ABREAST])
{
    const hs_stretch base = {line, hs_skip(line, " \t+-")};
    drawing self;

    if ((*base.end != '\n' && *base.end != '\0') || hs_count_of('-', base) < HS_PEGS ||
        !find_feet(base, &self))
        return 0;

    const bool double_spaced = is_made_of(line_above(line, floor), " ");
    hs_stretch text = base;
    hs_stretch above = row_above(line, floor, double_spaced);
    for (size_t rows = 0; rows < MOST_ROWS && is_row_of_disks(above); rows++) {
        read_row(&self, above);
        text.start = above.start;
        above = row_above(above.start, floor, double_spaced);
    }

    const size_t count = self.peg_count / HS_PEGS;
    bool has_legal = false;
    for (size_t i = 0; i < count; pegs += towers[i++].disks) {
        towers[i] = (hs_text_tower){.form = HS_AS_DRAWING, .number = HS_NO_NUMBER};
        towers[i].pegs = pegs;
        read_tower(&self.pegs[HS_PEGS * i], &towers[i]);
        has_legal |= hs_is_legal(&towers[i]);
    }
    /* A table of figures has bars but no wings, or a base without a '+'. */
    const bool is_table =
        hs_count_of('=', text) == 0 && (hs_count_of('|', text) > 0 || hs_count_of('+', base) == 0);
    if (text.start == base.start || (is_table && !has_legal))
        return 0;

    /* Over the disks are the tips of the pegs, perhaps after a sender's name, and the numbers. */
    const hs_stretch tips = {hs_skip_back(above.end, above.start, " \t|"), above.end};
    if (hs_count_of('|', tips) > 0) {
        text.start = tips.start;
        above = row_above(above.start, floor, double_spaced);
    }
    if (text.start[-1] == '\n' && read_numbers(above, towers, count))
        text.start = above.start;
    for (size_t i = 0; i < count; i++)
        towers[i].text = text;
    return count;
}
