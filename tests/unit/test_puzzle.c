/* Moves left, one's own alphabets, and the puzzles that are made of them. */
#include "api/puzzles.h"
#include "base/bits.h"
#include "base/memory.h"
#include "hanoi/game.h"
#include "note/grapheme.h"
#include "support/notes.h"

enum { DISKS = 6, POSITIONS = 729 };

static uint64_t moves_to_finish(const uint8_t *position, uint32_t disks)
{
    uint8_t pegs[HS_ALPHABET_MAX_DISKS];
    uint8_t goals[HS_ALPHABET_MAX_DISKS] = {0};
    const hs_game game = {disks, pegs, goals};
    uint64_t moves = 0;
    hs_move move;

    memcpy(pegs, position, disks);
    hs_game_begin(&game);
    while (hs_game_move(&game, &move))
        moves++;
    return moves;
}

TEST(moves_left_are_those_that_finish_the_game)
{
    for (unsigned code = 0; code < POSITIONS; code++) {
        uint8_t pegs[DISKS];
        uint8_t bits[1] = {0};

        for (unsigned i = 0, rest = code; i < DISKS; i++, rest /= HS_PEGS)
            pegs[i] = (uint8_t)(rest % HS_PEGS);
        hs_position_to_moves_left(pegs, DISKS, bits, 0);
        assert_int_equal(hs_get_bits(bits, 0, DISKS), moves_to_finish(pegs, DISKS));
    }
}

TEST(every_legal_position_can_be_chosen)
{
    bool seen[POSITIONS] = {false};

    for (unsigned pair = 0; pair < 1U << 2 * DISKS; pair++) {
        const uint8_t bits[] = {(uint8_t)(pair >> DISKS << (8 - DISKS))};
        uint8_t pegs[DISKS];
        unsigned code = 0;

        for (unsigned i = 0; i < DISKS; i++)
            pegs[i] = (uint8_t)(pair >> i & 1);
        hs_position_from_moves_left(bits, 0, DISKS, pegs);
        assert_int_equal(moves_to_finish(pegs, DISKS), pair >> DISKS);
        for (unsigned i = 0; i < DISKS; i++)
            code = code * HS_PEGS + pegs[i];
        seen[code] = true;
    }
    for (unsigned code = 0; code < POSITIONS; code++)
        assert_true(seen[code]);
}

TEST(spread_characters_have_counts_of_their_own)
{
    for (size_t size = 1; size <= 70; size++) {
        for (uint32_t disks = hs_fewest_disks(size); disks <= 9; disks++) {
            const hs_alphabet shape = {.size = size, .disks = disks};
            size_t found = 0;

            for (uint64_t moves = 0; moves >> disks == 0; moves++) {
                const size_t index = hs_alphabet_find_moves(&shape, moves);

                if (index < size)
                    assert_int_equal(index, found++);
            }
            assert_int_equal(found, size);
        }
    }
}

TEST(a_character_is_what_a_person_sees_as_one)
{
    static const char *const characters[] = {
        "a",        "\n",     "e\xCC\x81", "e\xCC\xA3\xCC\x81", "कि", "กี่",
        "👍🏽", "❤️", "🇩🇪",        "👨‍👩‍👧"};
    char text[2 * HS_CHARACTER_SIZE];

    for (size_t i = 0; i < HS_COUNT(characters); i++) {
        for (size_t next = 0; next < HS_COUNT(characters); next++) {
            (void)snprintf(text, sizeof text, "%s%s", characters[i], characters[next]);
            assert_int_equal(hs_grapheme_size(hs_string_span(text)), strlen(characters[i]));
        }
    }
}

TEST(the_library_takes_characters_and_disks_in_either_order)
{
    hstego *writer = new_handle(6);
    hstego *reader = hstego_new();

    assert_ok(hstego_set_characters(writer, "né°"));
    assert_ok(hstego_set_characters(reader, "ne\xCC\x81°"));
    assert_ok(hstego_set_disks(reader, 6));
    assert_round_trip(writer, reader, "°néé", strlen("°néé"));

    assert_ok(hstego_set_alphabet(writer, HSTEGO_NO_ALPHABET));
    assert_ok(hstego_set_alphabet(reader, HSTEGO_NO_ALPHABET));
    assert_round_trip(writer, reader, "xyz", strlen("xyz"));

    assert_int_equal(hstego_set_characters(writer, NULL), HSTEGO_MISUSE);
    assert_int_equal(hstego_set_characters(writer, "a\xFF"), HSTEGO_MISUSE);
    hstego_free(writer);
    hstego_free(reader);
}

static const char *const pieces[] = {"A", "K",  "Z", "a", "q", "0", "4",  "9",  " ", ".",  "-",
                                     "'", "\\", "°", "ñ", "Ж", "я", "字", "한", "🔑", "🇩🇪", "ẹ́"};

/* It has no space at either end and, with its sign, fits no built-in alphabet. */
static void random_message(uint64_t *seed, char *text, size_t capacity)
{
    const size_t kinds = 1 + random_below(seed, HS_COUNT(pieces));
    size_t size = (size_t)snprintf(text, capacity, "#");

    for (size_t left = random_below(seed, 24); left > 0; left--)
        size +=
            (size_t)snprintf(text + size, capacity - size, "%s", pieces[random_below(seed, kinds)]);
    (void)snprintf(text + size, capacity - size, "#");
}

static size_t count_distinct(const hs_puzzle *puzzle)
{
    size_t distinct = 0;

    for (size_t i = 0; i < puzzle->towers.count; i++) {
        size_t first = 0;

        while (hs_puzzle_moves(puzzle, first) != hs_puzzle_moves(puzzle, i))
            first++;
        distinct += first == i;
    }
    return distinct;
}

/* As a solver would: play each tower out, and look the number up in the printed legend. */
static void assert_solves_to(const hs_puzzle *puzzle, const hs_sheet *sheet, const char *message)
{
    const hs_towers *const towers = &puzzle->towers;

    for (size_t i = 0; i < towers->count; i++) {
        const uint64_t moves = moves_to_finish(towers->pegs + i * towers->disks, towers->disks);
        size_t entry = 0;

        while (sheet->legend[entry].moves != moves)
            assert_in_range(++entry, 1, sheet->legend_size - 1);
        const char *const shown = sheet->legend[entry].glyph.text;
        const char *const character = strcmp(shown, "space") == 0 ? " " : shown;
        assert_memory_equal(message, character, strlen(character));
        message += strlen(character);
    }
    assert_string_equal(message, "");
}

TEST(any_message_is_solved_from_its_sheet)
{
    uint64_t seed = 17;

    for (unsigned round = 0; round < 400; round++) {
        const hs_puzzle_options options = {.disks = round % 2 ? 0 : 5 + round % 5,
                                           .question = HS_ASK_LEFT};
        char message[256];
        hs_handout handout = {0};
        hs_puzzle puzzle;
        hs_error error;

        random_message(&seed, message, sizeof message);
        assert_ok(hs_puzzle_make(&puzzle, hs_string_span(message), &options, &error));
        assert_ok(hs_handout_make(&handout, &puzzle, HS_PUZZLE_SHEET, &(hs_style){0}, &error));
        assert_solves_to(&puzzle, &handout.sheet, message);

        const size_t distinct = count_distinct(&puzzle);
        size_t absent_digits = 0;
        for (char digit = '0'; digit <= '9' && strpbrk(message, "0123456789") != NULL; digit++) {
            absent_digits += strchr(message, digit) == NULL;
            if (options.disks == 0)
                assert_int_equal(handout.sheet.legend[digit - '0'].glyph.text[0], digit);
        }
        const uint32_t fewest = hs_fewest_disks(hs_max(distinct + hs_max(absent_digits, 2), 8));
        assert_true(handout.sheet.legend_size >= distinct + 2);
        assert_int_equal(puzzle.towers.disks, options.disks != 0 ? options.disks : fewest);
        assert_int_not_equal(handout.sheet.example.disks, puzzle.towers.disks);
        hs_handout_free(&handout);
        hs_puzzle_free(&puzzle);
    }
}

TEST(a_word_may_end_in_a_joiner_but_no_accent_may_stand_alone)
{
    const hs_puzzle_options options = {0};
    hs_puzzle puzzle;
    hs_error error;

    assert_ok(hs_puzzle_make(&puzzle, hs_string_span("അവന്\u200D വന്നു"), &options, &error));
    assert_int_equal(puzzle.towers.count, 7);
    hs_puzzle_free(&puzzle);
    assert_int_equal(hs_puzzle_make(&puzzle, hs_string_span("\u0301#x"), &options, &error),
                     HSTEGO_DAMAGED);
    assert_contains(error.text, "a lone accent");
    hs_puzzle_free(&puzzle);
}

TEST(every_lock_code_gives_the_largest_disk_a_part)
{
    const hs_puzzle_options options = {.disks = 5, .question = HS_ASK_LEFT};

    for (unsigned code = 0; code < 1000; code++) {
        char message[8];
        size_t moved = 0;
        hs_puzzle puzzle;
        hs_error error;

        (void)snprintf(message, sizeof message, "%03u", code);
        assert_ok(hs_puzzle_make(&puzzle, hs_string_span(message), &options, &error));
        for (size_t i = 0; i < puzzle.towers.count; i++)
            moved += puzzle.towers.pegs[i * options.disks] != HS_PEG_C;
        assert_in_range(moved, 1, code % 111 == 0 ? 3 : 2);
        hs_puzzle_free(&puzzle);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_left_are_those_that_finish_the_game),
        cmocka_unit_test(every_legal_position_can_be_chosen),
        cmocka_unit_test(spread_characters_have_counts_of_their_own),
        cmocka_unit_test(a_character_is_what_a_person_sees_as_one),
        cmocka_unit_test(the_library_takes_characters_and_disks_in_either_order),
        cmocka_unit_test(any_message_is_solved_from_its_sheet),
        cmocka_unit_test(a_word_may_end_in_a_joiner_but_no_accent_may_stand_alone),
        cmocka_unit_test(every_lock_code_gives_the_largest_disk_a_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
