/* A sheet's heading, instructions and legend. */
#include "picture/draw/words.h"

#include <inttypes.h>
#include <stdio.h>

#include "picture/draw/tower.h"

enum { LEFT = -HS_TEXT_WIDTH / 2, RIGHT = HS_TEXT_WIDTH / 2 };

/* One of our labels, unless the sheet has none. */
static const char *label(const hs_sheet *sheet, const char *english)
{
    return sheet->wordless ? NULL : hs_translate(sheet->language, english);
}

static hs_text centred(const char *text, double y, double size, hs_colour colour)
{
    return (hs_text){text, 0, y, size, HS_TEXT_WIDTH, colour, HS_AT_MIDDLE, false};
}

static uint32_t count_lines(hs_pen pen, const hs_text *text)
{
    return text->text == NULL ? 0 : pen.canvas->measure(pen.canvas, text).lines;
}

/* A long title wraps, and is smaller. */
static double draw_title(hs_pen pen, hs_text title)
{
    title.bold = true;
    title.size = 42;
    if (count_lines(pen, &title) > 1)
        title.size = 30;
    return hs_pen_paragraphs(pen, title);
}

/* A label and a blank from `left` to `right`, with `entry` on it. The pen is on the baseline. */
static void draw_field(hs_pen pen, const char *name, const char *entry, double left, double right)
{
    left += hs_pen_label(pen, (hs_text){name, left, 0, 22, 200, HS_SOFT_INK, HS_AT_LEFT, false});
    hs_pen_rule(pen, (hs_point){left + 10, 6}, right - left - 10);
    hs_pen_label(pen,
                 (hs_text){entry, left + 22, -2, 26, right - left - 22, HS_INK, HS_AT_LEFT, true});
}

double hs_draw_heading(hs_pen pen, const hs_sheet *sheet)
{
    double y = draw_title(pen, centred(sheet->title, 0, 0, HS_INK));

    y += hs_pen_paragraphs(pen, centred(sheet->subtitle, y, 23, hs_disk_colour(1)));
    if (sheet->name == NULL && !sheet->asks_name)
        return y;
    pen = hs_pen_moved(pen, 0, y + 42);
    draw_field(pen, label(sheet, HS_WORDS("Name")), sheet->name, LEFT,
               sheet->asks_name ? 180 : RIGHT);
    if (sheet->asks_name)
        draw_field(pen, label(sheet, HS_WORDS("Date")), NULL, 230, RIGHT);
    return y + 54;
}

static double draw_game_words(hs_pen pen, const hs_sheet *sheet, double width)
{
    double y = draw_title(
        pen, (hs_text){sheet->title, 0, 0, 0, width, hs_disk_colour(1), HS_AT_LEFT, true});

    y += hs_pen_paragraphs(
        pen, (hs_text){sheet->subtitle, 0, y - 2, 19, width, hs_disk_colour(2), HS_AT_LEFT, true});
    return y + hs_pen_paragraphs(
                   pen, (hs_text){sheet->text, 0, y, 18, width, HS_INK, HS_AT_LEFT, false});
}

/* On a warm panel: the words at the left, and at the right a key to the disks' colours. */
double hs_draw_game_heading(hs_pen pen, const hs_sheet *sheet, uint32_t disks)
{
    enum { PADDING = 20, KEY = 200, WORDS = HS_TEXT_WIDTH - KEY - 2 * PADDING };
    const hs_pen dry = {.canvas = pen.canvas, .dry = true};
    const double height = draw_game_words(dry, sheet, WORDS) + 24;
    const hs_sizes pile = {
        .level = fmin((height - 54) / disks, 30), .smallest = 44, .step = 120.0 / (disks - 1)};
    const hs_pen key = hs_pen_moved(pen, RIGHT - KEY / 2.0 - 6, height - 38);

    hs_pen_box(pen, (hs_box){LEFT, 0, HS_TEXT_WIDTH, height, PADDING, HS_CREAM});
    draw_game_words(hs_pen_moved(pen, LEFT + PADDING, 10), sheet, WORDS);
    hs_draw_pile(key, &pile, disks);
    hs_pen_label(key, (hs_text){label(sheet, HS_WORDS("Your disks")), 0, 24, 17, KEY - PADDING,
                                HS_INK, HS_AT_MIDDLE, true});
    return height;
}

/* On a tinted panel: the tower at the left, and its working beside it. */
static double draw_example(hs_pen pen, const hs_example *example, double size)
{
    const hs_sizes sizes = hs_tower_sizes(3.3 * size, example->disks);
    const double padding = 0.6 * size, indent = 4 * sizes.pitch;
    const double pegs = hs_peg_height(&sizes, example->disks), tower = pegs + 0.45 * sizes.pitch;
    hs_text lines = {example->lines, LEFT + indent, 0,    size, HS_TEXT_WIDTH - indent - padding,
                     HS_INK,         HS_AT_LEFT,    false};
    const double text = count_lines(pen, &lines) * HS_LINE_SPACING * size;
    const double height = fmax(tower, text) + 2 * padding;

    hs_pen_box(pen, (hs_box){LEFT, 0, HS_TEXT_WIDTH, height, padding, HS_TINT});
    hs_draw_example_tower(hs_pen_moved(pen, LEFT + indent / 2, (height - tower) / 2 + pegs), &sizes,
                          example);
    lines.y = (height - text) / 2;
    hs_pen_paragraphs(pen, lines);
    return height;
}

double hs_draw_instructions(hs_pen pen, const hs_sheet *sheet, double size)
{
    const double gap = 0.6 * size;
    hs_text text = centred(sheet->text, gap, size, HS_INK);

    if (count_lines(pen, &text) > 2) {
        text.x = LEFT;
        text.anchor = HS_AT_LEFT;
    }
    const double y = sheet->text == NULL ? 0 : gap + hs_pen_paragraphs(pen, text);
    if (sheet->example.pegs == NULL)
        return y;
    return y + gap + draw_example(hs_pen_moved(pen, 0, y + gap), &sheet->example, size);
}

/* The move count above its character. The pen stands at the top of the cell, in its middle. */
static void draw_legend_cell(hs_pen pen, const char *moves, const char *character, double width,
                             double size)
{
    hs_pen_label(pen,
                 (hs_text){moves, 0, size, 0.85 * size, width - 8, HS_INK, HS_AT_MIDDLE, false});
    hs_pen_label(pen, (hs_text){character, 0, 2.2 * size, 1.05 * size, width - 8, HS_INK,
                                HS_AT_MIDDLE, true});
}

/* Rows of equal length. A long legend has more and smaller cells in each, to stay on a page. */
static double draw_legend_entries(hs_pen pen, const hs_sheet *sheet, double size)
{
    const size_t count = sheet->legend_size, most = (size_t)fmax(20, ceil(sqrt((double)count)));
    const size_t rows = HS_DIVIDE_UP(count, most), columns = HS_DIVIDE_UP(count, rows);
    const double labels = sheet->wordless ? 0 : 6 * size;
    const double width = fmin((HS_TEXT_WIDTH - labels) / (double)columns, 120);
    const double left = (labels - (double)columns * width) / 2;

    size = fmin(size, 0.38 * width);
    const double height = 2.6 * size + 4;
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / columns, column = i % columns;
        const hs_pen line = hs_pen_moved(pen, left, (double)row * height);
        const hs_pen cell = hs_pen_moved(line, ((double)column + 0.5) * width, 0);
        const hs_glyph glyph = hs_translate_glyph(sheet->language, sheet->legend[i].glyph);
        char moves[24];

        if (column == 0)
            draw_legend_cell(hs_pen_moved(line, -labels / 2, 0), label(sheet, HS_WORDS("Moves")),
                             label(sheet, HS_WORDS("Character")), labels, size);
        (void)snprintf(moves, sizeof moves, "%" PRIu64, sheet->legend[i].moves);
        hs_pen_box(cell, (hs_box){2 - width / 2, 0, width - 4, 2.6 * size, size / 4, HS_TINT});
        draw_legend_cell(cell, moves, glyph.text, width, size);
    }
    return (double)rows * height;
}

double hs_draw_legend(hs_pen pen, const hs_sheet *sheet, double size)
{
    double y = 0;

    if (sheet->legend_size > 0) {
        hs_text title = centred(label(sheet, HS_WORDS("Legend")), 0.4 * size, size, HS_INK);

        title.bold = true;
        y = hs_pen_paragraphs(pen, title) + 0.7 * size;
        y += draw_legend_entries(hs_pen_moved(pen, 0, y), sheet, size);
    }
    if (sheet->footer == NULL)
        return y;
    y += 0.6 * size;
    return y + hs_pen_paragraphs(pen, (hs_text){sheet->footer, LEFT, y, 0.9 * size, HS_TEXT_WIDTH,
                                                HS_INK, HS_AT_LEFT, false});
}

void hs_draw_page_number(hs_pen pen, const hs_sheet *sheet, const hs_page_header *page)
{
    const unsigned pages = hs_header_pages(page);
    char text[64] = "";

    if (pages == 1)
        return;
    hs_append(text, sizeof text,
              sheet->wordless ? "%u / %u" : hs_translate(sheet->language, "Page %u of %u"),
              (unsigned)page->page + 1, pages);
    hs_pen_label(pen, centred(text, 0, 18, HS_SOFT_INK));
}
