/* Repaired notes: a header, the masked inner note with its check, and interleaved parity. */
#ifndef HS_NOTE_REPAIRED_H
#define HS_NOTE_REPAIRED_H

#include "note/received.h"
#include "note/reed_solomon.h"

enum {
    HS_HEADER_SIZE = 12,
    HS_PARITY_MIN = 2,
    HS_INNER_MAX = 65535,
    HS_REPAIRED_MAX = 131727,
    HS_REPAIR_MAX_CHUNK = 64
};

/* What the header says. */
typedef struct hs_repair_shape {
    size_t parity, inner_size;
} hs_repair_shape;

/* The parity that makes up for one wrong chunk of this many bits, wherever it is. */
size_t hs_parity_per_chunk(uint32_t chunk);

/* Appends the repaired note around `inner`. */
hstego_status hs_repaired_write(hs_span inner, size_t parity, hs_buffer *note, hs_error *error);

/* Whether the note has a header, once that is itself repaired. */
bool hs_repaired_header(const hs_field *field, const hs_received *note, hs_repair_shape *shape);

/* The shape whose body, the part after the header, has `body_size` bytes, if there is one. */
bool hs_repaired_shape(size_t body_size, size_t parity, hs_repair_shape *shape);
/* Gathers the codeword of byte `index` in a body of `body_size`. What the note lacks is erased. */
void hs_repaired_codeword(const hs_received *note, size_t body_size, size_t index,
                          hs_codeword *word);

/*
 * Restores the inner note into `inner`, which has room for it and its check, and returns whether
 * that check holds. Takes roughly the steps that it cost from `*effort`.
 */
bool hs_repaired_mend(const hs_field *field, const hs_received *note, hs_repair_shape shape,
                      uint8_t *inner, int64_t *effort);

#endif
