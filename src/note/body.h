/* The body of a packed or sealed note, and the type that says how it holds the message. */
#ifndef HS_NOTE_BODY_H
#define HS_NOTE_BODY_H

#include "base/stream.h"

enum { HS_BODY_STORED = 0x01, HS_BODY_COMPRESSED = 0x02 };

/* Turns a body back into its message. */
typedef struct hs_body_reader {
    hs_sink message;
    uint8_t type;
    hs_buffer compressed;
} hs_body_reader;

static inline bool hs_body_type_is_known(uint8_t type)
{
    return type == HS_BODY_STORED || type == HS_BODY_COMPRESSED;
}

/* Takes the next part, which may be empty. The type must be known, and the same each time. */
hstego_status hs_body_read(hs_body_reader *body, uint8_t type, hs_span part, hs_error *error);
/* Call this only once the whole body has been verified. */
hstego_status hs_body_end(hs_body_reader *body, hs_error *error);
void hs_body_free(hs_body_reader *body);

#endif
