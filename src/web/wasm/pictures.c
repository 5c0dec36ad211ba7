#include "web/wasm/pictures.h"

#include "api/front_end.h"
#include "base/memory.h"
#include "picture/pages/merge.h"
#include "picture/svg/render.h"
#include "web/wasm/host.h"

/* Gives the host the pages in `seen` and frees them. Returns `status`. */
static hstego_status hand_over(hs_buffer *seen, hstego_status status)
{
    const hs_seen_page *const pages = (const void *)seen->bytes;
    bool clear[HS_GRID_MAX_ROWS * HS_GRID_MAX_COLUMNS];

    for (const hs_seen_page *page = pages; page < pages + seen->size / sizeof *page; page++) {
        for (uint32_t cell = 0; cell < page->count; cell++)
            clear[cell] = hs_seen_cell(page, cell)->sight == HS_CLEAR;
        hs_host_page(page, sizeof *page, page->whole, page->number, page->total, page->disks,
                     page->columns, clear, page->count);
    }
    hs_buffer_free(seen);
    return status;
}

static hstego_status search(const hs_pixels *pixels, hs_error *error)
{
    hs_buffer seen = {0};

    return hand_over(&seen, hs_find_pages(pixels, NULL, &seen, error));
}

hstego_status hs_web_search_pixels(hstego *handle, uint8_t *grey, const uint8_t *clearness,
                                   uint32_t width, uint32_t height)
{
    hs_error *const error = hs_handle_error(handle);

    if (clearness != NULL)
        HS_TRY(hs_choose_background(grey, clearness, width, height, error));
    return search(&(hs_pixels){grey, width, height}, error);
}

hstego_status hs_web_search_svg(hstego *handle, const uint8_t *svg, size_t size)
{
    hs_span unread = {svg, size};
    const hs_source source = hs_span_source(&unread, NULL);
    hs_buffer storage = {0};
    hs_pixels pixels;
    hstego_status status = hs_svg_render(&source, &storage, &pixels, hs_handle_error(handle));

    if (status == HSTEGO_OK)
        status = search(&pixels, hs_handle_error(handle));
    hs_buffer_free(&storage);
    return status;
}

hstego_status hs_web_merge_pages(hstego *handle, const uint8_t *pages, size_t size)
{
    hs_buffer seen = {0};

    return hand_over(&seen, hs_merge_pages(&seen, (hs_span){pages, size}, hs_handle_error(handle)));
}

hstego_status hs_web_add_pages(hstego *handle, const char *name, const uint8_t *pages, size_t size)
{
    return hs_add_seen_pages(handle, name, (hs_span){pages, size});
}
