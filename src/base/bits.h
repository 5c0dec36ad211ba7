/* Strings of bits. Bit 0 is the high bit of the first byte. */
#ifndef HS_BASE_BITS_H
#define HS_BASE_BITS_H

#include <stddef.h>
#include <stdint.h>

/* The bytes that `bits` bits take. */
static inline size_t hs_bytes_for(size_t bits)
{
    return (bits + 7) / 8;
}

static inline unsigned hs_bit(const uint8_t *bits, size_t at)
{
    return (unsigned)bits[at / 8] >> (7 - at % 8) & 1U;
}

static inline void hs_set_bit(uint8_t *bits, size_t at, unsigned value)
{
    const unsigned mask = 0x80U >> at % 8;

    bits[at / 8] = (uint8_t)(value ? bits[at / 8] | mask : bits[at / 8] & ~mask);
}

/* The number that `count` bits spell, for up to 64. */
uint64_t hs_get_bits(const uint8_t *bits, size_t at, unsigned count);
/* Stores the low `count` bits of `value`, and leaves the bits around them alone. */
void hs_put_bits(uint8_t *bits, size_t at, unsigned count, uint64_t value);
/* Copies `count` bits between strings that don't overlap, and leaves the bits around them alone. */
void hs_copy_bits(uint8_t *to, size_t to_at, const uint8_t *from, size_t from_at, size_t count);

#endif
