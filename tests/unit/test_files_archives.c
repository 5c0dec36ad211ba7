/* ZIP, gzip and tar, and the documents that are ZIP files. */
#include "support/reading.h"

static int make_files(void **state)
{
    const int status = enter_scratch(state);

    assert_shell("hstego encode -m 4071 >note.txt && echo 'See you on the 12th.' >chat.txt && "
                 "printf 'OggS\\0\\0\\7' >voice.ogg");
    return status;
}

#define archive_test(name) cmocka_unit_test_setup_teardown(name, make_files, leave_scratch)

TEST(each_format_reads_whole_and_is_refused_when_cut_off)
{
    static const char *const commands[] = {
        "zip -q - chat.txt note.txt",
        "zip -0 -q - note.txt",
        "gzip <note.txt",
        "tar -cz chat.txt note.txt",
        "tar -c -b 1 --format=pax note.txt | head -c -1024",
    };

    for (size_t i = 0; i < HS_COUNT(commands); i++) {
        assert_shell("{ %s; } | cat >file && head -c $(($(wc -c <file) * 4 / 5)) file >cut",
                     commands[i]);
        assert_reads("<file", "4071");
        assert_unreadable("cut", "damaged or cut off");
    }
}

TEST(a_wrong_checksum_is_noticed)
{
    assert_shell("zip -0 -q - note.txt | sed 's/\\[8/[7/' >zip");
    assert_unreadable("zip", "the ZIP file is damaged");
    assert_shell("gzip <note.txt >gz && { head -c -8 gz; printf 1234; tail -c 4 gz; } >wrong");
    assert_unreadable("wrong", "its checksum is wrong");
}

TEST(pages_read_in_any_order_and_nothing_is_written)
{
    assert_shell("seq 20 >message && hstego encode message -n 64 -o p.png && "
                 "zip -q pages $(ls -r p-*.png) && rm p-*.png && ls >before");
    assert_shell("TMPDIR=/nowhere hstego decode pages.zip | cmp - message && ls | cmp - before");
}

TEST(an_error_names_the_entry)
{
    assert_shell("mkdir week && sed '2s/8/7/' note.txt >week/Grüße.txt && python3 -m zipfile -c "
                 "in.zip week && tar -cf out.tar in.zip");
    assert_unreadable("out.tar", "out.tar, in.zip, week/Grüße.txt:2: tower 2 is damaged");
}

TEST(files_that_are_not_opened_are_named_but_not_each_of_many)
{
    assert_shell("for i in $(seq 9); do cp voice.ogg $i.ogg; done && cp voice.ogg ._note.txt && "
                 "zip -q chat ._note.txt ?.ogg note.txt && zip -q voice 1.ogg");

    const outcome result = shell("hstego decode chat.zip");
    assert_string_equal(result.out, "4071");
    assert_contains(result.err, "chat.zip, 1.ogg: hstego does not open");
    assert_contains(result.err, "left out 9 files in all");
    assert_null(strstr(result.err, "9.ogg"));
    assert_unreadable("voice.zip", "no towers");
}

TEST(a_locked_zip_is_named)
{
    assert_shell("zip -q -P secret locked note.txt");
    assert_unreadable("locked.zip", "is locked with a password");
}

TEST(an_archive_past_a_limit_is_refused)
{
    assert_shell(
        "head -c 1M /dev/zero | gzip >one && for i in $(seq 110); do cat one; done >large");
    assert_unreadable("large", "past the limit of 100 MiB of growth");
    assert_shell("yes chat.txt | head -n 10001 | tar -cT - >many");
    assert_unreadable("many", "past the limit of 10000 parts");
    assert_shell("cp note.txt deep && for i in $(seq 9); do gzip <deep >next; mv next deep; done");
    assert_unreadable("deep", "past the limit of 8 levels");
}

/* Makes note.docx. `edit` is a sed script that turns each line of the note into XML. */
static void make_docx(const char *edit)
{
    assert_shell("mkdir -p word && : >'[Content_Types].xml' && "
                 "{ echo '<w:document>'; sed '%s' note.txt; echo '</w:document>'; } "
                 ">word/document.xml && zip -q -r -nw note.docx '[Content_Types].xml' word",
                 edit);
}

TEST(a_document_reads_as_a_viewer_shows_it)
{
    static const char *const edits[] = {
        /* Word cuts a line into runs wherever it likes. */
        "s|,|</w:t></w:r><w:proofErr/><w:r><w:t>,|; s|.*|<w:p><w:r><w:t>&</w:t></w:r></w:p>|",
        "s|.*|<w:t>&</w:t><w:br/><w:moveFrom><w:t>&</w:t><w:br/></w:moveFrom>|",
        "s|.*|<w:p><w:t>&</w:t></w:p><mc:Fallback><w:p><w:t>&</w:t></w:p></mc:Fallback>|",
        "s|[[][^]]*]|<w:tc><w:p><w:t>&</w:t></w:p></w:tc>|g; s|.*|<w:tr>&</w:tr>|",
    };

    for (size_t i = 0; i < HS_COUNT(edits); i++) {
        make_docx(edits[i]);
        assert_reads("note.docx", "4071");
    }
    make_docx("s|.*|<w:p>&|");
    assert_unreadable("note.docx", "its XML is broken");
    assert_shell("seq 1001 >note.txt");
    make_docx("s|.*|<w:p>|");
    assert_unreadable("note.docx", "past the limit of 1000 levels");
}

TEST(a_document_gives_the_notes_of_its_text_and_of_its_pictures)
{
    assert_shell("mkdir -p word/media && hstego encode --check -m Drawn -o word/media/image1.png");
    make_docx("s|.*|<w:p><w:t>&</w:t></w:p>|");

    const outcome result = shell("hstego decode --all note.docx");
    assert_contains(result.out, "4071");
    assert_contains(result.out, "Drawn");
}

TEST(a_spreadsheet_is_not_searched_as_text)
{
    assert_shell("printf application/vnd.oasis.opendocument.spreadsheet >mimetype && "
                 "cp note.txt content.xml && zip -q sheet.ods mimetype content.xml");
    assert_unreadable("sheet.ods", "is a spreadsheet");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        archive_test(each_format_reads_whole_and_is_refused_when_cut_off),
        archive_test(a_wrong_checksum_is_noticed),
        archive_test(pages_read_in_any_order_and_nothing_is_written),
        archive_test(an_error_names_the_entry),
        archive_test(files_that_are_not_opened_are_named_but_not_each_of_many),
        archive_test(a_locked_zip_is_named),
        archive_test(an_archive_past_a_limit_is_refused),
        archive_test(a_document_reads_as_a_viewer_shows_it),
        archive_test(a_document_gives_the_notes_of_its_text_and_of_its_pictures),
        archive_test(a_spreadsheet_is_not_searched_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
