#include "text/read/clean.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "text/decimal.h"

enum { WORDS = HS_PIECE_SIZE / 8, MULTIPLIERS_TRIED = 256 };

static inline uint64_t word_at(const uint8_t *text, size_t index)
{
    uint64_t word;

    memcpy(&word, text + 8 * index, sizeof word);
    return word;
}

/* Of the part that every line has. */
static inline size_t hash_line(const uint8_t *line, const uint64_t *masks, uint64_t multiplier)
{
    const uint64_t mixed = (word_at(line, 0) & masks[0]) + (word_at(line, 1) & masks[1]) * 9 +
                           ((word_at(line, 2) & masks[2]) << 5);

    return (size_t)(mixed * multiplier >> (64 - HS_HASH_BITS));
}

static bool index_lines(hs_clean *clean, uint64_t multiplier)
{
    const hs_pieces *const lines = clean->speller.lines;

    for (unsigned pass = 0; pass < 2; pass++) {
        for (unsigned count = 0; count < 1U << clean->speller.disks; count++) {
            uint8_t *const slot =
                &clean->counts[hash_line(lines->text[count], clean->masks, multiplier)];

            if (pass > 0 && *slot != count)
                return false;
            *slot = (uint8_t)count;
        }
    }
    return true;
}

static void find_multiplier(hs_clean *clean)
{
    uint64_t multiplier = 1;

    memset(clean->masks, 0, sizeof clean->masks);
    memset(clean->masks, 0xFF, clean->shortest);
    for (unsigned i = 0; i < MULTIPLIERS_TRIED && clean->multiplier == 0; i++) {
        multiplier *= UINT64_C(0x9E3779B97F4A7C15);
        clean->multiplier = index_lines(clean, multiplier) ? multiplier : 0;
    }
}

hstego_status hs_clean_open(hs_clean *clean, const hs_notation *notation, uint32_t disks,
                            hs_error *error)
{
    hs_speller *const speller = &clean->speller;

    if (speller->notation == notation && speller->disks == disks)
        return HSTEGO_OK;
    hs_clean_close(clean);
    HS_TRY(hs_speller_open(speller, notation, disks, error));
    HS_TRY(hs_speller_tabulate(speller, error));
    clean->spelled = hs_alloc(1, speller->room);
    if (clean->spelled == NULL)
        return hs_fail_memory(error);

    /* The game starts with two pegs empty. */
    memset(clean->bits, 0, hs_bytes_for(disks));
    const uint8_t *const end = hs_spell_lines(speller, clean->bits, 0, 1, clean->spelled);
    clean->step = speller->between_size + speller->empty.size;
    clean->shortest = (size_t)(end - clean->spelled) - 2 * clean->step;
    if (speller->lines != NULL)
        find_multiplier(clean);
    return HSTEGO_OK;
}

void hs_clean_close(hs_clean *clean)
{
    hs_speller_close(&clean->speller);
    hs_free(clean->spelled);
    clean->spelled = NULL;
    clean->multiplier = 0;
}

/* Whether the line starts as the piece does. Both have a piece's size to read. */
static inline bool starts_with(const uint8_t *line, const uint8_t *piece, size_t size)
{
    static const uint8_t ones[2 * HS_PIECE_SIZE] = {
        255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
        255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255};
    const uint8_t *const mask = ones + HS_PIECE_SIZE - size;
    uint64_t differences = 0;

    for (size_t i = 0; i < WORDS; i++)
        differences |= (word_at(line, i) ^ word_at(piece, i)) & word_at(mask, i);
    return differences == 0;
}

/* The size comes from the line and not the table, so that the next line need not wait for this. */
static size_t read_small(hs_clean *clean, const uint8_t **text, const uint8_t *limit)
{
    const hs_pieces *const lines = clean->speller.lines;
    const uint64_t masks[] = {clean->masks[0], clean->masks[1], clean->masks[2]};
    const uint64_t multiplier = clean->multiplier;
    const size_t shortest = clean->shortest;
    const size_t step = clean->step;
    const uint8_t *line = *text;
    size_t count = 0;

    for (; count < HS_BATCH_BYTES && line <= limit; count++) {
        const uint8_t guess = clean->counts[hash_line(line, masks, multiplier)];
        const size_t size = shortest + (line[shortest - 1] != '\n') * step;

        if (!starts_with(line, lines->text[guess], lines->size[guess]))
            break;
        clean->bits[count] = guess;
        line += size;
        if (size != lines->size[guess])
            line += step;
    }
    *text = line;
    for (size_t i = 0, disks = clean->speller.disks; i < count && disks < 8; i++)
        hs_put_bits(clean->bits, i * disks, (unsigned)disks, clean->bits[i]);
    return count;
}

/* A disk's bit differs from the one before if its peg does. */
static void guess_from_pegs(const uint8_t *pegs, uint8_t first_peg, uint32_t disks, uint8_t *bits)
{
    unsigned byte = 0;

    for (uint32_t i = 0; i < disks; first_peg = pegs[i++]) {
        byte = byte << 1 | ((byte & 1) ^ (pegs[i] != first_peg));
        bits[i / 8] = (uint8_t)(byte << (7 - i % 8));
    }
}

static const uint8_t *skip_list_end(const hs_speller *speller, const uint8_t *start,
                                    const uint8_t *end)
{
    return end == start ? end + speller->empty.size : end - speller->between_size;
}

/* For up to 64 disks, as a mask for each of the first two pegs. */
static void guess_by_masks(const hs_speller *speller, const uint8_t *line, const uint8_t *end,
                           uint8_t *bits)
{
    const size_t between = speller->between_size;
    const bool two_digits = speller->disks > HS_ONE_DIGIT_DISKS;
    uint64_t on[2] = {0};

    for (size_t peg = 0; peg < 2; peg++) {
        const uint8_t *const start = line += speller->before[peg].size;

        for (; two_digits && line < end && hs_is_digit(line[1]) && hs_is_digit(line[0]);
             line += 2 + between)
            on[peg] |= UINT64_C(1) << ((line[0] * 10U + line[1] - '0' * 11U - 1) % 64);
        for (; line < end && hs_is_digit(line[0]); line += 1 + between)
            on[peg] |= UINT64_C(1) << ((line[0] - '0' - 1U) % 64);
        line = skip_list_end(speller, start, line);
        on[peg] <<= 64 - speller->disks;
    }
    uint64_t count = (on[0] ^ (on[0] >> 1 | UINT64_C(1) << 63)) | (on[1] ^ on[1] >> 1);
    for (unsigned shift = 1; shift < 64; shift *= 2)
        count ^= count >> shift;
    for (unsigned i = 0; i < 8; i++)
        bits[i] = (uint8_t)(count >> (56 - 8 * i));
}

static void guess_by_disks(hs_clean *clean, const uint8_t *line, const uint8_t *end, uint8_t *bits)
{
    const hs_speller *const speller = &clean->speller;

    memset(clean->pegs, HS_PEG_C, speller->disks);
    for (uint8_t peg = 0; peg < 2; peg++) {
        const uint8_t *const start = line += speller->before[peg].size;

        for (; line < end && hs_is_digit(*line); line += speller->between_size) {
            uint32_t disk = 0;

            while (line < end && hs_is_digit(*line))
                disk = disk * 10 + *line++ - '0';
            clean->pegs[(speller->disks - disk) % HSTEGO_MAX_DISKS] = peg;
        }
        line = skip_list_end(speller, start, line);
    }
    guess_from_pegs(clean->pegs, HS_PEG_A, speller->disks, bits);
}

static size_t read_large(hs_clean *clean, const uint8_t **text, const uint8_t *limit)
{
    const hs_speller *const speller = &clean->speller;
    const uint32_t disks = speller->disks;
    uint8_t guess[HS_BATCH_BYTES];
    size_t count = 0;

    for (; (count + 1) * disks <= 8 * HS_BATCH_BYTES && *text <= limit; count++) {
        const uint8_t *const line = *text;

        if (speller->notation->lists == NULL)
            guess_from_pegs(line, 'A', disks, guess);
        else if (disks <= 64)
            guess_by_masks(speller, line, line + clean->shortest, guess);
        else
            guess_by_disks(clean, line, line + clean->shortest, guess);

        const uint8_t *const end = hs_spell_lines(speller, guess, 0, 1, clean->spelled);
        const size_t size = (size_t)(end - clean->spelled);
        if (memcmp(line, clean->spelled, size) != 0)
            break;
        hs_copy_bits(clean->bits, count * disks, guess, 0, disks);
        *text += size;
    }
    return count;
}

size_t hs_clean_read(hs_clean *clean, hs_span *text)
{
    const uint8_t *next = text->bytes;

    if (text->size < clean->speller.room)
        return 0;
    const uint8_t *const limit = next + (text->size - clean->speller.room);
    const size_t count = (clean->multiplier != 0 ? read_small : read_large)(clean, &next, limit);
    *text = (hs_span){next, text->size - (size_t)(next - text->bytes)};
    return count;
}
