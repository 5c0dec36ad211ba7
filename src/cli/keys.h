/* The flags of KEY: passphrases and key pairs, from files, arguments and the terminal. */
#ifndef HS_CLI_KEYS_H
#define HS_CLI_KEYS_H

#include "cli/job.h"

static inline bool hs_has_key(const hs_job *job)
{
    return hs_has(job, HS_FLAG_PASSPHRASE) || hs_has(job, HS_FLAG_PASSPHRASE_FILE) ||
           hs_has(job, HS_FLAG_IDENTITY);
}

/* Refuses flags that make no one key. */
hstego_status hs_check_key_flags(hs_job *job, hs_role role);
/* Sets the key if it is in files or arguments. */
hstego_status hs_load_key(hs_job *job, hs_role role);
/* Sets the key if it is to be typed. */
hstego_status hs_ask_for_key(hs_job *job, hs_role role);

/* Takes an hs_job. Offers the prompt for a note that may be sealed, if someone is there. */
hstego_key_fn hs_offer_prompt;

/* Reads a key file, and derives its public key. `text` gets the file's text, ended by a NUL. */
hstego_status hs_read_identity(hs_job *job, const char *path, hs_buffer *text,
                               char public_key[HSTEGO_PUBLIC_KEY_SIZE]);

#endif
