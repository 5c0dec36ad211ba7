/* A sheet's words as plain text, for a terminal or a printer of 80 columns. */
#ifndef HS_TEXT_WRITE_SHEET_H
#define HS_TEXT_WRITE_SHEET_H

#include "base/stream.h"
#include "sheet/style.h"

/* About how many columns the text takes. Ideographs and emoji take two, and accents none. */
size_t hs_text_width(hs_span text);

/*
 * What stands above the towers: title, name, text, example and legend, with empty lines between
 * them. Below the towers, a legend's rows of numbers could pass for one more, damaged.
 */
hstego_status hs_write_sheet_head(const hs_style *style, const hs_sink *out, hs_error *error);
/* The footer, after an empty line. */
hstego_status hs_write_sheet_foot(const hs_sheet *sheet, const hs_sink *out, hs_error *error);
/* The head of the style's sheet, and the table in columns. */
hstego_status hs_write_table(const hs_style *style, const hs_table *table, const hs_sink *out,
                             hs_error *error);

#endif
