/* One tower and its caption, in the proportions of shape.h. */
#include "picture/draw/tower.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/bits.h"
#include "hanoi/moves_left.h"

enum { NUMBER_SIZE = 12 }; /* a uint32_t in digits, a full stop and a NUL */

static void draw_pegs(hs_pen pen, const hs_sizes *sizes, uint32_t disks)
{
    const double width = hs_peg_width(sizes), height = hs_peg_height(sizes, disks);

    for (int peg = 0; peg < HS_PEGS; peg++)
        hs_pen_box(pen, (hs_box){(peg - 1) * sizes->pitch - width / 2, -height, width,
                                 height + sizes->base / 2, width / 2, HS_INK});
}

/* The pen stands under the middle of the disk. */
static void draw_disk(hs_pen pen, const hs_sizes *sizes, uint32_t disk, bool numbered)
{
    const double width = hs_disk_width(sizes, disk), level = sizes->level;
    char number[NUMBER_SIZE];

    hs_pen_outlined_box(pen,
                        (hs_box){-width / 2, -0.97 * level, width, 0.94 * level, 0.35 * level,
                                 hs_disk_colour(disk)},
                        0.07 * level, HS_INK);
    if (!numbered)
        return;
    (void)snprintf(number, sizeof number, "%" PRIu32, disk);
    hs_pen_label(pen, (hs_text){number, 0, -0.245 * level, 0.7 * level, 1.1 * level, HS_WHITE,
                                HS_AT_MIDDLE, true});
}

static void draw_disks(hs_pen pen, const hs_sizes *sizes, const uint8_t *pegs, uint32_t disks,
                       bool numbered)
{
    uint32_t heights[HS_PEGS] = {0};

    for (uint32_t i = 0; i < disks; i++)
        draw_disk(
            hs_pen_moved(pen, (pegs[i] - 1) * sizes->pitch, -sizes->level * heights[pegs[i]]++),
            sizes, disks - i, numbered);
}

void hs_draw_pile(hs_pen pen, const hs_sizes *sizes, uint32_t disks)
{
    for (uint32_t i = 0; i < disks; i++)
        draw_disk(hs_pen_moved(pen, 0, -sizes->level * i), sizes, disks - i, true);
}

/*
 * In a photograph, numbers blur small disks. So those have them only on a page that is meant to be
 * solved by hand.
 */
static bool has_numbered_disks(const hs_sheet *sheet, const hs_sizes *sizes)
{
    const bool is_cover = sheet->caption == HS_NO_CAPTION || sheet->caption == HS_BLANK ||
                          sheet->caption == HS_CHALLENGE;

    return sizes->level >= (is_cover ? 12 : 8);
}

void hs_draw_tower(hs_pen pen, const hs_sheet *sheet, const hs_sizes *sizes,
                   const hs_drawn_tower *tower)
{
    draw_pegs(pen, sizes, tower->disks);
    hs_pen_box(pen, (hs_box){-1.5 * sizes->pitch, 0, 3 * sizes->pitch, sizes->base,
                             0.3 * sizes->base, HS_INK});
    draw_disks(pen, sizes, tower->pegs, tower->disks, has_numbered_disks(sheet, sizes));
}

/* The size of a caption's text. */
static double caption_size(double pitch)
{
    return fmin(fmin(0.3 * pitch, 8 + 0.15 * pitch), 27);
}

/* The baseline of the pegs' letters. The reader needs clear paper under the base. */
static double letters_depth(double pitch)
{
    return 0.25 * pitch + 0.6 * caption_size(pitch);
}

static void draw_peg_letters(hs_pen pen, double pitch)
{
    for (int peg = 0; peg < HS_PEGS; peg++) {
        const char letter[] = {hs_peg_name((uint8_t)peg), '\0'};

        hs_pen_label(pen, (hs_text){letter, (peg - 1) * pitch, letters_depth(pitch),
                                    0.8 * caption_size(pitch), pitch, HS_INK, HS_AT_MIDDLE, false});
    }
}

void hs_draw_example_tower(hs_pen pen, const hs_sizes *sizes, const hs_example *example)
{
    draw_pegs(pen, sizes, example->disks);
    for (int peg = 0; peg < HS_PEGS; peg++)
        hs_pen_box(pen, (hs_box){(peg - 1.25) * sizes->pitch, 0, 0.5 * sizes->pitch, sizes->base,
                                 sizes->base / 2, HS_INK});
    draw_disks(pen, sizes, example->pegs, example->disks, true);
    draw_peg_letters(pen, sizes->pitch);
}

double hs_caption_depth(const hs_sheet *sheet, double pitch)
{
    if (sheet->caption == HS_CHALLENGE)
        return 0.3 * pitch + 1.55 * caption_size(pitch);
    return letters_depth(pitch) +
           (sheet->caption == HS_BLANK_AND_BOX ? 2.5 : 1.75) * caption_size(pitch);
}

/* `line` gives the baseline, the left end and the width of the room for it. */
static void draw_blank(hs_pen pen, const hs_sheet *sheet, hs_text line)
{
    /* Translators: beside a blank, on which a number of moves is to be written. */
    const char *const unit = sheet->wordless ? NULL : hs_translate(sheet->language, "moves");
    const double size = line.size, side = 2.1 * size;
    double right = line.x + line.width;

    if (sheet->caption == HS_BLANK_AND_BOX) {
        hs_pen_outlined_box(
            pen, (hs_box){right - side, line.y + 0.2 * size - side, side, side, size / 6, HS_WHITE},
            HS_HAIRLINE, HS_SOFT_INK);
        right -= side + 0.4 * size;
    }
    right -= hs_pen_label(pen, (hs_text){unit, right, line.y, 0.8 * size, line.width / 2,
                                         HS_SOFT_INK, HS_AT_RIGHT, false});
    hs_pen_rule(pen, (hs_point){line.x, line.y + 0.1 * size}, right - line.x - 0.3 * size);
}

static void draw_moves(hs_pen pen, hs_language language, hs_text line, uint64_t moves,
                       hs_glyph glyph)
{
    char text[64 + sizeof glyph.text] = "";

    hs_append(text, sizeof text, hs_translate_plural(language, "%llu move", "%llu moves", moves),
              (unsigned long long)moves);
    if (glyph.text[0] != '\0')
        hs_append(text, sizeof text, " = %s", glyph.text);
    line.text = text;
    line.x += hs_anchor_share(line.anchor) * line.width;
    hs_pen_label(pen, line);
}

/* A band across the card, whose stars and colour say which third of the game is still to play. */
static void draw_challenge(hs_pen pen, const hs_sheet *sheet, double pitch, const char *number,
                           const hs_drawn_tower *tower)
{
    static const struct {
        const char *stars;
        hs_colour tint;
    } grades[] = {{"★", 0xDFF3DC}, {"★★", 0xFFF0C2}, {"★★★", 0xFDE3E1}};
    const double size = caption_size(pitch), top = 0.27 * pitch, y = top + size;
    uint8_t bits[HS_PICTURE_MAX_DISKS / 8] = {0};

    hs_position_to_moves_left(tower->pegs, tower->disks, bits, 0);
    const uint64_t moves = hs_get_bits(bits, 0, tower->disks);
    const size_t grade = (size_t)(moves * HS_COUNT(grades) >> tower->disks);

    hs_pen_box(
        pen, (hs_box){-1.6 * pitch, top, 3.2 * pitch, 1.3 * size, 0.3 * size, grades[grade].tint});
    hs_pen_label(pen,
                 (hs_text){number, -1.5 * pitch, y, size, 0.6 * pitch, HS_INK, HS_AT_LEFT, true});
    hs_pen_label(pen, (hs_text){grades[grade].stars, -0.52 * pitch, y, size, 0.66 * pitch, HS_GOLD,
                                HS_AT_MIDDLE, false});
    draw_moves(pen, sheet->language,
               (hs_text){NULL, -0.05 * pitch, y, size, 1.55 * pitch, HS_INK, HS_AT_RIGHT, false},
               moves, (hs_glyph){""});
}

void hs_draw_caption(hs_pen pen, const hs_sheet *sheet, double pitch, uint32_t number,
                     const hs_drawn_tower *tower)
{
    const double size = caption_size(pitch), y = hs_caption_depth(sheet, pitch) - 0.2 * size;
    const bool has_blank = sheet->caption == HS_BLANK || sheet->caption == HS_BLANK_AND_BOX;
    hs_text line = {NULL, -1.5 * pitch, y, size, 3 * pitch, HS_INK, HS_AT_MIDDLE, false};
    char digits[NUMBER_SIZE] = "";

    hs_append(digits, sizeof digits, "%" PRIu32, number);
    if (sheet->caption == HS_CHALLENGE) {
        draw_challenge(pen, sheet, pitch, digits, tower);
        return;
    }
    draw_peg_letters(pen, pitch);
    if (sheet->caption == HS_NO_CAPTION) {
        hs_pen_label(pen, (hs_text){digits, 0, y, size, pitch, HS_INK, HS_AT_MIDDLE, true});
        return;
    }
    if (sheet->numbered) {
        hs_append(digits, sizeof digits, ".");
        const double indent =
            0.3 * size +
            hs_pen_label(pen, (hs_text){digits, line.x, y, size, pitch, HS_INK, HS_AT_LEFT, true});
        line.x += indent;
        line.width -= indent;
    }
    if (has_blank)
        draw_blank(pen, sheet, line);
    else
        draw_moves(pen, sheet->language, line, tower->moves, hs_sheet_glyph(sheet, tower->moves));
}
