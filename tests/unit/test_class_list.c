/* Class lists as spreadsheets save them and teachers type them. */
#include "support/shell.h"

static int enter(void **state)
{
#ifndef HS_HAVE_LIBCSV
    fail_msg("these tests need libcsv: run 'make deps'");
#endif
    return enter_scratch(state);
}

#define list_test(name) cmocka_unit_test_setup_teardown(name, enter, leave_scratch)

/* What it prints is the key's names and answers, as "NAME=ANSWER;" for each pupil. */
static outcome key_of(const char *list)
{
    write_file("list", list, strlen(list));
    return shell("hstego puzzle --list list -o sheets --answers key && "
                 "awk -F '   +' '/^[0-9]/ {printf \"%%s=%%s;\", $2, $3}' key");
}

TEST(every_way_to_save_a_list_gives_the_same_class)
{
    static const char *const lists[] = {
        "Ana Ruiz,piñata\nBen,t-rex\n",
        "Ana Ruiz,pin\u0303ata\nBen,t-rex",
        "Ana Ruiz;piñata\rBen;t-rex\r",
        "\uFEFFNAME\tWORD\r\nAna Ruiz\tpiñata\r\nBen\tt-rex\r\n",
        "\uFEFF\"Name\",\"Secret word\"\r\n\"Ana Ruiz\",\"piñata\"\r\n\"Ben\",\"t-rex\"\r\n",
        "Class 4b;\n;\nname;word\n\nAna Ruiz;piñata\n;\nBen;t-rex\n;\n",
        "Class 4b, spring term\nname;word\nAna Ruiz;piñata\nBen;t-rex\n",
        "sep=|\nAna Ruiz|piñata\nBen|t-rex\n",
        "\"sep=;\"\r\nName;Word\nAna Ruiz;piñata\nBen;t-rex\n",
        "Student,Quiz,Word\n  Points Possible,10,\nAna Ruiz,9,piñata\nBen,7,t-rex\n",
        "word,name\npiñata,Ana Ruiz\nt-rex,Ben\n",
        "No.,First_Name,Surname,Word:,Seat\n1,Ana,Ruiz,piñata,3\n2,Ben,,t-rex,\n",
        "\t\t\n\tAna Ruiz\tpiñata\t\n\tBen\tt-rex\t\n",
        " Ana Ruiz , piñata\xC2\xA0\nBen, \"t-rex\" \n",
        "ÉLÈVE;MOT\n\"Ana\nRuiz\";piñata\nBen;t-rex\n",
        "Ana\xC2\xA0Ruiz,piñata\nBen,t-rex\n",
    };

    for (size_t i = 0; i < HS_COUNT(lists); i++) {
        const outcome key = key_of(lists[i]);

        if (strcmp(key.out, "Ana Ruiz=piñata;Ben=t-rex;") != 0)
            fail_msg("%s\ngave %s%s", lists[i], key.out, key.err);
    }
}

TEST(utf16_with_its_mark_reads_as_utf8_does)
{
    assert_shell(
        "printf 'Ana\\tpiñata\\r\\n' >list && echo 'Grüße' >story && "
        "iconv -f utf-8 -t utf-16 list >list16 && iconv -f utf-8 -t utf-16 story >story16");
    assert_shell("hstego puzzle --list list --text story >sheet && grep -q Grüße sheet && "
                 "hstego puzzle --list list16 --text story16 | cmp - sheet");
    assert_fails("head -c 5 list16 | hstego puzzle --list -", 1, "UTF-16 text, but is broken");
}

TEST(a_name_may_hold_another_delimiter)
{
    assert_string_equal(key_of("\"Ruiz, Ana\",oak\n").out, "Ruiz, Ana=OAK;");
    assert_string_equal(key_of("word,surname,first name\ndate,Date,Kim\n").out, "Date Kim=DATE;");
    assert_string_equal(key_of("Ruiz, Ana\toak\n").out, "Ruiz, Ana=OAK;");
    assert_string_equal(key_of("name;word\nRuiz, Ana;oak\n").out, "Ruiz, Ana=OAK;");
    assert_string_equal(key_of("\"Ana \"\"%s\"\"\",oak\nBen,;-)\n").out, "Ana \"%s\"=OAK;Ben=;-);");
}

TEST(what_is_ambiguous_names_its_row)
{
    static const struct {
        const char *list, *error;
    } cases[] = {
        {"Ana,oak\r\n\r\nBen\r\n", "list: row 3 has no word"},
        {"Ana,oak\n,elm\n", "row 2 has no name"},
        {"Ana\nBen,elm\n", "row 1 may be a title, or a pupil without a word"},
        {"Kid,Word\nBen,elm\n", "row 1 may be a header, a title or a pupil"},
        {"Kid,Animal\nBen,elk\n", "row 1 may be a header, a title or a pupil"},
        {"kid,animal\nBen,elk\n", "row 1 may be a header, a title or a pupil"},
        {"Kid,Animal\nAna Ruiz,Ant\nBen Lee,Elk\n", "row 1 may be a header, a title or a pupil"},
        {"Class 4b, spring\nBen,elk\n", "row 1 may be a header, a title or a pupil"},
        {"Ana oak\n\nBen,elm\n", "row 1 may be a title, or a pupil without a word"},
        {"sep=;\nAna;oak\nBen\n", "row 3 has no word"},
        {"Ana,oak\nRuiz, Ben,elm\n", "row 2 has more cells than a name and a word"},
        {"name,word\nRuiz, Ben,elm\n", "row 2 has more cells than the header"},
        {"Ana,oak\nname,word\nBen,elm\n", "row 2 is a header"},
        {"name,word,answer\nBen,elm,ash\n", "row 1 is a header, but does not show which"},
        {"Ruiz, Ana;oak\n", "row 1 can be parted into a name and a word in two ways"},
        {"Ruiz, Ana;oak\nLee, Ben;\n", "row 2 has no word"},
        {"Ana,oak\n\"Ben,elm\nCy,ash\n", "row 2 has a quotation mark that is out of place"},
        {"Ana,oak\nD\xF6rte,elm\n", "row 2 is not UTF-8"},
        {"Ana,oak\nBen,\033[2Jelm\n", "row 2 has the control character U+001B"},
        {"Ana,12345678901234567890123456789012345678901\n", "row 1: a pupil's word has at most 40"},
        {"name,word\n", "no pupil follows the header in row 1"},
        {"\n,\n", "the list is empty"},
    };

    for (size_t i = 0; i < HS_COUNT(cases); i++) {
        const outcome key = key_of(cases[i].list);

        assert_contains(key.err, cases[i].error);
        assert_int_equal(key.status, 1);
        assert_shell("test ! -e sheets && test ! -e key");
    }
}

static outcome key_of_file(const char *name)
{
    return shell("hstego puzzle --list \"$TOP/tests/inputs/lists/%s\" -o sheets --answers key && "
                 "grep -Eo 'OTTER|MAPLE' key | xargs",
                 name);
}

TEST(what_school_software_exports_is_read_or_named)
{
    static const struct {
        const char *name, *words, *said;
    } cases[] = {
        {"gradebook.csv", "OTTER MAPLE\n",
         "made 2 sheets and passed over rows 1 to 3; the first is for Holt Mira"},
        {"sep-line.csv", "OTTER MAPLE\n",
         "made 2 sheets and passed over row 1; the first is for Mira Holt"},
        {"header-as-pupil.csv", "", "row 1 may be a header, a title or a pupil"},
        {"without-words.csv", "", "does not show which one column holds the words"},
        {"spreadsheet.xlsx", "", "workbook"},
        {"windows-1252.csv", "", "save the list as CSV in UTF-8"},
    };

    for (size_t i = 0; i < HS_COUNT(cases); i++) {
        const outcome key = key_of_file(cases[i].name);

        assert_string_equal(key.out, cases[i].words);
        assert_contains(key.err, cases[i].said);
        assert_int_equal(key.status, cases[i].words[0] == '\0');
    }
}

TEST(a_name_stays_text_in_a_picture)
{
    assert_shell(
        "echo '</text><script>&amp,oak' | hstego puzzle --list - -o s.svg --answers k.svg");
    assert_shell("! grep '<script' s.svg k.svg && grep -q '&lt;script.*&amp;amp' s.svg && "
                 "grep -q '&lt;script.*&amp;amp' k.svg");
}

TEST(the_key_of_forty_pupils_is_one_page)
{
    assert_shell("seq 40 | sed 's/.*/Pupil &,word-&/' >list && "
                 "hstego puzzle --list list -n 5 -o sheet.svg --answers key.svg && "
                 "grep -q 'Pupil 40' key.svg && grep -q 'Pupil 40' sheet-40.svg");
}

TEST(a_list_has_at_most_a_thousand_pupils)
{
    assert_shell("seq 1000 | sed 's/.*/Pupil &,&/' >list && hstego puzzle --list list >sheets && "
                 "test $(grep -c '^Name: ' sheets) = 1000");
    assert_contains(shell("echo 'One more,oak' | cat list - | hstego puzzle --list -").err,
                    "stdin: row 1001 is past the limit of 1,000 pupils");
    assert_contains(shell("yes | hstego puzzle --list -").err, "at most 1 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        list_test(every_way_to_save_a_list_gives_the_same_class),
        list_test(utf16_with_its_mark_reads_as_utf8_does),
        list_test(a_name_may_hold_another_delimiter),
        list_test(what_is_ambiguous_names_its_row),
        list_test(what_school_software_exports_is_read_or_named),
        list_test(a_name_stays_text_in_a_picture),
        list_test(the_key_of_forty_pupils_is_one_page),
        list_test(a_list_has_at_most_a_thousand_pupils),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
