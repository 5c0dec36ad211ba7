/* Repaired notes: within the promise always mended, and past it never wrong. */
#include "base/memory.h"
#include "note/reed_solomon.h"
#include "note/repair_format.h"
#include "support/notes.h"

enum { LONG = 20000, LINES_MAX = 200000 };
typedef enum harm { UNHARMED, WRONG, OFF_THE_GAME, GARBLED, MISSING, HARMS, DOUBLED } harm;

static uint8_t message[LONG];
static harm harms[LINES_MAX];

static size_t rounds_of(size_t usual)
{
    return getenv("THOROUGH") == NULL ? usual : 20 * usual;
}

TEST(a_codeword_is_restored_up_to_its_bound)
{
    uint64_t seed = 1;
    hs_field field;

    hs_field_init(&field);
    for (int round = 0; round < 500; round++) {
        const size_t parity = HS_PARITY_MIN + random_below(&seed, HS_PARITY_MAX - 1);
        const size_t errors = random_below(&seed, parity / 2 + 1);
        hs_codeword sent = {.size = parity + 1 + random_below(&seed, HS_CODEWORD_MAX - parity)};

        random_fill(&seed, sent.bytes, sent.size);
        hs_rs_encode(&field, &sent, parity);
        hs_codeword got = sent;
        for (size_t done = 0; done < parity - errors;) {
            const size_t at = random_below(&seed, sent.size);

            if (got.bytes[at] != sent.bytes[at])
                continue;
            got.bytes[at] ^= (uint8_t)(1 + random_below(&seed, 255));
            got.erased[at] = done++ >= errors;
        }
        assert_true(hs_rs_decode(&field, &got, parity));
        assert_memory_equal(got.bytes, sent.bytes, sent.size);
    }
}

static void spoil_word(uint64_t *seed, harm how, char *word)
{
    const uint32_t disks = (uint32_t)strlen(word);
    char other[HS_REPAIR_MAX_DISKS + 1];
    uint8_t count[8];

    if (how == OFF_THE_GAME)
        word[0] = 'B';
    if (how == GARBLED)
        word[1 + random_below(seed, disks - 2)] = 'X';
    if (how != WRONG)
        return;
    do {
        random_fill(seed, count, sizeof count);
        count[0] &= (uint8_t)(0xFF >> (8 - disks % 8) % 8);
        assert_ok(hstego_position(disks, count, (disks + 7) / 8, other));
    } while (strcmp(other, word) == 0);
    memcpy(word, other, disks);
}

/* Copies numbered words, and does to each line what `harms` says. */
static hs_buffer spoil(uint64_t *seed, const hs_buffer *towers, bool keep_numbers)
{
    const char *line = (const char *)towers->bytes;
    hs_buffer text = {0};
    const hs_sink out = hs_buffer_sink(&text);
    hs_error error;

    assert_ok(hs_buffer_reserve(&text, 1, &error));
    for (size_t i = 0; *line != '\0'; i++, line = strchr(line, '\n') + 1) {
        const char *start = strchr(line, ' ') + 1;
        char word[HS_REPAIR_MAX_DISKS + 1];

        (void)snprintf(word, sizeof word, "%.*s", (int)strcspn(start, "\n"), start);
        spoil_word(seed, harms[i], word);
        for (int copies = harms[i] == DOUBLED ? 2 : harms[i] != MISSING; copies > 0; copies--)
            assert_ok(hs_print(&out, &error, "%.*s%s\n", keep_numbers ? (int)(start - line) : 0,
                               line, word));
    }
    return text;
}

/* Harms up to `count` of the first `among` lines. */
static void choose_harms(uint64_t *seed, size_t lines, size_t among, size_t count, uint32_t disks)
{
    assert_in_range(lines, 1, LINES_MAX);
    memset(harms, 0, lines * sizeof *harms);
    while (count-- > 0) {
        const harm how = (harm)(WRONG + random_below(seed, HARMS - WRONG));

        harms[random_below(seed, hs_min(among, lines))] = how == GARBLED && disks < 5 ? WRONG : how;
    }
}

static size_t fill_message(uint64_t *seed, size_t most)
{
    const size_t size = random_below(seed, most + 1);
    const bool text = random_below(seed, 3) > 0;

    random_fill(seed, message, size);
    for (size_t i = 0; text && i < size; i++)
        message[i] = (uint8_t)('a' + message[i] % 26);
    return size;
}

/* Whether the note opened. If it did, the message must be right. */
static bool opens(hstego *reader, hs_buffer *text, size_t size)
{
    hs_span back;
    const bool opened = open_towers(reader, text, &back) == HSTEGO_OK;

    if (opened && (back.size != size || memcmp(back.bytes, message, size) != 0))
        fail_msg("a wrong message from\n%.*s", (int)hs_min(text->size, 900), (char *)text->bytes);
    assert_true(opened || back.size == 0);
    hs_buffer_free(text);
    return opened;
}

TEST(damage_within_the_promise_is_always_mended)
{
    static const uint32_t sizes[] = {8, 64, 1, 3, 5, 7, 9, 12, 16, 33, 63};
    uint64_t seed = 2;

    for (size_t round = 0; round < rounds_of(330); round++) {
        const uint32_t disks = sizes[round % HS_COUNT(sizes)];
        const size_t most = HS_PARITY_MAX / hs_parity_per_tower(disks);
        const size_t promised = round % 5 == 0 ? most : 1 + random_below(&seed, hs_min(most, 6));
        const size_t size = fill_message(&seed, round % 60 < 2 && disks > 4 ? LONG : 120);
        hstego *writer = new_handle(disks);
        hstego *reader = hstego_new();

        if (round % 2 == 1)
            pair_up(writer, reader);
        assert_ok(hstego_set_switch(writer, HSTEGO_UNMARKED, round % 4 >= 2));
        assert_ok(hstego_set_switch(writer, HSTEGO_COMPRESS, round % 8 < 3 && size < 200));
        assert_ok(hstego_set_repair(writer, (uint32_t)promised));
        hs_buffer towers = towers_of(writer, message, size);
        const size_t lines = count_lines(&towers);
        const size_t header = hs_max(HS_HEADER_SIZE * 8 / disks + 1, promised);
        choose_harms(&seed, lines, round % 3 == 0 ? header : lines, promised, disks);
        hs_buffer text = spoil(&seed, &towers, true);
        if (!opens(reader, &text, size))
            fail_msg("round %zu, %u disks: %s", round, (unsigned)disks, error_text(reader));
        hs_buffer_free(&towers);
        hstego_free(writer);
        hstego_free(reader);
    }
}

/* The sealed note would open alone, and its parity be listed as a second one. */
TEST(parity_that_begins_like_a_note_stays_with_its_own)
{
    hstego *const handle = new_handle(8);

    memcpy(message, "Noon", sizeof "Noon");
    assert_ok(hstego_set_repair(handle, 4));
    sealing_seed = 20501;
    pair_up(handle, handle);
    hs_buffer towers = towers_of(handle, message, 4);

    /* The bytes F9 02 come right after the sealed note. Then the last line is lost. */
    assert_contains((const char *)towers.bytes, "\n43. CCCCCBBC\n44. AAAAAACB\n");
    assert_int_equal(count_lines(&towers), 50);
    towers.size -= strlen("50. ABCAAAAA\n");
    assert_true(opens(handle, &towers, 4));
    hstego_free(handle);
}

TEST(a_slip_in_the_filler_makes_no_second_note)
{
    hstego *const handle = new_handle(1);

    pair_up(handle, handle);
    assert_ok(hstego_set_repair(handle, 4));
    for (uint64_t filler = 1; filler < 8; filler++) {
        assert_ok(hstego_set_towers(handle, 400 + filler));
        hs_buffer towers = towers_of(handle, message, 4);

        towers.bytes[towers.size - strlen("A\n")] = 'B';
        assert_true(opens(handle, &towers, 4));
    }
    hstego_free(handle);
}

/* Here a body that is a few bytes short has many whole codewords, which must not mislead. */
TEST(a_long_note_is_mended_without_its_header_and_its_tail)
{
    static const uint32_t sizes[] = {33, 63, 64};
    uint64_t seed = 7;

    for (size_t round = 0; round < 2 * HS_COUNT(sizes); round++) {
        const uint32_t disks = sizes[round / 2];
        const size_t promised = HS_PARITY_MAX / hs_parity_per_tower(disks);
        hstego *writer = new_handle(disks);
        hstego *reader = hstego_new();

        random_fill(&seed, message, LONG);
        assert_ok(hstego_set_repair(writer, (uint32_t)promised));
        hs_buffer towers = towers_of(writer, message, LONG);
        const size_t lines = count_lines(&towers);
        choose_harms(&seed, lines, lines, 0, disks);
        for (size_t i = 0; i < promised; i++)
            harms[i < 3 || round % 2 == 0 ? i : lines + 2 - i] = MISSING;
        hs_buffer text = spoil(&seed, &towers, true);
        if (!opens(reader, &text, LONG))
            fail_msg("round %zu: %s", round, error_text(reader));
        hs_buffer_free(&towers);
        hstego_free(writer);
        hstego_free(reader);
    }
}

TEST(one_lost_line_is_found_without_numbers)
{
    static const uint32_t sizes[] = {5, 8, 13, 64};
    uint64_t seed = 3;

    for (size_t i = 0; i < HS_COUNT(sizes) * 2; i++) {
        hstego *handle = new_handle(sizes[i / 2]);
        const size_t size = fill_message(&seed, 60);

        if (i % 4 == 0 || i % 4 == 3)
            pair_up(handle, handle);
        assert_ok(hstego_set_switch(handle, HSTEGO_UNMARKED, true));
        assert_ok(hstego_set_repair(handle, i % 2 ? 4 : 1));
        hs_buffer towers = towers_of(handle, message, size);
        const size_t lines = count_lines(&towers);
        for (size_t lost = 0; lost < lines;
             lost += lost < 3 || getenv("THOROUGH") != NULL ? 1 : 7) {
            choose_harms(&seed, lines, lines, 0, 0);
            harms[lost] = MISSING;
            hs_buffer text = spoil(&seed, &towers, false);
            if (!opens(handle, &text, size))
                fail_msg("%u disks, line %zu: %s", (unsigned)sizes[i / 2], lost,
                         error_text(handle));
        }
        hs_buffer_free(&towers);
        hstego_free(handle);
    }
}

static void count_mended(void *context, hstego_event event, const hstego_report *report)
{
    (void)report;
    *(size_t *)context += event == HSTEGO_TOWER_MENDED;
}

TEST(any_two_lost_or_doubled_lines_are_found_without_numbers)
{
    static const uint32_t sizes[] = {8, 5, 8, 12, 8, 64, 7};
    uint64_t seed = 6;

    for (size_t round = 0; round < rounds_of(42); round++) {
        const uint32_t disks = sizes[round % HS_COUNT(sizes)];
        const bool headerless = round % 2 == 1;
        /* Without a header, the parity must be able to show that a guess is right. */
        const size_t repair = round % 5 == 0 ? 8 : 1 + headerless + random_below(&seed, 3);
        const size_t room = 200 * disks / 8 - 33 - repair * hs_parity_per_tower(disks);
        const size_t size = fill_message(&seed, round % 6 < 2 ? hs_min(room, 180) : 30);
        hstego *writer = new_handle(disks);
        hstego *reader = hstego_new();
        size_t mended = 0;

        if (headerless)
            pair_up(writer, reader);
        hstego_on_report(reader, count_mended, &mended);
        assert_ok(hstego_set_switch(writer, HSTEGO_UNMARKED, true));
        assert_ok(hstego_set_repair(writer, (uint32_t)repair));
        hs_buffer towers = towers_of(writer, message, size);
        const size_t lines = count_lines(&towers);
        choose_harms(&seed, lines, lines, 0, disks);
        for (int slip = 0; slip < 2; slip++)
            harms[random_below(&seed, round % 3 == 0 ? 4 : lines)] =
                random_below(&seed, 3) == 0 ? DOUBLED : MISSING;
        hs_buffer text = spoil(&seed, &towers, false);
        if (!opens(reader, &text, size))
            fail_msg("round %zu, %zu towers: %s", round, lines, error_text(reader));
        /* Towers that slipped may also be mended in place, as far as header and parity reach. */
        const size_t reach = HS_HEADER_SIZE + repair * hs_parity_per_tower(disks);
        assert_in_range(mended, 0, reach * 8 / disks + 2);
        hs_buffer_free(&towers);
        hstego_free(writer);
        hstego_free(reader);
    }
}

TEST(sealed_repair_is_padded_and_has_no_constant_bit)
{
    enum { NOTES = 64, SIZE = 50 };
    hstego *writer = new_handle(8);
    hstego *reader = hstego_new();
    uint8_t ones[SIZE] = {0};
    uint8_t zeros[SIZE] = {0};

    pair_up(writer, reader);
    assert_ok(hstego_set_switch(writer, HSTEGO_COMPRESS, false));
    assert_ok(hstego_set_repair(writer, 4));
    for (size_t i = 0; i < NOTES; i++) {
        hs_buffer note = note_of(writer, "Hi", 2);

        assert_int_equal(note.size, SIZE);
        for (size_t at = 0; at < SIZE; at++) {
            ones[at] |= note.bytes[at];
            zeros[at] |= (uint8_t)~note.bytes[at];
        }
        hs_buffer_free(&note);
    }
    for (size_t at = 0; at < SIZE; at++)
        assert_int_equal(ones[at] & zeros[at], 0xFF);
    hstego_free(writer);
    hstego_free(reader);
}

TEST(sealed_repair_has_the_towers_that_are_asked_for_or_names_some_that_do)
{
    uint64_t seed = 9;

    for (uint32_t round = 0; round < 200; round++) {
        const uint32_t disks = 1 + round % 64;
        uint64_t wanted = 1 + random_below(&seed, 4400 / disks);
        hstego *writer = new_handle(disks);
        hstego *reader = hstego_new();
        const char *value = NULL;
        size_t size = 0;

        pair_up(writer, reader);
        assert_ok(hstego_set_repair(writer, 2));
        assert_ok(hstego_set_towers(writer, wanted));
        if (hstego_encode_buffer(writer, "Noon", 4, &value, &size) != HSTEGO_OK) {
            assert_string_equal(hstego_report_remedy(hstego_error(writer), 0, &value), "towers");
            wanted = strtoull(value, NULL, 10);
            assert_ok(hstego_set_towers(writer, wanted));
        }
        hs_buffer towers = towers_of(writer, "Noon", 4);
        assert_int_equal(count_lines(&towers), wanted);
        assert_round_trip(writer, reader, "Noon", 4);
        hs_buffer_free(&towers);
        hstego_free(writer);
        hstego_free(reader);
    }
}

TEST(damage_past_the_promise_never_gives_a_wrong_message)
{
    static const uint32_t sizes[] = {8, 8, 8, 7, 12, 16, 32, 64};
    const size_t rounds = rounds_of(80); /* each refusal is a whole search */
    uint64_t seed = 4;
    size_t refused = 0;

    for (size_t round = 0; round < rounds; round++) {
        const uint32_t disks = sizes[round % HS_COUNT(sizes)];
        const size_t promised = 1 + random_below(&seed, 3);
        const size_t size = 16 + fill_message(&seed, 24);
        hstego *handle = new_handle(disks);
        size_t harmed = 0;

        assert_ok(hstego_set_repair(handle, (uint32_t)promised));
        hs_buffer towers = towers_of(handle, message, size);
        const size_t lines = count_lines(&towers);
        while (harmed <= promised) {
            choose_harms(&seed, lines, lines, promised + 1 + random_below(&seed, 8), disks);
            harmed = 0;
            for (size_t i = 0; i < lines; i++)
                harmed += harms[i] != UNHARMED;
        }
        hs_buffer text = spoil(&seed, &towers, round % 5 != 0);
        refused += text.size == 0 || !opens(handle, &text, size);
        hs_buffer_free(&text);
        hs_buffer_free(&towers);
        hstego_free(handle);
    }
    /* Both outcomes must be common, or the damage tests nothing. */
    assert_in_range(refused, rounds / 5, rounds * 9 / 10);
}

static void note_mended(void *context, hstego_event event, const hstego_report *report)
{
    if (event == HSTEGO_TOWER_MENDED)
        *(uint64_t *)context |= UINT64_C(1) << hstego_report_tower(report);
}

TEST(exactly_the_mended_towers_are_reported)
{
    hstego *handle = new_handle(8);
    uint64_t seed = 5;
    uint64_t reported = 0;

    hstego_on_report(handle, note_mended, &reported);
    assert_ok(hstego_set_repair(handle, 4));
    memset(message, 'x', 20);
    hs_buffer towers = towers_of(handle, message, 20);
    const size_t lines = count_lines(&towers);
    for (size_t round = 0; round < 200; round++) {
        uint64_t harmed = 0;

        choose_harms(&seed, lines, lines, round % 5, 8);
        for (size_t i = 0; i < lines; i++)
            harmed |= (uint64_t)(harms[i] != UNHARMED) << (i + 1);
        hs_buffer text = spoil(&seed, &towers, true);
        reported = 0;
        assert_true(opens(handle, &text, 20));
        assert_int_equal(reported, harmed);
    }
    hs_buffer_free(&towers);
    hstego_free(handle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_codeword_is_restored_up_to_its_bound),
        cmocka_unit_test(damage_within_the_promise_is_always_mended),
        cmocka_unit_test(parity_that_begins_like_a_note_stays_with_its_own),
        cmocka_unit_test(a_slip_in_the_filler_makes_no_second_note),
        cmocka_unit_test(a_long_note_is_mended_without_its_header_and_its_tail),
        cmocka_unit_test(one_lost_line_is_found_without_numbers),
        cmocka_unit_test(any_two_lost_or_doubled_lines_are_found_without_numbers),
        cmocka_unit_test(sealed_repair_is_padded_and_has_no_constant_bit),
        cmocka_unit_test(sealed_repair_has_the_towers_that_are_asked_for_or_names_some_that_do),
        cmocka_unit_test(damage_past_the_promise_never_gives_a_wrong_message),
        cmocka_unit_test(exactly_the_mended_towers_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
