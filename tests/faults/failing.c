#include "faults/failing.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Declares real_NAME and wrapped_NAME, under the names that `ld --wrap` knows them by. */
#define WRAPPED(type, name, ...)                            \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name); \
    type wrapped_##name(__VA_ARGS__) __asm__("__wrap_" #name)

WRAPPED(void *, calloc, size_t count, size_t size);
WRAPPED(void, free, void *memory);
WRAPPED(ssize_t, read, int file, void *bytes, size_t capacity);
WRAPPED(ssize_t, write, int file, const void *bytes, size_t size);
WRAPPED(int, fsync, int file);
WRAPPED(int, close, int file);

static tally so_far;
static long chosen;

void fail_at(long call)
{
    so_far = (tally){0};
    chosen = call;
}

bool must_fail(void)
{
    return ++so_far.calls == chosen;
}

tally stop_failing(void)
{
    chosen = 0;
    return so_far;
}

static int fail_with(int number)
{
    errno = number;
    return -1;
}

void *wrapped_calloc(size_t count, size_t size)
{
    void *const memory = must_fail() ? NULL : real_calloc(count, size);

    so_far.blocks += memory != NULL;
    return memory;
}

void wrapped_free(void *memory)
{
    so_far.blocks -= memory != NULL;
    real_free(memory);
}

ssize_t wrapped_read(int file, void *bytes, size_t capacity)
{
    return must_fail() ? fail_with(EIO) : real_read(file, bytes, capacity);
}

/* It writes half of what it is given, as a disk that is filling up may. */
ssize_t wrapped_write(int file, const void *bytes, size_t size)
{
    if (file == STDERR_FILENO)
        return real_write(file, bytes, size);
    return must_fail() ? fail_with(ENOSPC) : real_write(file, bytes, size < 4096 ? size : size / 2);
}

int wrapped_fsync(int file)
{
    (void)file;
    return must_fail() ? fail_with(ENOSPC) : 0;
}

/* Only the closing of what was written can lose anything. */
int wrapped_close(int file)
{
    const bool written = (fcntl(file, F_GETFL) & O_ACCMODE) != O_RDONLY;
    const int result = real_close(file);

    return written && must_fail() ? fail_with(EIO) : result;
}

static void print_tally(void)
{
    (void)fprintf(stderr, "tally: %ld calls, %ld blocks\n", so_far.calls, so_far.blocks);
}

__attribute__((constructor)) static void obey_environment(void)
{
    const char *const call = getenv("FAIL_AT");

    if (call != NULL && atexit(print_tally) == 0)
        fail_at(strtol(call, NULL, 10));
}
