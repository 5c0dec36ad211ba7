/* Any text as a puzzle's message, as the setter's own words, and as a class list. */
#include "api/puzzles.h"
#include "fuzz/fuzz.h"
#include "note/plain_text.h"
#include "puzzle/class_list.h"

static int keep(void *context, const void *bytes, size_t size)
{
    hs_error error;

    return (int)hs_buffer_append(context, bytes, size, &error);
}

/* Whatever went in, each part is lines of printable text. */
static void require_printable(const hs_puzzle *puzzles, size_t count)
{
    hstego *const handle = hstego_new();
    hs_buffer text = {0};
    hs_buffer normal = {0};
    hs_error error;

    for (hs_puzzle_part part = HS_PUZZLE_SHEET; part <= HS_PUZZLE_HINTS; part++)
        REQUIRE(hs_write_puzzles(handle, puzzles, count, part, keep, &text) == HSTEGO_OK);
    REQUIRE(hs_normalize(hs_buffer_span(&text), NULL, &normal, &error) == HSTEGO_OK);
    for (size_t i = 0; i < text.size; i++)
        REQUIRE(text.bytes[i] >= ' ' || text.bytes[i] == '\n' || text.bytes[i] == '\f');
    hs_buffer_free(&normal);
    hs_buffer_free(&text);
    hstego_free(handle);
}

/* Quotes are libcsv's business, so this knows none. */
static hstego_status split(hs_span file, char delimiter, hs_grid *grid, hs_error *error)
{
    size_t row = 1;
    size_t column = 0;

    for (size_t start = 0, at = 0; at <= file.size; at++) {
        const bool ends_row = at == file.size || file.bytes[at] == '\n';

        if (!ends_row && file.bytes[at] != (uint8_t)delimiter)
            continue;
        HS_TRY(hs_grid_add(grid, row, column, (hs_span){file.bytes + start, at - start}, error));
        row += ends_row;
        column = ends_row ? 0 : column + 1;
        start = at + 1;
    }
    return HSTEGO_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    const hs_span input = {data + 1, size - 1};
    hs_puzzle_options options = {.disks = data[0] & 0x3F,
                                 .question = data[0] & 0x40 ? HS_ASK_LEFT : HS_ASK_PLAYED,
                                 .no_legend = data[0] & 0x80};
    hs_buffer text = {0};
    hs_puzzle puzzle;
    hs_class list;
    hs_error error;

    if (hs_read_own_text(input, NULL, &text, &error) == HSTEGO_OK)
        options.text = (const char *)text.bytes;
    if (hs_puzzle_make(&puzzle, input, &options, &error) == HSTEGO_OK)
        require_printable(&puzzle, 1);
    if (hs_class_make(&list, input, NULL, split, &options, &error) == HSTEGO_OK)
        require_printable(list.puzzles, list.size);
    hs_class_free(&list);
    hs_puzzle_free(&puzzle);
    hs_buffer_free(&text);
    return 0;
}
