/* A source's bytes, a block at a time, with UTF-16 and UTF-32 turned into UTF-8. */
#ifndef HS_TEXT_READ_INPUT_H
#define HS_TEXT_READ_INPUT_H

#include "base/text_file.h"

enum { HS_INPUT_BLOCK = 128 * 1024, HS_LOOK_AHEAD = 4096 };

typedef struct hs_text_input {
    const hs_source *source;
    bool ended;             /* `end` is the end of the source */
    const char *next, *end; /* what is unread. A NUL follows it, and none is in it. */
    hs_buffer block;
    const hs_encoding *encoding; /* NULL unless it is a wide one */
    hs_buffer wide;              /* its mark, and then what has yet to be converted */
} hs_text_input;

/* Reads the first block. `input` is all zeros, and is closed afterwards in any case. */
hstego_status hs_text_input_open(hs_text_input *input, const hs_source *source, hs_error *error);
/* Reads on until `size` bytes are unread, or the source has ended. */
hstego_status hs_text_input_need(hs_text_input *input, size_t size, hs_error *error);
/* The line that ends at `next`, with its end. Empty if its start has left the block. */
hs_span hs_text_input_last_line(const hs_text_input *input);
void hs_text_input_close(hs_text_input *input);

static inline size_t hs_text_input_left(const hs_text_input *input)
{
    return (size_t)(input->end - input->next);
}

#endif
