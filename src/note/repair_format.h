/*
 * Repaired notes: a header, the masked inner note with its check, and interleaved parity. The
 * headerless kind is a sealed note and its parity alone.
 */
#ifndef HS_NOTE_REPAIR_FORMAT_H
#define HS_NOTE_REPAIR_FORMAT_H

#include "note/received.h"
#include "note/reed_solomon.h"

enum {
    HS_HEADER_SIZE = 12,
    HS_PARITY_MIN = 2,
    HS_INNER_MAX = 65535,
    HS_REPAIRED_MAX = 131727,
    HS_REPAIR_MAX_DISKS = 64
};

typedef struct hs_repair_shape {
    size_t parity, inner_size;
    bool headerless;
} hs_repair_shape;

/* The parity that makes up for one wrong tower of this many disks, wherever it is. */
size_t hs_parity_per_tower(uint32_t disks);

/* Appends the repaired note around the shape's `inner` note. */
hstego_status hs_repaired_write(hs_repair_shape shape, const uint8_t *inner, hs_buffer *note,
                                hs_error *error);
/* The same, to a sink. */
hstego_status hs_repaired_send(hs_repair_shape shape, const uint8_t *inner, hs_sink note,
                               hs_error *error);
/* Fails because the inner note would pass HS_INNER_MAX. */
hstego_status hs_refuse_long_inner(hs_error *error);
size_t hs_repaired_size(hs_repair_shape shape);
/* Fills in the inner size that gives a note of `size` bytes, if there is one. */
bool hs_repaired_fit(hs_repair_shape *shape, size_t size);

/* Whether the note has a header, once that is itself repaired. */
bool hs_repaired_header(const hs_field *field, const hs_received *note, hs_repair_shape *shape);

/*
 * Gathers one codeword of a note of `size` bytes, which does not depend on the parity. It is the
 * one that a further byte would join, since the others may be whole though the note is longer.
 */
void hs_repaired_sample(const hs_received *note, size_t size, bool headerless, hs_codeword *word);

/*
 * Restores the inner note into `inner`, which has room for a check too. Returns whether every
 * codeword decodes and the check holds. Without a header there is no check, and only the tag of
 * the inner note can confirm it. Takes roughly the steps that it cost from `*effort`.
 */
bool hs_repaired_mend(const hs_field *field, const hs_received *note, hs_repair_shape shape,
                      uint8_t *inner, int64_t *effort);

#endif
