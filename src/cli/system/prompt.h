/* Asks for a secret on the terminal, wherever standard input and output lead. */
#ifndef HS_CLI_SYSTEM_PROMPT_H
#define HS_CLI_SYSTEM_PROMPT_H

#include "base/buffer.h"

bool hs_can_prompt(void);

/* Appends the line typed, and a NUL that the size leaves out. It is not echoed. */
hstego_status hs_prompt(const char *question, hs_buffer *answer, hs_error *error);

/* Turns the echo back on if a prompt is open. Safe in a signal handler. */
void hs_prompt_abandon(void);

#endif
