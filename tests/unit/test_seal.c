/* Sealed notes, and the keys that seal them. */
#include <sodium.h>

#include "base/bits.h"
#include "note/key_text.h"
#include "note/sealed.h"
#include "support/notes.h"

enum { DATA = HS_PLAIN_SIZE - 1, LONG = 3 * HS_PLAIN_SIZE };
static uint8_t message[LONG];

static hstego *sender, *reader;

static void begin(uint32_t disks)
{
    hstego_free(sender);
    hstego_free(reader);
    sender = new_handle(disks);
    reader = hstego_new();
    pair_up(sender, reader);
    assert_ok(hstego_set_switch(sender, HSTEGO_COMPRESS, false));
}

static size_t towers_for(size_t size)
{
    hs_buffer towers = towers_of(sender, message, size);
    const size_t lines = count_lines(&towers);

    hs_buffer_free(&towers);
    return lines;
}

static hstego_status try_to_seal(size_t size)
{
    const char *towers = NULL;
    size_t towers_size = 0;

    return hstego_encode_buffer(sender, message, size, &towers, &towers_size);
}

TEST(every_length_around_the_chunk_edges_comes_back)
{
    static const uint32_t sizes[] = {5, 8, 17, 64};
    uint64_t seed = 1;

    random_fill(&seed, message, LONG);
    for (size_t i = 0; i < HS_COUNT(sizes); i++) {
        begin(sizes[i]);
        for (size_t size = 0; size < 40; size++)
            assert_round_trip(sender, reader, message, size);
        for (size_t edge = DATA; edge <= 2 * DATA; edge += DATA) {
            for (size_t size = edge - 20; size <= edge + 20; size++)
                assert_round_trip(sender, reader, message, size);
        }
    }
}

TEST(zeros_at_the_end_are_not_taken_for_padding)
{
    memset(message, 0, LONG);
    begin(8);
    assert_round_trip(sender, reader, message, 3);
    assert_round_trip(sender, reader, message, DATA + 1);
    assert_ok(hstego_set_towers(sender, LONG));
    assert_round_trip(sender, reader, message, 3);
    assert_int_equal(towers_for(3), LONG);
}

TEST(small_towers_come_in_tens)
{
    begin(8);
    assert_int_equal(towers_for(7), 40);
    assert_int_equal(towers_for(8), 50);
    begin(16);
    assert_int_equal(towers_for(8), 30);
    begin(17);
    assert_int_equal(towers_for(10), 21);
    begin(HSTEGO_ALL_DISKS);
    assert_int_equal(towers_for(10), 1);
    assert_round_trip(sender, reader, message, 10);
}

TEST(a_wish_for_towers_is_met_or_answered)
{
    const uint64_t one_chunk = HS_SALT_SIZE + HS_CHUNK_SIZE;

    begin(8);
    assert_ok(hstego_set_towers(sender, 43));
    assert_int_equal(towers_for(10), 43);
    assert_int_equal(try_to_seal(11), HSTEGO_LIMIT);
    assert_contains(error_advice(sender), "--towers 44 ");
    for (uint64_t more = 0; more <= HS_TAG_SIZE + 1; more++) {
        assert_ok(hstego_set_towers(sender, one_chunk + more));
        if (more == 0 || more > HS_TAG_SIZE)
            assert_round_trip(sender, reader, message, 10);
        else
            assert_int_equal(try_to_seal(10), HSTEGO_LIMIT);
    }
}

static void assert_refused(const uint8_t *note, size_t size)
{
    hs_span back;
    const hstego_status status = open_note(reader, note, size, &back);

    assert_true(status == HSTEGO_WRONG_KEY || status == HSTEGO_DAMAGED);
    assert_int_equal(back.size, 0);
}

TEST(each_changed_bit_is_an_error)
{
    hs_span back;

    begin(8);
    hs_buffer note = note_of(sender, "Hi", 2);
    for (size_t bit = 0; bit < note.size * 8; bit++) {
        hs_set_bit(note.bytes, bit, !hs_bit(note.bytes, bit));
        assert_refused(note.bytes, note.size);
        hs_set_bit(note.bytes, bit, !hs_bit(note.bytes, bit));
    }
    for (size_t size = 0; size < note.size; size++)
        assert_refused(note.bytes, size);
    assert_ok(open_note(reader, note.bytes, note.size, &back));
    hs_buffer_free(&note);
}

TEST(chunks_that_are_cut_off_swapped_or_added_are_errors)
{
    static uint8_t changed[HS_SALT_SIZE + 4 * HS_CHUNK_SIZE];
    static const char *const orders[] = {"0", "01", "02", "12", "102", "021", "0122", "0112"};

    begin(8);
    assert_ok(hstego_set_towers(sender, HS_SALT_SIZE + 3 * HS_CHUNK_SIZE));
    hs_buffer note = note_of(sender, message, 3 * DATA);
    memcpy(changed, note.bytes, HS_SALT_SIZE);
    for (size_t i = 0; i < HS_COUNT(orders); i++) {
        size_t size = HS_SALT_SIZE;

        for (const char *chunk = orders[i]; *chunk != '\0'; chunk++, size += HS_CHUNK_SIZE)
            memcpy(changed + size, note.bytes + HS_SALT_SIZE + (*chunk - '0') * HS_CHUNK_SIZE,
                   HS_CHUNK_SIZE);
        assert_refused(changed, size);
    }
    hs_buffer_free(&note);
}

/* With 5 disks and 57 towers, five bits are left over after the last byte. */
TEST(no_bit_of_a_sealed_note_is_biased)
{
    enum { RUNS = 2000, TOWERS = 57, DISKS = 5, FIVE_SIGMA = 112 };
    size_t ones[TOWERS * DISKS] = {0};

    begin(DISKS);
    assert_ok(hstego_set_towers(sender, TOWERS));
    for (size_t run = 0; run < RUNS; run++) {
        hs_buffer towers = towers_of(sender, "Hi", 2);

        for (size_t tower = 0; tower < TOWERS; tower++) {
            char *word = (char *)towers.bytes + tower * (DISKS + 1);
            uint8_t count = 0;

            word[DISKS] = '\0';
            assert_ok(hstego_index(word, &count, 1));
            for (size_t bit = 0; bit < DISKS; bit++)
                ones[tower * DISKS + bit] += count >> bit & 1;
        }
        hs_buffer_free(&towers);
    }
    for (size_t bit = 0; bit < HS_COUNT(ones); bit++)
        assert_in_range(ones[bit], RUNS / 2 - FIVE_SIGMA, RUNS / 2 + FIVE_SIGMA);
}

TEST(a_key_opens_nothing_that_is_not_sealed)
{
    static const char text[] = "This is long enough to have been a sealed note.";

    begin(8);
    for (unsigned kind = 0; kind < 4; kind++) {
        hstego *plain = new_handle(8);

        assert_ok(hstego_set_switch(plain, HSTEGO_CHECK, kind & 1));
        assert_ok(hstego_set_repair(plain, kind & 2));
        hs_buffer note = note_of(plain, text, strlen(text));
        assert_refused(note.bytes, note.size);
        assert_contains(error_text(reader), "not sealed");
        hs_buffer_free(&note);
        hstego_free(plain);
    }
}

static void give_passphrase(void *context, hstego *handle)
{
    ++*(int *)context;
    assert_ok(hstego_set_passphrase(handle, "cafe\xCC\x81"));
}

TEST(a_key_is_asked_for_only_when_it_is_needed)
{
    hstego *asker = new_handle(8);
    hs_span back;
    int asked = 0;

    begin(8);
    assert_ok(hstego_set_passphrase(sender, "caf\xC3\xA9"));
    hs_buffer towers = towers_of(sender, "Hi", 2);
    assert_int_equal(open_towers(asker, &towers, &back), HSTEGO_NEEDS_KEY);
    assert_contains(error_advice(asker), "--passphrase-file");

    hstego_on_key_needed(asker, give_passphrase, &asked);
    assert_round_trip(asker, asker, message, 100);
    assert_int_equal(asked, 0);
    assert_ok(open_towers(asker, &towers, &back));
    assert_string_equal((const char *)back.bytes, "Hi");
    assert_int_equal(asked, 1);
    hs_buffer_free(&towers);
    hstego_free(asker);
}

static void assert_bad_pair(const char *secret, const char *public, const char *fault)
{
    hstego *handle = hstego_new();

    assert_int_equal(hstego_set_keys(handle, secret, public), HSTEGO_MISUSE);
    assert_contains(error_text(handle), fault);
    assert_null(strstr(error_text(handle), secret + 20));
    hstego_free(handle);
}

TEST(keys_are_checked)
{
    char secret[HSTEGO_SECRET_KEY_SIZE];
    char public[HSTEGO_PUBLIC_KEY_SIZE];
    char other[200];
    uint8_t point[HS_KEY_SIZE] = {1};

    begin(8);
    assert_ok(hstego_keygen(sender, secret, public));
    assert_bad_pair(secret, secret, "a secret key was given");
    assert_bad_pair(public, public, "it is a public key");
    assert_bad_pair(secret, "# nothing\n", "no public key");
    (void)snprintf(other, sizeof other, "age1pq1%s", public + 4);
    assert_bad_pair(secret, other, "post-quantum");
    (void)snprintf(other, sizeof other, "A%s", public + 1);
    assert_ok(hstego_set_keys(sender, secret, other));
    (void)snprintf(other, sizeof other, "%.61s%c", public, public[61] == 'q' ? 'p' : 'q');
    assert_bad_pair(secret, other, "checksum");

    hs_bech32_encode(HS_PUBLIC_PREFIX, point, other);
    assert_bad_pair(secret, other, "public key");
    point[0] = 9;
    point[HS_KEY_SIZE - 1] = 0x80;
    hs_bech32_encode(HS_PUBLIC_PREFIX, point, other);
    assert_bad_pair(secret, other, "canonical");

    char derived[HSTEGO_PUBLIC_KEY_SIZE];
    (void)snprintf(other, sizeof other, "\xEF\xBB\xBF# mine\r\n\r\n %s \r\n", secret);
    assert_ok(hstego_public_key(sender, other, derived));
    assert_string_equal(derived, public);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_length_around_the_chunk_edges_comes_back),
        cmocka_unit_test(zeros_at_the_end_are_not_taken_for_padding),
        cmocka_unit_test(small_towers_come_in_tens),
        cmocka_unit_test(a_wish_for_towers_is_met_or_answered),
        cmocka_unit_test(each_changed_bit_is_an_error),
        cmocka_unit_test(chunks_that_are_cut_off_swapped_or_added_are_errors),
        cmocka_unit_test(no_bit_of_a_sealed_note_is_biased),
        cmocka_unit_test(a_key_opens_nothing_that_is_not_sealed),
        cmocka_unit_test(a_key_is_asked_for_only_when_it_is_needed),
        cmocka_unit_test(keys_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
