/* Anonymous notes, candidate keys, and keys as people keep them. */
#include "note/bech32.h"
#include "note/key_file.h"
#include "note/key_text.h"
#include "support/notes.h"
#include "support/shell.h"

typedef struct person {
    char secret[HSTEGO_SECRET_KEY_SIZE], public[HSTEGO_PUBLIC_KEY_SIZE];
} person;

static person alice, bob, carol, club;

static int make_people(void **state)
{
    person *const people[] = {&alice, &bob, &carol, &club};
    hstego *handle = hstego_new();

    (void)state;
    for (size_t i = 0; i < HS_COUNT(people); i++)
        assert_ok(hstego_keygen(handle, people[i]->secret, people[i]->public));
    hstego_free(handle);
    return 0;
}

/* From nobody, it is anonymous; to nobody, it is not sealed. */
static hs_buffer note_between(const person *from, const person *to, const char *message)
{
    hstego *handle = new_handle(8);

    if (to != NULL)
        assert_ok(from == NULL ? hstego_set_anonymous(handle, to->public)
                               : hstego_set_keys(handle, from->secret, to->public));
    const hs_buffer towers = towers_of(handle, message, strlen(message));
    hstego_free(handle);
    return towers;
}

static hstego_status open_between(hstego *reader, const person *from, const person *to)
{
    hs_buffer towers = note_between(from, to, "Noon?");
    hs_span back;
    const hstego_status status = open_towers(reader, &towers, &back);

    assert_string_equal((const char *)back.bytes, status == HSTEGO_OK ? "Noon?" : "");
    hs_buffer_free(&towers);
    return status;
}

static void assert_origin(const hstego *reader, hstego_origin origin, const char *name)
{
    const char *found = "unset";

    assert_int_equal(hstego_note_origin(reader, &found), origin);
    assert_string_equal(found == NULL ? "none" : found, name);
}

TEST(an_anonymous_note_adds_49_bytes_at_every_length)
{
    static const size_t sizes[] = {0, 1, 100, 65534, 65535, 65536, 140000};
    static uint8_t message[140000];
    hstego *writer = new_handle(8);
    hstego *reader = hstego_new();
    uint64_t seed = 1;

    random_fill(&seed, message, sizeof message);
    assert_ok(hstego_set_anonymous(writer, bob.public));
    assert_ok(hstego_set_anonymous(reader, bob.secret));
    assert_ok(hstego_set_switch(writer, HSTEGO_COMPRESS, false));
    for (size_t i = 0; i < HS_COUNT(sizes); i++)
        assert_round_trip(writer, reader, message, sizes[i]);
    assert_origin(reader, HSTEGO_ANONYMOUS, "none");

    const char *towers = NULL;
    size_t size = 0;
    assert_ok(hstego_set_towers(writer, 58));
    assert_int_equal(hstego_encode_buffer(writer, message, 10, &towers, &size), HSTEGO_LIMIT);
    assert_ok(hstego_set_towers(writer, 59));
    assert_round_trip(writer, reader, message, 10);

    /* Neither half of the key does the other's work. */
    assert_int_equal(hstego_encode_buffer(reader, "x", 1, &towers, &size), HSTEGO_MISUSE);
    assert_int_equal(open_between(writer, NULL, &bob), HSTEGO_MISUSE);
    hstego_free(writer);
    hstego_free(reader);
}

TEST(a_key_that_is_set_accepts_only_its_own_kind_of_note)
{
    hstego *reader = hstego_new();

    assert_ok(hstego_set_keys(reader, bob.secret, alice.public));
    assert_ok(open_between(reader, &alice, &bob));
    assert_origin(reader, HSTEGO_FROM_KEY, "none");
    assert_int_equal(open_between(reader, NULL, &bob), HSTEGO_WRONG_KEY);
    assert_int_equal(open_between(reader, &bob, &alice), HSTEGO_WRONG_KEY);
    assert_origin(reader, HSTEGO_UNCHECKED, "none");

    assert_ok(hstego_set_anonymous(reader, bob.secret));
    assert_int_equal(open_between(reader, NULL, &carol), HSTEGO_WRONG_KEY);
    assert_int_equal(open_between(reader, &alice, &bob), HSTEGO_WRONG_KEY);
    assert_int_equal(open_between(reader, NULL, NULL), HSTEGO_WRONG_KEY);
    hstego_free(reader);
}

static void count_request(void *context, hstego *handle)
{
    (void)handle;
    ++*(int *)context;
}

TEST(candidates_say_who_wrote_a_note)
{
    hstego *reader = hstego_new();
    int requests = 0;

    hstego_on_key_needed(reader, count_request, &requests);
    assert_ok(hstego_add_candidate(reader, "bob", alice.secret, bob.public));
    assert_ok(hstego_add_candidate(reader, "carol", alice.secret, carol.public));
    assert_ok(hstego_add_candidate(reader, "club", club.secret, club.public));
    assert_ok(hstego_add_candidate(reader, NULL, alice.secret, NULL));

    assert_ok(open_between(reader, &carol, &alice));
    assert_origin(reader, HSTEGO_FROM_KEY, "carol");
    assert_ok(open_between(reader, &alice, &bob));
    assert_origin(reader, HSTEGO_TO_KEY, "bob");
    assert_ok(open_between(reader, &club, &club));
    assert_origin(reader, HSTEGO_FROM_KEY, "club");
    assert_ok(open_between(reader, NULL, &alice));
    assert_origin(reader, HSTEGO_ANONYMOUS, "none");
    assert_ok(open_between(reader, NULL, NULL));
    assert_origin(reader, HSTEGO_CHECKED, "none");
    assert_int_equal(requests, 0);

    assert_int_equal(open_between(reader, &bob, &carol), HSTEGO_NEEDS_KEY);
    assert_int_equal(requests, 1);

    /* Candidates seal nothing. */
    assert_ok(hstego_set_switch(reader, HSTEGO_CHECK, true));
    assert_round_trip(reader, reader, "Hi", 2);
    assert_origin(reader, HSTEGO_CHECKED, "none");
    hstego_free(reader);
}

TEST(each_identity_of_a_file_is_tried_but_none_is_chosen_to_seal)
{
    hstego *handle = hstego_new();
    char file[256];
    const char *towers = NULL;
    size_t size = 0;

    (void)snprintf(file, sizeof file, "%s\n# the old one\n%s\n", carol.secret, bob.secret);
    assert_ok(hstego_set_anonymous(handle, file));
    assert_ok(open_between(handle, NULL, &bob));
    assert_ok(hstego_set_keys(handle, file, alice.public));
    assert_ok(open_between(handle, &alice, &bob));
    assert_ok(open_between(handle, &alice, &carol));
    assert_int_equal(hstego_encode_buffer(handle, "x", 1, &towers, &size), HSTEGO_MISUSE);
    assert_contains(error_text(handle), "one must be chosen");
    hstego_free(handle);
}

/* What is wrong with the text in which '@' stands for Bob's public key and '%' for Carol's. */
static const char *public_key_fault(const char *pattern)
{
    static hs_error error;
    char text[512] = "";
    char spelled[HSTEGO_PUBLIC_KEY_SIZE];
    uint8_t key[HS_KEY_SIZE];

    for (; *pattern != '\0'; pattern++)
        hs_append(text, sizeof text, "%.*s", strchr("@%", *pattern) != NULL ? 99 : 1,
                  *pattern == '@'   ? bob.public
                  : *pattern == '%' ? carol.public
                                    : pattern);
    if (hs_parse_public_key(text, key, &error) != HSTEGO_OK)
        return error.text;
    hs_bech32_encode(HS_PUBLIC_PREFIX, key, spelled);
    assert_string_equal(spelled, bob.public);
    return "none";
}

TEST(a_public_key_is_found_among_words)
{
    static const char *const cases[][2] = {
        {"Public key: @", "none"},
        {"Hi, my key is \"@\". See page1!", "none"},
        {"# public key: @\r\n", "none"},
        {"# was %\n@\n", "none"},
        {"@, I repeat: @", "none"},
        {"hstego: public key: @\n", "none"},
        {"@\n%\n", "several public keys"},
        {"@x", "too long"},
        {"# public key: @\nAGE-SECRET-KEY-1QQQ\n", "a secret key was given"},
        {"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 bob", "an SSH key"},
        {"-----BEGIN OPENSSH PRIVATE KEY-----\nb3Bl\n", "an SSH key"},
        {"-----BEGIN AGE ENCRYPTED FILE-----\nYWdl\n", "encrypted with age"},
        {"<svg xmlns=", "a picture"},
        {"a message1 about nothing", "no public key"},
    };

    for (size_t i = 0; i < HS_COUNT(cases); i++)
        assert_contains(public_key_fault(cases[i][0]), cases[i][1]);
}

#define BYTES(literal) ((hs_span){(const uint8_t *)(literal), sizeof(literal) - 1})

static void assert_reads_as(hstego_status (*read)(hs_span, hs_buffer *, hs_error *), hs_span file,
                            const char *expected)
{
    hs_buffer text = {0};
    hs_error error;

    if (read(file, &text, &error) == HSTEGO_OK)
        assert_string_equal((const char *)text.bytes, expected);
    else
        assert_string_equal(error.text, expected);
    hs_buffer_free(&text);
}

TEST(key_and_passphrase_files_are_read_as_they_are_saved)
{
    assert_reads_as(hs_key_file_text, BYTES("\xFF\xFEk\0\r\0\n\0"), "k\r\n");
    assert_reads_as(hs_key_file_text, BYTES("\xFE\xFF\0k"), "k");
    assert_reads_as(hs_key_file_text, BYTES("\xEF\xBB\xBFk"), "k");
    assert_reads_as(hs_key_file_text, BYTES(""), "");
    assert_reads_as(hs_key_file_text, BYTES("\x89PNG\r\n"), "this is a picture, not a key");
    assert_reads_as(hs_key_file_text, BYTES("%PDF-1.7\n"), "this is a PDF, not a key");
    assert_reads_as(hs_key_file_text, BYTES("k\0e\0y\0"), "this is not UTF-8 text");
    assert_reads_as(hs_key_file_text, BYTES("age-encryption.org/v1\n-> scrypt\n--- x\n\0\1"),
                    "age-encryption.org/v1\n");

    /* U+4E0A has the byte of a line feed in it. */
    assert_reads_as(hs_passphrase_file_text, BYTES("\xFF\xFE\x0A\x4E\xE9\0\r\0\n\0x\0"), "上é");
    assert_reads_as(hs_passphrase_file_text, BYTES("\xFE\xFF\x4E\x0A\0\n\0x"), "上");
    assert_reads_as(hs_passphrase_file_text, BYTES("\xEF\xBB\xBF two words \r\nx"), " two words ");
    assert_reads_as(hs_passphrase_file_text, BYTES("%PDF-1.7\n\0"), "%PDF-1.7");
    assert_reads_as(hs_passphrase_file_text, BYTES("\xFF\xFE\0\xD8x\0"),
                    "this begins as UTF-16 text, but is broken");
}

TEST(a_note_given_as_a_key_is_called_a_note)
{
    hs_buffer towers = note_between(&alice, &bob, "Noon?");
    hstego *handle = hstego_new();
    char key[HSTEGO_PUBLIC_KEY_SIZE];

    assert_int_equal(hstego_public_key(handle, (char *)towers.bytes, key), HSTEGO_MISUSE);
    assert_contains(error_text(handle), "a note");
    assert_int_equal(hstego_set_keys(handle, bob.secret, "[3] [2, 1] []\n[] [2, 1] [3]\n"),
                     HSTEGO_MISUSE);
    assert_contains(error_text(handle), "a note");
    hs_buffer_free(&towers);
    hstego_free(handle);
}

/* 2^255 - 19 + 9 is another spelling of the base point, 9. */
TEST(a_public_key_has_one_spelling)
{
    char secret[HSTEGO_SECRET_KEY_SIZE];
    char public[HSTEGO_PUBLIC_KEY_SIZE];
    uint8_t key[HS_KEY_SIZE];
    hstego *const handle = hstego_new();

    assert_ok(hstego_keygen(handle, secret, public));
    memset(key, 0xFF, sizeof key);
    key[HS_KEY_SIZE - 1] = 0x7F;
    key[0] = 0xED - 2;
    hs_bech32_encode("age", key, public);
    assert_ok(hstego_set_keys(handle, secret, public));
    key[0] = 0xED + 9;
    hs_bech32_encode("age", key, public);
    assert_int_equal(hstego_set_keys(handle, secret, public), HSTEGO_MISUSE);
    assert_contains(error_text(handle), "not in canonical form");
    hstego_free(handle);
}

TEST(a_mistyped_key_gets_its_reason)
{
    assert_shell("hstego keygen -o key");
    assert_fails("sed 's/.$//' key | hstego keygen -y -", 2, "too short");
    assert_fails("sed 's/$/Q/' key | hstego keygen -y -", 2, "too long");
    assert_fails("sed 's/.$/B/' key | hstego keygen -y -", 2, "a character that keys never do");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_anonymous_note_adds_49_bytes_at_every_length),
        cmocka_unit_test(a_key_that_is_set_accepts_only_its_own_kind_of_note),
        cmocka_unit_test(candidates_say_who_wrote_a_note),
        cmocka_unit_test(each_identity_of_a_file_is_tried_but_none_is_chosen_to_seal),
        cmocka_unit_test(a_public_key_is_found_among_words),
        cmocka_unit_test(key_and_passphrase_files_are_read_as_they_are_saved),
        cmocka_unit_test(a_note_given_as_a_key_is_called_a_note),
        cmocka_unit_test(a_public_key_has_one_spelling),
        scratch_test(a_mistyped_key_gets_its_reason),
    };
    return cmocka_run_group_tests(tests, make_people, NULL);
}
