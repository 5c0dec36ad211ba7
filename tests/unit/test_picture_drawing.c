/* Pages are drawn as docs/format-picture.md says, and their SVG reads back. */
#include <math.h>

#include "base/bits.h"
#include "picture/header_bits.h"
#include "support/pages.h"

static const hs_page_header example = {
    .towers = 6, .disks = 8, .last_disks = 8, .columns = 3, .rows = 7};

static hstego_status read_svg(hstego *reader, const hs_buffer *svg, const drawing *note)
{
    hs_span message;
    const hstego_status status = open_towers(reader, svg, &message);

    if (status == HSTEGO_OK) {
        assert_int_equal(message.size, note->size);
        assert_memory_equal(message.bytes, note->message, note->size);
    }
    return status;
}

/* Replaces each `old` in the text, which must have one. */
static void replace(hs_buffer *text, const char *old, const char *new)
{
    const char *rest = (const char *)text->bytes;
    hs_buffer changed = {0};
    hs_error error;

    assert_contains(rest, old);
    for (const char *at; (at = strstr(rest, old)) != NULL; rest = at + strlen(old)) {
        assert_ok(hs_buffer_append(&changed, rest, (size_t)(at - rest), &error));
        assert_ok(hs_buffer_append(&changed, new, strlen(new), &error));
    }
    assert_ok(hs_buffer_append(&changed, rest, strlen(rest) + 1, &error));
    changed.size--;
    hs_buffer_free(text);
    *text = changed;
}

TEST(header_bits_match_the_format)
{
    assert_memory_equal(hs_header_to_bits(&example, HS_TOP).bytes,
                        "\xAA\xAC\xAA\xAB\x6D\xE6\xA0\x53\x37", 9);
    assert_memory_equal(hs_header_to_bits(&example, HS_BOTTOM).bytes,
                        "\x66\x60\x66\x67\xA1\x2A\x6C\x9F\xFB", 9);
}

TEST(lengths_match_the_format)
{
    const hs_sizes sizes = hs_header_sizes(&example);
    hs_page_header captioned = example;

    captioned.captions = true;
    assert_int_equal(lround(100 * hs_disk_width(&sizes, 1)), 3136);
    assert_int_equal(lround(100 * hs_disk_width(&sizes, 8)), 10528);
    assert_int_equal(lround(100 * hs_cell_origin(&example, 5).x), 98400);
    assert_int_equal(lround(100 * hs_cell_origin(&example, 5).y), 49600);
    assert_int_equal(lround(100 * hs_frame_height(&example, 2)), 57680);
    assert_int_equal(lround(100 * hs_frame_height(&captioned, 2)), 73360);
}

TEST(the_bits_give_their_header_and_no_other)
{
    uint64_t seed = 1;

    for (int round = 0; round < 500; round++) {
        hs_page_header read, header = {.towers = (uint32_t)random_below(&seed, 4097),
                                       .disks = 1 + (uint32_t)random_below(&seed, 64),
                                       .columns = 1 + (uint32_t)random_below(&seed, HS_MAX_COLUMNS),
                                       .rows = 1 + (uint32_t)random_below(&seed, HS_MAX_ROWS),
                                       .captions = round % 2};
        header.last_disks = 1 + (uint32_t)random_below(&seed, header.disks);
        header.page = (uint32_t)random_below(&seed, hs_header_pages(&header));
        hs_header_bits bits = hs_header_to_bits(&header, HS_TOP);

        assert_int_equal(hs_header_from_bits(bits, HS_TOP, &read), HS_KNOWN_HEADER);
        assert_true(hs_same_page(&read, &header));
        assert_int_equal(hs_header_from_bits(bits, HS_BOTTOM, &read), HS_NO_HEADER);
        for (size_t wrong = 0; wrong < 5; wrong++) {
            const size_t bead = 14 * wrong + random_below(&seed, 14);
            hs_set_bit(bits.bytes, bead, !hs_bit(bits.bytes, bead));
            assert_int_equal(hs_header_from_bits(bits, HS_TOP, &read), HS_NO_HEADER);
        }
    }
}

TEST(every_number_of_disks_reads_back)
{
    hstego *reader = new_raw_reader();

    for (uint32_t disks = 1; disks <= HS_PICTURE_MAX_DISKS; disks++) {
        drawing note = draw_random(disks, disks, 1 + disks * (disks > 24 ? 3 : 9) / 8);

        if (read_svg(reader, &note.pages[0], &note) != HSTEGO_OK)
            fail_msg("%u disks: %s", (unsigned)disks, error_text(reader));
        drawing_free(&note);
    }
    hstego_free(reader);
}

TEST(a_title_stays_text_and_the_message_is_not_in_the_file)
{
    hstego *handle = hstego_new();

    hstego_set_title(handle, "</text><script> & café");
    drawing note = draw_message(handle, "secret", 6);
    const char *const svg = (const char *)note.pages[0].bytes;

    assert_contains(svg, ">&lt;/text&gt;&lt;script&gt; &amp; café</text>");
    assert_null(strstr(svg, "secret"));
    for (const char *tag = strchr(svg + 1, '<'); tag != NULL; tag = strchr(tag + 1, '<'))
        assert_true(tag[1] == '/' || !strncmp(tag, "<rect ", 6) || !strncmp(tag, "<text ", 6));
    assert_ok(read_svg(handle, &note.pages[0], &note));
    drawing_free(&note);
    hstego_free(handle);
}

TEST(an_edited_svg_reads_as_it_looks)
{
    static const struct {
        const char *old, *new, *fault;
    } edits[] = {
        {"<svg ", "\xEF\xBB\xBF<?xml version='1.0'?>\n<!-- <rect/> -->\n<svg ", NULL},
        {"\"", "'", NULL},
        {"<rect ", "<svg:rect transform='translate(1320) scale(-1 1)' ", NULL},
        {"fill=\"#26324a\"", "style='stroke:none; fill:rgb(15%, 20%, 29%)'", NULL},
        {"</svg>", "<defs><rect width='2000' height='2000'/></defs></svg>", NULL},
        {"</svg>", "<g display='none'><circle r='2000'/></g></svg>", NULL},
        {"</svg>", "<rect fill='white' x='470' y='200' width='380' height='230'/></svg>",
         "row 1, column 2"},
        {"</svg>", "<ellipse cx='276' cy='370' rx='170' ry='60'/></svg>", "row 1, column 1"},
        {"</svg>", "", "the SVG file is cut off"},
        {"viewBox=\"0 0 ", "viewBox=\"0 0 -", "no sensible size"},
        {"<rect ", "<g><rect ", "too intricate"},
        {"<rect ", "<line ", "no towers found"},
    };
    hstego *reader = new_raw_reader();

    for (size_t i = 0; i < HS_COUNT(edits); i++) {
        drawing note = draw_random(i, 8, 6);

        replace(&note.pages[0], edits[i].old, edits[i].new);
        if ((read_svg(reader, &note.pages[0], &note) == HSTEGO_OK) != (edits[i].fault == NULL))
            fail_msg("%s: %s", edits[i].new, error_text(reader));
        if (edits[i].fault != NULL)
            assert_contains(error_text(reader), edits[i].fault);
        drawing_free(&note);
    }
    hstego_free(reader);
}

TEST(what_does_not_fit_in_a_picture_is_refused)
{
    static const uint8_t message[HS_PICTURE_MAX_TOWERS + 1];
    hstego *handle = new_raw_reader();
    const char *svg = NULL;
    size_t size = 0;

    hstego_set_format(handle, HSTEGO_SVG);
    assert_int_equal(hstego_encode_buffer(handle, message, sizeof message, &svg, &size),
                     HSTEGO_LIMIT);
    assert_contains(error_text(handle), "10,000 towers");
    hstego_set_disks(handle, HSTEGO_ALL_DISKS);
    assert_int_equal(hstego_encode_buffer(handle, message, 9, &svg, &size), HSTEGO_LIMIT);
    assert_contains(error_text(handle), "64 disks");
    hstego_free(handle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(header_bits_match_the_format),
        cmocka_unit_test(lengths_match_the_format),
        cmocka_unit_test(the_bits_give_their_header_and_no_other),
        cmocka_unit_test(every_number_of_disks_reads_back),
        cmocka_unit_test(a_title_stays_text_and_the_message_is_not_in_the_file),
        cmocka_unit_test(an_edited_svg_reads_as_it_looks),
        cmocka_unit_test(what_does_not_fit_in_a_picture_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
