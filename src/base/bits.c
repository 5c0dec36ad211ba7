#include "base/bits.h"

#include <string.h>

#include "base/memory.h"

uint64_t hs_get_bits(const uint8_t *bits, size_t at, unsigned count)
{
    uint64_t value = 0;

    while (count > 0) {
        const unsigned room = 8 - (unsigned)(at % 8);
        const unsigned take = count < room ? count : room;

        value = value << take | ((unsigned)bits[at / 8] >> (room - take) & ((1U << take) - 1));
        at += take;
        count -= take;
    }
    return value;
}

void hs_put_bits(uint8_t *bits, size_t at, unsigned count, uint64_t value)
{
    while (count > 0) {
        const unsigned room = 8 - (unsigned)(at % 8);
        const unsigned take = count < room ? count : room;
        const unsigned mask = ((1U << take) - 1) << (room - take);
        const unsigned part = (unsigned)(value >> (count - take) & 0xFF) << (room - take);

        bits[at / 8] = (uint8_t)((bits[at / 8] & ~mask) | (part & mask));
        at += take;
        count -= take;
    }
}

void hs_copy_bits(uint8_t *to, size_t to_at, const uint8_t *from, size_t from_at, size_t count)
{
    const unsigned head = (unsigned)hs_min(count, (8 - to_at % 8) % 8);

    hs_put_bits(to, to_at, head, hs_get_bits(from, from_at, head));
    to += (to_at + head) / 8;
    from += (from_at + head) / 8;

    const unsigned shift = (unsigned)((from_at + head) % 8);
    const size_t whole = (count - head) / 8;
    const unsigned tail = (unsigned)((count - head) % 8);
    if (shift == 0) {
        memcpy(to, from, whole);
    } else {
        for (size_t i = 0; i < whole; i++)
            to[i] = (uint8_t)(from[i] << shift | from[i + 1] >> (8 - shift));
    }
    hs_put_bits(to + whole, 0, tail, hs_get_bits(from + whole, shift, tail));
}
