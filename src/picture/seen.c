#include "picture/seen.h"

uint32_t hs_count_seen(const hs_seen_page *page, hs_sight least)
{
    uint32_t count = 0;

    for (uint32_t cell = 0; cell < page->count; cell++)
        count += hs_seen_cell(page, cell)->sight >= least;
    return count;
}

void hs_set_seen_source(hs_seen_page *page, uint32_t source)
{
    page->first_source = source;
    for (uint32_t row = 0; row < page->rows; row++)
        for (uint32_t column = 0; column < page->columns; column++)
            page->towers[row][column].source = source;
}

void hs_trim_seen(hs_seen_page *page)
{
    page->count = page->columns * page->rows;
    while (page->count > 0 && hs_seen_cell(page, page->count - 1)->sight < HS_UNCLEAR)
        page->count--;
}

void hs_mirror_seen(hs_seen_page *page)
{
    static const hs_peg_order reversed = {{HS_PEG_C, HS_PEG_B, HS_PEG_A}};

    for (uint32_t row = 0; row < page->rows; row++) {
        hs_seen_tower *const towers = page->towers[row];

        for (uint32_t left = 0, right = page->columns - 1; left < right; left++, right--) {
            const hs_seen_tower kept = towers[left];
            towers[left] = towers[right];
            towers[right] = kept;
        }
        for (uint32_t column = 0; column < page->columns; column++)
            hs_position_reorder(towers[column].pegs, towers[column].disks, reversed);
    }
    page->ends = (uint8_t)((page->ends & (HS_TOP_END | HS_BOTTOM_END)) |
                           (page->ends & HS_LEFT_END ? HS_RIGHT_END : 0) |
                           (page->ends & HS_RIGHT_END ? HS_LEFT_END : 0));
    page->focus.x = page->columns - 1 - page->focus.x;
    hs_trim_seen(page);
}
