/* Bare and packed notes, and the contracts of the public header. */
#include "base/memory.h"
#include "note/bare.h"
#include "note/repair_format.h"
#include "support/notes.h"

enum { LONG = 150000 };
static uint8_t message[LONG];

static void fill_with_text(uint64_t *seed, uint8_t *text, size_t size)
{
    for (size_t i = 0; i < size; i++)
        text[i] = (uint8_t)(' ' + random_below(seed, 95));
}

TEST(any_bytes_come_back_at_any_disk_count)
{
    static const uint32_t large[] = {255, 256, 1000, 65535, HSTEGO_MAX_DISKS, HSTEGO_ALL_DISKS};
    uint64_t seed = 1;

    for (uint32_t round = 0; round < 600; round++) {
        hstego *handle = new_handle(round % 10 == 0 ? large[round / 10 % 6] : 1 + round % 73);
        const size_t size = random_below(&seed, round % 2 ? 5 : 200);

        (round % 3 == 0 ? random_fill : fill_with_text)(&seed, message, size);
        assert_ok(hstego_set_format(handle, (hstego_format)random_below(&seed, HSTEGO_JSON + 1)));
        assert_ok(hstego_set_switch(handle, round % 7 ? HSTEGO_CHECK : HSTEGO_RAW, round % 4 == 0));
        assert_round_trip(handle, handle, message, size);
        hstego_free(handle);
    }
}

typedef struct trickle {
    hs_span rest;
    uint64_t seed;
    size_t most;
} trickle;

static int read_trickle(void *context, void *buffer, size_t capacity, size_t *size)
{
    trickle *source = context;

    *size =
        hs_min(hs_min(capacity, source->rest.size), 1 + random_below(&source->seed, source->most));
    memcpy(buffer, source->rest.bytes, *size);
    source->rest = (hs_span){source->rest.bytes + *size, source->rest.size - *size};
    return 0;
}

static int keep(void *context, const void *bytes, size_t size)
{
    hs_error error;

    return (int)hs_buffer_append(context, bytes, size, &error);
}

TEST(the_way_input_is_split_changes_nothing)
{
    uint64_t seed = 2;

    for (uint32_t round = 0; round < 24; round++) {
        hstego *handle = new_handle(1 + (uint32_t)random_below(&seed, 70));
        const size_t size = round < 4 ? LONG : 1 + random_below(&seed, 3000);
        const size_t most = (size_t)1 << random_below(&seed, 14);
        hs_buffer split = {0};
        hs_buffer back = {0};

        (round % 2 ? random_fill : fill_with_text)(&seed, message, size);
        assert_ok(hstego_set_format(handle, round % 4 < 2 ? HSTEGO_RODS : HSTEGO_WORD));
        hs_buffer whole = towers_of(handle, message, size);
        trickle source = {{message, size}, seed, most};
        assert_ok(hstego_encode(handle, read_trickle, &source, keep, &split));
        assert_int_equal(split.size, whole.size);
        assert_memory_equal(split.bytes, whole.bytes, whole.size);

        source.rest = (hs_span){whole.bytes, whole.size};
        assert_ok(hstego_add_text(handle, NULL, read_trickle, &source));
        assert_ok(hstego_decode(handle, keep, &back));
        assert_int_equal(back.size, size);
        assert_memory_equal(back.bytes, message, size);
        hs_buffer_free(&whole);
        hs_buffer_free(&split);
        hs_buffer_free(&back);
        hstego_free(handle);
    }
}

static void assert_overhead(const void *bytes, size_t size, size_t overhead)
{
    hstego *handle = new_handle(8);
    hs_buffer note = note_of(handle, bytes, size);

    assert_int_equal(note.size, size + overhead);
    assert_round_trip(handle, handle, bytes, size);
    hs_buffer_free(&note);
    hstego_free(handle);
}

TEST(any_message_gets_a_frame_of_six_bytes)
{
    hstego *handle = new_handle(8);
    hs_buffer note = note_of(handle, "Hi", 2);

    assert_memory_equal(note.bytes, "\xF9\x03\x48\xE9\x4A\x35\x4D\xF2", 8);
    assert_overhead("", 0, 6);
    assert_overhead("tab\t, \xC3\xA9\r\n", 10, 6);
    assert_overhead(note.bytes, note.size, 6);
    hs_buffer_free(&note);

    assert_ok(hstego_set_repair(handle, 2));
    note = note_of(handle, "Hi", 2);
    assert_int_equal(note.size, HS_HEADER_SIZE + 2 + 4 + 4); /* no second check */
    assert_overhead(note.bytes, note.size, 6);
    hs_buffer_free(&note);
    hstego_free(handle);
}

TEST(only_text_reads_bare)
{
    hstego *handle = new_handle(8);
    hs_span back;

    assert_ok(open_note(handle, "tab\t, \xC3\xA9\r\n", 10, &back));
    assert_int_not_equal(open_note(handle, "\x7F", 1, &back), HSTEGO_OK);
    assert_int_not_equal(open_note(handle, "\xC0\x80", 2, &back), HSTEGO_OK);
    assert_int_not_equal(open_note(handle, "cut \xE2\x82", 6, &back), HSTEGO_OK);

    /* The characters that begin in the first 65,536 bytes decide. */
    memset(message, 'a', LONG);
    memcpy(message + 65535, (uint8_t[]){0xF0, 0x9F, 0x99, 0x82, 0xFF}, 5);
    assert_ok(open_note(handle, message, LONG, &back));
    message[65538] = 'a';
    assert_int_not_equal(open_note(handle, message, LONG, &back), HSTEGO_OK);
    hstego_free(handle);
}

TEST(no_piece_of_four_towers_passes_for_text)
{
    /* The form feed makes the inner note of a repaired one packed, and two masks would cancel. */
    static const char text[] = "Do not come to the old oak at noon\f";
    hstego *handle = new_handle(8);

    for (uint32_t repair = 0; repair <= 1; repair++) {
        assert_ok(hstego_set_repair(handle, repair));
        hs_buffer note = note_of(handle, text, strlen(text));

        for (size_t start = 0; start + 4 <= note.size; start++)
            assert_false(hs_is_text((hs_span){note.bytes + start, 4}));
        hs_buffer_free(&note);
    }
    hstego_free(handle);
}

TEST(every_change_of_a_checked_note_is_noticed)
{
    hstego *handle = new_handle(8);
    hs_span back;

    hs_buffer note = note_of(handle, "Gate 7", 6);
    for (size_t bit = 0; bit < note.size * 8; bit++) {
        note.bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);
        assert_int_not_equal(open_note(handle, note.bytes, note.size, &back), HSTEGO_OK);
        assert_int_equal(back.size, 0);
        note.bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);
    }
    for (size_t size = 1; size < note.size; size++)
        assert_int_not_equal(open_note(handle, note.bytes, size, &back), HSTEGO_OK);
    hs_buffer_free(&note);

    memset(message, 0, LONG);
    note = note_of(handle, message, LONG);
    note.bytes[LONG - 1] ^= 1;
    assert_int_equal(open_note(handle, note.bytes, note.size, &back), HSTEGO_DAMAGED);
    hs_buffer_free(&note);
    hstego_free(handle);
}

TEST(compression_is_used_only_where_it_helps)
{
    static const char text[] = "Meet me at the old oak at noon, and bring the map.";
    hstego *handle = new_handle(8);
    uint64_t seed = 4;

    assert_ok(hstego_set_switch(handle, HSTEGO_COMPRESS, true));
    hs_buffer note = note_of(handle, text, strlen(text));
    assert_true(note.bytes[1] == 4 && note.size < strlen(text));
    assert_round_trip(handle, handle, text, strlen(text));
    hs_buffer_free(&note);

    random_fill(&seed, message, 50);
    note = note_of(handle, message, 50);
    assert_true(note.bytes[1] == 3 && note.size == 56);
    hs_buffer_free(&note);
    hstego_free(handle);
}

static hstego_status encode_hi(hstego *handle)
{
    const char *towers = NULL;
    size_t size = 1;
    const hstego_status status = hstego_encode_buffer(handle, "Hi", 2, &towers, &size);

    assert_true(status == HSTEGO_OK || (size == 0 && towers[0] == '\0'));
    return status;
}

static void assert_spoiled(hstego *handle, hstego_status status)
{
    assert_int_equal(status, HSTEGO_MISUSE);
    assert_ok(hstego_set_disks(handle, 8));
    assert_int_equal(encode_hi(handle), HSTEGO_MISUSE);
    assert_string_not_equal(error_text(handle), "");
    hstego_free(handle);
}

#define ASSERT_SPOILS(setter, ...)                           \
    do {                                                     \
        hstego *handle = hstego_new();                       \
        assert_spoiled(handle, setter(handle, __VA_ARGS__)); \
    } while (0)

TEST(a_failed_setter_fails_every_later_run)
{
    ASSERT_SPOILS(hstego_set_passphrase, "");
    ASSERT_SPOILS(hstego_set_passphrase, NULL);
    ASSERT_SPOILS(hstego_set_passphrase, "caf\xE9");
    ASSERT_SPOILS(hstego_set_keys, "secret", "public");
    ASSERT_SPOILS(hstego_set_disks, 0);
    ASSERT_SPOILS(hstego_set_disks, HSTEGO_MAX_DISKS + 1);
    ASSERT_SPOILS(hstego_set_switch, (hstego_switch)99, true);
    ASSERT_SPOILS(hstego_set_alphabet, (hstego_alphabet)8);
    ASSERT_SPOILS(hstego_set_format, (hstego_format)99);
    ASSERT_SPOILS(hstego_set_paper, (hstego_paper)2);
    ASSERT_SPOILS(hstego_set_towers, UINT64_MAX);
    ASSERT_SPOILS(hstego_set_title, "two\nlines");
    ASSERT_SPOILS(hstego_set_pegs, "AAB");
}

TEST(a_handle_that_could_not_be_made_fails_safely)
{
    assert_int_equal(hstego_set_disks(NULL, 8), HSTEGO_NO_MEMORY);
    hstego_on_report(NULL, NULL, NULL);
    assert_int_equal(encode_hi(NULL), HSTEGO_NO_MEMORY);
    assert_contains(error_text(NULL), "memory");
    hstego_free(NULL);
}

TEST(a_result_can_be_the_next_input)
{
    hstego *handle = hstego_new();
    const char *text = NULL;
    size_t size = 0;

    assert_ok(hstego_encode_buffer(handle, "Hi", 2, &text, &size));
    assert_ok(hstego_decode_buffer(handle, text, size, &text, &size));
    assert_string_equal(text, "Hi");
    assert_int_equal(hstego_decode(handle, keep, NULL), HSTEGO_MISUSE);
    hstego_free(handle);
}

TEST(an_error_gives_its_line_and_tower)
{
    static const char text[] = "\nABCCBBCA\nABBACBBC\nABBABBBC\nABCCBBCA\n";
    hstego *handle = hstego_new();
    const char *back = NULL;
    size_t size = 0;

    assert_int_equal(hstego_decode_buffer(handle, text, strlen(text), &back, &size),
                     HSTEGO_DAMAGED);
    assert_int_equal(hstego_report_line(hstego_error(handle)), 4);
    assert_int_equal(hstego_report_tower(hstego_error(handle)), 3);
    assert_int_equal(size, 0);
    assert_ok(hstego_set_switch(handle, HSTEGO_PARTIAL, true));
    assert_int_equal(hstego_decode_buffer(handle, text, strlen(text), &back, &size),
                     HSTEGO_DAMAGED);
    assert_string_equal(back, "Mi\xEF\xBF\xBDM");
    hstego_free(handle);
}

static int stop_after_some(void *context, uint64_t bytes_read)
{
    *(uint64_t *)context = bytes_read;
    return bytes_read > 0;
}

TEST(the_progress_callback_can_cancel)
{
    hstego *handle = hstego_new();
    uint64_t seen = 0;

    hstego_on_progress(handle, stop_after_some, &seen);
    assert_int_equal(encode_hi(handle), HSTEGO_CANCELLED);
    assert_int_equal(seen, 2);
    hstego_on_progress(handle, NULL, NULL);
    assert_ok(encode_hi(handle));
    hstego_free(handle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bytes_come_back_at_any_disk_count),
        cmocka_unit_test(the_way_input_is_split_changes_nothing),
        cmocka_unit_test(any_message_gets_a_frame_of_six_bytes),
        cmocka_unit_test(only_text_reads_bare),
        cmocka_unit_test(no_piece_of_four_towers_passes_for_text),
        cmocka_unit_test(every_change_of_a_checked_note_is_noticed),
        cmocka_unit_test(compression_is_used_only_where_it_helps),
        cmocka_unit_test(a_failed_setter_fails_every_later_run),
        cmocka_unit_test(a_handle_that_could_not_be_made_fails_safely),
        cmocka_unit_test(a_result_can_be_the_next_input),
        cmocka_unit_test(an_error_gives_its_line_and_tower),
        cmocka_unit_test(the_progress_callback_can_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
