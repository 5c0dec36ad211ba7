/* Unmarked sheets keep to docs/format-picture.md and to their paper, whatever they hold. */
#include "picture/shape.h"
#include "picture/svg/wrap.h"
#include "puzzle/cover.h"
#include "support/testing.h"

enum { MOST_TOWERS = 1000, INK = 0x26324A, PRINTER_MARGIN = 40 };

typedef struct base {
    hs_box box;
    uint32_t page;
} base;

/* A canvas that measures as SVG does, checks each shape, and keeps the towers' bases. */
static struct {
    hs_canvas canvas;
    hs_canvas *svg;
    hs_canvas_page page;
    base bases[MOST_TOWERS];
    size_t base_count, text_count;
    double bottom; /* of the lowest box */
} seen;

static hs_text_extent measure(hs_canvas *canvas, const hs_text *text)
{
    (void)canvas;
    return seen.svg->measure(seen.svg, text);
}

static hstego_status begin(hs_canvas *canvas, const hs_canvas_page *page, hs_error *error)
{
    (void)canvas, (void)error;
    assert_int_equal(page->number, seen.page.number + 1);
    seen.page = *page;
    return HSTEGO_OK;
}

static void assert_printable(double x, double y, double width, double height)
{
    assert_true(x >= PRINTER_MARGIN && x + width <= seen.page.width - PRINTER_MARGIN);
    assert_true(y >= PRINTER_MARGIN && y + height <= seen.page.height - PRINTER_MARGIN + 3);
}

static void take_box(hs_canvas *canvas, const hs_box *box)
{
    (void)canvas;
    assert_true(box->width > 0 && box->height > 0);
    if (box->width < seen.page.width) {
        assert_printable(box->x, box->y, box->width, box->height);
        seen.bottom = fmax(seen.bottom, box->y + box->height);
    }
    if (box->colour == INK && box->radius > 0 && fabs(box->width / box->height - 30) < 1e-6)
        seen.bases[seen.base_count++] = (base){*box, seen.page.number};
}

static void take_text(hs_canvas *canvas, const hs_text *text)
{
    const hs_text_extent extent = measure(canvas, text);

    assert_printable(text->x - hs_anchor_share(text->anchor) * extent.width, text->y, extent.width,
                     (extent.lines - 1) * HS_LINE_SPACING * text->size);
    seen.text_count++;
}

static hstego_status end(hs_canvas *canvas, hs_error *error)
{
    (void)canvas, (void)error;
    return HSTEGO_OK;
}

static void release(hs_canvas *canvas)
{
    (void)canvas;
    seen.svg->free(seen.svg);
}

static hstego_status open_canvas(const hs_files *out, hs_canvas **canvas, hs_error *error)
{
    memset(&seen, 0, sizeof seen);
    seen.canvas = (hs_canvas){false, measure, begin, take_box, take_text, end, release};
    *canvas = &seen.canvas;
    return hs_svg_canvas_open(out, &seen.svg, error);
}

static hstego_status draw(const hs_sheet *sheet, size_t count, uint32_t disks, hs_error *error)
{
    static uint8_t bits[2 * MOST_TOWERS];
    const hs_towers towers = {.bits = bits, .count = count, .disks = disks};
    hs_sheet_writer *writer = NULL;

    random_fill(&(uint64_t){1}, bits, sizeof bits);
    assert_ok(hs_picture_writer_open(open_canvas, &(hs_files){0}, &writer, error));
    assert_ok(writer->begin(writer, sheet, error));
    assert_ok(writer->towers.put(&writer->towers, &towers, error));
    const hstego_status status = writer->towers.finish(&writer->towers, error);
    writer->towers.free(&writer->towers);
    return status;
}

static hstego_status draw_cover(hs_style style, size_t towers, uint32_t disks, hs_error *error)
{
    hs_handout cover = {0};

    style.format = HSTEGO_SVG;
    style.proof = HS_HAS_PROOF;
    style.unmarked = true;
    assert_ok(hs_cover_make(&cover, &style, disks, error, error));
    const hstego_status status = draw(&cover.sheet, towers, disks, error);
    hs_handout_free(&cover);
    return status;
}

static double pitch_seen(void)
{
    return seen.bases[0].box.width / 3;
}

static void assert_grid(uint32_t disks)
{
    const double pitch = pitch_seen();
    const hs_sizes sizes = hs_tower_sizes(pitch, disks);

    for (size_t i = 1; i < seen.base_count; i++) {
        const hs_box *const box = &seen.bases[i].box, *const before = &seen.bases[i - 1].box;
        const double gap = (box->y - before->y - hs_peg_height(&sizes, disks)) / pitch;

        if (box->x > before->x) {
            assert_true(fabs(box->x - before->x - HS_COLUMN_STEP * pitch) < 0.01);
            continue;
        }
        assert_true(fabs(box->x - seen.bases[0].box.x) < 0.01);
        if (seen.bases[i].page == seen.bases[i - 1].page)
            assert_true(gap >= HS_LEAST_ROW_GAP && gap <= HS_MOST_ROW_GAP);
    }
}

TEST(a_note_fills_a_regular_grid_or_is_refused_with_what_fits)
{
    hs_error error;

    for (uint32_t round = 6; round < 26; round++) {
        const uint32_t disks = round / 2;
        const hs_style style = {.cover = round % 2 ? HSTEGO_CARDS : HSTEGO_WORKSHEET,
                                .paper = disks % 2 ? HSTEGO_A4 : HSTEGO_LETTER,
                                .language = disks % 4};

        assert_int_equal(draw_cover(style, MOST_TOWERS, disks, &error), HSTEGO_LIMIT);
        assert_int_equal(seen.page.number, 0);
        const size_t most = strtoul(strstr(error.text, "hold ") + strlen("hold "), NULL, 10);
        assert_int_equal(draw_cover(style, most + 1, disks, &error), HSTEGO_LIMIT);
        assert_ok(draw_cover(style, most, disks, &error));
        assert_int_equal(seen.page.total, HS_UNMARKED_MAX_PAGES);

        for (size_t towers = 1; towers < most; towers += 1 + towers / 4) {
            assert_ok(draw_cover(style, towers, disks, &error));
            assert_int_equal(seen.base_count, towers);
            assert_int_equal(seen.page.number, seen.page.total);
            assert_grid(disks);
        }
    }
}

TEST(a_page_holds_eighty_towers_or_ninety_six_cards_in_every_language)
{
    hs_error error;

    for (size_t round = 0; hs_language_code(round / 2) != NULL; round++) {
        hs_style style = {.cover = HSTEGO_WORKSHEET, .paper = round % 2, .language = round / 2};

        assert_ok(draw_cover(style, 80, 8, &error));
        assert_int_equal(seen.page.total, 1);
        const double small = pitch_seen();
        assert_ok(draw_cover(style, 12, 8, &error));
        assert_true(pitch_seen() > 2 * small);

        style.cover = HSTEGO_CARDS;
        style.title = "Homework for the holidays, class 7b: the Tower of Hanoi, part two of three";
        assert_ok(draw_cover(style, 96, 8, &error));
        assert_int_equal(seen.page.total, 1);
    }
}

TEST(cards_use_the_whole_page)
{
    hs_error error;

    for (size_t towers = 6; towers <= 104; towers++) {
        assert_ok(draw_cover((hs_style){.cover = HSTEGO_CARDS}, towers, 8, &error));
        assert_true(seen.bottom > 0.85 * seen.page.height);
    }
}

TEST(too_few_or_too_many_disks_are_refused)
{
    hs_error error;

    assert_int_equal(draw_cover((hs_style){0}, 5, 2, &error), HSTEGO_LIMIT);
    assert_int_equal(draw_cover((hs_style){0}, 5, 13, &error), HSTEGO_LIMIT);
    assert_contains(error.text, "3 to 12 disks, not 13");
    assert_int_equal(error.advice.remedies[0].setting, HS_SETTING_DISKS);
}

TEST(words_that_crowd_the_towers_get_pages_of_their_own)
{
    static const struct {
        size_t lines, legend, towers;
        uint32_t pages;
    } cases[] = {{12, 32, 30, 1}, {40, 8, 6, 1},    {12, 32, 100, 2},
                 {55, 8, 9, 2},   {55, 1024, 9, 3}, {12, 0, 0, 1}};
    static const uint8_t pegs[] = {HS_PEG_A, HS_PEG_B, HS_PEG_B};
    static const hs_legend_entry legend[1024];
    char text[200] = "";
    hs_sheet sheet = {.paper = HSTEGO_LETTER,
                      .caption = HS_BLANK_AND_BOX,
                      .title = "Title",
                      .text = text,
                      .example = {pegs, 3, "1\n2"}};
    hs_error error;

    sheet.legend = legend;
    for (size_t i = 0; i < HS_COUNT(cases); i++) {
        memset(text, '\n', cases[i].lines);
        text[cases[i].lines - 1] = '\0';
        sheet.frame = cases[i].towers > 0 ? HS_BORDER : HS_NO_FRAME;
        sheet.legend_size = cases[i].legend;
        assert_ok(draw(&sheet, cases[i].towers, 5, &error));
        assert_int_equal(seen.page.total, cases[i].pages);
        assert_int_equal(seen.base_count, cases[i].towers);
    }
    memset(text, '\n', sizeof text - 1);
    assert_int_equal(draw(&sheet, 4, 5, &error), HSTEGO_LIMIT);
    assert_contains(error.text, "text takes more than a page");
}

TEST(a_table_has_forty_rows_to_a_page_and_keeps_every_cell)
{
    const char *cells[2 * 42];
    hs_sheet sheet = {.paper = HSTEGO_LETTER, .title = "Key", .table = {cells, 41, 2}};
    char wide[400] = "";
    hs_error error;

    memset(wide, 'W', sizeof wide - 1);
    for (size_t i = 0; i < HS_COUNT(cells); i++)
        cells[i] = i % 3 == 0 ? wide : "x";
    assert_ok(draw(&sheet, 0, 8, &error));
    assert_int_equal(seen.page.total, 1);
    assert_int_equal(seen.text_count, 1 + 2 * 41);
    sheet.table.rows++;
    assert_ok(draw(&sheet, 0, 8, &error));
    assert_int_equal(seen.page.number, 2);
}

TEST(svg_lines_break_where_their_script_allows)
{
    static const char *const cases[][2] = {
        {"abc abc abc", "abc abc|abc|"},
        {"abababababab", "abababa|babab|"},
        {"a\n\nb", "a||b|"},
        {"一二三四。五", "一二三四。|五|"},
        {"1. אב abc abc\nabc", "<1. אב|<abc abc|abc|"},
        {"\xFF\xFF\xFF\xFF", "\xFF\xFF\xFF|\xFF|"},
    };

    for (size_t i = 0; i < HS_COUNT(cases); i++) {
        const hs_text text = {.text = cases[i][0], .size = 10, .width = 45};
        hs_text_line line = hs_first_text_line(&text);
        char lines[64] = "";

        do
            hs_append(lines, sizeof lines, "%s%.*s|", line.right_to_left ? "<" : "",
                      (int)(line.end - line.start), line.start);
        while (hs_next_text_line(&text, &line));
        assert_string_equal(lines, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_note_fills_a_regular_grid_or_is_refused_with_what_fits),
        cmocka_unit_test(a_page_holds_eighty_towers_or_ninety_six_cards_in_every_language),
        cmocka_unit_test(cards_use_the_whole_page),
        cmocka_unit_test(too_few_or_too_many_disks_are_refused),
        cmocka_unit_test(words_that_crowd_the_towers_get_pages_of_their_own),
        cmocka_unit_test(a_table_has_forty_rows_to_a_page_and_keeps_every_cell),
        cmocka_unit_test(svg_lines_break_where_their_script_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
