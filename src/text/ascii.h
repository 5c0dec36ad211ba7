/* Digits and decimal numbers, whatever the locale. */
#ifndef HS_TEXT_ASCII_H
#define HS_TEXT_ASCII_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HS_DECIMAL_MAX = 20 };

static inline bool hs_is_digit(unsigned character)
{
    return character - '0' < 10;
}

/* Writes the digits, with no NUL, and returns how many. */
static inline size_t hs_put_decimal(uint8_t *out, uint64_t value)
{
    size_t size = 1;

    for (uint64_t rest = value; rest >= 10; rest /= 10)
        size++;
    for (size_t i = size; i-- > 0; value /= 10)
        out[i] = (uint8_t)('0' + value % 10);
    return size;
}

#endif
