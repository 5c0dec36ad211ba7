/* A disk's bit differs from that of the disk before just where its peg does. */
#include "text/read/guess.h"

#include "text/ascii.h"

static void count_from_pegs(const uint8_t *pegs, uint8_t first_peg, uint32_t disks, uint8_t *bits)
{
    unsigned byte = 0;

    for (uint32_t i = 0; i < disks; first_peg = pegs[i++]) {
        byte = byte << 1 | ((byte & 1) ^ (pegs[i] != first_peg));
        bits[i / 8] = (uint8_t)(byte << (7 - i % 8));
    }
}

static const uint8_t *skip_list_end(const hs_formatter *formatter, const uint8_t *start,
                                    const uint8_t *end)
{
    return end == start ? end + formatter->empty.size : end - formatter->between_size;
}

/* For up to 64 disks, a word holds those on each of the first two pegs. */
static void guess_by_words(const hs_formatter *formatter, const uint8_t *at, const uint8_t *end,
                           uint8_t *bits)
{
    const size_t between = formatter->between_size;
    const bool two_digits = formatter->disks > HS_ONE_DIGIT_DISKS;
    uint64_t on[2] = {0};

    for (size_t peg = 0; peg < 2; peg++) {
        const uint8_t *const start = at += formatter->before[peg].size;

        for (; two_digits && at < end && hs_is_digit(at[1]) && hs_is_digit(at[0]);
             at += 2 + between)
            on[peg] |= UINT64_C(1) << ((at[0] * 10U + at[1] - '0' * 11U - 1) % 64);
        for (; at < end && hs_is_digit(at[0]); at += 1 + between)
            on[peg] |= UINT64_C(1) << ((at[0] - '0' - 1U) % 64);
        at = skip_list_end(formatter, start, at);
        on[peg] <<= 64 - formatter->disks;
    }

    /* Mark where the peg changes, from A before the first, and sum the changes from the top. */
    uint64_t count = (on[0] ^ (on[0] >> 1 | UINT64_C(1) << 63)) | (on[1] ^ on[1] >> 1);
    for (unsigned shift = 1; shift < 64; shift *= 2)
        count ^= count >> shift;
    for (unsigned i = 0; i < 8; i++)
        bits[i] = (uint8_t)(count >> (56 - 8 * i));
}

static void guess_by_disks(const hs_formatter *formatter, const uint8_t *at, const uint8_t *end,
                           uint8_t *pegs, uint8_t *bits)
{
    memset(pegs, HS_PEG_C, formatter->disks);
    for (uint8_t peg = 0; peg < 2; peg++) {
        const uint8_t *const start = at += formatter->before[peg].size;

        for (; at < end && hs_is_digit(*at); at += formatter->between_size) {
            uint32_t disk = 0;

            while (at < end && hs_is_digit(*at))
                disk = disk * 10 + *at++ - '0';
            pegs[(formatter->disks - disk) % HSTEGO_MAX_DISKS] = peg;
        }
        at = skip_list_end(formatter, start, at);
    }
    count_from_pegs(pegs, HS_PEG_A, formatter->disks, bits);
}

void hs_guess_count(const hs_formatter *formatter, hs_span text, uint8_t *pegs, uint8_t *bits)
{
    if (formatter->notation->lists == NULL)
        count_from_pegs(text.bytes, 'A', formatter->disks, bits);
    else if (formatter->disks <= 64)
        guess_by_words(formatter, text.bytes, text.bytes + text.size, bits);
    else
        guess_by_disks(formatter, text.bytes, text.bytes + text.size, pegs, bits);
}
