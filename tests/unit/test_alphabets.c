/* One character to a tower. */
#include "support/notes.h"
#include "support/shell.h"

TEST(alphabets_give_each_character_its_count)
{
    static const struct {
        hstego_alphabet alphabet;
        const char *characters;
    } charts[] = {
        {HSTEGO_DIGITS, "0123456789 .,-:/"},
        {HSTEGO_LETTERS, " ABCDEFGHIJKLMNOPQRSTUVWXYZ.,?!'"},
        {HSTEGO_ALNUM, " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789."},
    };

    for (size_t i = 0; i < HS_COUNT(charts); i++) {
        const uint32_t disks = charts[i].alphabet;
        hstego *handle = new_handle(disks);
        char word[8];

        assert_ok(hstego_set_alphabet(handle, charts[i].alphabet));
        hs_buffer towers = towers_of(handle, charts[i].characters, (size_t)1 << disks);
        for (uint8_t count = 0; count >> disks == 0; count++) {
            assert_ok(hstego_position(disks, &count, 1, word));
            assert_memory_equal(towers.bytes + count * (disks + 1), word, disks);
        }
        assert_round_trip(handle, handle, charts[i].characters, (size_t)1 << disks);
        hs_buffer_free(&towers);
        hstego_free(handle);
    }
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alphabets_give_each_character_its_count),
        cmocka_unit_test(an_alphabet_drops_just_a_byte_order_mark_and_the_last_line_end),
        scratch_test(a_character_outside_an_alphabet_has_its_line_and_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
