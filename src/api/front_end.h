/* What the program and the page need of a handle, beyond the public header. */
#ifndef HS_API_FRONT_END_H
#define HS_API_FRONT_END_H

#include "hanoi/moves_left.h"
#include "picture/picture.h"
#include "sheet/style.h"

/* Keeps towers * disks within 63 bits. */
#define HS_TOWERS_MAX (UINT64_C(1) << 47)

/* The settings that the public header has no setter for. What they point to must outlast its use.
 */
typedef struct hs_extras {
    hs_canvas_open_fn *open_canvas; /* draws pictures, as SVG unless this is changed */
    hs_tower_sink *tower_copy;      /* if set, gets the towers that are written too */
    const char *message_name;       /* for errors in a message to encode */
    bool loose; /* reads separate positions in place of a note: any sizes, in the order given */
} hs_extras;

hs_extras *hs_handle_extras(hstego *handle);
/* Where the handle's calls report. A front end may put its own failures there too. */
hs_error *hs_handle_error(hstego *handle);
/* The style that the settings have made, for the parts of it that have no setting. */
hs_style *hs_handle_style(hstego *handle);
/* Which number a tower stands for, in what is read and on worksheets. */
void hs_set_question(hstego *handle, hs_question question);

/* Whether the settings would be accepted, so that no passphrase is asked for in vain. */
hstego_status hs_check_encoding(const hstego *handle, bool keyed, hs_error *error);
hstego_status hs_check_decoding(const hstego *handle, bool keyed, hs_error *error);
/* The number of disks that the settings come to, or HSTEGO_ALL_DISKS. */
uint32_t hs_encoding_disks(const hstego *handle);
/* Hands over `count` random towers, with the parity of a sealed note under the same settings. */
hstego_status hs_write_decoy(hstego *handle, uint64_t count, hs_tower_sink *towers,
                             hs_error *error);

/* Adds what hs_find_pages saw in a picture, as hstego_add_pixels would add the picture. */
hstego_status hs_add_seen_pages(hstego *handle, const char *name, hs_span seen);
/* In the note callback: the names of the sources that the note stands in, and then NULL. */
const char *hs_note_source(const hstego *handle, size_t index);

#endif
