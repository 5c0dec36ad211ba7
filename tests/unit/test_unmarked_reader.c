/* Pages without marks: read by their towers and border alone, and never as another message. */
#include "api/front_end.h"
#include "base/memory.h"
#include "picture/pages/merge.h"
#include "support/camera.h"
#include "support/pages.h"

enum { PRINT_WIDTH = 700, THREE_PAGES = 190 };

/* Small enough to be read many times. */
typedef struct print {
    hs_buffer storage;
    hs_pixels pixels;
} print;

static drawing draw_unmarked(uint64_t seed, uint32_t disks, size_t size, bool raw)
{
    hstego *const handle = hstego_new();
    uint8_t message[DRAWN_MAX];

    random_fill(&seed, message, size);
    hstego_set_disks(handle, disks);
    hstego_set_switch(handle, HSTEGO_RAW, raw);
    hstego_set_cover(handle, HSTEGO_WORKSHEET);
    const drawing note = draw_message(handle, message, size);
    hstego_free(handle);
    return note;
}

static print print_page(const drawing *note, uint32_t page, int quarters, bool mirrored)
{
    hs_buffer painted = {0};
    const hs_pixels pixels = paint_page(note->pages[page], &painted);
    const uint32_t tall = PRINT_WIDTH * pixels.height / pixels.width;
    const shot how = {.width = quarters % 2 ? tall : PRINT_WIDTH,
                      .height = quarters % 2 ? PRINT_WIDTH : tall,
                      .zoom = (double)PRINT_WIDTH / pixels.width,
                      .turn = quarters * M_PI / 2,
                      .mirrored = mirrored,
                      .light = 1};
    print copy = {.storage = {0}};

    copy.pixels = photograph(&pixels, &how, &copy.storage);
    hs_buffer_free(&painted);
    return copy;
}

/* The rows between two shares of the height. */
static hs_pixels band_of(const print *copy, double from, double to)
{
    const hs_pixels *const all = &copy->pixels;
    const uint32_t top = (uint32_t)(from * all->height);

    return (hs_pixels){all->grey + (size_t)top * all->width, all->width,
                       (uint32_t)(to * all->height) - top};
}

static void wipe(print *copy, hs_point from, hs_point to)
{
    const size_t width = copy->pixels.width, left = (size_t)(from.x * (double)width);

    for (size_t y = (size_t)(from.y * copy->pixels.height);
         y < (size_t)(to.y * copy->pixels.height); y++)
        memset(copy->storage.bytes + y * width + left, 255, (size_t)(to.x * (double)width) - left);
}

/* Wipes the left and right of the border, which are the outermost ink halfway down an upright page.
 */
static void wipe_border(print *copy)
{
    const uint32_t width = copy->pixels.width;
    const uint8_t *const row = copy->pixels.grey + (size_t)copy->pixels.height / 2 * width;
    double left = 0, right = width - 1;

    while (row[(size_t)left] > 200)
        left++;
    while (row[(size_t)right] > 200)
        right--;
    wipe(copy, (hs_point){0, 0}, (hs_point){(left + 8) / width, 1});
    wipe(copy, (hs_point){(right - 8) / width, 0}, (hs_point){1, 1});
}

static void add(hstego *reader, hs_pixels pixels)
{
    assert_ok(hstego_add_pixels(reader, "page", pixels.grey, pixels.width, pixels.height));
}

TEST(a_page_with_no_check_reads_any_way_round_with_any_disks)
{
    hstego *const reader = new_raw_reader();

    for (uint32_t disks = 3; disks <= 12; disks++) {
        drawing note = draw_unmarked(disks, disks, 1 + disks % 5 * disks / 3, true);
        print copy = print_page(&note, 0, (int)disks, disks % 3 == 0);

        if (read_pixels(reader, &copy.pixels, &note) != HSTEGO_OK)
            fail_msg("%u disks: %s", (unsigned)disks, error_text(reader));
        hs_buffer_free(&copy.storage);
        drawing_free(&note);
    }
    hstego_free(reader);
}

TEST(a_photograph_reads_through_shadow_blur_and_curl)
{
    hstego *const reader = hstego_new();
    drawing note = draw_unmarked(1, 8, 12, false);
    hs_buffer painted = {0}, taken = {0};
    const hs_pixels page = paint_page(note.pages[0], &painted);

    for (uint64_t seed = 0; seed < 3; seed++) {
        shot how = framed_shot(&page, seed, 900, 0.5);

        how.shadow = seed == 0 ? 0.6 : 0;
        how.blur = seed == 1 ? 3 : 0.5;
        how.curl = seed == 2 ? 0.7 : 0;
        const hs_pixels pixels = photograph(&page, &how, &taken);
        if (read_pixels(reader, &pixels, &note) != HSTEGO_OK)
            fail_msg("seed %u: %s", (unsigned)seed, error_text(reader));
    }
    hs_buffer_free(&painted);
    hs_buffer_free(&taken);
    drawing_free(&note);
    hstego_free(reader);
}

TEST(whatever_is_wiped_out_no_shorter_message_is_read)
{
    hstego *const reader = new_raw_reader();
    drawing note = draw_unmarked(1, 4, 5, true);
    hs_buffer clean = {0};
    print copy = print_page(&note, 0, 0, false);
    hs_error error;

    assert_ok(hs_buffer_append(&clean, copy.storage.bytes, copy.storage.size, &error));
    for (int i = 0; i < 12; i++) {
        const int row = i % 4, column = i / 4;
        const hs_point from = {0.08 + 0.28 * column, 0.1 + 0.2 * row};

        memcpy(copy.storage.bytes, clean.bytes, clean.size);
        wipe(&copy, from, (hs_point){0.92, from.y + 0.28});
        /* This fails the test if another message is read. */
        const hstego_status status = read_pixels(reader, &copy.pixels, &note);
        assert_true(status == HSTEGO_OK || status == HSTEGO_DAMAGED);
    }
    hs_buffer_free(&clean);
    hs_buffer_free(&copy.storage);
    drawing_free(&note);
    hstego_free(reader);
}

static int count_bytes(void *context, const void *bytes, size_t size)
{
    (void)bytes;
    *(size_t *)context += size;
    return 0;
}

TEST(without_its_border_only_a_checked_note_reads)
{
    for (int way = 0; way < 4; way++) {
        const bool raw = way >= 2;
        hstego *const reader = raw ? new_raw_reader() : hstego_new();
        drawing note = draw_unmarked(1, 8, raw ? 12 : 6, raw);
        print copy = print_page(&note, 0, 0, way % 2 == 1);
        size_t written = 0;

        wipe_border(&copy);
        assert_int_equal(read_pixels(reader, &copy.pixels, &note),
                         raw ? HSTEGO_DAMAGED : HSTEGO_OK);
        if (raw) {
            assert_contains(error_text(reader), "its border is unclear");
            hstego_set_switch(reader, HSTEGO_PARTIAL, true);
            add(reader, copy.pixels);
            assert_int_equal(hstego_decode(reader, count_bytes, &written), HSTEGO_DAMAGED);
            assert_true(written >= note.size);
        }
        hs_buffer_free(&copy.storage);
        drawing_free(&note);
        hstego_free(reader);
    }
}

TEST(overlapping_views_add_up_and_keep_without_their_pixels)
{
    hstego *const reader = hstego_new();
    drawing note = draw_unmarked(1, 8, 22, false);
    print upright = print_page(&note, 0, 0, false), mirrored = print_page(&note, 0, 0, true);
    const hs_pixels views[] = {band_of(&upright, 0, 0.7), band_of(&mirrored, 0.35, 1)};
    hs_buffer seen = {0};
    hs_error error;

    for (size_t i = 0; i < HS_COUNT(views); i++) {
        hs_buffer more = {0};

        assert_ok(hs_find_pages(&views[i], NULL, &more, &error));
        assert_ok(hs_merge_pages(&seen, (hs_span){more.bytes, more.size}, &error));
        assert_int_equal(seen.size, sizeof(hs_seen_page));
        assert_ok(hs_add_seen_pages(reader, "so far", (hs_span){seen.bytes, seen.size}));
        assert_int_equal(read_drawing(reader, &note) == HSTEGO_OK, i == 1);
        hs_buffer_free(&more);
    }
    hs_buffer_free(&seen);
    hs_buffer_free(&upright.storage);
    hs_buffer_free(&mirrored.storage);
    drawing_free(&note);
    hstego_free(reader);
}

/* Adds what a close-up shows. Its corner is at these shares of the way across and down the page. */
static void add_close_up(const hs_pixels *page, double across, double down, hs_buffer *seen)
{
    const uint32_t width = page->width * 3 / 5, height = page->height / 3;
    const uint8_t *const corner = page->grey +
                                  (size_t)(down * (page->height - height)) * page->width +
                                  (size_t)(across * (page->width - width));
    hs_buffer frame = {0}, more = {0};
    hs_error error;

    for (size_t y = 0; y < height; y++)
        assert_ok(hs_buffer_append(&frame, corner + y * page->width, width, &error));
    if (hs_find_pages(&(hs_pixels){frame.bytes, width, height}, NULL, &more, &error) == HSTEGO_OK)
        assert_ok(hs_merge_pages(seen, hs_buffer_span(&more), &error));
    hs_buffer_free(&more);
    hs_buffer_free(&frame);
}

TEST(a_slow_sweep_over_repetitive_text_finishes)
{
    static const char *const texts[] = {
        "no no no no no no no no no no no no no no no no no no no no no no",
        "abababababababababababababababababababababababababababab",
        "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
        "Meet at noon. Meet at noon. Meet at noon. Meet at noon. Meet at noon.",
        "0123456701234567012345670123456701234567012345670123456701234567012345670123456701"};
    enum { STEPS = 16 };
    hstego *const handle = hstego_new();

    for (size_t i = 0; i < (getenv("THOROUGH") != NULL ? HS_COUNT(texts) : 1); i++) {
        drawing note = draw_message(handle, texts[i], strlen(texts[i]));
        print copy = print_page(&note, 0, 0, false);
        hs_buffer seen = {0};

        /* Down the left side, across, and up the right. */
        for (int step = 0; step <= 2 * STEPS + STEPS / 2; step++) {
            const double across = hs_clamp((step - STEPS) / (STEPS / 2.0), 0, 1);
            const double down = hs_clamp(fmin(step, 2.5 * STEPS - step) / STEPS, 0, 1);

            add_close_up(&copy.pixels, across, down, &seen);
        }
        assert_ok(hs_add_seen_pages(handle, "scan", hs_buffer_span(&seen)));
        if (read_drawing(handle, &note) != HSTEGO_OK)
            fail_msg("%s: %s", texts[i], error_text(handle));
        hs_buffer_free(&seen);
        hs_buffer_free(&copy.storage);
        drawing_free(&note);
    }
    hstego_free(handle);
}

/* What a page shows, or as much as it would with no border in sight. */
static void add_seen(hstego *reader, const hs_buffer *seen, bool bordered, bool mirrored)
{
    hs_seen_page page = *(const hs_seen_page *)(const void *)seen->bytes;

    if (!bordered) {
        page.whole = page.oriented = false;
        page.number = page.total = 0;
    }
    if (mirrored)
        hs_mirror_seen(&page);
    assert_ok(hs_add_seen_pages(reader, NULL, (hs_span){(const uint8_t *)&page, sizeof page}));
}

TEST(pages_come_in_any_order_by_their_border_or_by_the_check)
{
    hstego *const reader = hstego_new();
    drawing note = draw_unmarked(1, 8, THREE_PAGES, false);
    hs_buffer seen[3] = {{0}};
    hs_error error;

    assert_int_equal(note.count, 3);
    for (uint32_t page = 0; page < 3; page++) {
        print copy = print_page(&note, page, (int)page, page == 1);
        assert_ok(hs_find_pages(&copy.pixels, NULL, &seen[page], &error));
        hs_buffer_free(&copy.storage);
    }
    for (uint32_t way = 0; way < 6; way++) {
        for (uint32_t i = 0; i < 3; i++)
            add_seen(reader, &seen[(2 * i + way) % 3], way < 2, way >= 4);
        assert_ok(read_drawing(reader, &note));
    }

    add_seen(reader, &seen[2], true, false);
    add_seen(reader, &seen[0], true, false);
    assert_int_equal(read_drawing(reader, &note), HSTEGO_DAMAGED);
    assert_contains(error_text(reader), "page 2 of 3");
    for (uint32_t page = 0; page < 3; page++)
        hs_buffer_free(&seen[page]);
    drawing_free(&note);
    hstego_free(reader);
}

TEST(two_notes_are_not_taken_for_one)
{
    hstego *const reader = hstego_new();
    drawing notes[] = {draw_unmarked(1, 8, 3, false), draw_unmarked(2, 8, 3, false)};
    hs_buffer seen[2] = {{0}};
    hs_error error;

    for (size_t i = 0; i < 2; i++) {
        print copy = print_page(&notes[i], 0, 0, false);
        assert_ok(hs_find_pages(&copy.pixels, NULL, &seen[i], &error));
        hs_buffer_free(&copy.storage);
    }
    for (int bordered = 0; bordered < 4; bordered++) {
        add_seen(reader, &seen[0], bordered & 1, false);
        add_seen(reader, &seen[1], bordered & 2, false);
        assert_int_equal(read_drawing(reader, &notes[0]), HSTEGO_AMBIGUOUS);
    }
    for (size_t i = 0; i < 2; i++) {
        hs_buffer_free(&seen[i]);
        drawing_free(&notes[i]);
    }
    hstego_free(reader);
}

/* Groups of three bars on a base, with a rule through each, as like towers as a chart can be. */
TEST(a_bar_chart_has_no_towers)
{
    enum { SIDE = 600, PITCH = 40, CELL = 140 };
    uint8_t *const grey = hs_alloc(SIDE, SIDE);
    hstego *const reader = hstego_new();

    assert_non_null(grey);
    for (size_t at = 0; at < (size_t)SIDE * SIDE; at++) {
        const size_t x = at % SIDE % CELL, height = 100 - at / SIDE % 100;
        uint64_t seed = at % SIDE / CELL * 100 + x / PITCH * 10 + at / SIDE / 100;
        const size_t top = 30 + random_below(&seed, 50), in_bar = x % PITCH;
        const bool bar = in_bar >= 8 && in_bar < 32 && height < top;
        const bool rule = in_bar >= 19 && in_bar < 21 && height < 88;

        grey[at] = x < 3 * PITCH && height > 16 && (height <= 20 || bar || rule) ? 60 : 255;
    }
    assert_int_equal(hstego_add_pixels(reader, NULL, grey, SIDE, SIDE), HSTEGO_DAMAGED);
    assert_contains(error_text(reader), "no towers found");
    hs_free(grey);
    hstego_free(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_page_with_no_check_reads_any_way_round_with_any_disks),
        cmocka_unit_test(a_photograph_reads_through_shadow_blur_and_curl),
        cmocka_unit_test(whatever_is_wiped_out_no_shorter_message_is_read),
        cmocka_unit_test(without_its_border_only_a_checked_note_reads),
        cmocka_unit_test(overlapping_views_add_up_and_keep_without_their_pixels),
        cmocka_unit_test(pages_come_in_any_order_by_their_border_or_by_the_check),
        cmocka_unit_test(a_slow_sweep_over_repetitive_text_finishes),
        cmocka_unit_test(two_notes_are_not_taken_for_one),
        cmocka_unit_test(a_bar_chart_has_no_towers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
