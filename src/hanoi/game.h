/*
 * The shortest way from any legal position to peg C.
 *
 * The largest disk's goal is C. A disk that is at its goal passes that goal on to the next; one
 * that is not needs the next out of its way, on the third peg. Read as bits, the disks that are not
 * at their goals spell the number of moves left, and the smallest of them moves next.
 */
#ifndef HS_HANOI_GAME_H
#define HS_HANOI_GAME_H

#include "hanoi/position.h"

/* The caller owns both arrays, which have a peg for each disk, largest first. */
typedef struct hs_game {
    uint32_t disks;
    uint8_t *pegs;
    uint8_t *goals;
} hs_game;

typedef struct hs_move {
    uint32_t disk;
    hs_route route;
} hs_move;

/* Sets the goals from the pegs. */
void hs_game_begin(const hs_game *game);
/* Stores the number of moves left, as a bit for each disk. */
void hs_game_distance(const hs_game *game, uint8_t *bits);
/* Makes the next move, in constant time on average. False if the game is over. */
bool hs_game_move(const hs_game *game, hs_move *move);
/* Jumps to where `left` moves are left, which must be no more than the distance. */
void hs_game_jump(const hs_game *game, const uint8_t *left);

/* The move that `disk` makes next in the whole game, after the move count in `bits`. */
hs_move hs_move_of_disk(const uint8_t *bits, uint32_t disks, uint32_t disk);

#endif
