/* The files that a run reads. They stay open, so that no output can be one of them. */
#ifndef HS_CLI_SYSTEM_INPUTS_H
#define HS_CLI_SYSTEM_INPUTS_H

#include <sys/stat.h>

#include "base/stream.h"

typedef struct hs_input hs_input;

/* All zeros is empty. */
typedef struct hs_inputs {
    hs_input *latest;
} hs_inputs;

/* "-" is standard input. The path must last as long as the source. */
hstego_status hs_input_open(hs_inputs *inputs, const char *path, hs_source *source,
                            hs_error *error);
/* What errors call the input at `path`. */
const char *hs_input_name(const char *path);
bool hs_inputs_include(const hs_inputs *inputs, const struct stat *file);
void hs_inputs_close(hs_inputs *inputs);

#endif
