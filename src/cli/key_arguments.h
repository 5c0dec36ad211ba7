/* Keys that the command line gives: as files, or a public one also as its text. */
#ifndef HS_CLI_KEY_ARGUMENTS_H
#define HS_CLI_KEY_ARGUMENTS_H

#include "cli/job.h"

/* Fills the empty `text` with the file's, which holds one or more secret keys. */
hstego_status hs_read_secret_keys(hs_job *job, const char *path, hs_buffer *text);
/* The file must hold only one. */
hstego_status hs_read_key_pair(hs_job *job, const char *path, hs_key_pair *pair);

bool hs_is_web_address(const char *text);
/* `argument` is the key, an invitation, or a file with either. */
hstego_status hs_read_public_key(hs_job *job, const char *argument,
                                 char public_key[HSTEGO_PUBLIC_KEY_SIZE]);

/* Takes an hs_key_pair. */
hs_print_fn hs_print_public_key;

#endif
