// NOLINTNEXTLINE: macOS declares flock only with this.
#define _DARWIN_C_SOURCE
#include "cli/friends/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "cli/friends/key_file.h"
#include "cli/system/atomic_file.h"
#include "cli/system/file.h"
#include "cli/system/permissions.h"
#include "cli/system/say.h"

typedef struct open_file {
    const char *path;
    int file;
} open_file;

static const char *variable(const char *name)
{
    const char *const value = getenv(name);

    return value == NULL ? "" : value;
}

bool hs_folder_file(hs_path *path, hs_contact_kind kind, const char *name)
{
    static const char *const starts[] = {
        [HS_SELF] = "identity", [HS_FRIEND] = "friends/", [HS_GROUP] = "groups/"};
    const char *const config = variable("XDG_CONFIG_HOME");
    const char *const home = variable("HOME");

    if (kind == HS_SELF)
        name = "";
    /* The XDG Base Directory Specification has a relative path ignored. */
    if (config[0] == '/')
        return hs_path_print(path, "%s/hstego/%s%s", config, starts[kind], name);
    return home[0] != '\0' &&
           hs_path_print(path, "%s/.config/hstego/%s%s", home, starts[kind], name);
}

hstego_status hs_folder_require(hs_error *error)
{
    const char *const config = variable("XDG_CONFIG_HOME");
    hs_path path;

    if (config[0] != '\0' && config[0] != '/')
        hs_say("warning: XDG_CONFIG_HOME is ignored, since it does not begin with '/'");
    if (hs_folder_file(&path, HS_SELF, NULL))
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_IO, "there is no home folder to keep keys in");
    return hs_advise(error, "set HOME or XDG_CONFIG_HOME");
}

static hstego_status list_names(DIR *folder, const char *path, hs_contact_kind kind,
                                hs_name_fn *take, void *context, hs_error *error)
{
    for (;;) {
        errno = 0;
        const struct dirent *const entry = readdir(folder);

        if (entry == NULL)
            return errno == 0 ? HSTEGO_OK : hs_fail_on_file(error, path, "read");
        /* This passes over hidden files, and the copies that editors leave. */
        if (hs_is_name(entry->d_name))
            HS_TRY(take(context, kind, entry->d_name, error));
    }
}

hstego_status hs_folder_list(hs_contact_kind kind, hs_name_fn *take, void *context, hs_error *error)
{
    hs_path path;

    /* A home that is closed to this user, as under sudo -u, holds none of their keys. */
    if (!hs_folder_file(&path, kind, "") || access(path.text, F_OK) != 0)
        return HSTEGO_OK;
    if (kind == HS_SELF)
        return take(context, kind, HS_OWN_NAME, error);
    DIR *const folder = opendir(path.text);
    if (folder == NULL)
        return hs_fail_on_file(error, path.text, "read");
    const hstego_status status = list_names(folder, path.text, kind, take, context, error);
    (void)closedir(folder);
    return status;
}

static hstego_status read_file(void *context, uint8_t *bytes, size_t capacity, size_t *size,
                               hs_error *error)
{
    const open_file *const from = context;
    const ssize_t got = hs_file_read(from->file, bytes, capacity);

    *size = got < 0 ? 0 : (size_t)got;
    return got < 0 ? hs_fail_on_file(error, from->path, "read") : HSTEGO_OK;
}

hstego_status hs_folder_read(const char *path, bool secret, hs_buffer *text, hs_error *error)
{
    /* Without O_NONBLOCK, a stray pipe in the folder would hold up every run. */
    open_file from = {path, open(path, O_RDONLY | O_NOCTTY | O_NONBLOCK)};

    if (from.file < 0)
        return hs_fail_on_file(error, path, "read");
    const hstego_status status =
        hs_read_key_file(&(hs_source){read_file, &from, path}, text, error);
    if (status == HSTEGO_OK && secret && hs_others_can_read(from.file))
        hs_say("%s: warning: other users may read this secret key; chmod 600 stops that", path);
    (void)close(from.file);
    return status;
}

static hstego_status make_folders(const char *path, hs_error *error)
{
    for (const char *end = strchr(path + 1, '/'); end != NULL; end = strchr(end + 1, '/')) {
        hs_path folder;

        if (!hs_path_print(&folder, "%.*s", (int)(end - path), path))
            return hs_fail_on_file(error, path, "write");
        if (access(folder.text, F_OK) == 0)
            continue;
        if ((mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST) ||
            !hs_sync_folder_of(folder.text))
            return hs_fail_on_file(error, folder.text, "write");
    }
    return HSTEGO_OK;
}

hstego_status hs_folder_lock(int *lock, hs_error *error)
{
    hs_path identity;
    hs_path folder;

    if (!hs_folder_file(&identity, HS_SELF, NULL) || !hs_path_beside(&folder, identity.text, ""))
        return hs_fail_on_file(error, "the folder of keys", "write");
    HS_TRY(make_folders(identity.text, error));
    *lock = open(folder.text, O_RDONLY | O_CLOEXEC);
    if (*lock < 0 || flock(*lock, LOCK_EX) != 0)
        return hs_fail_on_file(error, folder.text, "lock");
    return HSTEGO_OK;
}

hstego_status hs_folder_create(const char *path, const char *text, hs_error *error)
{
    hs_atomic_file *atomic = NULL;
    int file = -1;

    HS_TRY(make_folders(path, error));
    HS_TRY(hs_atomic_open(path, false, &atomic, &file, error));
    const bool written =
        hs_file_write(file, text, strlen(text)) && hs_atomic_finish(atomic, file, true);
    const hstego_status status = close(file) == 0 && written
                                     ? hs_atomic_commit_all(error)
                                     : hs_fail_on_file(error, path, "write");
    hs_atomic_discard(atomic);
    return status;
}

/* Whether the two name one file, which need not be there yet. */
static bool same_place(const char *one, const char *other)
{
    hs_path first;
    hs_path second;

    if (hs_same_path(one, other))
        return true;
    return strcmp(hs_base_name(one), hs_base_name(other)) == 0 &&
           hs_path_beside(&first, one, ".") && hs_path_beside(&second, other, ".") &&
           hs_same_path(first.text, second.text);
}

hstego_status hs_folder_protect(const char *path, hs_error *error)
{
    hs_path output;
    hs_path key;

    if (path == NULL || !hs_path_resolve(&output, path))
        return HSTEGO_OK;
    for (hs_contact_kind kind = HS_SELF; kind <= HS_GROUP; kind++) {
        if (hs_folder_file(&key, kind, hs_base_name(output.text)) &&
            same_place(output.text, key.text)) {
            hs_fail_at(error, HSTEGO_MISUSE, &(hs_place){.source = path},
                       "this is where your keys are kept");
            return hs_advise(error, "write to another file; 'hstego me' and 'hstego friends' "
                                    "put keys there");
        }
    }
    return HSTEGO_OK;
}
