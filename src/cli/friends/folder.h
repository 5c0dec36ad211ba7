/* The folder that holds the user's keys: identity, friends/NAME and groups/NAME. */
#ifndef HS_CLI_FRIENDS_FOLDER_H
#define HS_CLI_FRIENDS_FOLDER_H

#include "api/contacts.h"
#include "base/buffer.h"
#include "cli/system/path.h"

/*
 * The file of a key; HS_SELF needs no name. Returns false if the environment names no folder, or
 * one too long.
 */
bool hs_folder_file(hs_path *path, hs_contact_kind kind, const char *name);
/* For commands that write there. Fails if there is no folder to write to. */
hstego_status hs_folder_require(hs_error *error);

/* Gives each name of that kind, in no order; the identity is "you". A missing folder has none. */
typedef hstego_status hs_name_fn(void *context, hs_contact_kind kind, const char *name,
                                 hs_error *error);
hstego_status hs_folder_list(hs_contact_kind kind, hs_name_fn *take, void *context,
                             hs_error *error);

/* Reads a key file. A secret one that is open to other users gets a warning. */
hstego_status hs_folder_read(const char *path, bool secret, hs_buffer *text, hs_error *error);
/* Makes the folder, and waits until no other run holds it. Closing `*lock` lets it go. */
hstego_status hs_folder_lock(int *lock, hs_error *error);
/* Writes a private file, whole or not at all, and never over another. Makes its folders. */
hstego_status hs_folder_create(const char *path, const char *text, hs_error *error);

/* Refuses an output that would land among the keys. `path` may be NULL. */
hstego_status hs_folder_protect(const char *path, hs_error *error);

#endif
