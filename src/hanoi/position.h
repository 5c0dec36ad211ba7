/*
 * Move count <-> position.
 *
 * A position is an array of pegs, largest disk first. A move count is a string of as many bits as
 * there are disks. Walking down the disks, each one is on its way between two pegs; its bit says
 * whether it has made that move yet, and the move tells the next disk where to go.
 */
#ifndef HS_HANOI_POSITION_H
#define HS_HANOI_POSITION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HS_PEG_A, HS_PEG_B, HS_PEG_C, HS_PEGS };

/* The move that a disk has to make. */
typedef struct hs_route {
    uint8_t from, to;
} hs_route;

#define HS_FIRST_ROUTE ((hs_route){HS_PEG_A, HS_PEG_C})

static inline uint8_t hs_third_peg(uint8_t one, uint8_t other)
{
    return (uint8_t)(HS_PEG_A + HS_PEG_B + HS_PEG_C - one - other);
}

static inline char hs_peg_name(uint8_t peg)
{
    return (char)('A' + peg);
}

/* Returns the peg of the disk whose bit this is, and turns `route` into the next disk's. */
static inline uint8_t hs_route_step(hs_route *route, unsigned bit)
{
    const uint8_t spare = hs_third_peg(route->from, route->to);

    if (bit) {
        route->from = spare;
        return route->to;
    }
    route->to = spare;
    return route->from;
}

/* The position after the move count that starts at bit `at`. */
void hs_position_from_count(const uint8_t *bits, size_t at, uint32_t disks, uint8_t *pegs);

/*
 * Stores the position's move count from bit `at` and returns 0. If the position is off the
 * shortest game, returns the largest disk that shows it, and stores only the bits before that one.
 */
uint32_t hs_position_to_count(const uint8_t *pegs, uint32_t disks, uint8_t *bits, size_t at);

/* The order in which some input lists its pegs: its i-th peg is really `peg[i]`. */
typedef struct hs_peg_order {
    uint8_t peg[HS_PEGS];
} hs_peg_order;

#define HS_USUAL_ORDER ((hs_peg_order){{HS_PEG_A, HS_PEG_B, HS_PEG_C}})

static inline bool hs_order_is_usual(hs_peg_order order)
{
    return order.peg[0] == HS_PEG_A && order.peg[1] == HS_PEG_B;
}

void hs_position_reorder(uint8_t *pegs, uint32_t disks, hs_peg_order order);

#endif
