/* Pixels to towers: through a camera, with parts lost, and never to another message. */
#include "base/memory.h"
#include "support/camera.h"
#include "support/pages.h"

/* A note, with its first page as pixels that a test may spoil. */
typedef struct scene {
    drawing note;
    hs_buffer storage;
    hs_pixels page;
    double scale; /* pixels to a unit */
    hstego *reader;
} scene;

static scene set_scene(uint64_t seed, uint32_t disks, size_t size)
{
    scene set = {.note = draw_random(seed, disks, size), .reader = new_raw_reader()};

    set.page = paint_page(set.note.pages[0], &set.storage);
    set.scale = set.page.width / set.note.width;
    return set;
}

static void strike_scene(scene *set)
{
    drawing_free(&set->note);
    hs_buffer_free(&set->storage);
    hstego_free(set->reader);
}

static hstego_status read_scene(scene *set)
{
    return read_pixels(set->reader, &set->page, &set->note);
}

/* The row of pixels at which a row of the grid starts. */
static size_t top_of(const scene *set, uint32_t row)
{
    const double y = 48 + row * hs_header_sizes(&set->note.plan).row;

    return (size_t)((set->note.frame.y + y) * set->scale);
}

static void cover(scene *set, size_t left, size_t top, size_t width, size_t height, uint8_t grey)
{
    for (size_t y = top; y < hs_min(top + height, set->page.height); y++)
        memset(set->storage.bytes + y * set->page.width + left, grey,
               hs_min(width, set->page.width - left));
}

static void cut_out(scene *set, size_t top, size_t bottom)
{
    const size_t width = set->page.width;

    memmove(set->storage.bytes + top * width, set->storage.bytes + bottom * width,
            (set->page.height - bottom) * width);
    set->page.height -= (uint32_t)(bottom - top);
}

static void add_page(scene *set, const drawing *note, uint32_t page, const char *name)
{
    const hs_pixels pixels = paint_page(note->pages[page], &set->storage);

    hstego_add_pixels(set->reader, name, pixels.grey, pixels.width, pixels.height);
}

TEST(a_photograph_reads_any_way_up_and_inverted)
{
    hs_buffer storage = {0};

    for (uint64_t seed = 0; seed < 8; seed++) {
        scene set = set_scene(seed, 8, 3 + 3 * seed);
        const shot how = random_shot(&set.page, seed, 1400, 0.6);

        set.page = photograph(&set.page, &how, &storage);
        for (size_t i = 0; seed % 2 && i < storage.size; i++)
            storage.bytes[i] ^= 0xFF;
        if (read_scene(&set) != HSTEGO_OK)
            fail_msg("seed %u: %s", (unsigned)seed, error_text(set.reader));
        strike_scene(&set);
    }
    hs_buffer_free(&storage);
}

TEST(a_poor_photograph_or_a_blotted_page_is_never_misread)
{
    const uint64_t rounds = getenv("THOROUGH") != NULL ? 100 : 12;
    hs_buffer storage = {0};
    uint64_t read = 0, refused = 0;

    for (uint64_t round = 0, seed = 1; round < rounds; round++) {
        const uint32_t disks = 2 + (uint32_t)random_below(&seed, 15);
        scene set = set_scene(round, disks, disks);
        const shot how = random_shot(&set.page, round, 600 + (uint32_t)random_below(&seed, 500), 1);

        for (size_t blots = round % 2 * 8; blots > 0; blots--)
            cover(&set, random_below(&seed, set.page.width), random_below(&seed, set.page.height),
                  random_below(&seed, 200), random_below(&seed, 100), blots % 2 ? 255 : 60);
        if (round % 4 != 3)
            set.page = photograph(&set.page, &how, &storage);

        /* Reading fails the test on another message.  */
        const hstego_status status = read_scene(&set);
        assert_in_range(status, HSTEGO_OK, HSTEGO_DAMAGED);
        read += round % 2 == 0 && status == HSTEGO_OK;
        refused += round % 2 == 1 && status == HSTEGO_DAMAGED;
        strike_scene(&set);
    }
    assert_in_range(read, rounds / 3, rounds / 2);    /* of the half without blots */
    assert_in_range(refused, rounds / 6, rounds / 2); /* so the blots did reach some towers */
    hs_buffer_free(&storage);
}

TEST(a_wiped_row_is_named)
{
    for (uint32_t row = 0; row < 4; row++) {
        scene set = set_scene(row, 8, 12);
        char place[80];

        cover(&set, 0, top_of(&set, row), set.page.width, top_of(&set, 1) - top_of(&set, 0), 255);
        assert_int_equal(read_scene(&set), HSTEGO_DAMAGED);
        (void)snprintf(place, sizeof place, "row %u, column 3: tower %u is damaged",
                       (unsigned)row + 1, 3 * (unsigned)row + 3);
        assert_contains(error_text(set.reader), place);
        assert_int_equal(hstego_report_tower(hstego_error(set.reader)), 3 * row + 1);
        strike_scene(&set);
    }
}

TEST(rows_cropped_or_cut_out_give_no_shorter_message)
{
    for (uint32_t row = 0; row < 4; row++) {
        for (int way = 0; way < 3; way++) {
            scene set = set_scene(row, 8, 12);

            cut_out(&set, way == 0 ? 0 : top_of(&set, row),
                    way == 1 ? set.page.height : top_of(&set, row + 1));
            assert_int_equal(read_scene(&set), HSTEGO_DAMAGED);
            if (way < 2)
                assert_int_equal(hstego_report_tower(hstego_error(set.reader)),
                                 way == 0 ? 1 : 3 * row + 1);
            strike_scene(&set);
        }
    }
}

TEST(one_line_of_beads_and_its_marks_are_enough)
{
    for (int way = 0; way < 3; way++) {
        scene set = set_scene(7, 8, 12);

        if (way == 0)
            cut_out(&set, 0, top_of(&set, 0));
        else if (way == 1)
            cut_out(&set, top_of(&set, 4), set.page.height);
        else
            cover(&set, 0, 0, 200, top_of(&set, 0), 90);
        assert_ok(read_scene(&set));
        strike_scene(&set);
    }
}

TEST(a_checked_note_reads_with_its_marks_cropped_off)
{
    static const uint32_t sizes[] = {1, 5, 8, 33};

    for (size_t i = 0; i < HS_COUNT(sizes) - (getenv("THOROUGH") == NULL); i++) {
        scene set = {.reader = hstego_new()};

        hstego_set_switch(set.reader, HSTEGO_CHECK, true);
        hstego_set_disks(set.reader, sizes[i]);
        set.note = draw_message(set.reader, "Oak", sizes[i] == 1 ? 0 : 3);
        set.page = paint_page(set.note.pages[0], &set.storage);
        cover(&set, 0, 0, set.page.width / 14, set.page.height, 255);
        assert_ok(read_scene(&set));
        strike_scene(&set);
    }
}

TEST(a_page_may_be_cropped_right_up_to_its_marks)
{
    for (uint8_t flip = 0; flip < 2; flip++) {
        scene set = set_scene(3, 8, 6);
        const hs_point from = {set.note.frame.x - HS_MARK_RADIUS,
                               set.note.frame.y - HS_MARK_RADIUS};
        const size_t left = (size_t)(from.x * set.scale) + 2,
                     top = (size_t)(from.y * set.scale) + 2;
        const size_t stride = set.page.width;

        set.page.width -= 2 * (uint32_t)left;
        set.page.height -= (uint32_t)(top + left);
        for (size_t y = 0, at = 0; y < set.page.height; y++)
            for (size_t x = 0; x < set.page.width; x++)
                set.storage.bytes[at++] =
                    set.storage.bytes[(top + y) * stride + left + x] ^ (flip ? 0xFF : 0);
        assert_ok(read_scene(&set));
        strike_scene(&set);
    }
}

TEST(two_pictures_of_a_page_make_up_for_each_other)
{
    scene set = set_scene(1, 8, 12);

    cut_out(&set, top_of(&set, 2), set.page.height);
    assert_ok(hstego_add_pixels(set.reader, "top", set.page.grey, set.page.width, set.page.height));
    set.page = paint_page(set.note.pages[0], &set.storage);
    cut_out(&set, 0, top_of(&set, 2));
    assert_ok(read_scene(&set));
    strike_scene(&set);
}

TEST(repair_mends_a_covered_tower)
{
    scene set = {.reader = hstego_new()};

    hstego_set_repair(set.reader, 2);
    set.note = draw_message(set.reader, "Under the oak", 13);
    set.page = paint_page(set.note.pages[0], &set.storage);
    cover(&set, set.page.width / 3, set.page.height / 2, 40, 250, 0);
    assert_ok(read_scene(&set));

    hstego_set_repair(set.reader, 0);
    hstego_set_switch(set.reader, HSTEGO_RAW, true);
    assert_int_equal(read_scene(&set), HSTEGO_DAMAGED);
    strike_scene(&set);
}

TEST(pages_come_in_any_order_and_none_may_be_missing)
{
    static const char *const errors[] = {"towers 1 to 18 are missing\npage 1 of 3 is missing",
                                         "towers 19 to 36 are missing\npage 2 of 3 is missing",
                                         "towers 37 to 40 are missing\npage 3 of 3 is missing"};
    scene set = set_scene(1, 16, 80);

    assert_int_equal(set.note.count, 3);
    for (uint32_t i = 0; i < 4; i++)
        add_page(&set, &set.note, (2 * i + 2) % 3, NULL);
    assert_ok(read_drawing(set.reader, &set.note));

    for (uint32_t lost = 0; lost < 3; lost++) {
        add_page(&set, &set.note, (lost + 1) % 3, NULL);
        add_page(&set, &set.note, (lost + 2) % 3, NULL);
        assert_int_equal(read_drawing(set.reader, &set.note), HSTEGO_DAMAGED);
        assert_contains(error_text(set.reader), errors[lost]);
    }
    strike_scene(&set);
}

TEST(pages_of_different_notes_are_not_joined)
{
    scene set = set_scene(1, 8, 6);

    for (size_t size = 6; size <= 7; size++) {
        drawing other = draw_random(2, 8, size);

        add_page(&set, &set.note, 0, "one");
        add_page(&set, &other, 0, "other");
        assert_int_equal(read_drawing(set.reader, &set.note), HSTEGO_AMBIGUOUS);
        assert_contains(error_text(set.reader), "other: note 2 has");
        drawing_free(&other);
    }
    strike_scene(&set);
}

TEST(pictures_without_a_page_are_refused)
{
    static const uint32_t sizes[][2] = {{0, 0}, {1, 1}, {1, 90000}, {90000, 1}, {300, 300}};
    static uint8_t noise[90000];
    hstego *reader = hstego_new();
    uint64_t seed = 1;

    random_fill(&seed, noise, sizeof noise);
    for (size_t i = 0; i < HS_COUNT(sizes); i++) {
        assert_int_equal(hstego_add_pixels(reader, NULL, noise, sizes[i][0], sizes[i][1]),
                         HSTEGO_DAMAGED);
        assert_contains(error_text(reader), "no towers found");
    }
    assert_int_equal(hstego_add_pixels(reader, NULL, noise, 10001, 10000), HSTEGO_LIMIT);
    assert_contains(error_text(reader), "100 megapixels");
    hstego_free(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_photograph_reads_any_way_up_and_inverted),
        cmocka_unit_test(a_poor_photograph_or_a_blotted_page_is_never_misread),
        cmocka_unit_test(a_wiped_row_is_named),
        cmocka_unit_test(rows_cropped_or_cut_out_give_no_shorter_message),
        cmocka_unit_test(one_line_of_beads_and_its_marks_are_enough),
        cmocka_unit_test(a_checked_note_reads_with_its_marks_cropped_off),
        cmocka_unit_test(a_page_may_be_cropped_right_up_to_its_marks),
        cmocka_unit_test(two_pictures_of_a_page_make_up_for_each_other),
        cmocka_unit_test(repair_mends_a_covered_tower),
        cmocka_unit_test(pages_come_in_any_order_and_none_may_be_missing),
        cmocka_unit_test(pages_of_different_notes_are_not_joined),
        cmocka_unit_test(pictures_without_a_page_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
