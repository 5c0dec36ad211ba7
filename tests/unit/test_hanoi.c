/* The formulas, against games that are played move by move. */
#include "base/bits.h"
#include "hanoi/count.h"
#include "hanoi/game.h"
#include "support/testing.h"

enum { PLAYED_MAX = 12, SEARCHED_MAX = 8, POSITIONS_MAX = 6561 };

typedef struct played {
    uint32_t disks;
    uint8_t pegs[PLAYED_MAX];
    uint64_t moves;
    hs_game game;
} played;

static void check_position(const played *game)
{
    uint8_t bits[2] = {0};
    uint8_t pegs[PLAYED_MAX];

    hs_put_bits(bits, 0, game->disks, game->moves);
    hs_position_from_count(bits, 0, game->disks, pegs);
    assert_memory_equal(pegs, game->pegs, game->disks);
    memset(bits, 0, sizeof bits);
    assert_int_equal(hs_position_to_count(pegs, game->disks, bits, 0), 0);
    assert_int_equal(hs_get_bits(bits, 0, game->disks), game->moves);
}

static void assert_move(hs_move move, uint32_t disk, uint8_t from, uint8_t to)
{
    assert_true(move.disk == disk && move.route.from == from && move.route.to == to);
}

/* NOLINTNEXTLINE(misc-no-recursion): the textbook solution is the reference. */
static void play(played *game, uint32_t disk, uint8_t from, uint8_t to, uint8_t spare)
{
    uint8_t bits[2] = {0};
    hs_move move;

    if (disk == 0)
        return;
    play(game, disk - 1, from, spare, to);
    hs_put_bits(bits, 0, game->disks, game->moves);
    assert_move(hs_move_of_disk(bits, game->disks, disk), disk, from, to);
    assert_true(hs_game_move(&game->game, &move));
    assert_move(move, disk, from, to);
    game->pegs[game->disks - disk] = to;
    game->moves++;
    check_position(game);
    play(game, disk - 1, spare, to, from);
}

TEST(closed_forms_equal_the_recursive_game)
{
    for (uint32_t disks = 1; disks <= PLAYED_MAX; disks++) {
        uint8_t pegs[PLAYED_MAX] = {0};
        uint8_t goals[PLAYED_MAX] = {0};
        played game = {.disks = disks, .game = {disks, pegs, goals}};
        hs_move move;

        hs_game_begin(&game.game);
        check_position(&game);
        play(&game, disks, HS_PEG_A, HS_PEG_C, HS_PEG_B);
        assert_int_equal(game.moves, (1U << disks) - 1);
        assert_false(hs_game_move(&game.game, &move));
    }
}

static size_t power_of_three(uint32_t exponent)
{
    size_t power = 1;

    while (exponent-- > 0)
        power *= 3;
    return power;
}

static void unpack(size_t code, uint32_t disks, uint8_t *pegs)
{
    for (uint32_t i = disks; i-- > 0; code /= 3)
        pegs[i] = (uint8_t)(code % 3);
}

static size_t pack(const uint8_t *pegs, uint32_t disks)
{
    size_t code = 0;

    for (uint32_t i = 0; i < disks; i++)
        code = code * 3 + pegs[i];
    return code;
}

TEST(only_positions_of_the_game_are_accepted)
{
    for (uint32_t disks = 1; disks <= PLAYED_MAX; disks++) {
        size_t accepted = 0;

        for (size_t code = 0; code < power_of_three(disks); code++) {
            uint8_t pegs[PLAYED_MAX];
            uint8_t bits[2] = {0};

            unpack(code, disks, pegs);
            accepted += hs_position_to_count(pegs, disks, bits, 0) == 0;
        }
        assert_int_equal(accepted, 1U << disks);
    }
}

static bool is_legal(const uint8_t *pegs, uint32_t disks, uint32_t i, uint8_t to)
{
    return pegs[i] != to && memchr(pegs + i + 1, pegs[i], disks - i - 1) == NULL &&
           memchr(pegs + i + 1, to, disks - i - 1) == NULL;
}

static void search_breadth_first(uint32_t disks, size_t distance[POSITIONS_MAX])
{
    static size_t queue[POSITIONS_MAX];
    size_t end = 1;

    memset(distance, 0xFF, POSITIONS_MAX * sizeof *distance);
    queue[0] = power_of_three(disks) - 1;
    distance[queue[0]] = 0;
    for (size_t next = 0; next < end; next++) {
        for (uint32_t choice = 0; choice < disks * HS_PEGS; choice++) {
            const uint8_t to = (uint8_t)(choice % HS_PEGS);
            uint8_t pegs[SEARCHED_MAX] = {0};

            unpack(queue[next], disks, pegs);
            if (!is_legal(pegs, disks, choice / HS_PEGS, to))
                continue;
            pegs[choice / HS_PEGS] = to;
            if (distance[pack(pegs, disks)] != SIZE_MAX)
                continue;
            queue[end++] = pack(pegs, disks);
            distance[pack(pegs, disks)] = distance[queue[next]] + 1;
        }
    }
}

/* Follows the way from one position, and jumps from there to each position on it. */
static void check_way(size_t code, uint32_t disks, size_t distance)
{
    uint8_t pegs[3][SEARCHED_MAX];
    uint8_t goals[2][SEARCHED_MAX];
    const hs_game game = {disks, pegs[0], goals[0]};
    const hs_game jumper = {disks, pegs[1], goals[1]};
    uint8_t bits[1] = {0};
    hs_move move;

    unpack(code, disks, game.pegs);
    hs_game_begin(&game);
    hs_game_distance(&game, bits);
    assert_int_equal(hs_get_bits(bits, 0, disks), distance);
    for (size_t left = distance; left-- > 0;) {
        memcpy(pegs[2], game.pegs, disks);
        assert_true(hs_game_move(&game, &move));
        assert_int_equal(pegs[2][disks - move.disk], move.route.from);
        assert_true(is_legal(pegs[2], disks, disks - move.disk, move.route.to));

        unpack(code, disks, jumper.pegs);
        hs_game_begin(&jumper);
        hs_put_bits(bits, 0, disks, left);
        hs_game_jump(&jumper, bits);
        assert_memory_equal(jumper.pegs, game.pegs, disks);
        assert_memory_equal(jumper.goals, game.goals, disks);
    }
    assert_int_equal(pack(game.pegs, disks), power_of_three(disks) - 1);
}

TEST(the_way_from_any_position_is_the_shortest)
{
    static size_t distance[POSITIONS_MAX];

    for (uint32_t disks = 1; disks <= SEARCHED_MAX; disks++) {
        search_breadth_first(disks, distance);
        for (size_t code = 0; code < power_of_three(disks); code++)
            check_way(code, disks, distance[code]);
    }
}

static void assert_word(const char *word, char first, char rest, size_t disks)
{
    assert_int_equal(strlen(word), disks);
    assert_int_equal(word[0], first);
    assert_int_equal(strspn(word + 1, (char[]){rest, '\0'}), disks - 1);
}

TEST(the_edges_of_large_games_are_exact)
{
    static const uint32_t sizes[] = {53, 54, 63, 64, 65, HSTEGO_MAX_DISKS};
    /* The start, the two sides of the largest disk's move, and the end. */
    static const struct {
        unsigned top_bit, other_bits;
        char largest, others;
    } edges[] = {{0, 0, 'A', 'A'}, {0, 1, 'A', 'B'}, {1, 0, 'C', 'B'}, {1, 1, 'C', 'C'}};
    static char word[HSTEGO_MAX_DISKS + 1];

    for (size_t i = 0; i < HS_COUNT(sizes) * HS_COUNT(edges); i++) {
        const uint32_t disks = sizes[i / HS_COUNT(edges)];
        const size_t edge = i % HS_COUNT(edges);
        uint8_t count[HSTEGO_MAX_DISKS / 8 + 1] = {0};
        uint8_t back[sizeof count];
        const size_t first = sizeof count * 8 - disks;

        for (size_t bit = 0; bit < disks; bit++)
            hs_set_bit(count, first + bit, bit == 0 ? edges[edge].top_bit : edges[edge].other_bits);
        assert_ok(hstego_position(disks, count, sizeof count, word));
        assert_word(word, edges[edge].largest, edges[edge].others, disks);
        assert_ok(hstego_index(word, back, sizeof back));
        assert_memory_equal(back, count, sizeof count);
        hs_set_bit(count, first - 1, 1);
        assert_int_equal(hstego_position(disks, count, sizeof count, word), HSTEGO_LIMIT);
    }
}

TEST(the_public_game_functions_refuse_bad_arguments)
{
    uint8_t count[1] = {2};
    char word[17];

    assert_ok(hstego_position(16, count, 1, word));
    assert_string_equal(word, "AAAAAAAAAAAAAACB");
    assert_int_equal(hstego_position(0, count, 1, word), HSTEGO_MISUSE);
    assert_int_equal(hstego_index("BAAA", count, 1), HSTEGO_DAMAGED);
    assert_int_equal(hstego_index("AXCB", count, 1), HSTEGO_DAMAGED);
    assert_int_equal(hstego_index("CCCCCCCCC", count, 1), HSTEGO_LIMIT);
}

TEST(decimal_counts_of_any_length_come_back)
{
    static const char two_to_the_128[] = "340282366920938463463374607431768211456";
    uint8_t bits[HSTEGO_MAX_DISKS / 8] = {0};
    uint8_t back[sizeof bits] = {0};
    hs_buffer text = {0};
    uint64_t seed = 1;
    hs_error error;

    assert_ok(hs_count_from_decimal(two_to_the_128, 129, back, &error));
    assert_memory_equal(back, (uint8_t[17]){0x80}, 17);
    assert_int_equal(hs_count_from_decimal(two_to_the_128, 128, back, &error), HSTEGO_LIMIT);
    assert_int_equal(hs_count_from_decimal("1e3", 128, back, &error), HSTEGO_MISUSE);
    for (uint32_t width = 8; width <= HSTEGO_MAX_DISKS; width *= 2) {
        random_fill(&seed, bits, width / 8);
        text.size = 0;
        assert_ok(hs_count_to_decimal(bits, 0, width, &text, &error));
        assert_ok(hs_count_from_decimal((const char *)text.bytes, width, back, &error));
        assert_memory_equal(back, bits, width / 8);
    }
    hs_buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closed_forms_equal_the_recursive_game),
        cmocka_unit_test(only_positions_of_the_game_are_accepted),
        cmocka_unit_test(the_way_from_any_position_is_the_shortest),
        cmocka_unit_test(the_edges_of_large_games_are_exact),
        cmocka_unit_test(the_public_game_functions_refuse_bad_arguments),
        cmocka_unit_test(decimal_counts_of_any_length_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
