/* The PNG and PDF files that the program draws, and those that released versions drew. */
#include "support/reading.h"

#define FROZEN "\"$TOP\"/tests/frozen/"

/* Each row of the folder's table has the arguments of `decode`, and the message. Counts the rows.
 */
static size_t check_frozen(const char *folder)
{
    char *const table = strdup(shell("cat " FROZEN "%s/expected.tsv", folder).out);
    size_t count = 0;

    for (char *row = strtok(table, "\n"); row != NULL; row = strtok(NULL, "\n"), count++) {
        char *const tab = strchr(row, '\t');

        *tab = '\0';
        /* Two are bare notes that need --raw: one has no towers, and one may be a puzzle. */
        const bool is_raw = strcmp(row, "empty.svg") == 0 || strcmp(row, "sheet.svg") == 0;
        const outcome read =
            shell("cd " FROZEN "%s && hstego decode %s %s", folder, row, is_raw ? "--raw" : "");
        if (read.status != 0)
            fail_msg("%s: %s", row, read.err);
        assert_string_equal(read.out, tab + 1);
    }
    free(table);
    return count;
}

TEST(frozen_pictures_still_read)
{
    assert_true(check_frozen("pictures") >= 14);
    assert_true(check_frozen("sheets") >= 5);
}

TEST(a_png_reads_back_whatever_its_name)
{
    static const int disks[] = {1, 3, 8, 16, 24, 25, 47, 64};

    for (size_t i = 0; i < HS_COUNT(disks); i++) {
        assert_shell("hstego encode --raw -m 'At 12' -n %d %s -f png -o note.txt", disks[i],
                     i % 2 ? "--numbered" : "--sheet");
        assert_string_equal(shell("hstego decode <note.txt").out, "At 12");
    }
    assert_shell("! grep -q -e tEXt -e iTXt -e zTXt -e eXIf note.txt");
}

TEST(a_long_note_becomes_numbered_files)
{
    assert_shell("seq 30 >message && hstego encode --raw message -n 16 -o note.png");
    assert_string_equal(shell("echo *.png").out, "note-1.png note-2.png note-3.png\n");
    assert_shell("hstego decode note-3.png note-1.png note-2.png | cmp - message");
    assert_unreadable("note-1.png note-2.png", "page 3 of 3 is missing");
}

TEST(a_pdf_has_the_paper_size_and_no_date)
{
    assert_contains(shell("hstego sheet -f pdf | pdfinfo -").out, "(A4)");
    assert_contains(shell("hstego sheet --paper letter -f pdf | pdfinfo -").out, "(letter)");
    assert_null(strstr(shell("hstego sheet -f pdf | pdfinfo -").out, "Date"));
}

TEST(a_character_that_the_font_lacks_gets_a_warning)
{
    assert_string_equal(shell("hstego encode -m Hi --title '<é> & ß' -o note.png").err, "");
    assert_contains(shell("hstego encode -m Hi --title '\U0010FFFD' -o note.png").err, "U+10FFFD");
}

TEST(other_scripts_find_a_font)
{
    const outcome result =
        shell("hstego encode -m Hi --title '謎 하노이 पहेली ปริศนา 🎉' -o note.pdf");

    assert_string_equal(result.err, "");
    assert_contains(shell("pdftotext note.pdf -").out, "하노이");
}

/* Where the PDF has this word. */
static double edge_of(const char *edge, const char *word)
{
    const outcome found = shell("pdftotext -bbox note.pdf - | grep -F '>%s<' | "
                                "sed 's/.*%s=\"\\([0-9.]*\\).*/\\1/'",
                                word, edge);

    assert_string_not_equal(found.out, "");
    return strtod(found.out, NULL);
}

TEST(hebrew_and_arabic_run_from_right_to_left)
{
    assert_shell("hstego encode -m Hi --title 'אב 111' -o note.pdf");
    assert_true(edge_of("xMin", "א") > edge_of("xMin", "ב"));
    assert_true(edge_of("xMin", "ב") > edge_of("xMin", "111"));
    assert_shell("hstego encode -m Hi --title 'برج 111 لغز 222' -o note.pdf");
    assert_true(edge_of("xMin", "111") > edge_of("xMin", "222"));
}

TEST(a_long_title_wraps_and_stays_large)
{
    assert_shell("hstego encode -m Hi -o note.pdf --title \"First $(seq -s ' ' 100 140) Last\"");
    assert_true(edge_of("yMin", "Last") > edge_of("yMax", "First"));
    assert_true(edge_of("yMax", "Last") - edge_of("yMin", "Last") > 12);
    assert_reads("note.pdf", "Hi");
}

TEST(a_black_and_white_copy_reads)
{
    assert_shell("hstego encode -m 'Meet at noon' -f pdf | pdftoppm -r 120 -png | "
                 "convert - -colorspace gray -threshold 50%% copy.png");
    assert_reads("copy.png", "Meet at noon");
}

TEST(an_unmarked_file_does_not_name_the_program)
{
    assert_shell("for f in svg png pdf; do hstego encode -u -m Hi -o note.$f; done");
    assert_shell("pdfinfo note.pdf >info && pdftotext note.pdf");
    assert_int_equal(shell("grep -i -e stego -e Creator note.* info").status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(frozen_pictures_still_read),
        scratch_test(a_png_reads_back_whatever_its_name),
        scratch_test(a_long_note_becomes_numbered_files),
        scratch_test(a_pdf_has_the_paper_size_and_no_date),
        scratch_test(a_character_that_the_font_lacks_gets_a_warning),
        scratch_test(other_scripts_find_a_font),
        scratch_test(hebrew_and_arabic_run_from_right_to_left),
        scratch_test(a_long_title_wraps_and_stays_large),
        scratch_test(a_black_and_white_copy_reads),
        scratch_test(an_unmarked_file_does_not_name_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
