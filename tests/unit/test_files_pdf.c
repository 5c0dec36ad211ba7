/* PDF files, and the programs that are run to read them. */
#include "files/process.h"
#include "support/reading.h"

#define NOTE "hstego encode -m 'At 12' -o note.pdf"
#define TYPESET(text, pdf) "pango-view -q --font 'DejaVu Sans Mono 9' --margin 200 -o " pdf " " text

/* Decodes note.pdf with a stand-in for pdftoppm, and gives the error. */
static const char *error_with_renderer(const char *script)
{
    assert_shell("mkdir -p bin tmp && printf '#!/bin/sh\\n%s\\n' >bin/pdftoppm && chmod +x bin/*",
                 script);
    const outcome result = shell("TMPDIR=$PWD/tmp PATH=$PWD/bin:$PATH hstego decode note.pdf; "
                                 "echo $? $(ls -A tmp)");
    assert_string_equal(result.out, "1\n");
    return result.err;
}

TEST(our_own_pages_read_from_a_file_of_any_name_or_a_pipe)
{
    assert_shell("seq 30 >message && hstego encode message -n 64 -f pdf -o './-$(x) y'");
    assert_shell("test $(pdfinfo - <'-$(x) y' | sed -n 's/^Pages: *//p') -gt 1");
    assert_shell("hstego decode './-$(x) y' | cmp - message");
    assert_string_equal(shell("hstego encode -m Hi --sheet -f pdf | hstego decode").out, "Hi");
}

TEST(a_scan_reads_behind_a_cover_page)
{
    assert_shell("hstego encode -m 'At 12' -o note.png && convert note.png -colorspace gray "
                 "-rotate 90 -compress none scan.tiff && tiff2pdf -j -o scan.pdf scan.tiff");
    assert_shell("echo 'Homework for week 3' >cover.txt && " TYPESET("cover.txt", "cover.pdf"));
    assert_shell("pdfunite cover.pdf scan.pdf both.pdf");
    assert_reads("both.pdf", "At 12");
    assert_unreadable("cover.pdf", "no towers");
}

TEST(printed_text_reads)
{
    assert_shell("hstego encode -m 'At 12' >note.txt && " TYPESET("note.txt", "note.pdf"));
    assert_reads("note.pdf", "At 12");
    assert_shell("hstego encode -m 'At 12' -f art >note.txt && " TYPESET("note.txt", "note.pdf"));
    assert_reads("note.pdf", "At 12");
}

TEST(what_a_viewer_crops_off_is_not_read)
{
    assert_shell("hstego encode -m Hi -o note.png && convert note.png note.tiff && tiff2pdf -z -o "
                 "plain.pdf note.tiff && "
                 "sed 's|/MediaBox|/CropBox [0 0 40 40] &|' plain.pdf >cropped.pdf");
    assert_unreadable("cropped.pdf", "no towers");
}

TEST(a_note_in_the_text_and_another_in_a_picture_both_read)
{
    assert_shell("hstego encode --check -m Typed >note.txt && " TYPESET("note.txt", "typed.pdf"));
    assert_shell(
        "hstego encode --check -m Drawn -o drawn.pdf && pdfunite typed.pdf drawn.pdf both");

    const outcome result = shell("hstego decode --all both");
    assert_contains(result.out, "Typed");
    assert_contains(result.out, "Drawn");
    assert_null(strstr(result.out, "note 3"));
}

TEST(a_broken_file_is_refused)
{
    assert_shell(NOTE " && head -c 3000 note.pdf >cut.pdf");
    assert_unreadable("cut.pdf", "cut.pdf: the PDF file may be damaged or cut off");
}

TEST(too_many_pages_are_refused_before_any_is_rendered)
{
    assert_shell(
        "{ echo '%%PDF-1.4 1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj' | sed 's/ /\\n/'; "
        "echo '2 0 obj <</Type/Pages/Count 10001/Kids['; seq -f '%%g 0 R' 3 10003; "
        "echo ']>> endobj'; seq -f '%%g 0 obj <</Type/Page/Parent 2 0 R>> endobj' 3 10003; "
        "echo 'trailer <</Root 1 0 R>>'; } >long.pdf");
    assert_unreadable("long.pdf", "past the limit of 10000 pages");
}

TEST(a_missing_poppler_is_named)
{
    assert_shell(NOTE);
    const outcome result =
        shell("program=$(command -v hstego); PATH=$PWD; \"$program\" decode note.pdf");

    assert_int_equal(result.status, 1);
    assert_contains(result.err, "install the package poppler-utils");
}

TEST(a_renderer_that_fails_is_named_and_leaves_nothing_behind)
{
    assert_shell(NOTE);
    assert_contains(error_with_renderer("echo out of ink >&2; exit 9"), "pdftoppm failed");
    assert_contains(error_with_renderer("kill -KILL $$"), "pdftoppm failed");
    assert_contains(error_with_renderer("exit 0"), "pdftoppm failed");
    assert_contains(error_with_renderer("echo P5; echo 9 9; echo 255"), "pdftoppm failed");
    assert_contains(error_with_renderer("exec yes"), "pdftoppm failed");
}

/* The real deadline is too long to wait for, so this goes below the program. */
TEST(a_program_that_hangs_is_killed_at_its_deadline)
{
    static const char *const scripts[] = {"exec sleep 600", "exec sleep 600 >&-"};
    hs_error error;

    for (size_t i = 0; i < HS_COUNT(scripts); i++) {
        const char *const command[] = {"sh", "-c", scripts[i], NULL};
        hs_process process = {.patience = 50};
        const hs_source output = hs_process_output(&process);
        uint8_t byte = 0;
        size_t size = 1;

        assert_ok(hs_process_start(&process, command, hs_string_span(""), 0, &error));
        assert_ok(hs_read(&output, &byte, 1, &size, &error));
        assert_int_equal(size, 0);
        assert_false(hs_process_end(&process));
        assert_true(process.timed_out);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(our_own_pages_read_from_a_file_of_any_name_or_a_pipe),
        scratch_test(a_scan_reads_behind_a_cover_page),
        scratch_test(printed_text_reads),
        scratch_test(what_a_viewer_crops_off_is_not_read),
        scratch_test(a_note_in_the_text_and_another_in_a_picture_both_read),
        scratch_test(a_broken_file_is_refused),
        scratch_test(too_many_pages_are_refused_before_any_is_rendered),
        scratch_test(a_missing_poppler_is_named),
        scratch_test(a_renderer_that_fails_is_named_and_leaves_nothing_behind),
        scratch_test(a_program_that_hangs_is_killed_at_its_deadline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
