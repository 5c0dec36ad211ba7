/* File names: their parts, and where they lead. */
#ifndef HS_CLI_SYSTEM_PATH_H
#define HS_CLI_SYSTEM_PATH_H

#include "base/error.h"

typedef struct hs_path {
    char text[4096];
} hs_path;

/* These return false with errno set if the result does not fit, or the links never end. */
bool hs_path_print(hs_path *path, const char *format, ...) HS_PRINTF(2, 3);
/* The file `name` in the folder of `neighbour`. "." gives that folder. */
bool hs_path_beside(hs_path *path, const char *neighbour, const char *name);
/* Follows symbolic links. Unlike realpath, it follows one to a file that is not there yet. */
bool hs_path_resolve(hs_path *path, const char *start);

/* What follows the last slash. */
const char *hs_base_name(const char *path);
/* The last dot of the base name and what follows it, or the empty end of `path`. */
const char *hs_extension(const char *path);
/* `wanted` has no dot, and its case does not matter. */
bool hs_has_extension(const char *path, const char *wanted);
/* Whether the extension is that of a picture, document or archive, which plain text is not. */
bool hs_promises_format(const char *path);

/* Makes a new name outlast a crash. Returns false with errno set if that fails. */
bool hs_sync_folder_of(const char *path);

/* The descriptor that a name such as /dev/stdout or /dev/fd/3 stands for, or -1. */
int hs_named_descriptor(const char *path);

#endif
