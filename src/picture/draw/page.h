/* One page as shapes: the heading, and under it some of a sheet's other parts. */
#ifndef HS_PICTURE_DRAW_PAGE_H
#define HS_PICTURE_DRAW_PAGE_H

#include "picture/draw/grid.h"
#include "picture/draw/tower.h"

enum { HS_PAPER_MARGIN = 64 };

/* From the top of the page down. */
enum { HS_INSTRUCTIONS = 1, HS_TOWERS = 2, HS_LEGEND = 4 };

typedef struct hs_page_contents {
    const hs_sheet *sheet;
    unsigned parts;
    double text_size;
    const hs_grid_kind *kind;
    hs_page_grid grid;            /* its header says which page of towers this is */
    const hs_drawn_tower *towers; /* of the whole sheet; NULL if it has none */
} hs_page_contents;

hs_canvas_page hs_paper_page(hstego_paper paper);

/* The height that the contents take, without margins. It needs no `towers`. */
double hs_contents_height(hs_canvas *canvas, const hs_page_contents *contents);

/* A page that is not on paper gets the size that its contents need. */
hstego_status hs_draw_page(hs_canvas *canvas, hs_canvas_page page, const hs_page_contents *contents,
                           hs_error *error);

#endif
