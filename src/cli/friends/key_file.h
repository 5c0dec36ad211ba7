/* Reads and writes the files that hold keys and passphrases. Errors name the file. */
#ifndef HS_CLI_FRIENDS_KEY_FILE_H
#define HS_CLI_FRIENDS_KEY_FILE_H

#include "api/contacts.h"
#include "base/stream.h"

/* Both fill the empty `text` with a string. */
hstego_status hs_read_key_file(const hs_source *file, hs_buffer *text, hs_error *error);
/* Reads no further than the first line, so that a pipe need not end. */
hstego_status hs_read_passphrase_file(const hs_source *file, hs_buffer *text, hs_error *error);

static inline const char *hs_text_of(const hs_buffer *text)
{
    return (const char *)text->bytes;
}

/* Puts `name`, unless it is NULL, before an error about a key's text. Returns `status`. */
hstego_status hs_blame_key_file(hstego_status status, const char *name, hs_error *error);

typedef struct hs_key_lines {
    char text[sizeof "# public key: \n" + sizeof(hs_key_pair)];
} hs_key_lines;

/* A secret key's file as age-keygen writes it, or a public key's if the pair has no secret. */
void hs_format_key_file(const hs_key_pair *pair, hs_key_lines *lines);

#endif
