#include "api/output.h"

#include <inttypes.h>

#include "api/handle.h"
#include "puzzle/cover.h"
#include "text/write/write.h"

hstego_status hs_output_begin(hs_output *output, const hs_sheet *sheet, hs_error *error)
{
    output->has_sheet = true;
    return output->writer->begin(output->writer, sheet, error);
}

/* A cover names the number of disks, which only the first tower shows. */
static hstego_status begin_cover(hs_output *output, uint32_t disks, hs_error *error)
{
    HS_TRY(hs_cover_make(&output->cover, &output->style, disks, &output->writer->warning, error));
    return hs_output_begin(output, &output->cover.sheet, error);
}

static hstego_status put(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    hs_output *const output = (hs_output *)sink;
    hs_tower_sink *const copy = output->handle->extras.tower_copy;

    if (towers->count == 0)
        return HSTEGO_OK;
    if (!output->has_sheet)
        HS_TRY(begin_cover(output, towers->disks, error));
    HS_TRY(output->writer->towers.put(&output->writer->towers, towers, error));
    return copy == NULL ? HSTEGO_OK : copy->put(copy, towers, error);
}

static hstego_status finish(hs_tower_sink *sink, hs_error *error)
{
    hs_output *const output = (hs_output *)sink;
    hs_tower_sink *const copy = output->handle->extras.tower_copy;

    if (copy != NULL)
        HS_TRY(copy->finish(copy, error));
    /* Words without towers would not read back as the empty note, but a picture does. */
    if (!output->has_sheet && output->style.format == HSTEGO_SVG)
        HS_TRY(begin_cover(output, 8, error));
    HS_TRY(output->writer->towers.finish(&output->writer->towers, error));
    HS_TRY(hs_held_output_flush(&output->held, error));
    if (output->writer->warning.text[0] != '\0')
        hs_report(output->held.callbacks, HSTEGO_HINT, &output->writer->warning);
    return HSTEGO_OK;
}

static void release(hs_tower_sink *sink)
{
    hs_output *const output = (hs_output *)sink;

    if (output->writer != NULL)
        output->writer->towers.free(&output->writer->towers);
    hs_handout_free(&output->cover);
    hs_buffer_free(&output->held.bytes);
}

static hstego_status begin_file(void *context, uint32_t file, uint32_t files, hs_error *error)
{
    hs_held_output *const held = context;
    const hs_callbacks *const told = held->callbacks;

    if (told->on_page == NULL && files > 1) {
        hs_fail(error, HSTEGO_MISUSE, "the picture takes %" PRIu32 " pages, each a file", files);
        return hs_set_cause(error, HS_CAUSE_SEVERAL_PAGES);
    }
    HS_TRY(hs_held_output_flush(held, error));
    if (told->on_page != NULL && told->on_page(told->page_context, file, files) != 0)
        return hs_fail(error, HSTEGO_IO, "page %" PRIu32 " could not be begun", file);
    return HSTEGO_OK;
}

hstego_status hs_output_open(hs_output *output, hstego *handle, hstego_write_fn *write,
                             void *context)
{
    const hs_style *const style = &handle->style;
    hs_error *const error = &handle->error;

    *output = (hs_output){
        .towers = {.put = put, .finish = finish, .free = release},
        .handle = handle,
        .held = {&handle->callbacks, write, context, {0}},
        .style = *style,
        .files = {begin_file, &output->held, hs_held_output_sink(&output->held)},
    };
    HS_TRY(hs_check_style(style, error));
    if (style->format == HSTEGO_SVG)
        return hs_picture_writer_open(handle->extras.open_canvas, &output->files, &output->writer,
                                      error);
    return hs_text_writer_open(style->format, output->files.bytes, &output->writer, error);
}
