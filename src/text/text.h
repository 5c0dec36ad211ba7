/* Text -> runs of towers. docs/format-text.md gives the rules, and read/read.c the stages. */
#ifndef HS_TEXT_TEXT_H
#define HS_TEXT_TEXT_H

#include "base/stream.h"
#include "hanoi/run.h"

typedef struct hs_text_options {
    hs_peg_order order;
    bool loose;      /* not a note but separate positions: those of any size count */
    bool *has_words; /* may be NULL; set if the source is not blank */
} hs_text_options;

/* Reads one source. Neither damage nor a lack of towers fails. The sink's `begin` may be NULL. */
hstego_status hs_text_read(const hs_source *source, const hs_text_options *options,
                           hs_run_sink *sink, hs_error *error);

#endif
