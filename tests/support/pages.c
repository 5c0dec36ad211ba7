#include "support/pages.h"

#include <stdlib.h>

#include "api/front_end.h"
#include "picture/svg/render.h"

static int turn_page(void *context, uint32_t page, uint32_t pages)
{
    assert_in_range(pages, page, PAGES_MAX);
    ((drawing *)context)->count = page;
    return 0;
}

static int write_page(void *context, const void *bytes, size_t size)
{
    drawing *const note = context;
    hs_error error;

    return (int)hs_buffer_append(&note->pages[note->count - 1], bytes, size, &error);
}

static int read_span(void *context, void *buffer, size_t capacity, size_t *size)
{
    const hs_source source = hs_span_source(context, NULL);
    hs_error error;

    return (int)hs_read(&source, buffer, capacity, size, &error);
}

drawing draw_message(hstego *handle, const void *message, size_t size)
{
    drawing note = {.size = size};
    hs_error error;

    assert_true(size <= DRAWN_MAX);
    memcpy(note.message, message, size);
    hstego_set_format(handle, HSTEGO_SVG);
    hstego_on_page(handle, turn_page, &note);
    assert_ok(hstego_encode(handle, read_span, &(hs_span){message, size}, write_page, &note));
    hstego_on_page(handle, NULL, NULL);
    for (uint32_t page = 0; page < note.count; page++) {
        assert_ok(hs_buffer_fill(&note.pages[page], 0, 1, &error));
        note.pages[page].size--;
    }
    return note;
}

static double number_after(const char *text, const char *before)
{
    return strtod(strstr(text, before) + strlen(before), NULL);
}

drawing draw_random(uint64_t seed, uint32_t disks, size_t size)
{
    hstego *const handle = new_raw_reader();
    uint8_t message[DRAWN_MAX];

    random_fill(&seed, message, sizeof message);
    hstego_set_disks(handle, disks);
    hs_handle_style(handle)->marked = true;
    drawing note = draw_message(handle, message, size);
    note.plan =
        (hs_page_header){.towers = (uint32_t)((8 * size + disks - 1) / disks), .disks = disks};
    hs_page_grid grid = {.header = note.plan};
    hs_marked_grid.fit(&grid, &(hs_sheet){.frame = HS_MARKS}, 0, PAGES_MAX);
    note.plan = grid.header;

    const char *const svg = (const char *)note.pages[0].bytes;
    const char *const mark = strstr(strstr(svg, "</text>"), "<rect");
    note.width = number_after(svg, "width=\"");
    note.frame = (hs_point){number_after(mark, "x=\"") + HS_MARK_RADIUS,
                            number_after(mark, "y=\"") + HS_MARK_RADIUS};
    hstego_free(handle);
    return note;
}

void drawing_free(drawing *note)
{
    for (uint32_t page = 0; page < note->count; page++)
        hs_buffer_free(&note->pages[page]);
}

hs_pixels paint_page(hs_buffer svg, hs_buffer *storage)
{
    hs_span text = {svg.bytes, svg.size};
    const hs_source source = hs_span_source(&text, NULL);
    hs_pixels pixels;
    hs_error error;

    hs_buffer_free(storage);
    assert_ok(hs_svg_render(&source, storage, &pixels, &error));
    return pixels;
}

hstego *new_raw_reader(void)
{
    hstego *const handle = hstego_new();

    assert_ok(hstego_set_switch(handle, HSTEGO_RAW, true));
    return handle;
}

hstego_status read_drawing(hstego *reader, const drawing *note)
{
    drawing read = {.count = 1};
    const hstego_status status = hstego_decode(reader, write_page, &read);

    if (status == HSTEGO_OK) {
        assert_int_equal(read.pages[0].size, note->size);
        assert_memory_equal(read.pages[0].bytes, note->message, note->size);
    }
    drawing_free(&read);
    return status;
}

hstego_status read_pixels(hstego *reader, const hs_pixels *pixels, const drawing *note)
{
    hstego_add_pixels(reader, "page", pixels->grey, pixels->width, pixels->height);
    return read_drawing(reader, note);
}
