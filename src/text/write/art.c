/*
 * Drawings, side by side:
 *
 *     1.
 *         |         |         |
 *      ===3===      |         |
 *     ====4====    =1=      ==2==
 *     ----+---------+---------+----
 *
 * A disk shows its number, since 80 columns can't give each of 64 disks a width of its own.
 */
#include <inttypes.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "text/ascii.h"
#include "text/write/art.h"
#include "text/write/sheet.h"

enum {
    COLUMNS = 80,
    PAGE_LINES = 60,   /* at six to the inch, on Letter and on A4 */
    GAP = 4,           /* between two towers */
    SMALL_WING = 5,    /* the most '=' on each side of a number: two towers fit abreast */
    LARGE_WING = 11,   /* the same where numbers have two digits: one tower fits */
    CAPTION_WIDTH = 16 /* the least that a tower takes if there is text under it */
};

typedef struct layout {
    uint32_t disks;
    size_t wing;      /* of the largest disk */
    size_t peg_width; /* with a space after it */
    size_t pitch;     /* from one tower to the next */
} layout;

typedef struct stacks {
    uint8_t disks[HS_PEGS][HS_ART_DISKS]; /* from the bottom */
    size_t height[HS_PEGS];
} stacks;

static layout layout_for(const hs_writer *writer, uint32_t disks)
{
    const bool small = disks <= HS_ONE_DIGIT_DISKS;
    const size_t wing = hs_min(disks, small ? SMALL_WING : LARGE_WING);
    const size_t peg_width = 2 * wing + (small ? 2 : 3);
    const bool labelled = writer->sheet->numbered || writer->sheet->caption != HS_NO_CAPTION;
    const size_t width = hs_max(HS_PEGS * peg_width - 1, labelled ? CAPTION_WIDTH : 0);

    return (layout){disks, wing, peg_width, width + GAP};
}

static size_t axis_of(const layout *plan, size_t tower, size_t peg)
{
    return tower * plan->pitch + peg * plan->peg_width + (plan->peg_width - 1) / 2;
}

/* Returns the height of the tallest. */
static size_t stack_up(const hs_sketch *sketch, stacks *tower)
{
    const uint8_t *const pegs = sketch->pegs;

    *tower = (stacks){0};
    for (uint32_t i = 0; i < sketch->disks; i++)
        tower->disks[pegs[i]][tower->height[pegs[i]]++] = (uint8_t)(sketch->disks - i);
    return hs_max(tower->height[0], hs_max(tower->height[1], tower->height[2]));
}

/* The number's last digit stands on the axis. */
static void draw_disk(const layout *plan, uint8_t *axis, uint32_t disk)
{
    const size_t wing = 1 + (disk - 1) * (plan->wing - 1) / hs_max(plan->disks - 1, 1);
    uint8_t *const number = axis - (disk > HS_ONE_DIGIT_DISKS);

    memset(number - wing, '=', wing);
    hs_put_decimal(number, disk);
    memset(axis + 1, '=', wing);
}

/* Adds the line without its trailing spaces, and blanks it. */
static hstego_status add_line(hs_writer *writer, uint8_t line[COLUMNS], hs_error *error)
{
    size_t size = COLUMNS;

    while (size > 0 && line[size - 1] == ' ')
        size--;
    HS_TRY(hs_writer_room(writer, size + 1, error));
    HS_TRY(hs_buffer_append(&writer->text, line, size, error));
    memset(line, ' ', COLUMNS);
    return hs_writer_add(writer, "\n", error);
}

static void draw_numbers(const hs_writer *writer, const layout *plan, uint8_t *line)
{
    const uint64_t first = writer->towers - writer->row_size + 1;

    for (size_t i = 0; i < writer->row_size; i++, line += plan->pitch)
        line[hs_put_decimal(line, first + i)] = '.';
}

static void draw_level(const layout *plan, const stacks *towers, size_t count, size_t level,
                       uint8_t *line)
{
    for (size_t i = 0; i < count; i++)
        for (size_t peg = 0; peg < HS_PEGS; peg++)
            if (level < towers[i].height[peg])
                draw_disk(plan, line + axis_of(plan, i, peg), towers[i].disks[peg][level]);
            else
                line[axis_of(plan, i, peg)] = '|';
}

static void draw_bases(const layout *plan, size_t count, uint8_t *line)
{
    for (size_t i = 0; i < count; i++) {
        memset(line + i * plan->pitch, '-', HS_PEGS * plan->peg_width - 1);
        for (size_t peg = 0; peg < HS_PEGS; peg++)
            line[axis_of(plan, i, peg)] = '+';
    }
}

static size_t width_from(const hs_buffer *text, size_t start)
{
    return hs_text_width(hs_span_after(hs_buffer_span(text), start));
}

static hstego_status add_answers(hs_writer *writer, const layout *plan, hs_error *error)
{
    hs_buffer *const text = &writer->text;
    const size_t start = text->size;

    for (size_t i = 0; i < writer->row_size; i++) {
        const size_t width = width_from(text, start);
        const size_t column = i == 0 ? 0 : hs_max(i * plan->pitch, width + 1);

        HS_TRY(hs_buffer_fill(text, ' ', column - width, error));
        HS_TRY(hs_writer_add_answer(writer, writer->row[i].bits, 0, writer->row[i].disks, error));
    }
    return hs_writer_add(writer, "\n", error);
}

/* A sheet that is made for printing gets a page break in place of a row that would be cut. */
static hstego_status begin_row(hs_writer *writer, size_t height, hs_error *error)
{
    const bool is_first = writer->towers == writer->row_size;
    /* Besides the disks: a gap, the numbers, the pegs' tips, the bases and the captions. */
    const size_t lines = height + 5;

    writer->page_lines += lines;
    if (writer->sheet->caption == HS_NO_CAPTION || writer->page_lines <= PAGE_LINES)
        return hs_writer_add(writer, is_first ? "" : "\n", error);
    writer->page_lines = lines;
    return hs_writer_add(writer, HS_PAGE_BREAK, error);
}

hstego_status hs_write_art_row(hs_writer *writer, hs_error *error)
{
    const layout plan = layout_for(writer, writer->row[0].disks);
    const size_t count = writer->row_size;
    stacks towers[HS_ART_ABREAST];
    uint8_t line[COLUMNS];
    size_t height = 0;

    memset(line, ' ', sizeof line);
    for (size_t i = 0; i < count; i++)
        height = hs_max(height, stack_up(&writer->row[i], &towers[i]));
    HS_TRY(begin_row(writer, height, error));
    if (writer->sheet->numbered) {
        draw_numbers(writer, &plan, line);
        HS_TRY(add_line(writer, line, error));
    }
    for (size_t level = height + 1; level-- > 0;) {
        draw_level(&plan, towers, count, level, line);
        HS_TRY(add_line(writer, line, error));
    }
    draw_bases(&plan, count, line);
    HS_TRY(add_line(writer, line, error));
    if (writer->sheet->caption != HS_NO_CAPTION)
        HS_TRY(add_answers(writer, &plan, error));
    writer->row_size = 0;
    return HSTEGO_OK;
}

/* A row is laid out for its first tower, which suits any that is no larger. */
static bool fits_the_row(const hs_writer *writer, uint32_t disks)
{
    const layout plan = layout_for(writer, writer->row[0].disks);

    return disks <= plan.disks && (writer->row_size + 1) * plan.pitch <= COLUMNS + GAP;
}

hstego_status hs_write_art(hs_writer *writer, const hs_towers *towers, hs_error *error)
{
    if (towers->disks > HS_ART_DISKS) {
        hs_fail(error, HSTEGO_LIMIT, "a drawing holds at most %d disks, not %" PRIu32, HS_ART_DISKS,
                towers->disks);
        return hs_advise(error, "use fewer disks, or another format, such as -f rods");
    }
    for (size_t i = 0; i < towers->count; i++, writer->towers++) {
        if (writer->row_size > 0 && !fits_the_row(writer, towers->disks))
            HS_TRY(hs_write_art_row(writer, error));

        hs_sketch *const sketch = &writer->row[writer->row_size++];
        sketch->disks = towers->disks;
        hs_copy_bits(sketch->bits, 0, towers->bits, i * towers->disks, towers->disks);
        hs_tower_position(towers, i, sketch->pegs);
    }
    return HSTEGO_OK;
}
