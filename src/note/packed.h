/* Packed notes: F9, type, body, check. */
#ifndef HS_NOTE_PACKED_H
#define HS_NOTE_PACKED_H

#include "note/body.h"
#include "note/check.h"

enum {
    HS_PACKED_MARK = 0xF9,
    HS_PACKED_HEAD_SIZE = 2,
    HS_MASKED_STORED = 0x03, /* the types of body.h, masked */
    HS_MASKED_COMPRESSED = 0x04,
    HS_CHECK_END_BITS = 0xC0 /* set in a masked note's last byte, which then ends no text */
};

typedef struct hs_packer {
    hs_sink note;
    uint8_t type;
    uint64_t place; /* in the body */
    hs_check check;
} hs_packer;

hstego_status hs_pack_begin(hs_packer *packer, uint8_t type, hs_sink note, hs_error *error);
hstego_status hs_pack(hs_packer *packer, hs_span body, hs_error *error);
hstego_status hs_pack_end(hs_packer *packer, hs_error *error);

/* Whether `note` begins with the mark and a type that this version knows. */
bool hs_packed_begins(hs_span note);
bool hs_packed_is_compressed(hs_span note);
/* Whether `note` is all of a packed note whose check holds. */
bool hs_packed_holds(hs_span note);

typedef struct hs_unpacker {
    hs_body_reader *body;
    uint8_t type;
    uint64_t place; /* in the body */
    hs_check check;
    uint8_t last[HS_CHECK_SIZE]; /* the check, if nothing follows */
} hs_unpacker;

/* `start` is at least the shortest packed note. The body is passed on before it is checked. */
hstego_status hs_unpack_begin(hs_unpacker *unpacker, hs_span start, hs_body_reader *body,
                              hs_error *error);
hstego_status hs_unpack(hs_unpacker *unpacker, hs_span more, hs_error *error);
hstego_status hs_unpack_end(hs_unpacker *unpacker, hs_error *error);

#endif
