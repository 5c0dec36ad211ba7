/* What the program and the page need of a handle, beyond the public header. */
#ifndef HS_API_FRONT_END_H
#define HS_API_FRONT_END_H

#include "hanoi/moves_left.h"
#include "picture/picture.h"
#include "sheet/style.h"

/* Keeps towers * disks within 63 bits. */
#define HS_TOWERS_MAX (UINT64_C(1) << 47)

/* Where the handle's calls report. A front end may put its own failures there too. */
hs_error *hs_handle_error(hstego *handle);
/* The style that the settings have made, for the parts of it that have no setting. */
hs_style *hs_handle_style(hstego *handle);

/* Which number a tower stands for, in what is read and on worksheets. */
void hs_set_question(hstego *handle, hs_question question);
/* Pictures are drawn on this kind of canvas, in place of SVG. */
void hs_set_canvas(hstego *handle, hs_canvas_open_fn *open_canvas);
/* `copy` gets the towers that are written, too. It must last as long as the handle is used. */
void hs_set_tower_copy(hstego *handle, hs_tower_sink *copy);
/* Names the message in errors. The name must last until it has been encoded. */
void hs_set_message_name(hstego *handle, const char *name);
/* Reads separate positions in place of a note: of any sizes, in the order given. */
void hs_set_loose_reading(hstego *handle);

/* Adds what hs_find_pages saw in a picture, as hstego_add_pixels would add the picture. */
hstego_status hs_add_seen_pages(hstego *handle, const char *name, hs_span seen);
/* In the note callback: the names of the sources that the note stands in, and then NULL. */
const char *hs_note_source(const hstego *handle, size_t index);

#endif
