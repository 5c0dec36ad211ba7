#include "api/output.h"

#include <inttypes.h>

#include "api/handle.h"
#include "puzzle/handout.h"
#include "text/write/write.h"

static hstego_status put(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    hs_output *const output = (hs_output *)sink;
    hs_tower_sink *const copy = output->held.handle->tower_copy;

    HS_TRY(output->writer->put(output->writer, towers, error));
    return copy == NULL ? HSTEGO_OK : copy->put(copy, towers, error);
}

static hstego_status finish(hs_tower_sink *sink, hs_error *error)
{
    hs_output *const output = (hs_output *)sink;
    hs_tower_sink *const copy = output->held.handle->tower_copy;

    if (copy != NULL)
        HS_TRY(copy->finish(copy, error));
    HS_TRY(output->writer->finish(output->writer, error));
    return hs_held_output_flush(&output->held, error);
}

static void release(hs_tower_sink *sink)
{
    hs_output *const output = (hs_output *)sink;

    if (output->writer != NULL)
        output->writer->free(output->writer);
    hs_held_output_free(&output->held);
}

static hstego_status begin_file(void *context, uint32_t file, uint32_t files, hs_error *error)
{
    hs_held_output *const held = context;
    const hstego *const handle = held->handle;

    if (handle->on_page == NULL && files > 1) {
        hs_fail(error, HSTEGO_MISUSE, "the picture takes %" PRIu32 " pages, each a file", files);
        return hs_set_cause(error, HS_CAUSE_SEVERAL_PAGES);
    }
    HS_TRY(hs_held_output_flush(held, error));
    if (handle->on_page != NULL && handle->on_page(handle->page_context, file, files) != 0)
        return hs_fail(error, HSTEGO_IO, "page %" PRIu32 " could not be begun", file);
    return HSTEGO_OK;
}

hs_files hs_held_output_files(hs_held_output *held)
{
    return (hs_files){begin_file, held, hs_held_output_sink(held)};
}

hstego_status hs_output_open(hs_output *output, const hs_style *style, hs_held_output held,
                             hs_error *error)
{
    *output = (hs_output){
        .towers = {.put = put, .finish = finish, .free = release},
        .held = held,
        .style = *style,
        .files = hs_held_output_files(&output->held),
    };
    /* An unmarked picture is meant to pass for homework, so it is always a worksheet. */
    if (style->format == HSTEGO_SVG && style->unmarked && style->purpose == HS_FOR_NOTE)
        output->style.purpose = HS_FOR_SHEET;
    if (style->sheet == NULL && hs_has_sheet(&output->style)) {
        output->worksheet = hs_worksheet(style->question, style->purpose == HS_FOR_ANSWERS);
        output->style.sheet = &output->worksheet;
    }
    if (style->format == HSTEGO_SVG)
        return hs_picture_writer_open(&output->style, held.handle->open_canvas, &output->files,
                                      &output->writer, error);
    return hs_text_writer_open(&output->style, output->files.bytes, &output->writer, error);
}
