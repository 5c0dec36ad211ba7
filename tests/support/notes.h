/* Notes made and opened through the public header. */
#ifndef TESTS_SUPPORT_NOTES_H
#define TESTS_SUPPORT_NOTES_H

#include "support/testing.h"

/* A handle that writes `word`, the quickest notation to spoil on purpose. */
hstego *new_handle(uint32_t disks);
/* Gives two handles fresh keys, so that each opens what the other seals. They may be the same. */
void pair_up(hstego *one, hstego *other);
/* From the first pairing on, all keys and salts follow from this, so that every run is the same. */
extern uint64_t sealing_seed;

/* The towers, followed by a NUL that the size leaves out. They must be made. */
hs_buffer towers_of(hstego *handle, const void *message, size_t size);
/* The bytes of the note, for a handle of 8 disks. */
hs_buffer note_of(hstego *handle, const void *message, size_t size);
/* Decodes these bytes as towers of 8 disks. */
hstego_status open_note(hstego *handle, const void *note, size_t size, hs_span *message);
hstego_status open_towers(hstego *handle, const hs_buffer *towers, hs_span *message);

void assert_round_trip(hstego *writer, hstego *reader, const void *message, size_t size);

size_t count_lines(const hs_buffer *text);
const char *error_text(const hstego *handle);
const char *error_advice(const hstego *handle);

#endif
