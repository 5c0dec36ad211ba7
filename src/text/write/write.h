/* Towers -> text. */
#ifndef HS_TEXT_WRITE_WRITE_H
#define HS_TEXT_WRITE_WRITE_H

#include "base/stream.h"
#include "sheet/style.h"

/*
 * Opens a sink that writes towers to `out` in a text format. What `style` points to must outlive
 * it. Fails with HSTEGO_MISUSE if the format can't carry the style. So does the first tower, if
 * the title would be read as part of the note.
 */
hstego_status hs_text_writer_open(const hs_style *style, hs_sink out, hs_tower_sink **writer,
                                  hs_error *error);

#endif
