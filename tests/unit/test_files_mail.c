/* Saved mail. support/make-mail.py writes it. */
#include "support/reading.h"

#define MAIL "python3 \"$TOP\"/tests/support/make-mail.py "
#define MULTIPART "printf 'Content-Type: multipart/mixed; boundary=b\\n\\n'"

static int make_parts(void **state)
{
    const int status = enter_scratch(state);

    assert_shell("hstego encode -m 4071 >note.txt && hstego encode -m 4071 -o note.png && "
                 "echo 'Grüße! Here is the homework, due on the 12th.' >chat.txt && "
                 "cat chat.txt note.txt >letter.txt && convert rose: logo.png");
    return status;
}

#define mail_test(name) cmocka_unit_test_setup_teardown(name, make_parts, leave_scratch)

static void assert_mail_reads(const char *steps)
{
    assert_shell(MAIL "%s >mail", steps);
    assert_reads("mail", "4071");
}

TEST(encodings_and_character_sets_are_undone)
{
    assert_mail_reads("body=letter.txt,quoted-printable,iso-8859-1");
    assert_mail_reads("body=letter.txt,base64,utf-7");
    assert_shell(
        "{ printf 'Content-Type: text/plain; charset=UTF-16BE\\nContent-Transfer-Encoding: "
        "base64\\n\\n'; iconv -f utf-8 -t utf-16be letter.txt | base64; } >mail");
    assert_reads("mail", "4071");
    assert_shell(
        "{ printf 'Content-Type: text/plain; charset=unheard-of\\n\\n'; cat letter.txt; } >mail");
    assert_reads("mail", "4071");
}

TEST(the_first_alternative_with_towers_counts)
{
    assert_shell("hstego encode -m other >other.txt");
    assert_mail_reads("body=letter.txt html=other.txt");
    assert_mail_reads("body=chat.txt html=letter.txt");
    assert_mail_reads("body=chat.txt html=chat.txt inline=note.png");
}

TEST(parts_without_towers_are_passed_over)
{
    assert_mail_reads("body=letter.txt html=letter.txt inline=logo.png attach=logo.png");
    assert_mail_reads("body=chat.txt attach=logo.png attach=note.png");
    assert_shell(MAIL "body=chat.txt attach=logo.png >mail");
    assert_unreadable("mail", "no towers");
}

TEST(attachments_are_known_by_their_bytes)
{
    assert_shell("hstego encode -m 4071 -o note.pdf && hstego encode -m 4071 -o note.svg && "
                 "iconv -f utf-8 -t utf-16 note.txt >wide.dat");
    assert_mail_reads("body=chat.txt attach=note.txt");
    assert_mail_reads("body=chat.txt attach=wide.dat");
    assert_mail_reads("body=chat.txt attach=note.svg");
    assert_mail_reads("body=chat.txt attach=note.pdf");
    assert_mail_reads("body=chat.txt attach=note.png,text/plain");
    assert_shell("zip -q note.zip note.txt");
    assert_mail_reads("body=chat.txt attach=note.zip");
}

TEST(a_forwarded_mail_reads)
{
    assert_shell(MAIL "body=letter.txt,base64 html=letter.txt >first.eml");
    assert_mail_reads("body=chat.txt forward=first.eml");
    assert_mail_reads("body=chat.txt attach=first.eml,application/octet-stream");
}

TEST(a_mail_reads_however_it_was_saved)
{
    static const char *const saves[] = {
        "tr -d '\\r' <mail",
        "printf '\\357\\273\\277\\r\\n' | cat - mail",
        "seq -f 'Received: from host%g' 3000 | cat - mail",
        "printf 'X-Signature: a long one\\nbroken-by-copying\\n' | cat - mail",
        "for f in chat mail; do echo 'From a Tue Apr 14 09:12:40 2026'; cat $f; echo; done",
    };

    assert_shell(MAIL "body=letter.txt,base64 >mail && " MAIL "body=chat.txt,base64 >chat");
    for (size_t i = 0; i < HS_COUNT(saves); i++) {
        assert_shell("%s >saved", saves[i]);
        assert_reads("<saved", "4071");
    }
}

TEST(each_mail_of_a_mailbox_is_named)
{
    assert_shell(
        "sed '2s/8/7/' note.txt >typo.txt && echo 'Subject: no MIME\n\nHello' >first && " MAIL
        "body=typo.txt,base64 >second && for f in first second; do "
        "echo 'From a Tue Apr 14 09:12:40 2026'; cat $f; echo; done >box");
    assert_unreadable("box", "box, mail 2, part 1:2: tower 2 is damaged");
}

TEST(no_library_is_loaded_from_the_current_folder)
{
    assert_shell("echo \"dlname='planted.so'\" >libgmime-3.0.so.0.la");
    assert_mail_reads("body=letter.txt");
}

TEST(text_that_begins_with_a_header_is_text)
{
    assert_shell("echo 'Subject: homework' | cat - note.txt >subject");
    assert_reads("subject", "4071");
    assert_shell("echo 'Content-Type: text/plain' | cat - note.txt >type");
    assert_reads("type", "4071");
}

TEST(a_mail_that_copying_has_padded_is_not_taken_for_text)
{
    assert_shell(MAIL "body=letter.txt,quoted-printable | sed 's/.$/  /' >mail");
    assert_unreadable("mail", "a mail with spaces added to its lines");
}

TEST(errors_name_the_part)
{
    assert_shell("head -c 9000 note.png >cut.png && sed '2s/8/7/' note.txt >typo.txt");
    assert_shell(MAIL "body=chat.txt attach=cut.png >mail");
    assert_unreadable("mail", "mail, part 2 (cut.png): the PNG file is damaged or cut off");
    assert_shell(MAIL "body=chat.txt attach=typo.txt >mail");
    assert_unreadable("mail", "mail, part 2 (typo.txt):2: tower 2 is damaged");
}

TEST(a_part_that_is_not_opened_is_named)
{
    assert_shell("convert logo.png logo.ico && " MAIL "body=chat.txt attach=logo.ico >mail");
    assert_unreadable("mail", "mail, part 2 (logo.ico): hstego does not open");

    const outcome result = shell(MAIL "body=letter.txt attach=logo.ico | hstego decode");
    assert_string_equal(result.out, "4071");
    assert_contains(result.err, "part 2 (logo.ico): hstego does not open");
}

TEST(a_mail_that_is_cut_off_or_encrypted_is_refused)
{
    assert_shell(MAIL "body=chat.txt attach=note.txt | head -n -4 >mail");
    assert_unreadable("mail", "the mail file is damaged or cut off");
    assert_shell("{ printf 'Content-Type: message/rfc822\\n\\n'; cat mail; } >forwarded");
    assert_unreadable("forwarded", "the mail file is damaged or cut off");
    assert_shell(MAIL "body=chat.txt attach=note.txt | sed s,/mixed,/encrypted, >mail");
    assert_unreadable("mail", "hstego does not open an encrypted mail");
}

TEST(a_mail_past_a_limit_is_refused)
{
    assert_shell("{ " MULTIPART "; yes -- '--b\n\nx' | head -n 30003; echo --b--; } >mail");
    assert_unreadable("mail", "past the limit of 10000 parts");
    assert_shell("{ " MULTIPART "; yes -- '--b\n' | head -n 1000000; } >mail");
    assert_unreadable("mail", "past the limit of 10000 parts");
    assert_shell("yes 'Content-Type: message/rfc822\n' | head -n 4000 | cat - note.txt >mail");
    assert_unreadable("mail", "past the limit of 30 levels");
    assert_shell("{ echo MIME-Version: 1.0; yes 'X: y' | head -n 1000000; } >mail");
    assert_unreadable("mail", "past the limit of 256 KiB of headers");
    assert_shell("{ " MULTIPART "; echo --b; yes 'X: y' | head -n 1000000; } >mail");
    assert_unreadable("mail", "past the limit of 20000 headers");
    assert_contains(shell("{ " MULTIPART "; cat /dev/zero; } | hstego decode").err,
                    "past the limit of 500 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        mail_test(encodings_and_character_sets_are_undone),
        mail_test(the_first_alternative_with_towers_counts),
        mail_test(parts_without_towers_are_passed_over),
        mail_test(attachments_are_known_by_their_bytes),
        mail_test(a_forwarded_mail_reads),
        mail_test(a_mail_reads_however_it_was_saved),
        mail_test(each_mail_of_a_mailbox_is_named),
        mail_test(no_library_is_loaded_from_the_current_folder),
        mail_test(text_that_begins_with_a_header_is_text),
        mail_test(a_mail_that_copying_has_padded_is_not_taken_for_text),
        mail_test(errors_name_the_part),
        mail_test(a_part_that_is_not_opened_is_named),
        mail_test(a_mail_that_is_cut_off_or_encrypted_is_refused),
        mail_test(a_mail_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
