#include "api/puzzles.h"

#include "api/handle.h"
#include "api/output.h"
#include "base/memory.h"

hs_puzzle_options hs_puzzle_options_of(const hstego *handle)
{
    return (hs_puzzle_options){
        .disks = handle->disks, .alphabet = &handle->alphabet, .question = handle->question};
}

static hstego_status write_sheets(hs_output *output, const hs_puzzle *puzzles, size_t count,
                                  hs_puzzle_part part, hs_handout *handouts, hs_error *error)
{
    if (part == HS_PUZZLE_KEY && puzzles->name != NULL) {
        HS_TRY(hs_class_key_make(handouts, puzzles, count, &output->style, error));
        return hs_output_begin(output, &handouts->sheet, error);
    }
    for (size_t i = 0; i < count; i++) {
        HS_TRY(hs_handout_make(&handouts[i], &puzzles[i], part, &output->style, error));
        HS_TRY(hs_output_begin(output, &handouts[i].sheet, error));
        if (part != HS_PUZZLE_HINTS)
            HS_TRY(output->towers.put(&output->towers, &puzzles[i].towers, error));
    }
    return HSTEGO_OK;
}

hstego_status hs_write_puzzles(hstego *handle, const hs_puzzle *puzzles, size_t count,
                               hs_puzzle_part part, hstego_write_fn *write, void *context)
{
    HS_TRY(hs_operation_begin(handle));
    hs_error *const error = &handle->error;
    if (handle->style.format == HSTEGO_JSON) {
        hs_fail(error, HSTEGO_MISUSE, "JSON is only an array of towers, and can't be a puzzle");
        return hs_suggest(error, HS_SETTING_FORMAT, "rods");
    }
    hs_handout *const handouts = hs_alloc(count, sizeof *handouts);
    if (handouts == NULL)
        return hs_fail_memory(error);

    hs_output output;
    hstego_status status = hs_output_open(&output, handle, write, context);
    if (status == HSTEGO_OK)
        status = write_sheets(&output, puzzles, count, part, handouts, error);
    if (status == HSTEGO_OK)
        status = output.towers.finish(&output.towers, error);
    output.towers.free(&output.towers);
    for (size_t i = 0; i < count; i++)
        hs_handout_free(&handouts[i]);
    hs_free(handouts);
    return status;
}
