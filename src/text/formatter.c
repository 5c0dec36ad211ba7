#include "text/formatter.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "text/ascii.h"

enum {
    ROUTES = HS_PEGS * HS_PEGS,
    GROUPED_DISKS = 64 /* a peg's disks fit a word, and eight of their numerals a piece */
};

/* Where eight bits put eight disks, given the first one's route. */
typedef struct hs_stride {
    uint8_t letters[HS_STRIDE];
    uint8_t on[HS_PEGS]; /* a bit for each disk on that peg */
    uint8_t next_route;
} stride;

static uint8_t route_index(hs_route route)
{
    return (uint8_t)(route.from * HS_PEGS + route.to);
}

/* The next eight bits, of which only `wanted` need exist. */
static inline unsigned byte_at(const uint8_t *bits, size_t at, size_t wanted)
{
    const unsigned skip = at % 8;
    unsigned value = (unsigned)bits[at / 8] << skip;

    if (skip != 0 && skip + wanted > 8)
        value |= (unsigned)bits[at / 8 + 1] >> (8 - skip);
    return value & 0xFF;
}

static inline uint8_t *put_snippet(uint8_t *out, const hs_snippet *snippet)
{
    const size_t size = snippet->size;

    memcpy(out, snippet, sizeof *snippet);
    return out + size;
}

static inline uint8_t *put_piece(uint8_t *out, const hs_pieces *pieces, unsigned which)
{
    const size_t size = pieces->size[which];

    memcpy(out, pieces->text[which], HS_PIECE_SIZE);
    return out + size;
}

/* A list loses its last separator, or gets the mark of an empty peg. */
static inline uint8_t *end_list(const hs_formatter *formatter, const uint8_t *start, uint8_t *end)
{
    return end == start ? put_snippet(end, &formatter->empty) : end - formatter->between_size;
}

static uint8_t *format_word(const hs_formatter *formatter, const uint8_t *bits, size_t at,
                            uint8_t *out)
{
    const uint32_t disks = formatter->disks;
    unsigned route = route_index(HS_FIRST_ROUTE);

    for (uint32_t i = 0; i < disks; i += HS_STRIDE) {
        const stride *const step =
            &formatter->strides[route << 8 | byte_at(bits, at + i, disks - i)];

        memcpy(out + i, step->letters, HS_STRIDE);
        route = step->next_route;
    }
    return out + disks;
}

uint8_t *hs_format_position(const hs_formatter *formatter, const uint8_t *pegs, uint8_t *out)
{
    uint8_t *ends[HS_PEGS];

    if (formatter->notation->lists == NULL) {
        for (uint32_t i = 0; i < formatter->disks; i++)
            *out++ = (uint8_t)hs_peg_name(pegs[i]);
        return out;
    }
    for (size_t peg = 0; peg < HS_PEGS; peg++)
        ends[peg] = formatter->lists + peg * formatter->room;
    for (uint32_t i = 0; i < formatter->disks; i++)
        ends[pegs[i]] = put_snippet(ends[pegs[i]], &formatter->numerals[i]);
    for (size_t peg = 0; peg < HS_PEGS; peg++) {
        const uint8_t *const list = formatter->lists + peg * formatter->room;
        const size_t size = (size_t)(ends[peg] - list);

        out = put_snippet(out, &formatter->before[peg]);
        memcpy(out, list, size);
        out = end_list(formatter, out, out + size);
    }
    return put_snippet(out, &formatter->after);
}

/* All sizes are gathered first, a byte each, so that no copy has to wait for a look-up. */
static inline uint8_t *put_groups(const hs_formatter *formatter, uint64_t choices, uint8_t *out)
{
    const size_t groups = hs_bytes_for(formatter->disks);
    const hs_pieces *const pieces = formatter->groups;
    uint64_t sizes = 0;

    for (size_t i = groups; i-- > 0;)
        sizes = sizes << 8 | pieces[i].size[choices >> 8 * i & 0xFF];
    for (size_t i = 0; i < groups; i++, choices >>= 8, sizes >>= 8) {
        memcpy(out, pieces[i].text[choices & 0xFF], HS_PIECE_SIZE);
        out += sizes & 0xFF;
    }
    return out;
}

static uint8_t *format_by_groups(const hs_formatter *formatter, const uint8_t *bits, size_t at,
                                 uint8_t *out)
{
    uint64_t on_a = 0;
    uint64_t on_b = 0;
    unsigned route = route_index(HS_FIRST_ROUTE);

    for (size_t done = 0; done < formatter->disks; done += HS_STRIDE) {
        const stride *const step =
            &formatter->strides[route << 8 | byte_at(bits, at + done, formatter->disks - done)];

        on_a |= (uint64_t)step->on[HS_PEG_A] << done;
        on_b |= (uint64_t)step->on[HS_PEG_B] << done;
        route = step->next_route;
    }
    const uint64_t on[HS_PEGS] = {on_a, on_b, ~(on_a | on_b)};
    for (size_t peg = 0; peg < HS_PEGS; peg++) {
        uint8_t *const start = put_snippet(out, &formatter->before[peg]);

        out = end_list(formatter, start, put_groups(formatter, on[peg], start));
    }
    return put_snippet(out, &formatter->after);
}

uint8_t *hs_format_tower(const hs_formatter *formatter, const uint8_t *bits, size_t at,
                         uint8_t *out)
{
    if (formatter->lines != NULL) {
        const unsigned count = byte_at(bits, at, formatter->disks) >> (8 - formatter->disks);

        return put_piece(out, formatter->lines, count) - formatter->line_end.size;
    }
    if (formatter->strides != NULL && formatter->groups != NULL)
        return format_by_groups(formatter, bits, at, out);
    if (formatter->strides != NULL && formatter->notation->lists == NULL)
        return format_word(formatter, bits, at, out);

    uint8_t pegs[HSTEGO_MAX_DISKS];
    hs_position_from_count(bits, at, formatter->disks, pegs);
    return hs_format_position(formatter, pegs, out);
}

uint8_t *hs_format_lines(const hs_formatter *formatter, const uint8_t *bits, size_t at,
                         size_t count, uint8_t *out)
{
    const hs_pieces *const lines = formatter->lines;

    if (lines != NULL && formatter->disks == 8 && at % 8 == 0) {
        for (size_t i = 0; i < count; i++)
            out = put_piece(out, lines, bits[at / 8 + i]);
        return out;
    }
    for (; count > 0; count--, at += formatter->disks)
        out = put_snippet(hs_format_tower(formatter, bits, at, out), &formatter->line_end);
    return out;
}

static hs_snippet snippet_of(const char *text)
{
    hs_snippet snippet = {.size = (uint8_t)strlen(text)};

    memcpy(snippet.text, text, snippet.size);
    return snippet;
}

static hstego_status open_lists(hs_formatter *formatter, hs_error *error)
{
    const hs_punctuation *const lists = formatter->notation->lists;
    const char *const between = hs_between_disks(lists, formatter->disks);

    formatter->between_size = strlen(between);
    formatter->after = snippet_of(lists->after);
    formatter->empty = snippet_of(lists->empty);
    for (size_t peg = 0; peg < HS_PEGS; peg++)
        formatter->before[peg] = snippet_of(lists->before[peg]);

    formatter->numerals = hs_alloc(formatter->disks, sizeof *formatter->numerals);
    if (formatter->numerals == NULL)
        return hs_fail_memory(error);
    for (uint32_t i = 0; i < formatter->disks; i++) {
        hs_snippet *const snippet = &formatter->numerals[i];
        const size_t digits = hs_put_decimal(snippet->text, formatter->disks - i);

        memcpy(snippet->text + digits, between, formatter->between_size);
        snippet->size = (uint8_t)(digits + formatter->between_size);
        formatter->room += snippet->size;
    }
    formatter->lists = hs_alloc(HS_PEGS, formatter->room);
    return formatter->lists != NULL ? HSTEGO_OK : hs_fail_memory(error);
}

hstego_status hs_formatter_open(hs_formatter *formatter, const hs_notation *notation,
                                uint32_t disks, hs_error *error)
{
    hs_formatter_close(formatter);
    formatter->notation = notation;
    formatter->disks = disks;
    formatter->line_end = snippet_of(hs_line_end(notation));
    formatter->room = 2 * HS_PIECE_SIZE; /* the punctuation, and the overhang of a last piece */
    if (notation->lists != NULL)
        return open_lists(formatter, error);
    formatter->room += disks;
    return HSTEGO_OK;
}

static void fill_strides(stride *strides, hs_route first)
{
    for (unsigned byte = 0; byte < 256; byte++) {
        stride *const step = &strides[(unsigned)route_index(first) << 8 | byte];
        hs_route route = first;

        for (unsigned i = 0; i < HS_STRIDE; i++) {
            const uint8_t peg = hs_route_step(&route, byte >> (7 - i) & 1);

            step->letters[i] = (uint8_t)hs_peg_name(peg);
            step->on[peg] |= (uint8_t)(0x80U >> i);
        }
        step->next_route = route_index(route);
    }
}

static void fill_group(hs_pieces *pieces, const hs_snippet *numerals, size_t count)
{
    for (unsigned choice = 0; choice < 256; choice++)
        for (size_t i = 0; i < count; i++)
            if ((choice << i & 0x80) != 0) {
                memcpy(pieces->text[choice] + pieces->size[choice], numerals[i].text,
                       numerals[i].size);
                pieces->size[choice] += numerals[i].size;
            }
}

static hstego_status tabulate_lines(hs_formatter *formatter, hs_error *error)
{
    hs_pieces *const lines = hs_alloc(1, sizeof *lines);

    if (lines == NULL)
        return hs_fail_memory(error);
    for (unsigned count = 0; count < 1U << formatter->disks; count++) {
        const uint8_t bits[2] = {(uint8_t)(count << (8 - formatter->disks))};
        uint8_t line[3 * HS_PIECE_SIZE];

        lines->size[count] = (uint8_t)(hs_format_lines(formatter, bits, 0, 1, line) - line);
        memcpy(lines->text[count], line, lines->size[count]);
    }
    formatter->lines = lines;
    return HSTEGO_OK;
}

hstego_status hs_formatter_tabulate(hs_formatter *formatter, hs_error *error)
{
    const uint32_t disks = formatter->disks;

    if (formatter->lines != NULL || formatter->strides != NULL)
        return HSTEGO_OK;
    if (disks <= HS_STRIDE)
        return tabulate_lines(formatter, error);

    formatter->strides = hs_alloc(ROUTES * 256, sizeof *formatter->strides);
    if (formatter->strides == NULL)
        return hs_fail_memory(error);
    for (unsigned i = 0; i < ROUTES; i++)
        if (i / HS_PEGS != i % HS_PEGS)
            fill_strides(formatter->strides,
                         (hs_route){(uint8_t)(i / HS_PEGS), (uint8_t)(i % HS_PEGS)});
    if (formatter->notation->lists == NULL || disks > GROUPED_DISKS)
        return HSTEGO_OK;

    formatter->groups = hs_alloc(hs_bytes_for(disks), sizeof *formatter->groups);
    if (formatter->groups == NULL)
        return hs_fail_memory(error);
    for (size_t done = 0; done < disks; done += HS_STRIDE)
        fill_group(&formatter->groups[done / HS_STRIDE], formatter->numerals + done,
                   hs_min(HS_STRIDE, disks - done));
    return HSTEGO_OK;
}

void hs_formatter_close(hs_formatter *formatter)
{
    hs_free(formatter->numerals);
    hs_free(formatter->lists);
    hs_free(formatter->strides);
    hs_free(formatter->groups);
    hs_free(formatter->lines);
    *formatter = (hs_formatter){0};
}
