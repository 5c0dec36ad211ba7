#include "hanoi/game.h"

#include "base/bits.h"

static bool is_at_goal(const hs_game *game, uint32_t i)
{
    return game->pegs[i] == game->goals[i];
}

static void aim_smaller_disks(const hs_game *game, uint32_t i)
{
    for (; i + 1 < game->disks; i++)
        game->goals[i + 1] =
            is_at_goal(game, i) ? game->goals[i] : hs_third_peg(game->pegs[i], game->goals[i]);
}

void hs_game_begin(const hs_game *game)
{
    game->goals[0] = HS_PEG_C;
    aim_smaller_disks(game, 0);
}

void hs_game_distance(const hs_game *game, uint8_t *bits)
{
    for (uint32_t i = 0; i < game->disks; i++)
        hs_set_bit(bits, i, !is_at_goal(game, i));
}

bool hs_game_move(const hs_game *game, hs_move *move)
{
    for (uint32_t i = game->disks; i-- > 0;) {
        if (is_at_goal(game, i))
            continue;
        *move = (hs_move){game->disks - i, {game->pegs[i], game->goals[i]}};
        game->pegs[i] = game->goals[i];
        aim_smaller_disks(game, i);
        return true;
    }
    return false;
}

void hs_game_jump(const hs_game *game, const uint8_t *left)
{
    uint32_t i = 0;

    while (i < game->disks && is_at_goal(game, i) == !hs_bit(left, i))
        i++;
    if (i == game->disks)
        return;

    /* This is the largest disk to move. The smaller ones then follow it in an ordinary game. */
    hs_route route = {hs_third_peg(game->pegs[i], game->goals[i]), game->goals[i]};
    game->pegs[i] = game->goals[i];
    while (++i < game->disks)
        game->pegs[i] = hs_route_step(&route, !hs_bit(left, i));
    hs_game_begin(game);
}

hs_move hs_move_of_disk(const uint8_t *bits, uint32_t disks, uint32_t disk)
{
    hs_move move = {disk, HS_FIRST_ROUTE};

    for (uint32_t i = 0; i < disks - disk; i++)
        hs_route_step(&move.route, hs_bit(bits, i));
    return move;
}
