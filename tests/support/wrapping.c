#include "support/wrapping.h"

#include "base/utf8.h"

static void add(hs_buffer *out, const void *bytes, size_t size)
{
    hs_error error;

    assert_ok(hs_buffer_append(out, bytes, size, &error));
}

static char *finish(hs_buffer *out, char *old)
{
    add(out, "", 1);
    char *const text = strdup((const char *)out->bytes);
    hs_buffer_free(out);
    free(old);
    return text;
}

static size_t line_size(const char *line)
{
    const size_t size = strcspn(line, "\n");

    return size + (line[size] == '\n');
}

char *replace_all(char *text, const char *from, const char *to)
{
    hs_buffer out = {0};

    for (const char *at = text; *at != '\0';) {
        const bool found = strncmp(at, from, strlen(from)) == 0;

        add(&out, found ? to : at, found ? strlen(to) : 1);
        at += found ? strlen(from) : 1;
    }
    return finish(&out, text);
}

char *around_lines(char *text, const char *before, const char *after)
{
    hs_buffer out = {0};

    for (const char *line = text; *line != '\0'; line += line_size(line)) {
        add(&out, before, strlen(before));
        add(&out, line, strcspn(line, "\n"));
        add(&out, after, strlen(after));
        add(&out, "\n", 1);
    }
    return finish(&out, text);
}

char *around_all(char *text, const char *before, const char *after)
{
    hs_buffer out = {0};

    add(&out, before, strlen(before));
    add(&out, text, strlen(text));
    add(&out, after, strlen(after));
    return finish(&out, text);
}

char *rewrap(char *text, size_t width)
{
    hs_buffer out = {0};
    size_t column = 0;

    for (const char *word = text + strspn(text, " \n"); *word != '\0';
         word += strspn(word, " \n")) {
        const size_t size = strcspn(word, " \n");

        if (column > 0)
            add(&out, column + size >= width ? "\n" : " ", 1);
        column = (column + size >= width ? 0 : column) + size + 1;
        add(&out, word, size);
        word += size;
    }
    add(&out, "\n", 1);
    return finish(&out, text);
}

char *shuffle_lines(char *text, uint64_t *seed)
{
    const char **const lines = calloc(strlen(text) + 1, sizeof *lines);
    hs_buffer out = {0};
    size_t count = 0;

    for (const char *line = text; *line != '\0'; line += line_size(line))
        lines[count++] = line;
    for (; count > 0; count--) {
        const size_t chosen = random_below(seed, count);

        add(&out, lines[chosen], line_size(lines[chosen]));
        lines[chosen] = lines[count - 1];
    }
    free(lines);
    return finish(&out, text);
}

hs_buffer widen(char *text, size_t unit, bool big_endian)
{
    const uint8_t *const end = (const uint8_t *)text + strlen(text);
    hs_buffer out = {0};

    for (const uint8_t *at = (const uint8_t *)text; at < end;) {
        uint32_t character = 0;

        at += hs_utf8_decode(at, (size_t)(end - at), &character);
        for (size_t i = 0; i < unit; i++) {
            const uint8_t byte = (uint8_t)(character >> 8 * (big_endian ? unit - 1 - i : i));

            add(&out, &byte, 1);
        }
    }
    free(text);
    return out;
}
