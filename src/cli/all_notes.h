/* decode --all: every note of the input with its place and sender, as text or as JSON. */
#ifndef HS_CLI_ALL_NOTES_H
#define HS_CLI_ALL_NOTES_H

#include "cli/job.h"

/* After the feeds and the output are open. If a note stays shut it fails, but keeps the output. */
hstego_status hs_decode_all(hs_job *job);

#endif
