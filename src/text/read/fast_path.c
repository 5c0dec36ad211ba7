#include "text/read/fast_path.h"

#include "base/bits.h"
#include "base/memory.h"
#include "text/read/guess.h"

enum {
    WORD_SIZE = 8,
    HASHED_WORDS = 3,
    HASH_BITS = 14,
    MULTIPLIERS_TRIED = 256,
    BATCH_BYTES = HSTEGO_MAX_DISKS / 8
};

struct hs_fast_path {
    /* What stands around each tower. */
    uint8_t prefix[HS_PIECE_SIZE], suffix[WORD_SIZE];
    size_t prefix_size, suffix_size;
    size_t number_end; /* of the tower's number in the prefix, or 0 */

    hs_formatter formatter;
    size_t shortest, step; /* a tower's size, and what each empty peg adds to it */
    uint8_t *spelt;

    /* For up to eight disks, the guess is a look-up by a hash of the tower's shortest size. */
    uint64_t multiplier; /* 0 if none was found that keeps all towers apart */
    uint64_t masks[HS_PIECE_SIZE / WORD_SIZE];
    uint8_t counts[1 << HASH_BITS];

    uint8_t pegs[HSTEGO_MAX_DISKS];
    uint8_t bits[BATCH_BYTES + WORD_SIZE];
};

static inline uint64_t word_at(const uint8_t *text, size_t index)
{
    uint64_t word;

    memcpy(&word, text + WORD_SIZE * index, sizeof word);
    return word;
}

static inline size_t hash_tower(const uint8_t *text, const uint64_t *masks, uint64_t multiplier)
{
    const uint64_t mixed = (word_at(text, 0) & masks[0]) + (word_at(text, 1) & masks[1]) * 9 +
                           ((word_at(text, 2) & masks[2]) << 5);

    return (size_t)(mixed * multiplier >> (64 - HASH_BITS));
}

/* Fills the look-up table, and tells whether every tower has a slot of its own. */
static bool index_towers(hs_fast_path *fast, uint64_t multiplier)
{
    const hs_pieces *const lines = fast->formatter.lines;
    const unsigned towers = 1U << fast->formatter.disks;

    for (unsigned count = 0; count < towers; count++)
        fast->counts[hash_tower(lines->text[count], fast->masks, multiplier)] = (uint8_t)count;
    for (unsigned count = 0; count < towers; count++)
        if (fast->counts[hash_tower(lines->text[count], fast->masks, multiplier)] != count)
            return false;
    return true;
}

static size_t spell(hs_fast_path *fast, const uint8_t *bits)
{
    return (size_t)(hs_format_tower(&fast->formatter, bits, 0, fast->spelt) - fast->spelt);
}

static hstego_status open_for(hs_fast_path *fast, hstego_format format, uint32_t disks,
                              hs_error *error)
{
    hs_formatter *const formatter = &fast->formatter;

    if (formatter->notation == hs_notation_of(format) && formatter->disks == disks)
        return HSTEGO_OK;
    HS_TRY(hs_formatter_open(formatter, hs_notation_of(format), disks, error));
    HS_TRY(hs_formatter_tabulate(formatter, error));
    hs_free(fast->spelt);
    fast->spelt = hs_alloc(1, formatter->room);
    if (fast->spelt == NULL)
        return hs_fail_memory(error);

    /* The game starts with two pegs empty. */
    fast->step = formatter->between_size + formatter->empty.size;
    fast->shortest = spell(fast, memset(fast->bits, 0, hs_bytes_for(disks))) - 2 * fast->step;
    fast->multiplier = 0;
    if (formatter->lines == NULL)
        return HSTEGO_OK;
    memset(fast->masks, 0, sizeof fast->masks);
    memset(fast->masks, 0xFF, fast->shortest);
    for (uint64_t i = 0, multiplier = 1; i < MULTIPLIERS_TRIED && fast->multiplier == 0; i++) {
        multiplier *= UINT64_C(0x9E3779B97F4A7C15);
        fast->multiplier = index_towers(fast, multiplier) ? multiplier : 0;
    }
    return HSTEGO_OK;
}

/* Once the number needs another digit, the prefix is made to match no line. */
static inline void count_on(hs_fast_path *fast)
{
    for (size_t at = fast->number_end; at-- > 0 && hs_is_digit(fast->prefix[at]);) {
        if (++fast->prefix[at] <= '9')
            return;
        fast->prefix[at] = '0';
    }
    fast->prefix[0] = '\0';
}

/* False if the prefix does not end with the tower's number as it stands. */
static bool learn_number(hs_fast_path *fast, uint32_t number)
{
    const char *const prefix = (const char *)fast->prefix;
    size_t end = fast->prefix_size;

    fast->number_end = 0;
    if (number == HS_NO_NUMBER)
        return true;
    while (end > 0 && !hs_at_digit(prefix + end - 1))
        end--;

    const char *numeral = hs_skip_back(prefix + end, prefix, HS_DIGITS);
    if (end == 0 || hs_take_numeral(&numeral) != number || number >= HS_NO_NUMBER / 10)
        return false;
    fast->number_end = end;
    count_on(fast);
    return true;
}

/* Finds the tower of `size` bytes that was spelt last in the line, and keeps what is around it. */
static bool learn_wrapping(hs_fast_path *fast, hs_span line, size_t size)
{
    for (size_t at = 0; at < sizeof fast->prefix && at + size < line.size; at++) {
        if (line.size - at - size > sizeof fast->suffix ||
            memcmp(line.bytes + at, fast->spelt, size) != 0)
            continue;
        fast->prefix_size = at;
        fast->suffix_size = line.size - at - size;
        memcpy(memset(fast->prefix, 0, sizeof fast->prefix), line.bytes, at);
        memcpy(fast->suffix, line.bytes + at + size, fast->suffix_size);
        /* Nothing has judged the suffix yet, so it must be one that can't be damage. */
        return strspn((const char *)line.bytes + at + size, " \t,;\r") == fast->suffix_size - 1;
    }
    return false;
}

hstego_status hs_fast_path_learn(hs_fast_path **fast, const hs_text_tower *tower, hs_span line,
                                 bool *is_learnt, hs_error *error)
{
    const bool is_nested = tower->form == HS_AS_LISTS && tower->text.start[1] == '[';
    const hstego_format format = tower->form == HS_AS_WORD     ? HSTEGO_WORD
                                 : tower->form == HS_AS_LABELS ? HSTEGO_PEGS
                                 : is_nested                   ? HSTEGO_JSON
                                                               : HSTEGO_RODS;

    *fast = *fast != NULL ? *fast : hs_alloc(1, sizeof **fast);
    if (*fast == NULL)
        return hs_fail_memory(error);

    hs_fast_path *const self = *fast;
    HS_TRY(open_for(self, format, tower->disks, error));
    *is_learnt = hs_position_to_count(tower->pegs, tower->disks, self->bits, 0) == 0 &&
                 learn_wrapping(self, line, spell(self, self->bits)) &&
                 learn_number(self, tower->number);
    return HSTEGO_OK;
}

void hs_fast_path_free(hs_fast_path *fast)
{
    if (fast == NULL)
        return;
    hs_formatter_close(&fast->formatter);
    hs_free(fast->spelt);
    hs_free(fast);
}

/* The bits in which the first `size` bytes differ. Both texts have `words` words to read. */
static inline uint64_t differences(const uint8_t *text, const uint8_t *model, size_t size,
                                   size_t words)
{
    static const uint64_t ones[2 * HS_PIECE_SIZE / WORD_SIZE] = {UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                                                 UINT64_MAX};
    const uint8_t *const mask = (const uint8_t *)ones + HS_PIECE_SIZE - size;
    uint64_t found = 0;

    for (size_t i = 0; i < words; i++)
        found |= (word_at(text, i) ^ word_at(model, i)) & word_at(mask, i);
    return found;
}

/* Whether the line has the prefix. If so, that becomes the next line's. */
static inline bool take_prefix(hs_fast_path *fast, const uint8_t *line)
{
    if (differences(line, fast->prefix, fast->prefix_size, HS_PIECE_SIZE / WORD_SIZE) != 0)
        return false;
    if (fast->number_end > 0)
        count_on(fast);
    return true;
}

/* A line's size comes from the line, so that the next one need not wait for the look-up. */
static size_t read_small(hs_fast_path *fast, const uint8_t **text, const uint8_t *last_start)
{
    const hs_pieces *const lines = fast->formatter.lines;
    const uint64_t masks[HASHED_WORDS] = {fast->masks[0], fast->masks[1], fast->masks[2]};
    const uint64_t multiplier = fast->multiplier;
    const size_t line_end = fast->formatter.line_end.size;
    const size_t prefix = fast->prefix_size;
    const size_t suffix = fast->suffix_size;
    const size_t shortest = fast->shortest + suffix;
    const size_t step = fast->step;
    const uint8_t *line = *text;
    size_t count = 0;

    for (; count < BATCH_BYTES && line <= last_start; count++) {
        const uint8_t *const tower = line + prefix;
        const uint8_t guess = fast->counts[hash_tower(tower, masks, multiplier)];
        const size_t spelt = lines->size[guess] - line_end;
        const size_t size = shortest + (tower[shortest - 1] != '\n') * step;

        if ((differences(tower, lines->text[guess], spelt, HS_PIECE_SIZE / WORD_SIZE) |
             differences(tower + spelt, fast->suffix, suffix, 1)) != 0 ||
            (prefix > 0 && !take_prefix(fast, line)))
            break;
        fast->bits[count] = guess;
        line = tower + size;
        if (size != spelt + suffix)
            line += step;
    }
    *text = line;
    for (size_t i = 0, disks = fast->formatter.disks; i < count && disks < 8; i++)
        hs_put_bits(fast->bits, i * disks, (unsigned)disks, fast->bits[i]);
    return count;
}

static size_t read_large(hs_fast_path *fast, const uint8_t **text, const uint8_t *last_start)
{
    const uint32_t disks = fast->formatter.disks;
    uint8_t guess[BATCH_BYTES];
    size_t count = 0;

    for (; (count + 1) * disks <= 8 * BATCH_BYTES && *text <= last_start; count++) {
        const uint8_t *const tower = *text + fast->prefix_size;

        hs_guess_count(&fast->formatter, (hs_span){tower, fast->shortest}, fast->pegs, guess);
        const size_t size = spell(fast, guess);
        if (memcmp(tower, fast->spelt, size) != 0 ||
            differences(tower + size, fast->suffix, fast->suffix_size, 1) != 0 ||
            (fast->prefix_size > 0 && !take_prefix(fast, *text)))
            break;
        hs_copy_bits(fast->bits, count * disks, guess, 0, disks);
        *text = tower + size + fast->suffix_size;
    }
    return count;
}

size_t hs_fast_path_room(const hs_fast_path *fast)
{
    return sizeof fast->prefix + fast->formatter.room + sizeof fast->suffix;
}

hs_towers hs_fast_path_read(hs_fast_path *fast, hs_span *text)
{
    hs_towers towers = {.bits = fast->bits, .disks = fast->formatter.disks, .line_step = 1};
    const uint8_t *next = text->bytes;

    if (text->size < hs_fast_path_room(fast))
        return towers;
    towers.count = (fast->multiplier != 0 ? read_small : read_large)(
        fast, &next, next + (text->size - hs_fast_path_room(fast)));
    *text = (hs_span){next, text->size - (size_t)(next - text->bytes)};
    return towers;
}
