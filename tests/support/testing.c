#include "support/testing.h"

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part) == NULL) {
        print_error("\"%s\" is not in \"%s\"\n", part, text);
        _fail(file, line);
    }
}

/* SplitMix64. */
uint64_t random_next(uint64_t *state)
{
    uint64_t value = *state += UINT64_C(0x9E3779B97F4A7C15);

    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}

size_t random_below(uint64_t *state, size_t bound)
{
    return (size_t)(random_next(state) % bound);
}

void random_fill(uint64_t *state, uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)random_next(state);
}

hs_buffer read_file(const char *path)
{
    hs_buffer content = {0};
    hs_error error;
    FILE *file = fopen(path, "rb");

    if (file == NULL) {
        fail_msg("can't open %s", path);
        abort();
    }
    for (size_t got = 1; got > 0; content.size += got) {
        assert_ok(hs_buffer_reserve(&content, BUFSIZ + 1, &error));
        got = fread(content.bytes + content.size, 1, BUFSIZ, file);
    }
    assert_int_equal(fclose(file), 0);
    content.bytes[content.size] = '\0';
    return content;
}

void write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");

    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}
