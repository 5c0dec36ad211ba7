/* Rare turns: notes that only another writer would make, odd settings, and what is left of damage.
 */
#include "api/handle.h"
#include "note/bech32.h"
#include "note/packed.h"
#include "note/sealed.h"
#include "support/notes.h"
#include "support/reading.h"

#define LOST "\xEF\xBF\xBD"

static const uint8_t zeros[140000];

static void assert_note_refused(hstego *reader, hs_buffer *note, hstego_status status,
                                const char *reason)
{
    hs_span message;

    assert_int_equal(open_note(reader, note->bytes, note->size, &message), status);
    assert_contains(error_text(reader), reason);
    assert_int_equal(message.size, 0);
    hs_buffer_free(note);
}

static hs_buffer packed(uint8_t type, size_t size)
{
    hs_buffer note = {0};
    hs_packer packer;
    hs_error error;

    assert_ok(hs_pack_begin(&packer, type, hs_buffer_sink(&note), &error));
    assert_ok(hs_pack(&packer, (hs_span){zeros, size}, &error));
    assert_ok(hs_pack_end(&packer, &error));
    return note;
}

TEST(a_sound_check_does_not_excuse_a_strange_body)
{
    hstego *const reader = hstego_new();
    hs_buffer note = packed(0x7F, 3);

    assert_note_refused(reader, &note, HSTEGO_UNSUPPORTED, "type 7F, which needs a newer hstego");
    note = packed(0x7F, sizeof zeros);
    assert_note_refused(reader, &note, HSTEGO_UNSUPPORTED, "needs a newer hstego");
    note = packed(HS_BODY_COMPRESSED, 65536);
    assert_note_refused(reader, &note, HSTEGO_DAMAGED, "too long to be a compressed one");
    hstego_free(reader);
}

/* A note of two chunks, with these types. */
static hs_buffer sealed(hstego *writer, uint8_t first, uint8_t second)
{
    hs_buffer note = {0};
    hs_seal seal = {0};
    hs_error error;

    assert_ok(hs_seal_begin(&seal, &writer->keys, first, hs_buffer_sink(&note), &error));
    assert_ok(hs_seal_add(&seal, (hs_span){zeros, HS_PLAIN_SIZE}, &error));
    seal.type = second;
    assert_ok(hs_seal_end(&seal, hs_sealed_size(&seal, HS_PLAIN_SIZE), &error));
    hs_seal_free(&seal);
    return note;
}

TEST(a_sound_seal_does_not_excuse_a_strange_body)
{
    hstego *const writer = hstego_new();
    hstego *const reader = hstego_new();

    pair_up(writer, reader);
    hs_buffer note = sealed(writer, HS_BODY_STORED, HS_BODY_COMPRESSED);
    assert_note_refused(reader, &note, HSTEGO_DAMAGED, "changes its type half way");
    note = sealed(writer, HS_BODY_STORED, 0);
    assert_note_refused(reader, &note, HSTEGO_DAMAGED, "has no type");
    note = sealed(writer, 0x7F, 0x7F);
    assert_note_refused(reader, &note, HSTEGO_UNSUPPORTED, "needs a newer hstego");
    hstego_free(writer);
    hstego_free(reader);
}

TEST(repair_data_tells_a_wrong_key_from_damage)
{
    hstego *const writer = new_handle(8);
    hstego *const reader = hstego_new();

    pair_up(writer, reader);
    assert_ok(hstego_set_repair(writer, 2));
    hs_buffer note = note_of(writer, "Hi", 2);
    pair_up(writer, reader);
    assert_note_refused(reader, &note, HSTEGO_WRONG_KEY,
                        "whole after repair, but not for this pair");
    hstego_free(writer);
    hstego_free(reader);
}

static void give_no_passphrase(void *context, hstego *handle)
{
    (void)context;
    (void)hstego_set_passphrase(handle, "");
}

TEST(a_mistake_in_the_key_callback_is_what_the_run_reports)
{
    hstego *const writer = new_handle(8);
    hstego *const reader = hstego_new();

    pair_up(writer, writer);
    hstego_on_key_needed(reader, give_no_passphrase, NULL);
    hs_buffer note = note_of(writer, "Hi", 2);
    note.bytes[0] = 0x80; /* so that its salt can't pass for the mark of a packed note */
    assert_note_refused(reader, &note, HSTEGO_MISUSE, "the passphrase is empty");
    hstego_free(writer);
    hstego_free(reader);
}

/* 2^255 - 19 + 9 is another spelling of the base point, 9. */
TEST(a_public_key_has_one_spelling)
{
    char secret[HSTEGO_SECRET_KEY_SIZE];
    char public[HSTEGO_PUBLIC_KEY_SIZE];
    uint8_t key[HS_KEY_SIZE];
    hstego *const handle = hstego_new();

    assert_ok(hstego_keygen(handle, secret, public));
    memset(key, 0xFF, sizeof key);
    key[HS_KEY_SIZE - 1] = 0x7F;
    key[0] = 0xED - 2;
    hs_bech32_encode("age", key, public);
    assert_ok(hstego_set_keys(handle, secret, public));
    key[0] = 0xED + 9;
    hs_bech32_encode("age", key, public);
    assert_int_equal(hstego_set_keys(handle, secret, public), HSTEGO_MISUSE);
    assert_contains(error_text(handle), "not in canonical form");
    hstego_free(handle);
}

TEST(a_mistyped_key_gets_its_reason)
{
    assert_shell("hstego keygen -o key");
    assert_fails("sed 's/.$//' key | hstego keygen -y -", 2, "too short");
    assert_fails("sed 's/$/Q/' key | hstego keygen -y -", 2, "too long");
    assert_fails("sed 's/.$/B/' key | hstego keygen -y -", 2, "a character that keys never do");
}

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

TEST(an_alphabet_drops_just_a_byte_order_mark_and_the_last_line_end)
{
    hstego *const handle = hstego_new();
    static char text[3 + 8200 + 2] = "\xEF\xBB\xBF";

    assert_ok(hstego_set_alphabet(handle, HSTEGO_LETTERS));
    /* The encoder reads 4,096 bytes at a time. */
    for (size_t size = 4085; size <= 8200; size = size == 4100 ? 8175 : size + 1) {
        hs_span back;

        for (size_t i = 0; i < size; i++)
            text[3 + i] = (char)('A' + i % 23);
        text[3 + size] = '\r';
        text[4 + size] = '\n';
        hs_buffer towers = towers_of(handle, text, 3 + size + 2);
        assert_ok(open_towers(handle, &towers, &back));
        assert_int_equal(back.size, size);
        assert_memory_equal(back.bytes, text + 3, size);
        hs_buffer_free(&towers);
    }
    hstego_free(handle);
}

TEST(a_character_outside_an_alphabet_has_its_line_and_column)
{
    assert_fails("printf 'one\\ntwo\\n5 €' | hstego encode --alphabet ascii", 1,
                 "stdin:3: character 3, '€' (U+20AC)");
    assert_fails("printf 'caf\\351' | hstego encode --alphabet ascii", 1,
                 "character 4, the byte E9");
    assert_fails("printf %4095s€ | hstego encode --alphabet digits", 1, "character 4096, '€'");
}

TEST(text_and_pictures_are_one_note_or_refused)
{
    assert_shell(
        "hstego encode -m Hi -o note.svg && hstego encode -m Hi -o note.txt && "
        "hstego encode -m Ho -o other.txt && hstego encode -m Ho --check -o checked.txt && "
        "hstego encode -m Hi -o note.png && "
        "echo 'See the picture.' >prose.txt && echo 'BBBACBBC ABCCBAAA' >damaged.txt && "
        ": >empty.txt");
    assert_reads("note.svg note.txt", "Hi");
    assert_reads("prose.txt note.png", "Hi");
    assert_reads("empty.txt note.png", "Hi");
    assert_contains(shell("hstego decode damaged.txt note.png").err,
                    "damaged.txt:1: left out 2 towers");
    assert_string_equal(shell("hstego decode damaged.txt note.png").out, "Hi");
    assert_fails("hstego decode note.svg other.txt", 1, "several notes");
    assert_fails("hstego decode note.svg checked.txt", 1, "several notes");
    assert_fails("hstego decode note.svg --note 2", 1, "there is no note 2");

    const outcome both = shell("hstego decode --all note.svg checked.txt");
    assert_int_equal(both.status, 0);
    assert_contains(both.out, "Hi");
    assert_contains(both.out, "Ho");
}

TEST(a_picture_without_towers_is_passed_over_aloud)
{
    assert_shell("hstego encode -m Hi -o note.png && hstego encode -m Hi -o note.txt && "
                 "convert -size 700x700 xc:white blank.png && : >empty.txt");
    for (int text = 0; text < 2; text++) {
        const outcome read = shell("hstego decode blank.png note.%s", text ? "txt" : "png");

        assert_int_equal(read.status, 0);
        assert_string_equal(read.out, "Hi");
        assert_contains(read.err, "blank.png: left out this picture");
    }
    assert_fails("hstego decode blank.png", 1, "blank.png: no towers found");
    assert_fails("hstego decode blank.png empty.txt", 1, "blank.png: no towers found");
}

TEST(a_picture_file_given_as_text_is_called_so)
{
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR ABCCBAAA ABBACBBC";
    hstego *const handle = hstego_new();
    const char *message = NULL;
    size_t size = 0;

    assert_int_equal(hstego_decode_buffer(handle, png, sizeof png, &message, &size),
                     HSTEGO_DAMAGED);
    assert_contains(hstego_report_text(hstego_error(handle)), "this is a picture file");
    assert_contains(hstego_report_advice(hstego_error(handle)), "hstego_add_pixels");
    hstego_free(handle);
}

static int read_prose(void *context, void *buffer, size_t capacity, size_t *size)
{
    bool *const done = context;

    *size = *done || capacity == 0 ? 0 : 1;
    memset(buffer, 'x', *size);
    *done = true;
    return 0;
}

static int write_nothing(void *context, const void *bytes, size_t size)
{
    (void)context;
    (void)bytes;
    return size > 0;
}

TEST(a_long_name_is_shortened_to_whole_characters_on_one_line)
{
    hstego *const handle = hstego_new();
    char name[1000] = "";
    bool done = false;

    for (size_t at = 0; at < 900; at += 3)
        memcpy(name + at, "€", sizeof "€");
    memcpy(name + 900, "\nend", sizeof "\nend");
    assert_ok(hstego_add_text(handle, name, read_prose, &done));
    assert_int_equal(hstego_decode(handle, write_nothing, NULL), HSTEGO_DAMAGED);
    assert_memory_equal(error_text(handle), "...€", strlen("...€"));
    assert_contains(error_text(handle), "€?end: ");
    hstego_free(handle);
}

TEST(the_library_refuses_settings_that_exclude_each_other)
{
    hstego *const handle = new_handle(HSTEGO_ALL_DISKS);
    const char *result = NULL;
    size_t size = 0;

    assert_ok(hstego_set_note(handle, 1));
    assert_ok(hstego_set_switch(handle, HSTEGO_JOIN, true));
    assert_int_equal(hstego_decode_buffer(handle, "", 0, &result, &size), HSTEGO_MISUSE);
    assert_contains(error_text(handle), "--note can't be combined with --join");

    pair_up(handle, handle);
    assert_ok(hstego_set_switch(handle, HSTEGO_PARTIAL, true));
    assert_int_equal(hstego_decode_buffer(handle, "", 0, &result, &size), HSTEGO_MISUSE);
    assert_contains(error_text(handle), "combined with a key");

    assert_ok(hstego_set_towers(handle, 2));
    assert_int_equal(hstego_encode_buffer(handle, "", 0, &result, &size), HSTEGO_MISUSE);
    assert_contains(error_text(handle), "all in one tower");
    hstego_free(handle);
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
        cmocka_unit_test(a_sound_check_does_not_excuse_a_strange_body),
        cmocka_unit_test(a_sound_seal_does_not_excuse_a_strange_body),
        cmocka_unit_test(repair_data_tells_a_wrong_key_from_damage),
        cmocka_unit_test(a_mistake_in_the_key_callback_is_what_the_run_reports),
        cmocka_unit_test(a_public_key_has_one_spelling),
        scratch_test(a_mistyped_key_gets_its_reason),
        scratch_test(partial_gives_one_mark_for_each_character_that_is_lost),
        scratch_test(partial_marks_a_character_that_is_cut_short),
        scratch_test(damage_far_into_a_long_note_is_found),
        cmocka_unit_test(an_alphabet_drops_just_a_byte_order_mark_and_the_last_line_end),
        scratch_test(a_character_outside_an_alphabet_has_its_line_and_column),
        scratch_test(text_and_pictures_are_one_note_or_refused),
        scratch_test(a_picture_without_towers_is_passed_over_aloud),
        cmocka_unit_test(a_picture_file_given_as_text_is_called_so),
        cmocka_unit_test(a_long_name_is_shortened_to_whole_characters_on_one_line),
        cmocka_unit_test(the_library_refuses_settings_that_exclude_each_other),
        scratch_test(explain_speaks_of_what_is_not_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
