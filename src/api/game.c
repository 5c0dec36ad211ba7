/* Position <-> move count, for callers that want the game alone. */
#include <string.h>

#include "base/bits.h"
#include "hanoi/position.h"
#include "hstego.h"

hstego_status hstego_position(uint32_t disks, const uint8_t *count, size_t size, char *word)
{
    hs_route route = HS_FIRST_ROUTE;

    word[0] = '\0';
    if (disks < 1 || disks > HSTEGO_MAX_DISKS || size > SIZE_MAX / 8)
        return HSTEGO_MISUSE;
    for (size_t at = 0; at + disks < size * 8; at++) {
        if (hs_bit(count, at))
            return HSTEGO_LIMIT;
    }
    for (size_t disk = disks; disk > 0; disk--) {
        const unsigned bit = disk <= size * 8 ? hs_bit(count, size * 8 - disk) : 0;

        *word++ = hs_peg_name(hs_route_step(&route, bit));
    }
    *word = '\0';
    return HSTEGO_OK;
}

hstego_status hstego_index(const char *word, uint8_t *count, size_t size)
{
    const size_t disks = strlen(word);
    hs_route route = HS_FIRST_ROUTE;
    hstego_status status = HSTEGO_OK;

    if (disks < 1 || disks > HSTEGO_MAX_DISKS || size > SIZE_MAX / 8)
        return HSTEGO_MISUSE;
    memset(count, 0, size);
    for (size_t disk = disks; disk > 0; disk--, word++) {
        const unsigned bit = *word == hs_peg_name(route.to);

        if (hs_peg_name(hs_route_step(&route, bit)) != *word)
            return HSTEGO_DAMAGED;
        if (disk <= size * 8)
            hs_set_bit(count, size * 8 - disk, bit);
        else if (bit)
            status = HSTEGO_LIMIT;
    }
    return status;
}
