/* PNG, JPEG and PDF files, through the program. */
#include "support/shell.h"

#define FROZEN "\"$TOP\"/tests/frozen/pictures"
#ifdef HS_HAVE_IMAGES
#define HAVE_IMAGES true
#else
#define HAVE_IMAGES false
#endif

static void assert_refused(const char *file, const char *reason)
{
    const outcome result = shell("hstego decode %s", file);

    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, "");
    assert_contains(result.err, reason);
}

TEST(frozen_pictures_still_read)
{
    const outcome result = shell("cat " FROZEN "/expected.tsv");
    char *const table = strdup(result.out);
    size_t count = 0;

    for (char *files = strtok(table, "\n"); files != NULL; files = strtok(NULL, "\n"), count++) {
        char *const tab = strchr(files, '\t');

        *tab = '\0';
        if (!HAVE_IMAGES && strstr(files, ".svg") == NULL)
            continue;
        const outcome read = shell("cd " FROZEN " && hstego decode %s", files);
        assert_int_equal(read.status, 0);
        assert_string_equal(read.out, tab + 1);
    }
    assert_true(count >= 11);
    free(table);
}

TEST(other_kinds_of_file_get_the_command_that_converts_them)
{
    static const char *const kinds[][2] = {{"%%PDF-1.5", "pdftoppm"},
                                           {"RIFF0000WEBPVP8 ", "dwebp"},
                                           {"\\0\\0\\0\\30ftypheic", "heif-convert"},
                                           {"GIF89a", "convert FILE.gif"}};

    for (size_t i = 0; i < HS_COUNT(kinds); i++) {
        assert_shell("printf '%s' >note.png", kinds[i][0]);
        assert_refused("note.png", kinds[i][1]);
    }
}

TEST(a_build_without_the_libraries_says_so)
{
    if (HAVE_IMAGES)
        skip();
    assert_refused(FROZEN "/plain.png", "this build can't read PNG");
    assert_contains(shell("hstego encode -m Hi -o note.pdf").err, "this build can't write PDF");
    assert_shell("test ! -e note.pdf");
}

TEST(a_png_reads_back_whatever_its_name)
{
    static const int disks[] = {1, 3, 8, 16, 24, 25, 47, 64};

    if (!HAVE_IMAGES)
        skip();
    for (size_t i = 0; i < HS_COUNT(disks); i++) {
        assert_shell("hstego encode -m 'At 12' -n %d %s -f png -o note.txt", disks[i],
                     i % 2 ? "--numbered" : "--sheet");
        assert_string_equal(shell("hstego decode <note.txt").out, "At 12");
    }
    assert_shell("! grep -q -e tEXt -e iTXt -e zTXt -e eXIf note.txt");
}

TEST(a_long_note_becomes_numbered_files)
{
    if (!HAVE_IMAGES)
        skip();
    assert_shell("seq 30 >message && hstego encode message -n 16 -o note.png");
    assert_string_equal(shell("echo *.png").out, "note-1.png note-2.png note-3.png\n");
    assert_shell("hstego decode note-3.png note-1.png note-2.png | cmp - message");
    assert_refused("note-1.png note-2.png", "page 3 of 3: towers 37 to 41 are missing");
}

TEST(a_pdf_has_the_paper_size_and_no_date)
{
    if (!HAVE_IMAGES)
        skip();
    /* Later versions of cairo compress the page's size. */
    if (shell("command -v pdfinfo").status != 0)
        skip();
    assert_contains(shell("hstego sheet -f pdf | pdfinfo -").out, "(A4)");
    assert_contains(shell("hstego sheet --paper letter -f pdf | pdfinfo -").out, "(letter)");
    assert_null(strstr(shell("hstego sheet -f pdf | pdfinfo -").out, "Date"));
}

TEST(a_character_that_the_font_lacks_gets_a_warning)
{
    if (!HAVE_IMAGES)
        skip();
    assert_string_equal(shell("hstego encode -m Hi --title '<é> & ß' -o note.png").err, "");
    assert_contains(shell("hstego encode -m Hi --title '\U0010FFFD' -o note.png").err, "U+10FFFD");
}

TEST(broken_files_are_refused)
{
    static const char *const files[] = {FROZEN "/plain.png", FROZEN "/dark-and-small.jpg"};
    static const int sizes[] = {8, 30, 700, 20000, -1};

    if (!HAVE_IMAGES)
        skip();
    for (size_t file = 0; file < HS_COUNT(files); file++) {
        for (size_t i = 0; i < HS_COUNT(sizes); i++) {
            assert_shell("head -c %d %s >cut", sizes[i], files[file]);
            assert_refused("cut", "file is cut off");
        }
        assert_shell("{ head -c 5000 %s; tail -c 9000 %s; } >holed", files[file], files[file]);
        assert_refused("holed", file == 0 ? "the PNG file is" : "the JPEG file is");
    }
}

TEST(a_picture_past_the_limit_is_refused_by_its_header)
{
    static const char png[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x4E\x20\0\0\x4E\x20\x08\0\0\0\0"
                              "\xC6\x1B\x19\xE5\0\0\0\0IDAT";
    static const char jpeg[] = "\xFF\xD8\xFF\xC0\0\x0B\x08\x4E\x20\x4E\x20\x01\x01\x11\0"
                               "\xFF\xDA\0\x08\x01\x01\0\0\x3F\0";

    if (!HAVE_IMAGES)
        skip();
    write_file("large.png", png, sizeof png - 1);
    assert_refused("large.png", "20000 by 20000 pixels, past the limit of 100 megapixels");
    write_file("large.jpg", jpeg, sizeof jpeg - 1);
    assert_refused("large.jpg", "20000 by 20000 pixels, past the limit of 100 megapixels");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(frozen_pictures_still_read),
        scratch_test(other_kinds_of_file_get_the_command_that_converts_them),
        scratch_test(a_build_without_the_libraries_says_so),
        scratch_test(a_png_reads_back_whatever_its_name),
        scratch_test(a_long_note_becomes_numbered_files),
        scratch_test(a_pdf_has_the_paper_size_and_no_date),
        scratch_test(a_character_that_the_font_lacks_gets_a_warning),
        scratch_test(broken_files_are_refused),
        scratch_test(a_picture_past_the_limit_is_refused_by_its_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
