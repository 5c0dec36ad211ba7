/* Move counts of any length, in decimal. */
#ifndef HS_HANOI_COUNT_H
#define HS_HANOI_COUNT_H

#include "base/buffer.h"

/* Appends the number that `width` bits from bit `at` spell, and a NUL that the size leaves out. */
hstego_status hs_count_to_decimal(const uint8_t *bits, size_t at, uint32_t width, hs_buffer *text,
                                  hs_error *error);

/*
 * Stores a decimal number as `width` bits from bit 0. Fails with HSTEGO_MISUSE if `text` is not
 * digits alone, and with HSTEGO_LIMIT, naming the range, if the number needs more bits.
 */
hstego_status hs_count_from_decimal(const char *text, uint32_t width, uint8_t *bits,
                                    hs_error *error);

/* Takes `amount` from `bits`, both `width` bits from bit 0. False if it was the greater. */
bool hs_count_subtract(uint8_t *bits, const uint8_t *amount, uint32_t width);

/* Adds 1 to a number as hs_count_to_decimal writes it, which fills `text`. */
hstego_status hs_decimal_increment(hs_buffer *text, hs_error *error);

#endif
