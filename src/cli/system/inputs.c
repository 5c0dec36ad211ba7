#include "cli/system/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/system/file.h"
#include "cli/system/path.h"
#include "cli/system/say.h"

struct hs_input {
    hs_input *earlier;
    const char *name;
    int file;
    struct stat status;
    bool begun, ended;
};

static hstego_status read_input(void *context, uint8_t *bytes, size_t capacity, size_t *size,
                                hs_error *error)
{
    hs_input *const input = context;

    if (input->ended || capacity == 0)
        return HSTEGO_OK;
    if (!input->begun && isatty(input->file) && isatty(STDERR_FILENO))
        hs_say("type or paste, then press Ctrl-D on an empty line");
    input->begun = true;

    const ssize_t got = hs_file_read(input->file, bytes, capacity);
    if (got < 0)
        return hs_fail_on_file(error, input->name, "read");
    *size = (size_t)got;
    input->ended = got == 0;
    return HSTEGO_OK;
}

static bool reads_stdin(const hs_inputs *inputs)
{
    const hs_input *input = inputs->latest;

    while (input != NULL && input->file != STDIN_FILENO)
        input = input->earlier;
    return input != NULL;
}

const char *hs_input_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "stdin" : path;
}

/* A socket can't be opened again by its name in /dev/fd, and nor can another user's pipe. */
static int open_for_reading(const char *path)
{
    const int file = open(path, O_RDONLY | O_NOCTTY);
    const int reason = errno;
    const int descriptor = file < 0 && reason != ENOENT ? hs_named_descriptor(path) : -1;

    errno = reason;
    return descriptor < 0 ? file : dup(descriptor);
}

hstego_status hs_input_open(hs_inputs *inputs, const char *path, hs_source *source, hs_error *error)
{
    const bool standard = strcmp(path, "-") == 0;

    if (standard && reads_stdin(inputs))
        return hs_fail(error, HSTEGO_MISUSE, "standard input can be read only once");
    hs_input *const input = hs_alloc(1, sizeof *input);
    if (input == NULL)
        return hs_fail_memory(error);
    *input = (hs_input){.earlier = inputs->latest,
                        .name = hs_input_name(path),
                        .file = standard ? STDIN_FILENO : open_for_reading(path)};
    inputs->latest = input;
    *source = (hs_source){read_input, input, input->name};
    if (input->file < 0 || fstat(input->file, &input->status) != 0)
        return hs_fail_on_file(error, input->name, "read");
    if (S_ISDIR(input->status.st_mode)) {
        errno = EISDIR;
        return hs_fail_on_file(error, input->name, "read");
    }
    return HSTEGO_OK;
}

bool hs_inputs_include(const hs_inputs *inputs, const struct stat *file)
{
    for (const hs_input *input = inputs->latest; input != NULL; input = input->earlier) {
        if (hs_same_file(&input->status, file))
            return true;
    }
    return false;
}

void hs_inputs_close(hs_inputs *inputs)
{
    while (inputs->latest != NULL) {
        hs_input *const input = inputs->latest;

        inputs->latest = input->earlier;
        if (input->file > STDERR_FILENO)
            (void)close(input->file);
        hs_free(input);
    }
}
