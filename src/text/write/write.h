/* Towers -> text. */
#ifndef HS_TEXT_WRITE_WRITE_H
#define HS_TEXT_WRITE_WRITE_H

#include "base/stream.h"
#include "sheet/sheet.h"

/*
 * Opens a writer of sheets in a text format. A sheet's first tower fails with HSTEGO_MISUSE if its
 * title would be read as part of the note. Unless `*writer` is NULL, it is to be freed.
 */
hstego_status hs_text_writer_open(hstego_format format, hs_sink out, hs_sheet_writer **writer,
                                  hs_error *error);

#endif
