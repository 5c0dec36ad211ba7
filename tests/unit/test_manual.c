/* The manual pages say what the program and the header have. The help is made from the flags. */
#include "support/shell.h"

/* Each of these prints a sorted list, and none may be empty. */
static void assert_same_list(const char *real, const char *written)
{
    assert_shell("MANUAL=$TOP/docs/hstego.1; { %s; } | sort -u >real; { %s; } | sort -u >written; "
                 "test -s real && diff real written",
                 real, written);
}

#define COMMANDS "hstego --help | sed -n 's/^  \\([a-z][a-z]*\\)  .*/\\1/p'"
#define SECTION(name) "sed -n '/^.S[hs] " name "$/,/^.Sh/p' \"$MANUAL\""
/* The first spelling of each flag, less one dash: "o", "-check". */
#define FIRST_NAMES "sed -n 's/^  *-\\([a-z-]*\\).*/\\1/p'"

TEST(the_manual_has_every_command)
{
    assert_same_list(COMMANDS, SECTION("COMMANDS") " | awk '$1 $2 == \".ItCm\" {print $3}'");
}

TEST(the_manual_explains_every_flag_in_both_spellings)
{
    assert_same_list("for name in $(" COMMANDS "); do hstego help $name; done | "
                     "grep -Eo '^  (-., |    )--[a-z-]+' | sed 's/^ *//'",
                     SECTION("FLAGS") " | grep -Eo '^.It (Fl . , )?Fl -[a-z-]+' | "
                                      "sed 's/^.It //; s/Fl /-/g; s/ ,/,/'");
}

TEST(each_synopsis_has_the_flags_of_its_command)
{
    assert_same_list(
        "for name in $(" COMMANDS "); do "
        "hstego help $name | " FIRST_NAMES " | sed \"s/^/$name /\"; done",
        "awk '/^.S[hs]/ {part = $2}"
        "  part == \"COMMANDS\" && $1 $2 == \".ItCm\" {name = $3; print name, \"o\\n\" name, \"h\"}"
        "  part == \"COMMANDS\" && name && /Ar style/ {styled[name]}"
        "  part == \"COMMANDS\" && name {for (i = 1; i < NF; i++) if ($i ~ /^[.]?Fl$/) "
        "print name, $(i + 1)}"
        "  part == \"Style\" && $1 == \".It\" {for (one in styled) print one, $3}' \"$MANUAL\"");
}

#define CHOICES(flag)                                                                          \
    "hstego encode -m Hi " flag " '?' 2>&1 | sed 's/.* takes //; s/, not .*//; s/ or /, /' | " \
    "tr -d , | tr ' ' '\\n'"
#define TERMS " | grep '^.It' | grep -o 'Cm [a-z]*' | cut -c 4-"

TEST(the_manual_has_every_format_and_alphabet)
{
    assert_same_list(CHOICES("--format"), SECTION("FORMATS") TERMS);
    assert_same_list(CHOICES("--alphabet"), SECTION("ALPHABETS") TERMS);
}

TEST(the_library_page_has_every_name_of_the_header)
{
    assert_same_list("grep -Eo '\\<(hstego|HSTEGO)_\\w+' \"$TOP/include/hstego.h\" | "
                     "grep -vx -e HSTEGO_H -e HSTEGO_API",
                     "grep -Eo '\\<(hstego|HSTEGO)_\\w+' \"$TOP/docs/hstego.3\"");
}

TEST(the_examples_of_the_manual_work)
{
    assert_shell("echo 'Dear you' >letter.txt && ln -s note.png photo.jpg && "
                 "hstego keygen -o you.key && hstego keygen -y you.key -o you.pub && "
                 "sed -n 's/^\\(.Dl \\)\\{0,1\\}\\$ //p' \"$TOP/docs/hstego.1\" >examples");
    const outcome shown = on_terminal("sh -e examples", (const char *[]){"oak\n", "oak\n", NULL});

    assert_int_equal(shown.status, 0);
    assert_contains(shown.out, "[8, 5] [7, 6, 3, 2] [4, 1]\n");
    assert_contains(shown.out, "\nHi");
    assert_contains(shown.out, "Dear you");
    assert_shell("test -s oak.pdf && test -s chart.pdf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_manual_has_every_command),
        scratch_test(the_manual_explains_every_flag_in_both_spellings),
        scratch_test(each_synopsis_has_the_flags_of_its_command),
        scratch_test(the_manual_has_every_format_and_alphabet),
        scratch_test(the_library_page_has_every_name_of_the_header),
        scratch_test(the_examples_of_the_manual_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
