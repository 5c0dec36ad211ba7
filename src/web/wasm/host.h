/* What the page's C asks of the worker that runs it. worker/library.js supplies these. */
#ifndef HS_WEB_HOST_H
#define HS_WEB_HOST_H

#include "puzzle/grid.h"

#define HS_IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

/* Copies the next bytes of the job's `input`-th text. Returns how many: 0 at its end. */
HS_IMPORT(read) size_t hs_host_read(uintptr_t input, void *buffer, size_t capacity);
HS_IMPORT(write) void hs_host_write(const void *bytes, size_t size);
HS_IMPORT(begin_file) void hs_host_begin_file(void);
HS_IMPORT(report) void hs_host_report(hstego_event event, const hstego_report *report);
/* Ends a note of a list: what was written and reported since the last one is its own. */
HS_IMPORT(note)
void hs_host_note(hstego *handle, hstego_status status, const hstego_report *report);
/* An hs_split_fn, with its span in two parts. */
HS_IMPORT(split)
hstego_status hs_host_split(const void *bytes, size_t size, char delimiter, hs_grid *grid,
                            hs_error *error);
/* The fields of an hs_tower_row, and of an hs_explanation. A string may be NULL. */
HS_IMPORT(row)
void hs_host_row(uint64_t number, uint64_t missing, const char *pegs, const char *bits,
                 const char *moves, const char *characters, const char *fault, const char *mended);
HS_IMPORT(summary)
void hs_host_summary(uint64_t towers, uint32_t disks, const char *kind, bool repaired,
                     bool shows_message);
/* An hs_seen_page as bytes, some of its fields, and whether each of its cells is clear. */
HS_IMPORT(page)
void hs_host_page(const void *bytes, size_t size, bool whole, uint32_t number, uint32_t total,
                  uint32_t disks, uint32_t columns, const bool *clear, uint32_t count);
/* Stores `text` in NFC, with no NUL. Returns its size, or 0 if it is not UTF-8 or does not fit. */
HS_IMPORT(normalize) size_t hs_host_normalize(const char *text, uint8_t *normal, size_t capacity);
/* Those of note/nfc.h. */
HS_IMPORT(category) char hs_host_category(uint32_t character);
HS_IMPORT(same_when_folded) bool hs_host_same_when_folded(const char *one, const char *other);

#endif
