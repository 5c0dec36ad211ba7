/* Text model 1: its frozen table and codings, and any bytes in either direction. */
#include <glob.h>
#include <sodium.h>

#include "note/compress.h"
#include "note/model/table.h"
#include "note/model/text1.h"
#include "support/notes.h"

enum { TABLE_MAX = 384 * 1024, VECTORS = 24 };

static uint8_t message[HS_COMPRESS_MAX + 1];
static hs_error error;

static void assert_sha256(const uint8_t *bytes, size_t size, const char *expected)
{
    uint8_t hash[crypto_hash_sha256_BYTES];
    char hex[2 * sizeof hash + 1];

    crypto_hash_sha256(hash, bytes, size);
    assert_string_equal(sodium_bin2hex(hex, sizeof hex, hash, sizeof hash), expected);
}

/* Returns the coding of bytes, which must come back from it. */
static hs_buffer coding_of(const void *bytes, size_t size)
{
    hs_buffer body = {0};
    hs_buffer back = {0};

    assert_ok(hs_compress(bytes, size, &body, &error));
    assert_ok(hs_expand(body.bytes, body.size, &back, &error));
    assert_int_equal(back.size, size);
    assert_memory_equal(back.bytes, bytes, size);
    hs_buffer_free(&back);
    return body;
}

static size_t coded_size(const void *bytes, size_t size)
{
    hs_buffer body = coding_of(bytes, size);
    const size_t coded = body.size;

    hs_buffer_free(&body);
    return coded;
}

static double mean_ratio(const char *name)
{
    char path[FILENAME_MAX];
    double sum = 0;
    unsigned lines = 0;

    (void)snprintf(path, sizeof path, "tests/bench/compress.notes/%s.txt", name);
    hs_buffer text = read_file(path);
    for (const char *line = (const char *)text.bytes; *line != '\0'; lines++) {
        const size_t size = strcspn(line, "\n");

        sum += (double)coded_size(line, size) / (double)size;
        line += size + 1;
    }
    hs_buffer_free(&text);
    assert_true(lines >= 9);
    return sum / lines;
}

TEST(the_table_is_frozen)
{
    hs_model_table table;

    hs_table_open(&table, hs_text1);
    assert_int_equal(table.size, hs_text1_size);
    assert_in_range(hs_text1_size, 1, TABLE_MAX);
    assert_sha256(hs_text1, hs_text1_size,
                  "36ba570aa8df56ead05b6b306ef26fd88028bff09821e964cad6244d2f99c382");
}

TEST(the_vectors_are_coded_and_decoded_to_the_byte)
{
    glob_t found;

    assert_int_equal(glob("tests/vectors/model/*.message", 0, NULL, &found), 0);
    assert_true(found.gl_pathc >= VECTORS);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *const name = found.gl_pathv[i];
        char path[FILENAME_MAX];

        (void)snprintf(path, sizeof path, "%.*s.body", (int)strcspn(name, "."), name);
        hs_buffer text = read_file(name);
        hs_buffer expected = read_file(path);
        hs_buffer body = coding_of(text.bytes, text.size);

        if (body.size != expected.size || memcmp(body.bytes, expected.bytes, body.size) != 0)
            fail_msg("the coding of %s has changed", name);
        hs_buffer_free(&text);
        hs_buffer_free(&expected);
        hs_buffer_free(&body);
    }
    globfree(&found);
}

/* It fills the mixer's slots, as no vector of a handy size does. */
TEST(the_coding_of_the_longest_noise_is_frozen)
{
    static const uint8_t seed[randombytes_SEEDBYTES];

    randombytes_buf_deterministic(message, HS_COMPRESS_MAX, seed);
    hs_buffer body = coding_of(message, HS_COMPRESS_MAX);

    assert_sha256(body.bytes, body.size,
                  "129170d462fed8da000bda55bb6ceb535602979ba6a8bbb9d858ac0aac7f8c93");
    hs_buffer_free(&body);
}

TEST(unseen_notes_shrink_enough)
{
    static const char *const languages[] = {"de", "es", "fr", "it", "pt", "ru", "uk", "ja"};

    assert_true(mean_ratio("everyday") <= 0.35);
    assert_true(mean_ratio("texted") <= 0.38);
    for (size_t i = 0; i < HS_COUNT(languages); i++)
        assert_true(mean_ratio(languages[i]) <= 0.45);
    assert_true(mean_ratio("zh") <= 0.58);
}

TEST(what_a_message_repeats_is_learnt)
{
    enum { PERIOD = 200, REPEATS = 20 };
    uint64_t seed = 1;

    random_fill(&seed, message, PERIOD);
    for (size_t i = 1; i < REPEATS; i++)
        memcpy(message + i * PERIOD, message, PERIOD);
    assert_in_range(coded_size(message, (size_t)PERIOD * REPEATS), PERIOD, 3 * PERIOD);
}

TEST(every_single_byte_comes_back)
{
    for (unsigned byte = 0; byte < 256; byte++) {
        message[0] = (uint8_t)byte;
        assert_in_range(coded_size(message, 1), 1, 8);
    }
}

TEST(a_message_cut_anywhere_comes_back)
{
    static const char text[] = "Süß: 12 € за чай, 水と🎂.\r\nSee you soon!\n";

    for (size_t size = 0; size < sizeof text; size++)
        assert_in_range(coded_size(text, size), 1, size + 2);
}

TEST(broken_utf8_comes_back)
{
    static const uint8_t edges[] = {0x00, 'a',  0x7F, 0x80, 0xBF, 0xC0, 0xC1, 0xC2,
                                    0xDF, 0xE0, 0xED, 0xEF, 0xF0, 0xF4, 0xF5, 0xFF};
    uint64_t seed = 2;

    for (size_t trial = 0; trial < 500; trial++) {
        const size_t size = random_below(&seed, 24);

        for (size_t i = 0; i < size; i++)
            message[i] = edges[random_below(&seed, sizeof edges)];
        assert_true(coded_size(message, size) > 0);
    }
}

TEST(a_message_over_the_limit_is_refused)
{
    hs_buffer body = {0};

    assert_int_equal(hs_compress(message, HS_COMPRESS_MAX + 1, &body, &error), HSTEGO_LIMIT);
    assert_contains(error.text, "65,535 bytes");
    assert_int_equal(body.size, 0);
}

TEST(an_empty_body_is_damaged)
{
    hs_buffer text = {0};

    assert_int_equal(hs_expand(message, 0, &text, &error), HSTEGO_DAMAGED);
    assert_contains(error.text, "it is empty");
}

/* A message can't end while its body has bytes unread, and this one is too long for any. */
TEST(a_body_that_runs_on_is_damaged_and_leaves_nothing)
{
    hs_buffer text = {0};

    memset(message, 0, sizeof message);
    assert_ok(hs_buffer_append(&text, "kept", 4, &error));
    assert_int_equal(hs_expand(message, sizeof message, &text, &error), HSTEGO_DAMAGED);
    assert_contains(error.text, "runs past 65,535 bytes");
    assert_int_equal(text.size, 4);
    assert_memory_equal(text.bytes, "kept", 4);
    hs_buffer_free(&text);
}

TEST(any_body_ends_within_the_limit)
{
    uint64_t seed = 3;

    for (size_t size = 1; size <= 1000; size *= 2) {
        hs_buffer text = {0};

        random_fill(&seed, message, size);
        const hstego_status status = hs_expand(message, size, &text, &error);

        assert_true(status == HSTEGO_OK || status == HSTEGO_DAMAGED);
        assert_in_range(text.size, 0, status == HSTEGO_OK ? HS_COMPRESS_MAX : 0);
        hs_buffer_free(&text);
    }
}

TEST(a_sealed_note_has_fewer_towers_than_characters)
{
    static const char note[] = "The ferry leaves at 6:45, so meet me by the ticket office at six. "
                               "Bring a warm coat and your passport.";
    hstego *const sender = new_handle(8);
    hstego *const reader = hstego_new();

    pair_up(sender, reader);
    hs_buffer towers = towers_of(sender, note, strlen(note));

    assert_in_range(count_lines(&towers), 1, 70);
    assert_round_trip(sender, reader, note, strlen(note));
    hs_buffer_free(&towers);
    hstego_free(sender);
    hstego_free(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_is_frozen),
        cmocka_unit_test(the_vectors_are_coded_and_decoded_to_the_byte),
        cmocka_unit_test(the_coding_of_the_longest_noise_is_frozen),
        cmocka_unit_test(unseen_notes_shrink_enough),
        cmocka_unit_test(what_a_message_repeats_is_learnt),
        cmocka_unit_test(every_single_byte_comes_back),
        cmocka_unit_test(a_message_cut_anywhere_comes_back),
        cmocka_unit_test(broken_utf8_comes_back),
        cmocka_unit_test(a_message_over_the_limit_is_refused),
        cmocka_unit_test(an_empty_body_is_damaged),
        cmocka_unit_test(a_body_that_runs_on_is_damaged_and_leaves_nothing),
        cmocka_unit_test(any_body_ends_within_the_limit),
        cmocka_unit_test(a_sealed_note_has_fewer_towers_than_characters),
    };

    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL) != 0;
}
