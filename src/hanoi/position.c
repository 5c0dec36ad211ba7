#include "hanoi/position.h"

#include "base/bits.h"

void hs_position_from_count(const uint8_t *bits, size_t at, uint32_t disks, uint8_t *pegs)
{
    hs_route route = HS_FIRST_ROUTE;

    for (uint32_t i = 0; i < disks; i++)
        pegs[i] = hs_route_step(&route, hs_bit(bits, at + i));
}

uint32_t hs_position_to_count(const uint8_t *pegs, uint32_t disks, uint8_t *bits, size_t at)
{
    hs_route route = HS_FIRST_ROUTE;

    for (uint32_t i = 0; i < disks; i++) {
        const unsigned bit = pegs[i] == route.to;

        if (hs_route_step(&route, bit) != pegs[i])
            return disks - i;
        hs_set_bit(bits, at + i, bit);
    }
    return 0;
}

void hs_position_reorder(uint8_t *pegs, uint32_t disks, hs_peg_order order)
{
    for (uint32_t i = 0; i < disks; i++)
        pegs[i] = order.peg[pegs[i]];
}
