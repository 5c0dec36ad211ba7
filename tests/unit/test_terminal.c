/* What the program does on a terminal: prompts, and what it keeps from the screen. */
#include <signal.h>

#include "support/shell.h"

#define PHRASE "seven green lanterns"
#define REPLIES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NO_REPLIES REPLIES(NULL)

TEST(a_passphrase_is_asked_twice_unseen_though_the_message_is_piped)
{
    outcome seen = on_terminal("echo secret | hstego encode -p -o note.txt",
                               REPLIES(PHRASE "\n", PHRASE "\n"));

    assert_int_equal(seen.status, 0);
    assert_string_equal(seen.out, "Passphrase: \nPassphrase again: \n");
    assert_true(seen.echo);

    seen = on_terminal("hstego decode -p <note.txt", REPLIES(PHRASE "\n"));
    assert_string_equal(seen.out, "Passphrase: \nsecret\n");
    assert_string_equal(shell("echo '" PHRASE "' | hstego decode --passphrase-file - note.txt").out,
                        "secret\n");
}

TEST(decode_offers_the_prompt_by_itself)
{
    assert_shell("echo '" PHRASE "' | hstego encode --passphrase-file - -m secret -o note.txt");

    outcome seen = on_terminal("cat note.txt | hstego decode -o out.txt", REPLIES(PHRASE "\n"));
    assert_int_equal(seen.status, 0);
    assert_contains(seen.out, "may be sealed");
    assert_string_equal(shell("ls -l out.txt | cut -c1-10; cat out.txt").out, "-rw-------\nsecret");

    seen = on_terminal("hstego decode note.txt", REPLIES("\n"));
    assert_int_equal(seen.status, 1);
    assert_contains(seen.out, "--passphrase-file");
}

TEST(a_plain_note_brings_no_prompt)
{
    const outcome seen = on_terminal("hstego encode --check -m Hi >n; hstego decode n", NO_REPLIES);

    assert_int_equal(seen.status, 0);
    assert_string_equal(seen.out, "Hi\n");
}

TEST(unequal_or_empty_passphrases_seal_nothing)
{
    outcome seen = on_terminal("hstego encode -p -m Hi -o note.txt", REPLIES(PHRASE "\n", "x\n"));

    assert_int_equal(seen.status, 2);
    assert_contains(seen.out, "don't match");
    seen = on_terminal("hstego encode -p -m Hi -o note.txt", REPLIES("\n"));
    assert_int_equal(seen.status, 2);
    assert_contains(seen.out, "empty");
    assert_string_equal(shell("ls -A").out, "");
}

TEST(ctrl_c_at_the_prompt_restores_the_echo_and_leaves_no_file)
{
    const outcome seen = on_terminal("exec hstego encode -p -m Hi -o note.txt", REPLIES("ab\003"));

    assert_int_equal(seen.status, 128 + SIGINT);
    assert_true(seen.echo);
    assert_string_equal(shell("ls -A").out, "");
}

TEST(control_characters_reach_a_file_but_not_the_screen)
{
    assert_shell("printf 'a\\033[2Jb\\302\\233c\\rd\\377' >m && hstego encode m -o note.txt");

    const outcome seen = on_terminal("hstego decode note.txt", NO_REPLIES);
    assert_int_equal(seen.status, 0);
    assert_contains(seen.err, "a\\x1b[2Jb\\xc2\\x9bc\\x0dd\\xff\n");
    assert_shell("hstego decode note.txt | cmp - m");
}

TEST(a_file_name_in_an_error_stays_text)
{
    const outcome seen = on_terminal("hstego decode \"$(printf 'a\\033[2J')\"", NO_REPLIES);

    assert_int_equal(seen.status, 3);
    assert_contains(seen.out, "a\\x1b[2J: can't read");
}

TEST(pictures_are_not_sent_to_the_screen)
{
    assert_int_equal(on_terminal("hstego encode -m Hi -f png", NO_REPLIES).status, 2);
    assert_contains(on_terminal("hstego encode -m Hi -f pdf", NO_REPLIES).out, "-o FILE.pdf");
}

TEST(long_work_shows_progress_on_a_terminal_only)
{
    static const char slow[] = "(echo a; sleep 1; echo b; sleep 1; echo c) | hstego encode -o n";

    const outcome seen = on_terminal(slow, NO_REPLIES);
    assert_contains(seen.err, "kB read");
    assert_string_equal(seen.out, "");
    assert_string_equal(shell("%s", slow).err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_passphrase_is_asked_twice_unseen_though_the_message_is_piped),
        scratch_test(decode_offers_the_prompt_by_itself),
        scratch_test(a_plain_note_brings_no_prompt),
        scratch_test(unequal_or_empty_passphrases_seal_nothing),
        scratch_test(ctrl_c_at_the_prompt_restores_the_echo_and_leaves_no_file),
        scratch_test(control_characters_reach_a_file_but_not_the_screen),
        scratch_test(a_file_name_in_an_error_stays_text),
        scratch_test(pictures_are_not_sent_to_the_screen),
        scratch_test(long_work_shows_progress_on_a_terminal_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
