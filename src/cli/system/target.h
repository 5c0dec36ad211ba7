/* Where output goes: standard output, a device or pipe, or one or more atomic files. */
#ifndef HS_CLI_SYSTEM_TARGET_H
#define HS_CLI_SYSTEM_TARGET_H

#include "cli/system/atomic_file.h"
#include "cli/system/inputs.h"
#include "cli/system/path.h"
#include "cli/system/screen.h"

/* The caller sets the fields of the first group, and zeros the rest. */
typedef struct hs_target {
    const hs_inputs *inputs;
    bool secret; /* only its owner may read it; can be set until the target is closed */
    bool must_be_new;

    const char *path, *name;
    hs_path page_name;
    uint32_t pages; /* of a picture; 0 for text */
    bool is_open, on_terminal, mid_line;
    bool reader_left; /* a pipe was closed, which needs no message */
    int file;
    hs_atomic_file *atomic;
    hs_screen screen;
    uint64_t written;
} hs_target;

/* NULL and "-" are standard output. The path must last as long as the target. */
hstego_status hs_target_open(hs_target *target, const char *path, hs_error *error);
/* Whether `path` leads to the file or pipe that the target does. */
bool hs_target_is(const hs_target *target, const char *path);

hs_sink hs_target_sink(hs_target *target);
/* Ends an open line if standard error leads to the same place, so that a message stands apart. */
void hs_target_end_line(hs_target *target);
/* For an atomic file. With several pages, what is written next goes to NAME-page.EXTENSION. */
hstego_status hs_target_turn_page(hs_target *target, uint32_t page, uint32_t pages,
                                  hs_error *error);

/* Makes sure that all was written. An atomic file is then ready to be committed. */
hstego_status hs_target_close(hs_target *target, hs_error *error);
/* After the commit: names the files of a picture in pages, and removes the one asked for. */
hstego_status hs_target_settle_pages(const hs_target *target, hs_error *error);
void hs_target_free(hs_target *target);

#endif
