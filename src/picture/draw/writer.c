/* Gathers the sheets' towers, since a layout depends on their number, and then draws the pages. */
#include <inttypes.h>

#include "base/bits.h"
#include "base/memory.h"
#include "picture/draw/layout.h"

typedef struct gathered_sheet {
    const hs_sheet *sheet;
    hs_page_header note; /* its towers and their disks */
    size_t first;        /* among the writer's towers */
    hs_layout layout;
} gathered_sheet;

typedef struct picture_writer {
    hs_sheet_writer writer;
    hs_canvas *canvas;
    hs_buffer sheets;      /* of gathered_sheet */
    hs_buffer towers;      /* of hs_drawn_tower */
    uint32_t drawn, pages; /* of the whole document */
} picture_writer;

static hstego_status begin(hs_sheet_writer *sheets, const hs_sheet *sheet, hs_error *error)
{
    picture_writer *const writer = (picture_writer *)sheets;
    const gathered_sheet next = {.sheet = sheet,
                                 .note = {.disks = 8, .last_disks = 8},
                                 .first = writer->towers.size / sizeof(hs_drawn_tower)};

    return hs_buffer_append(&writer->sheets, &next, sizeof next, error);
}

static hstego_status admit(const hs_page_header *note, const hs_towers *towers, hs_error *error)
{
    const bool is_short = towers->disks < note->disks && towers->count == 1;

    if (towers->disks > HS_PICTURE_MAX_DISKS) {
        hs_fail(error, HSTEGO_LIMIT, "a picture's towers have at most %d disks, not %" PRIu32,
                HS_PICTURE_MAX_DISKS, towers->disks);
        return hs_advise(error, "use fewer disks, or a text format");
    }
    if (towers->count > HS_PICTURE_MAX_TOWERS - note->towers) {
        hs_fail(error, HSTEGO_LIMIT, "a picture holds at most 10,000 towers");
        return hs_advise(error, "use a text format, or fewer towers");
    }
    if (note->last_disks != note->disks || (towers->disks != note->disks && !is_short))
        return hs_fail(error, HSTEGO_MISUSE,
                       "a picture's towers must be of one size, but for a shorter last one");
    return HSTEGO_OK;
}

static hstego_status put(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    picture_writer *const writer = (picture_writer *)sink;
    gathered_sheet *const sheets = (void *)writer->sheets.bytes;
    hs_page_header *const note = &sheets[writer->sheets.size / sizeof *sheets - 1].note;

    if (note->towers == 0)
        note->disks = note->last_disks = towers->disks;
    HS_TRY(admit(note, towers, error));
    note->last_disks = towers->disks;
    for (size_t i = 0; i < towers->count; i++, note->towers++) {
        hs_drawn_tower tower = {.moves =
                                    hs_get_bits(towers->bits, i * towers->disks, towers->disks),
                                .disks = towers->disks};

        hs_tower_position(towers, i, tower.pegs);
        HS_TRY(hs_buffer_append(&writer->towers, &tower, sizeof tower, error));
    }
    return HSTEGO_OK;
}

/* Cards don't number their pages, so two that are alike would be read as views of one. */
static hstego_status check_pages_differ(const picture_writer *writer, const gathered_sheet *next,
                                        hs_error *error)
{
    const hs_page_header *const header = &next->layout.tower_page.grid.header;
    const hs_drawn_tower *const towers = (const void *)writer->towers.bytes;
    const size_t size = (size_t)header->columns * header->rows;

    for (size_t later = size; next->sheet->frame == HS_CUT_LINES && later + size <= header->towers;
         later += size) {
        for (size_t earlier = 0; earlier < later; earlier += size) {
            size_t alike = 0;

            while (alike < size && towers[earlier + alike].moves == towers[later + alike].moves)
                alike++;
            if (alike == size)
                return hs_fail(error, HSTEGO_LIMIT, "two pages of its cards would be alike");
        }
    }
    return HSTEGO_OK;
}

static hstego_status lay_out(picture_writer *writer, gathered_sheet *next, hs_error *error)
{
    hs_error *const warning = &writer->writer.warning;

    if (hs_lay_out(writer->canvas, next->sheet, &next->note, &next->layout, error) == HSTEGO_OK &&
        check_pages_differ(writer, next, error) == HSTEGO_OK)
        return HSTEGO_OK;
    if (next->sheet->if_unfit == NULL)
        return next->sheet->frame == HS_NO_FRAME
                   ? error->status
                   : hs_suggest_leaving_out(error, HS_SETTING_UNMARKED);
    hs_fail(warning, HSTEGO_OK, "this picture has corner marks, since %s", error->text);
    hs_set_cause(warning, HS_CAUSE_MARKED);
    hs_error_clear(error);
    return hs_lay_out(writer->canvas, next->sheet->if_unfit, &next->note, &next->layout, error);
}

static hstego_status draw_next_page(picture_writer *writer, hs_canvas_page page,
                                    const hs_page_contents *contents, hs_error *error)
{
    page.number = ++writer->drawn;
    page.total = writer->pages;
    return hs_draw_page(writer->canvas, page, contents, error);
}

static hstego_status draw_sheet(picture_writer *writer, gathered_sheet *next, hs_error *error)
{
    const hs_drawn_tower *const towers = (const void *)writer->towers.bytes;
    hs_layout *const layout = &next->layout;

    for (uint32_t page = 0; page < layout->word_page_count; page++)
        HS_TRY(draw_next_page(writer, layout->page, &layout->word_pages[page], error));
    layout->tower_page.towers = next->note.towers > 0 ? towers + next->first : NULL;
    for (uint32_t page = 0; page < layout->tower_page_count; page++) {
        layout->tower_page.grid.header.page = page;
        HS_TRY(draw_next_page(writer, layout->page, &layout->tower_page, error));
    }
    return HSTEGO_OK;
}

/* Nothing is written unless every sheet fits. */
static hstego_status finish(hs_tower_sink *sink, hs_error *error)
{
    picture_writer *const writer = (picture_writer *)sink;
    gathered_sheet *const sheets = (void *)writer->sheets.bytes;
    const size_t count = writer->sheets.size / sizeof *sheets;

    for (size_t i = 0; i < count; i++) {
        HS_TRY(lay_out(writer, &sheets[i], error));
        writer->pages += sheets[i].layout.word_page_count + sheets[i].layout.tower_page_count;
    }
    for (size_t i = 0; i < count; i++)
        HS_TRY(draw_sheet(writer, &sheets[i], error));
    return HSTEGO_OK;
}

static void free_writer(hs_tower_sink *sink)
{
    picture_writer *const writer = (picture_writer *)sink;

    if (writer->canvas != NULL)
        writer->canvas->free(writer->canvas);
    hs_buffer_free(&writer->sheets);
    hs_buffer_free(&writer->towers);
    hs_free(writer);
}

hstego_status hs_picture_writer_open(hs_canvas_open_fn *open_canvas, const hs_files *out,
                                     hs_sheet_writer **writer, hs_error *error)
{
    picture_writer *const opened = hs_alloc(1, sizeof *opened);

    if (opened == NULL)
        return hs_fail_memory(error);
    opened->writer.towers = (hs_tower_sink){.put = put, .finish = finish, .free = free_writer};
    opened->writer.begin = begin;
    *writer = &opened->writer;
    return open_canvas(out, &opened->canvas, error);
}
