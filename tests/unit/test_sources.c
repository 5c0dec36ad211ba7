/* Text and pictures given together, and what is said of each. */
#include "support/notes.h"
#include "support/reading.h"

TEST(text_and_pictures_are_one_note_or_refused)
{
    assert_shell(
        "hstego encode -m Hi -o note.svg && hstego encode -m Hi -o note.txt && "
        "hstego encode -m Ho -o other.txt && hstego encode -m Ho --check -o checked.txt && "
        "hstego encode -m Hi -o note.png && "
        "echo 'See the picture.' >prose.txt && echo 'BBBACBBC ABCCBAAA' >damaged.txt && "
        ": >empty.txt");
    assert_reads("note.svg note.txt", "Hi");
    assert_reads("prose.txt note.png", "Hi");
    assert_reads("empty.txt note.png", "Hi");
    assert_contains(shell("hstego decode damaged.txt note.png").err,
                    "damaged.txt:1: left out 2 towers");
    assert_string_equal(shell("hstego decode damaged.txt note.png").out, "Hi");
    assert_fails("hstego decode note.svg other.txt", 1, "several notes");
    assert_fails("hstego decode note.svg checked.txt", 1, "several notes");
    assert_fails("hstego decode note.svg --note 2", 1, "there is no note 2");

    const outcome both = shell("hstego decode --all note.svg checked.txt");
    assert_int_equal(both.status, 0);
    assert_contains(both.out, "Hi");
    assert_contains(both.out, "Ho");
}

TEST(a_picture_without_towers_is_passed_over_aloud)
{
    assert_shell("hstego encode -m Hi -o note.png && hstego encode -m Hi -o note.txt && "
                 "convert -size 700x700 xc:white blank.png && : >empty.txt");
    for (int text = 0; text < 2; text++) {
        const outcome read = shell("hstego decode blank.png note.%s", text ? "txt" : "png");

        assert_int_equal(read.status, 0);
        assert_string_equal(read.out, "Hi");
        assert_contains(read.err, "blank.png: left out this picture");
    }
    assert_fails("hstego decode blank.png", 1, "blank.png: no towers found");
    assert_fails("hstego decode blank.png empty.txt", 1, "blank.png: no towers found");
}

TEST(a_picture_file_given_as_text_is_called_so)
{
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR ABCCBAAA ABBACBBC";
    hstego *const handle = hstego_new();
    const char *message = NULL;
    size_t size = 0;

    assert_int_equal(hstego_decode_buffer(handle, png, sizeof png, &message, &size),
                     HSTEGO_DAMAGED);
    assert_contains(hstego_report_text(hstego_error(handle)), "this is a picture file");
    assert_contains(hstego_report_advice(hstego_error(handle)), "hstego_add_pixels");
    hstego_free(handle);
}

static int read_prose(void *context, void *buffer, size_t capacity, size_t *size)
{
    bool *const done = context;

    *size = *done || capacity == 0 ? 0 : 1;
    memset(buffer, 'x', *size);
    *done = true;
    return 0;
}

static int write_nothing(void *context, const void *bytes, size_t size)
{
    (void)context;
    (void)bytes;
    return size > 0;
}

TEST(a_long_name_is_shortened_to_whole_characters_on_one_line)
{
    hstego *const handle = hstego_new();
    char name[1000] = "";
    bool done = false;

    for (size_t at = 0; at < 900; at += 3)
        memcpy(name + at, "€", sizeof "€");
    memcpy(name + 900, "\nend", sizeof "\nend");
    assert_ok(hstego_add_text(handle, name, read_prose, &done));
    assert_int_equal(hstego_decode(handle, write_nothing, NULL), HSTEGO_DAMAGED);
    assert_memory_equal(error_text(handle), "...€", strlen("...€"));
    assert_contains(error_text(handle), "€?end: ");
    hstego_free(handle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(text_and_pictures_are_one_note_or_refused),
        scratch_test(a_picture_without_towers_is_passed_over_aloud),
        cmocka_unit_test(a_picture_file_given_as_text_is_called_so),
        cmocka_unit_test(a_long_name_is_shortened_to_whole_characters_on_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
