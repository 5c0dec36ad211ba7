#include "cli/system/target.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "cli/system/file.h"
#include "cli/system/pages.h"
#include "cli/system/say.h"
#include "note/key_text.h"

enum { SEARCHED_FOR_KEYS = 1024 * 1024 };

static bool is_standard(const char *path)
{
    return path == NULL || strcmp(path, "-") == 0;
}

static bool look_up(const char *path, struct stat *status)
{
    return (is_standard(path) ? fstat(STDOUT_FILENO, status) : stat(path, status)) == 0;
}

static hstego_status refuse(const hs_target *target, const char *fault, hs_error *error)
{
    hs_fail_at(error, HSTEGO_MISUSE, &(hs_place){.source = target->name}, "%s", fault);
    return hs_advise(error, "write to another file");
}

/* Reads the file's start as a string. Without its NULs, a key shows in UTF-16 and in a tar too. */
static hstego_status read_start(int file, const char *path, hs_buffer *text, hs_error *error)
{
    HS_TRY(hs_buffer_reserve(text, SEARCHED_FOR_KEYS + 1, error));

    const ssize_t size = hs_file_read(file, text->bytes, SEARCHED_FOR_KEYS);
    if (size < 0)
        return hs_fail_on_file(error, path, "read");
    for (ssize_t i = 0; i < size; i++) {
        if (text->bytes[i] != '\0')
            text->bytes[text->size++] = text->bytes[i];
    }
    text->bytes[text->size] = '\0';
    return HSTEGO_OK;
}

static hstego_status protect_secret_key(const hs_target *target, hs_error *error)
{
    const int file = open(target->name, O_RDONLY | O_NOCTTY | O_NONBLOCK);
    hs_buffer text = {0};

    if (file < 0)
        return errno == ENOENT ? HSTEGO_OK : hs_fail_on_file(error, target->name, "read");
    hstego_status status = read_start(file, target->name, &text, error);
    if (status == HSTEGO_OK && hs_mentions_any_secret_key((const char *)text.bytes))
        status = refuse(target, "the file holds a secret key, and is never replaced", error);
    hs_buffer_free(&text);
    (void)close(file);
    return status;
}

static hstego_status open_atomic(hs_target *target, bool exists, hs_error *error)
{
    if (exists && target->must_be_new)
        return refuse(target, "the file exists, and a key is never written over one", error);
    if (exists && access(target->name, W_OK) != 0)
        return hs_fail_on_file(error, target->name, "write");
    HS_TRY(protect_secret_key(target, error));
    return hs_atomic_open(target->name, !target->must_be_new, &target->atomic, &target->file,
                          error);
}

static hstego_status open_file(hs_target *target, const char *path, hs_error *error)
{
    const int descriptor = is_standard(path) ? -1 : hs_named_descriptor(path);
    struct stat old;
    const bool exists = look_up(path, &old);

    target->name = is_standard(path) ? "stdout" : path;
    target->atomic = NULL;
    if (exists && S_ISREG(old.st_mode) && hs_inputs_include(target->inputs, &old))
        return refuse(target, "the output is the same file as an input or a key", error);
    if (is_standard(path))
        target->file = STDOUT_FILENO;
    else if (descriptor >= 0)
        target->file = dup(descriptor); /* shares its offset with the shell's other commands */
    else if (exists && !S_ISREG(old.st_mode))
        target->file = open(path, O_WRONLY | O_NOCTTY);
    else if (exists || errno == ENOENT)
        HS_TRY(open_atomic(target, exists, error));
    else
        target->file = -1;
    if (target->file < 0)
        return hs_fail_on_file(error, target->name, "write");

    target->is_open = true;
    target->on_terminal = isatty(target->file);
    target->screen = (hs_screen){.file = target->file};
    return HSTEGO_OK;
}

hstego_status hs_target_open(hs_target *target, const char *path, hs_error *error)
{
    if (path != NULL && path[0] == '\0')
        return hs_fail(error, HSTEGO_MISUSE, "the name of an output file is empty");
    target->path = path;
    return open_file(target, path, error);
}

bool hs_target_is(const hs_target *target, const char *path)
{
    struct stat mine;
    struct stat other;

    if (is_standard(path) && is_standard(target->path))
        return true;
    return look_up(target->path, &mine) && look_up(path, &other) && hs_same_file(&mine, &other) &&
           !S_ISCHR(mine.st_mode);
}

static hstego_status fail_to_write(hs_target *target, hs_error *error)
{
    target->reader_left = errno == EPIPE;
    return hs_fail_on_file(error, target->name, "write");
}

static hstego_status write_target(void *context, const uint8_t *bytes, size_t size, hs_error *error)
{
    hs_target *const target = context;

    if (target->on_terminal ? !hs_screen_write(&target->screen, bytes, size)
                            : !hs_file_write(target->file, bytes, size))
        return fail_to_write(target, error);
    target->written += size;
    if (size > 0)
        target->mid_line = bytes[size - 1] != '\n';
    return HSTEGO_OK;
}

hs_sink hs_target_sink(hs_target *target)
{
    return (hs_sink){write_target, target};
}

static bool shares_stderr(const hs_target *target)
{
    struct stat mine;
    struct stat errors;

    return fstat(target->file, &mine) == 0 && fstat(STDERR_FILENO, &errors) == 0 &&
           hs_same_file(&mine, &errors);
}

void hs_target_end_line(hs_target *target)
{
    if (!target->is_open)
        return;
    if (target->on_terminal)
        (void)hs_screen_end(&target->screen);
    else if (target->mid_line && shares_stderr(target))
        (void)hs_file_write(STDERR_FILENO, "\n", 1);
    target->mid_line = false;
}

hstego_status hs_target_turn_page(hs_target *target, uint32_t page, uint32_t pages, hs_error *error)
{
    target->pages = pages;
    if (pages == 1)
        return HSTEGO_OK;
    if (page == 1)
        hs_atomic_discard(target->atomic);
    HS_TRY(hs_target_close(target, error));
    if (!hs_page_path(&target->page_name, target->path, page))
        return hs_fail_on_file(error, target->path, "write");
    return open_file(target, target->page_name.text, error);
}

hstego_status hs_target_settle_pages(const hs_target *target, hs_error *error)
{
    const bool one_file = target->pages == 1 && target->atomic != NULL;

    if (one_file || target->pages > 1)
        hs_report_pages(target->path, target->pages);
    /* The user asked to replace that file. Left there, it would be taken for the new picture. */
    if (target->pages > 1 && unlink(target->path) != 0 && errno != ENOENT)
        return hs_fail_on_file(error, target->path, "remove the older picture");
    return HSTEGO_OK;
}

hstego_status hs_target_close(hs_target *target, hs_error *error)
{
    if (!target->is_open)
        return HSTEGO_OK;
    if (target->on_terminal && !hs_screen_end(&target->screen))
        return fail_to_write(target, error);
    /* A key may have been put there while a passphrase was being typed. */
    if (target->atomic != NULL)
        HS_TRY(protect_secret_key(target, error));
    if (target->atomic != NULL && !hs_atomic_finish(target->atomic, target->file, target->secret))
        return fail_to_write(target, error);
    if (target->screen.escaped)
        hs_say("bytes that are not plain text are shown as \\xNN; -o FILE saves them as they are");
    target->is_open = false;
    return close(target->file) == 0 ? HSTEGO_OK : fail_to_write(target, error);
}

void hs_target_free(hs_target *target)
{
    hs_target_end_line(target);
    if (target->is_open)
        (void)close(target->file);
}
