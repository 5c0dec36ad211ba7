/* The notes that every version must open, or refuse. tests/vectors/README.md gives their form. */
#include <glob.h>
#include <sodium.h>

#include "api/front_end.h"
#include "api/handle.h"
#include "note/key_text.h"
#include "support/notes.h"

enum { FIELD_SIZE = 8192 };

static bool find_field(const char *head, const char *name, char value[FIELD_SIZE])
{
    const size_t size = strlen(name);

    for (; *head != '\n'; head = strchr(head, '\n') + 1) {
        if (strncmp(head, name, size) != 0 || head[size] != ':')
            continue;
        const char *start = head + size + 1 + (head[size + 1] == ' ');
        (void)snprintf(value, FIELD_SIZE, "%.*s", (int)strcspn(start, "\n"), start);
        return true;
    }
    return false;
}

static size_t hex_field(const char *head, const char *name, uint8_t *bytes, size_t capacity)
{
    char hex[FIELD_SIZE] = "";
    size_t size = 0;

    assert_true(find_field(head, name, hex));
    assert_int_equal(sodium_hex2bin(bytes, capacity, hex, strlen(hex), NULL, &size, NULL), 0);
    return size;
}

static void set_keys(hstego *handle, const char *head)
{
    char secret[HSTEGO_SECRET_KEY_SIZE];
    char public[HSTEGO_PUBLIC_KEY_SIZE];
    uint8_t key[HS_KEY_SIZE];

    hex_field(head, "identity", key, sizeof key);
    hs_bech32_encode(HS_SECRET_PREFIX, key, secret);
    if (!find_field(head, "sender", (char[FIELD_SIZE]){0})) {
        assert_ok(hstego_set_anonymous(handle, secret));
        return;
    }
    hex_field(head, "sender", key, sizeof key);
    hs_bech32_encode(HS_PUBLIC_PREFIX, key, public);
    assert_ok(hstego_set_keys(handle, secret, public));
}

static hstego *reader_for(const char *head)
{
    hstego *handle = hstego_new();
    char value[FIELD_SIZE];

    if (find_field(head, "passphrase", value))
        assert_ok(hstego_set_passphrase(handle, value));
    if (find_field(head, "identity", value))
        set_keys(handle, head);
    for (hstego_alphabet which = HSTEGO_DIGITS; which <= HSTEGO_ASCII; which++) {
        if (find_field(head, "alphabet", value) && strcmp(value, hs_alphabet_name(which)) == 0)
            assert_ok(hstego_set_alphabet(handle, which));
    }
    if (find_field(head, "characters", value))
        assert_ok(hstego_set_characters(handle, value));
    if (find_field(head, "disks", value))
        assert_ok(hstego_set_disks(handle, (uint32_t)strtoul(value, NULL, 10)));
    hs_set_question(handle, find_field(head, "left", value) ? HS_ASK_LEFT : HS_ASK_PLAYED);
    assert_ok(hstego_set_switch(handle, HSTEGO_RAW, find_field(head, "raw", value)));
    return handle;
}

static bool holds(const char *path)
{
    static const char *const names[HSTEGO_CANCELLED + 1] = {[HSTEGO_OK] = "ok",
                                                            [HSTEGO_DAMAGED] = "damaged",
                                                            [HSTEGO_NEEDS_KEY] = "needs-key",
                                                            [HSTEGO_WRONG_KEY] = "wrong-key",
                                                            [HSTEGO_UNSUPPORTED] = "unsupported"};
    hs_buffer file = read_file(path);
    const char *head = (const char *)file.bytes;
    const char *towers = strstr(head, "\n\n") + 2;
    hstego *handle = reader_for(head);
    char expected[FIELD_SIZE] = "";
    uint8_t wanted[FIELD_SIZE / 2];
    const char *message = NULL;
    size_t size = 0;

    assert_true(find_field(head, "expect", expected));
    const size_t wanted_size =
        strcmp(expected, "ok") == 0 ? hex_field(head, "message", wanted, sizeof wanted) : 0;
    const hstego_status status =
        hstego_decode_buffer(handle, towers, strlen(towers), &message, &size);
    const bool right = names[status] != NULL && strcmp(names[status], expected) == 0 &&
                       size == wanted_size && memcmp(message, wanted, size) == 0;
    if (!right)
        print_error("%s: status %d, %zu bytes: %s\n", path, (int)status, size, error_text(handle));
    hstego_free(handle);
    hs_buffer_free(&file);
    return right;
}

static void assert_all_hold(const char *pattern, size_t at_least)
{
    glob_t found;
    size_t wrong = 0;

    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    assert_in_range(found.gl_pathc, at_least, SIZE_MAX);
    for (size_t i = 0; i < found.gl_pathc; i++)
        wrong += !holds(found.gl_pathv[i]);
    globfree(&found);
    assert_int_equal(wrong, 0);
}

TEST(notes_of_another_implementation_open)
{
    assert_all_hold("tests/vectors/notes/*.txt", 64);
}

TEST(notes_of_every_release_open)
{
    assert_all_hold("tests/frozen/notes/*.txt", 48);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_of_another_implementation_open),
        cmocka_unit_test(notes_of_every_release_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
