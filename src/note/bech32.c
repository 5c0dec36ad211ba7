#include "note/bech32.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/utf8.h"

enum { GROUP_BITS = 5, KEY_GROUPS = 52, SUM_GROUPS = 6, GROUPS = KEY_GROUPS + SUM_GROUPS };

static const char lower_digits[] = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
static const char upper_digits[] = "QPZRY9X8GF2TVDW0S3JN54KHCE6MUA7L";

static uint32_t sum_step(uint32_t sum, unsigned group)
{
    static const uint32_t generator[] = {0x3B6A57B2, 0x26508E6D, 0x1EA119FA, 0x3D4233DD,
                                         0x2A1462B3};
    uint32_t next = (sum & 0x1FFFFFF) << GROUP_BITS ^ group;

    for (unsigned i = 0; i < GROUP_BITS; i++)
        next ^= generator[i] & (0U - (sum >> (25 + i) & 1));
    return next;
}

/* The checksum of `prefix` and all groups of `bits`. It is 1 for a valid key. */
static uint32_t sum_of(const char *prefix, const uint8_t *bits)
{
    uint32_t sum = 1;

    for (const char *at = prefix; *at != '\0'; at++)
        sum = sum_step(sum, (unsigned)hs_ascii_lower(*at) >> GROUP_BITS);
    sum = sum_step(sum, 0);
    for (const char *at = prefix; *at != '\0'; at++)
        sum = sum_step(sum, (unsigned)hs_ascii_lower(*at) & 31);
    for (size_t i = 0; i < GROUPS; i++)
        sum = sum_step(sum, (unsigned)hs_get_bits(bits, i * GROUP_BITS, GROUP_BITS));
    return sum;
}

void hs_bech32_encode(const char *prefix, const uint8_t key[HS_KEY_SIZE], char *text)
{
    const char *const digits = prefix[0] == hs_ascii_lower(prefix[0]) ? lower_digits : upper_digits;
    uint8_t bits[(GROUPS * GROUP_BITS + 7) / 8] = {0};

    memcpy(bits, key, HS_KEY_SIZE);
    hs_put_bits(bits, KEY_GROUPS * GROUP_BITS, SUM_GROUPS * GROUP_BITS, sum_of(prefix, bits) ^ 1);
    for (const char *at = prefix; *at != '\0'; at++)
        *text++ = *at;
    *text++ = '1';
    for (size_t i = 0; i < GROUPS; i++)
        *text++ = digits[hs_get_bits(bits, i * GROUP_BITS, GROUP_BITS)];
    *text = '\0';
    hs_wipe(bits, sizeof bits);
}

static const char *read_groups(const char *prefix, const char *groups, uint8_t *bits)
{
    for (size_t i = 0; i < GROUPS; i++) {
        const char *const found =
            memchr(lower_digits, hs_ascii_lower(groups[i]), sizeof lower_digits - 1);

        if (found == NULL)
            return "it holds a character that keys never do, such as b, i or o";
        hs_put_bits(bits, i * GROUP_BITS, GROUP_BITS, (uint64_t)(found - lower_digits));
    }
    if (sum_of(prefix, bits) != 1)
        return "its checksum fails, so it was mistyped or changed";
    if (hs_get_bits(bits, HS_KEY_SIZE * 8, KEY_GROUPS * GROUP_BITS - HS_KEY_SIZE * 8) != 0)
        return "its unused bits are not zero";
    return NULL;
}

const char *hs_bech32_decode(const char *prefix, const char *text, size_t size,
                             uint8_t key[HS_KEY_SIZE])
{
    const size_t prefix_size = strlen(prefix);
    uint8_t bits[(GROUPS * GROUP_BITS + 7) / 8] = {0};

    if (size <= prefix_size || text[prefix_size] != '1')
        return "it does not begin as one";
    const char *const groups = text + prefix_size + 1;
    const size_t count = size - prefix_size - 1;
    if (memchr(groups, '1', count) != NULL)
        return count == GROUPS ? "it holds a 1 where keys never do (is it an L?)"
                               : "it is a key for an age plugin, which hstego can't use";
    if (count != GROUPS)
        return count < GROUPS ? "it is too short" : "it is too long";

    const char *const fault = read_groups(prefix, groups, bits);
    if (fault == NULL)
        memcpy(key, bits, HS_KEY_SIZE);
    hs_wipe(bits, sizeof bits);
    return fault;
}
