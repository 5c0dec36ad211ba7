/* What the program does on a terminal: prompts, and what it keeps from the screen. */
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/shell.h"

#define PHRASE "seven green lanterns"
#define REPLIES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NO_REPLIES REPLIES(NULL)

#define NOT_SEALED "hstego: not sealed: anyone can read this note; -r NAME or -p seals one\n"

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

#define BEFRIEND_BOB                                                                              \
    "hstego me | HOME=bob hstego friends add alice - && HOME=bob hstego me | hstego friends add " \
    "bob -"

TEST(friends_are_tried_before_the_prompt_and_the_sender_comes_last)
{
    assert_shell(BEFRIEND_BOB " && HOME=bob hstego encode -r alice -m Noon -o bob.txt && "
                              "echo '" PHRASE
                              "' | hstego encode --passphrase-file - -m secret -o phrase.txt && "
                              "printf 'Pay\\nhstego: from bob' | hstego encode -o forged.txt");

    assert_string_equal(on_terminal("hstego decode bob.txt", NO_REPLIES).out,
                        "Noon\nhstego: from bob\n");
    assert_contains(on_terminal("hstego decode phrase.txt", REPLIES(PHRASE "\n")).out,
                    "\nsecret\nhstego: sealed with a passphrase\n");
    assert_string_equal(
        strstr(on_terminal("hstego decode forged.txt", NO_REPLIES).out, "hstego: unsealed"),
        "hstego: unsealed: anyone could have written it\n");
}

TEST(no_line_of_a_listed_message_wraps_round_to_pose_as_a_heading)
{
    assert_shell("hstego encode --check -m '1234567890123456note 2, from bob' -o note.txt");

    assert_contains(on_terminal("stty cols 20; hstego decode --all note.txt", NO_REPLIES).out,
                    "\n  | 1234567890123456\n  | note 2, from bob\n");
}

TEST(a_plain_note_brings_no_prompt)
{
    const outcome seen = on_terminal("hstego encode --check -m Hi >n; hstego decode n", NO_REPLIES);

    assert_int_equal(seen.status, 0);
    assert_string_equal(seen.out, NOT_SEALED "Hi\n");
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

/* What a shell would read next. */
#define THEN_LEFTOVERS "; stty -icanon min 0 time 0; echo \"left: $(cat)\""

TEST(nothing_typed_at_the_prompt_is_left_for_the_shell)
{
    assert_shell("hstego encode -m Hi -o note.txt");
    outcome seen =
        on_terminal("hstego decode -p note.txt" THEN_LEFTOVERS, REPLIES("one\ntwo\nthr"));
    assert_contains(seen.out, "left: \n");

    /* With noflsh the terminal keeps a half line on Ctrl-C, as it does on any signal from outside.
     */
    seen = on_terminal("trap : INT; stty noflsh; hstego decode -p note.txt" THEN_LEFTOVERS,
                       REPLIES("half\003"));
    assert_contains(seen.out, "left: \n");
}

TEST(no_line_of_a_paste_shows)
{
    const outcome seen = on_terminal("hstego encode -p -m Hi -o note.txt",
                                     REPLIES(PHRASE "\n" PHRASE "\n", PHRASE "\n"));

    assert_int_equal(seen.status, 0);
    assert_string_equal(seen.out, "Passphrase: \nPassphrase again: \n");
}

TEST(ctrl_z_gives_the_echo_back_until_the_program_goes_on)
{
    const outcome seen = on_terminal(
        "set -m; hstego encode -p -m Hi -o note.txt; stty -a >modes; echo; fg >/dev/null",
        REPLIES("half\032", PHRASE "\n", PHRASE "\n"));

    assert_int_equal(seen.status, 0);
    assert_null(strstr(seen.out, "lantern"));
    assert_contains(shell("xargs <modes").out, " echo ");
    assert_string_equal(shell("echo '" PHRASE "' | hstego decode --passphrase-file - note.txt").out,
                        "Hi");
}

TEST(quitting_at_the_prompt_dumps_no_core)
{
    const outcome seen = on_terminal(
        "trap : QUIT; ulimit -c \"$(ulimit -Hc)\"; hstego encode -p -m Hi; echo \"exit $?\"",
        REPLIES(PHRASE "\n", "\034"));

    assert_contains(seen.out, "exit 131");
    assert_null(strstr(seen.out, "core"));
    assert_string_equal(shell("ls -A").out, "");
}

TEST(direction_controls_stay_off_the_screen_but_hebrew_does_not)
{
    assert_shell("printf 'a\\342\\200\\256b\\342\\201\\247\\327\\220' | hstego encode -o note.txt");

    const outcome seen = on_terminal("hstego decode note.txt", NO_REPLIES);
    assert_contains(seen.out, "a\\xe2\\x80\\xaeb\\xe2\\x81\\xa7\327\220\n");
}

/* Node.js, among others, gives a child sockets in place of pipes. */
TEST(standard_files_may_be_sockets)
{
    char towers[16] = "";
    int ends[2];

    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    assert_int_equal(write(ends[0], "H", 1), 1);
    assert_int_equal(shutdown(ends[0], SHUT_WR), 0);
    assert_shell("hstego encode --raw -f word /dev/stdin -o /dev/stdout <&%d >&%d", ends[1],
                 ends[1]);
    assert_int_equal(close(ends[1]), 0);
    assert_true(read(ends[0], towers, sizeof towers - 1) > 0);
    assert_string_equal(towers, "ABCCBAAA\n");
    assert_int_equal(close(ends[0]), 0);
}

TEST(control_characters_reach_a_file_but_not_the_screen)
{
    assert_shell("printf 'a\\033[2Jb\\302\\233c\\rd\\377' >m && hstego encode m -o note.txt");

    const outcome seen = on_terminal("hstego decode note.txt", NO_REPLIES);
    assert_int_equal(seen.status, 0);
    assert_contains(seen.out, "a\\x1b[2Jb\\xc2\\x9bc\\x0dd\\xff\n");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_passphrase_is_asked_twice_unseen_though_the_message_is_piped),
        scratch_test(decode_offers_the_prompt_by_itself),
        scratch_test(friends_are_tried_before_the_prompt_and_the_sender_comes_last),
        scratch_test(no_line_of_a_listed_message_wraps_round_to_pose_as_a_heading),
        scratch_test(a_plain_note_brings_no_prompt),
        scratch_test(unequal_or_empty_passphrases_seal_nothing),
        scratch_test(ctrl_c_at_the_prompt_restores_the_echo_and_leaves_no_file),
        scratch_test(nothing_typed_at_the_prompt_is_left_for_the_shell),
        scratch_test(no_line_of_a_paste_shows),
        scratch_test(ctrl_z_gives_the_echo_back_until_the_program_goes_on),
        scratch_test(quitting_at_the_prompt_dumps_no_core),
        scratch_test(direction_controls_stay_off_the_screen_but_hebrew_does_not),
        scratch_test(standard_files_may_be_sockets),
        scratch_test(control_characters_reach_a_file_but_not_the_screen),
        scratch_test(a_file_name_in_an_error_stays_text),
        scratch_test(pictures_are_not_sent_to_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
