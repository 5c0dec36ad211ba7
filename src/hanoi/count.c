#include "hanoi/count.h"

#include <inttypes.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

/* Numbers are worked on as 32-bit limbs, lowest first, nine digits at a time. */
enum { LIMB_BITS = 32, GROUP_DIGITS = 9, GROUP = 1000000000 };

static size_t limbs_for(uint32_t width)
{
    return ((size_t)width + LIMB_BITS - 1) / LIMB_BITS;
}

static unsigned limb_width(uint32_t width, size_t limb)
{
    return (unsigned)hs_min(LIMB_BITS, width - limb * LIMB_BITS);
}

static size_t limb_start(uint32_t width, size_t limb)
{
    return width - limb * LIMB_BITS - limb_width(width, limb);
}

static uint32_t divide_by_group(uint32_t *limbs, size_t count)
{
    uint64_t rest = 0;

    while (count-- > 0) {
        rest = rest << LIMB_BITS | limbs[count];
        limbs[count] = (uint32_t)(rest / GROUP);
        rest %= GROUP;
    }
    return (uint32_t)rest;
}

/* Returns what overflows the last limb. */
static uint32_t multiply_and_add(uint32_t *limbs, size_t count, uint32_t factor, uint32_t addend)
{
    uint64_t carry = addend;

    for (size_t i = 0; i < count; i++) {
        carry += (uint64_t)limbs[i] * factor;
        limbs[i] = (uint32_t)carry;
        carry >>= LIMB_BITS;
    }
    return (uint32_t)carry;
}

hstego_status hs_count_to_decimal(const uint8_t *bits, size_t at, uint32_t width, hs_buffer *text,
                                  hs_error *error)
{
    const size_t room = width / 3 + GROUP_DIGITS + 1;
    size_t count = limbs_for(width);

    HS_TRY(hs_buffer_reserve(text, room + 1, error));
    uint32_t *const limbs = hs_alloc(count, sizeof *limbs);
    if (limbs == NULL)
        return hs_fail_memory(error);
    for (size_t i = 0; i < count; i++)
        limbs[i] = (uint32_t)hs_get_bits(bits, at + limb_start(width, i), limb_width(width, i));

    uint8_t *const digits = text->bytes + text->size;
    size_t first = room;
    do {
        uint32_t group = divide_by_group(limbs, count);
        for (int i = 0; i < GROUP_DIGITS; i++, group /= 10)
            digits[--first] = (uint8_t)('0' + group % 10);
        while (count > 0 && limbs[count - 1] == 0)
            count--;
    } while (count > 0);
    hs_free(limbs);

    while (first < room - 1 && digits[first] == '0')
        first++;
    memmove(digits, digits + first, room - first);
    digits[room - first] = '\0';
    text->size += room - first;
    return HSTEGO_OK;
}

static bool parse_limbs(const char *text, uint32_t *limbs, uint32_t width)
{
    const size_t count = limbs_for(width);

    while (*text != '\0') {
        uint32_t group = 0;
        uint32_t scale = 1;
        for (; *text != '\0' && scale < GROUP; text++, scale *= 10)
            group = group * 10 + (uint32_t)(*text - '0');
        if (multiply_and_add(limbs, count, scale, group) != 0)
            return false;
    }
    return (uint64_t)limbs[count - 1] >> limb_width(width, count - 1) == 0;
}

static hstego_status past_the_end(uint32_t width, hs_error *error)
{
    hs_fail(error, HSTEGO_LIMIT, "that move count is past the end of the game");
    if (width > 64)
        return hs_advise(error, "with %" PRIu32 " disks, counts go from 0 to 2^%" PRIu32 " - 1",
                         width, width);
    return hs_advise(error, "with %" PRIu32 " disk%s, counts go from 0 to %" PRIu64, width,
                     hs_plural(width), width == 64 ? UINT64_MAX : (UINT64_C(1) << width) - 1);
}

hstego_status hs_count_from_decimal(const char *text, uint32_t width, uint8_t *bits,
                                    hs_error *error)
{
    if (text[0] == '\0' || text[strspn(text, "0123456789")] != '\0')
        return hs_fail(error, HSTEGO_MISUSE, "'%.40s' is not a whole number of 0 or more", text);

    const size_t count = limbs_for(width);
    uint32_t *const limbs = hs_alloc(count, sizeof *limbs);
    if (limbs == NULL)
        return hs_fail_memory(error);
    const bool fits = parse_limbs(text + strspn(text, "0"), limbs, width);
    for (size_t i = 0; fits && i < count; i++)
        hs_put_bits(bits, limb_start(width, i), limb_width(width, i), limbs[i]);
    hs_free(limbs);
    return fits ? HSTEGO_OK : past_the_end(width, error);
}

bool hs_count_subtract(uint8_t *bits, const uint8_t *amount, uint32_t width)
{
    unsigned borrow = 0;

    for (uint32_t i = width; i-- > 0;) {
        const unsigned difference = hs_bit(bits, i) - hs_bit(amount, i) - borrow;

        hs_set_bit(bits, i, difference & 1);
        borrow = difference >> 1 & 1;
    }
    return borrow == 0;
}

hstego_status hs_decimal_increment(hs_buffer *text, hs_error *error)
{
    size_t at = text->size;

    while (at > 0 && text->bytes[at - 1] == '9')
        text->bytes[--at] = '0';
    if (at > 0) {
        text->bytes[at - 1]++;
        return HSTEGO_OK;
    }
    text->bytes[0] = '1';
    HS_TRY(hs_buffer_append(text, "0", sizeof "0", error));
    text->size--;
    return HSTEGO_OK;
}
