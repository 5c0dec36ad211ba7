#include "cli/system/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/system/file.h"

enum { LINKS_MAX = 40, DESCRIPTOR_DIGITS_MAX = 9 };

bool hs_path_print(hs_path *path, const char *format, ...)
{
    va_list arguments;

    path->text[0] = '\0';
    va_start(arguments, format);
    const int size = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    if (size >= 0 && (size_t)size < sizeof path->text)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool hs_path_beside(hs_path *path, const char *neighbour, const char *name)
{
    return hs_path_print(path, "%.*s%s", (int)(hs_base_name(neighbour) - neighbour), neighbour,
                         name);
}

/* The descriptor if `path` itself, with no last link followed, is an entry of /dev/fd. */
static int descriptor_entry(const char *path)
{
    const char *const name = hs_base_name(path);
    const size_t digits = strspn(name, "0123456789");
    hs_path folder;

    if (digits == 0 || digits > DESCRIPTOR_DIGITS_MAX || name[digits] != '\0')
        return -1;
    if (!hs_path_beside(&folder, path, ".") || !hs_same_path(folder.text, "/dev/fd"))
        return -1;
    return (int)strtol(name, NULL, 10);
}

bool hs_path_resolve(hs_path *path, const char *start)
{
    if (!hs_path_print(path, "%s", start))
        return false;
    for (int i = 0; i < LINKS_MAX; i++) {
        const hs_path link = *path;
        char next[sizeof link.text + 1];
        const ssize_t size = readlink(link.text, next, sizeof link.text);

        if (size < 0 || descriptor_entry(link.text) >= 0)
            return true;
        next[size] = '\0';
        if (!hs_path_beside(path, next[0] == '/' ? "" : link.text, next))
            return false;
    }
    errno = ELOOP;
    return false;
}

const char *hs_base_name(const char *path)
{
    const char *const slash = strrchr(path, '/');

    return slash == NULL ? path : slash + 1;
}

const char *hs_extension(const char *path)
{
    const char *const dot = strrchr(hs_base_name(path), '.');

    return dot == NULL ? path + strlen(path) : dot;
}

bool hs_has_extension(const char *path, const char *wanted)
{
    const char *const extension = hs_extension(path);

    return extension[0] == '.' && strcasecmp(extension + 1, wanted) == 0;
}

bool hs_promises_format(const char *path)
{
    static const char *const extensions[] = {
        "png",  "svg",  "pdf", "jpg", "jpeg", "jfif",  "jxl", "gif",  "webp", "heic",
        "heif", "avif", "bmp", "tif", "tiff", "ico",   "psd", "ps",   "eps",  "svgz",
        "doc",  "docx", "odt", "rtf", "epub", "pages", "xls", "xlsx", "ods",  "ppt",
        "pptx", "odp",  "odg", "htm", "html", "xml",   "eml", "zip",  "gz",   "tgz",
        "bz2",  "xz",   "zst", "7z",  "rar",  "tar",   "mp3", "mp4",  "wav",  "mov"};

    for (size_t i = 0; i < HS_COUNT(extensions); i++) {
        if (hs_has_extension(path, extensions[i]))
            return true;
    }
    return false;
}

bool hs_sync_folder_of(const char *path)
{
    hs_path name;
    const int folder = hs_path_beside(&name, path, ".") ? open(name.text, O_RDONLY) : -1;

    /* A folder that may be written but not read can't be synced. */
    if (folder < 0)
        return errno == EACCES;
    const bool synced = hs_file_sync(folder);
    return close(folder) == 0 && synced;
}

int hs_named_descriptor(const char *path)
{
    hs_path resolved;

    return hs_path_resolve(&resolved, path) ? descriptor_entry(resolved.text) : -1;
}
