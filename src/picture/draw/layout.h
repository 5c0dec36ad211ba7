/* Which of a sheet's parts go on which page, and how large. */
#ifndef HS_PICTURE_DRAW_LAYOUT_H
#define HS_PICTURE_DRAW_LAYOUT_H

#include "picture/draw/page.h"

/* The pages of towers are all alike. Words that would crowd them get pages of their own, first. */
typedef struct hs_layout {
    hs_canvas_page page;
    hs_page_contents word_pages[2], tower_page;
    uint32_t word_page_count, tower_page_count;
} hs_layout;

/*
 * `note` gives the number of towers and their disks. Fails with HSTEGO_LIMIT if they or the words
 * don't fit.
 */
hstego_status hs_lay_out(hs_canvas *canvas, const hs_sheet *sheet, const hs_page_header *note,
                         hs_layout *layout, hs_error *error);

#endif
