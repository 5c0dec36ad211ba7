/*
 * All that a sheet has outside its grid of towers. The pen stands at the top of the part, in the
 * middle of the page. Each function returns the height that it took, which is 0 if the sheet has no
 * such part. `size` is that of the running text.
 */
#ifndef HS_PICTURE_DRAW_WORDS_H
#define HS_PICTURE_DRAW_WORDS_H

#include "picture/draw/pen.h"
#include "picture/page_header.h"

enum { HS_TEXT_WIDTH = 1240, HS_TEXT_SIZE = 22 };

/* The title, the lines under it, and the name and date. */
double hs_draw_heading(hs_pen pen, const hs_sheet *sheet);
/* In place of the heading and the instructions: a game's title and rules, and its disks. */
double hs_draw_game_heading(hs_pen pen, const hs_sheet *sheet, uint32_t disks);
/* The story or rules, and the worked example. */
double hs_draw_instructions(hs_pen pen, const hs_sheet *sheet, double size);
/* The legend, and the footer under it. */
double hs_draw_legend(hs_pen pen, const hs_sheet *sheet, double size);

/* "Page 1 of 2", centred on the pen, which stands on its baseline. */
void hs_draw_page_number(hs_pen pen, const hs_sheet *sheet, const hs_page_header *page);

#endif
