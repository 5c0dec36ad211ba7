/* What --partial and explain make of a damaged note. */
#include "support/shell.h"

#define LOST "\xEF\xBF\xBD"

/* Sets the tower on line `line` off the shortest game, and gives what --partial makes of that. */
static const char *salvaged(const char *encoding, int line, const char *decoding)
{
    const outcome left = shell("%s -f word | sed '%ds/^./B/' | hstego decode --partial %s",
                               encoding, line, decoding);

    assert_int_equal(left.status, 1);
    return left.out;
}

TEST(partial_gives_one_mark_for_each_character_that_is_lost)
{
    for (int line = 3; line <= 5; line++) {
        assert_string_equal(salvaged("hstego encode -m '5 € each' --raw", line, ""),
                            "5 " LOST " each");
        assert_string_equal(salvaged("hstego encode -m '5 € each'", line + 2, ""),
                            "5 " LOST " each");
    }
    assert_string_equal(salvaged("hstego encode -m 'ça et là'", 5, ""), "ç" LOST " et là");
    assert_string_equal(salvaged("hstego encode -m 'Bring it' -n 16", 3, ""),
                        "Br" LOST LOST "g it");
    assert_string_equal(
        salvaged("hstego encode -m OAK --alphabet letters", 2, "--alphabet letters"), "O" LOST "K");
}

TEST(partial_marks_a_character_that_is_cut_short)
{
    const outcome left =
        shell("hstego encode -m 'It costs 5 €' | head -n 15 | hstego decode --partial");

    assert_int_equal(left.status, 1);
    assert_string_equal(left.out, "It costs 5 " LOST);
}

TEST(damage_far_into_a_long_note_is_found)
{
    assert_shell("yes ab | head -c 400000 >message && "
                 "hstego encode message -f word | sed '150003s/^./B/' >towers");
    assert_fails("hstego decode towers", 1, "towers:150003: tower 150003 is damaged");
    assert_fails("hstego decode towers --partial >left", 1, "tower 150003 is damaged");
    assert_shell("sed '50001s/a/" LOST "/' message | cmp - left");
    assert_fails("hstego encode message -f word | sed 300000d | hstego decode -o back", 1,
                 "fails its check");
    assert_shell("test ! -e back");
}

TEST(explain_speaks_of_what_is_not_there)
{
    assert_fails("hstego explain", 1, "no towers");
    assert_shell("hstego encode -m 'Meet at noon' --repair=1 >towers");
    assert_contains(shell("sed 12d towers | hstego explain").out, "   12  missing\n");
    assert_contains(shell("sed 12,18d towers | hstego explain").out, "missing, up to tower 18\n");
    assert_contains(shell("sed 12,18d towers | hstego explain").out, "damaged past mending");
    assert_contains(shell("hstego explain towers --alphabet digits").out,
                    "not this alphabet's number of disks");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(partial_gives_one_mark_for_each_character_that_is_lost),
        scratch_test(partial_marks_a_character_that_is_cut_short),
        scratch_test(damage_far_into_a_long_note_is_found),
        scratch_test(explain_speaks_of_what_is_not_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
