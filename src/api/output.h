/* Towers to the caller's write callback, as text or as pictures. */
#ifndef HS_API_OUTPUT_H
#define HS_API_OUTPUT_H

#include "api/callbacks.h"
#include "picture/picture.h"
#include "puzzle/handout.h"

/* It must not move once open. */
typedef struct hs_output {
    hs_tower_sink towers;
    const hstego *handle;
    hs_held_output held;
    hs_style style;
    hs_handout cover;
    hs_files files;
    hs_sheet_writer *writer;
    bool has_sheet;
} hs_output;

/* It has the handle's style, which may be changed until the first tower. Afterwards, even if it
 * fails, `towers.free` is to be called. */
hstego_status hs_output_open(hs_output *output, hstego *handle, hstego_write_fn *write,
                             void *context);
/*
 * The towers that follow go on `sheet`, which must last until the output is finished. Without this
 * they go under the style's cover.
 */
hstego_status hs_output_begin(hs_output *output, const hs_sheet *sheet, hs_error *error);

#endif
