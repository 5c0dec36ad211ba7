/* Where a class list's pupils begin, and which columns hold their names and words. */
#ifndef HS_PUZZLE_CLASS_COLUMNS_H
#define HS_PUZZLE_CLASS_COLUMNS_H

#include "puzzle/grid.h"

enum { HS_NAME_COLUMNS_MAX = 3 };

typedef struct hs_class_columns {
    size_t name[HS_NAME_COLUMNS_MAX]; /* first names and surnames may have a column each */
    size_t names;
    size_t word;
    size_t last; /* no cell belongs past this one */
    bool has_header;
} hs_class_columns;

/* Moves `row` from all zeros to the last one above the pupils. It refuses whatever is in doubt. */
hstego_status hs_find_class_columns(const hs_grid *grid, hs_grid_row *row, hs_class_columns *found,
                                    hs_error *error);

/* "" if the cell is blank. */
const char *hs_text_in_column(const hs_grid *grid, const hs_grid_row *row, size_t column);
/* Whether the row has headings for both names and words. */
bool hs_is_class_header(const hs_grid *grid, const hs_grid_row *row);
hstego_status hs_advise_class_header(hs_error *error);

#endif
