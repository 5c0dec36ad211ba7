/* A sheet's words as plain text, for a terminal or a printer of 80 columns. */
#ifndef HS_TEXT_WRITE_SHEET_H
#define HS_TEXT_WRITE_SHEET_H

#include "base/stream.h"
#include "sheet/sheet.h"

/* About how many columns the text takes. Ideographs and emoji take two, and accents none. */
size_t hs_text_width(hs_span text);

/* These end each part with an empty line. */

/* The title, the name and the text. */
hstego_status hs_write_sheet_head(const hs_sheet *sheet, const hs_sink *out, hs_error *error);
/*
 * The example, the table and the legend. They stand above the towers, since below them a row of
 * numbers could pass for one more, damaged.
 */
hstego_status hs_write_sheet_aids(const hs_sheet *sheet, const hs_sink *out, hs_error *error);

#endif
