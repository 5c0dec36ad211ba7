#include "web/wasm/puzzle.h"

#include "api/front_end.h"
#include "puzzle/class_list.h"
#include "web/wasm/exports.h"
#include "web/wasm/host.h"

hstego_status hs_web_add_cell(hs_grid *grid, size_t row, size_t column, const char *cell,
                              hs_error *error)
{
    return hs_grid_add(grid, row, column, hs_string_span(cell), error);
}

hstego_status hs_web_refuse_quote(size_t row, hs_error *error)
{
    hs_fail(error, HSTEGO_DAMAGED, "row %zu has a quotation mark that is out of place", row);
    return hs_advise(error, "put the whole cell in quotes, and double any quote inside it");
}

static hstego_status split(hs_span file, char delimiter, hs_grid *grid, hs_error *error)
{
    return hs_host_split(file.bytes, file.size, delimiter, grid, error);
}

static hstego_status write_one(hstego *handle, hs_span answer, const hs_puzzle_options *options,
                               hs_puzzle_part part)
{
    hs_puzzle puzzle;

    hstego_status status = hs_puzzle_make(&puzzle, answer, options, hs_handle_error(handle));
    if (status == HSTEGO_OK)
        status = hs_write_puzzles(handle, &puzzle, 1, part, hs_web_write, NULL);
    hs_puzzle_free(&puzzle);
    return status;
}

static hstego_status write_class(hstego *handle, hs_span file, const hs_puzzle_options *options,
                                 hs_puzzle_part part)
{
    hs_class list;

    hstego_status status =
        hs_class_make(&list, file, NULL, split, options, hs_handle_error(handle));
    if (status == HSTEGO_OK)
        status = hs_write_puzzles(handle, list.puzzles, list.size, part, hs_web_write, NULL);
    if (status == HSTEGO_OK) {
        hs_error summary;

        hs_fail(&summary, HSTEGO_OK, "%s", list.summary);
        hs_host_report(HSTEGO_HINT, &summary);
    }
    hs_class_free(&list);
    return status;
}

hstego_status hs_web_write_puzzles(hstego *handle, const uint8_t *text, size_t size, bool is_list,
                                   const char *story, hs_question question, bool has_legend,
                                   hs_puzzle_part part)
{
    hstego_status status = HSTEGO_OK;
    hs_buffer words = {0};

    if (story != NULL)
        status = hs_read_own_text(hs_string_span(story), NULL, &words, hs_handle_error(handle));

    hs_set_question(handle, question);
    hs_puzzle_options options = hs_puzzle_options_of(handle);
    options.no_legend = !has_legend;
    options.text = (const char *)words.bytes;
    if (status == HSTEGO_OK)
        status = (is_list ? write_class : write_one)(handle, (hs_span){text, size}, &options, part);
    hs_buffer_free(&words);
    return status;
}
