#include "api/puzzles.h"

#include "api/handle.h"
#include "api/output.h"
#include "base/memory.h"
#include "picture/draw/sheets.h"
#include "text/write/sheet.h"
#include "text/write/write.h"

/* A page: its words, how it looks, and its towers, if it has any. */
typedef struct page {
    hs_handout handout;
    hs_style style;
    hs_towers towers;
} page;

hs_puzzle_options hs_puzzle_options_of(const hstego *handle)
{
    return (hs_puzzle_options){
        .disks = handle->disks, .alphabet = &handle->alphabet, .question = handle->question};
}

static hs_style style_for(const hstego *handle, const hs_sheet *sheet, hs_puzzle_part part)
{
    return (hs_style){.format = handle->style.format,
                      .purpose = part == HS_PUZZLE_KEY ? HS_FOR_ANSWERS : HS_FOR_SHEET,
                      .unmarked = true,
                      .sheet = sheet,
                      .title = handle->style.title,
                      .paper = handle->style.paper};
}

static hstego_status write_text_page(const page *next, const hs_sink *out, hs_error *error)
{
    hs_tower_sink *writer = NULL;

    if (next->towers.count == 0)
        return hs_write_sheet_head(&next->style, out, error);
    HS_TRY(hs_text_writer_open(&next->style, *out, &writer, error));
    hstego_status status = writer->put(writer, &next->towers, error);
    if (status == HSTEGO_OK)
        status = writer->finish(writer, error);
    writer->free(writer);
    return status;
}

/* A form feed makes a printer begin a new page. */
static hstego_status write_text_pages(const page *pages, size_t count, const hs_sink *out,
                                      hs_error *error)
{
    for (size_t i = 0; i < count; i++) {
        HS_TRY(hs_write_string(out, i == 0 ? "" : "\f\n", error));
        HS_TRY(write_text_page(&pages[i], out, error));
    }
    return HSTEGO_OK;
}

static hstego_status draw_pages(const hstego *handle, const page *pages, size_t count,
                                const hs_files *files, hs_error *error)
{
    hs_drawing *const drawings = hs_alloc(count, sizeof *drawings);

    if (drawings == NULL)
        return hs_fail_memory(error);
    for (size_t i = 0; i < count; i++)
        drawings[i] = (hs_drawing){&pages[i].style, pages[i].towers};
    const hstego_status status = hs_draw_sheets(drawings, count, handle->open_canvas, files, error);
    hs_free(drawings);
    return status;
}

static hstego_status write_pages(const hstego *handle, const hs_puzzle *puzzles, page *pages,
                                 size_t count, hs_puzzle_part part, const hs_files *files,
                                 hs_error *error)
{
    for (size_t i = 0; i < count; i++) {
        HS_TRY(hs_handout_make(&pages[i].handout, &puzzles[i], part, handle->style.format, error));
        pages[i].style = style_for(handle, &pages[i].handout.sheet, part);
        pages[i].style.glyphs = hs_alphabet_glyphs(&puzzles[i].alphabet);
        if (part != HS_PUZZLE_HINTS)
            pages[i].towers = puzzles[i].towers;
    }
    if (handle->style.format == HSTEGO_SVG)
        return draw_pages(handle, pages, count, files, error);
    return write_text_pages(pages, count, &files->bytes, error);
}

static hstego_status write_class_key(const hstego *handle, const hs_puzzle *puzzles, size_t count,
                                     hs_handout *key, const hs_files *files, hs_error *error)
{
    const hs_style style = style_for(handle, &key->sheet, HS_PUZZLE_KEY);

    HS_TRY(hs_class_key_make(key, puzzles, count, error));
    if (style.format == HSTEGO_SVG)
        return hs_draw_table(&style, &key->table, handle->open_canvas, files, error);
    return hs_write_table(&style, &key->table, &files->bytes, error);
}

hstego_status hs_write_puzzles(hstego *handle, const hs_puzzle *puzzles, size_t count,
                               hs_puzzle_part part, hstego_write_fn *write, void *context)
{
    HS_TRY(hs_run_begin(handle));
    hs_error *const error = &handle->error;
    if (handle->style.format == HSTEGO_JSON) {
        hs_fail(error, HSTEGO_MISUSE, "JSON is only an array of towers, and can't be a puzzle");
        return hs_suggest(error, HS_SETTING_FORMAT, "rods");
    }
    page *const pages = hs_alloc(count, sizeof *pages);
    if (pages == NULL)
        return hs_fail_memory(error);

    hs_held_output held = {.handle = handle, .write = write, .context = context};
    const hs_files files = hs_held_output_files(&held);
    hstego_status status =
        part == HS_PUZZLE_KEY && puzzles->name != NULL
            ? write_class_key(handle, puzzles, count, &pages->handout, &files, error)
            : write_pages(handle, puzzles, pages, count, part, &files, error);
    if (status == HSTEGO_OK)
        status = hs_held_output_flush(&held, error);
    hs_held_output_free(&held);
    for (size_t i = 0; i < count; i++)
        hs_handout_free(&pages[i].handout);
    hs_free(pages);
    return status;
}
