#include "support/transcript.h"

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static size_t trimmed_size(const char *line)
{
    size_t size = strcspn(line, "\n");

    while (size > 0 && line[size - 1] == ' ')
        size--;
    return size;
}

static bool line_matches(const char *wanted, const char *got)
{
    const size_t size = trimmed_size(wanted);

    if (size >= 3 && begins(wanted + size - 3, "..."))
        return strncmp(wanted, got, size - 3) == 0;
    return size == trimmed_size(got) && strncmp(wanted, got, size) == 0;
}

/* A glob over lines: on a mismatch, the latest "..." takes one line more. */
static bool matches(const char *wanted, const char *end, const char *got)
{
    const char *after_gap = NULL;
    const char *gap_end = NULL;

    while (wanted < end || *got != '\0') {
        if (wanted < end && begins(wanted, "...\n")) {
            wanted = after_gap = next_line(wanted);
            gap_end = got;
        } else if (wanted < end && *got != '\0' && line_matches(wanted, got)) {
            wanted = next_line(wanted);
            got = next_line(got);
        } else if (after_gap != NULL && *gap_end != '\0') {
            wanted = after_gap;
            got = gap_end = next_line(gap_end);
        } else {
            return false;
        }
    }
    return true;
}

static bool replay(const char *path, const char *start, const char *wanted, const char *end)
{
    static const char *const replies[] = {"five quite random words here\n",
                                          "five quite random words here\n", NULL};
    const char *const prompt = strstr(wanted, "Passphrase");
    char command[4096];
    char tail[32] = "";
    hs_buffer got = {0};
    hs_error error;

    (void)snprintf(command, sizeof command, "exec 2>&1\n%.*s", (int)(wanted - start), start);
    const outcome result =
        prompt != NULL && prompt < end ? on_terminal(command, replies) : shell("%s", command);
    const size_t size = strlen(result.out);
    if (result.status != 0)
        (void)snprintf(tail, sizeof tail, "%s[exit %d]\n",
                       size > 0 && result.out[size - 1] != '\n' ? "\n" : "", result.status);
    assert_ok(hs_buffer_append(&got, result.out, size, &error));
    assert_ok(hs_buffer_append(&got, tail, strlen(tail) + 1, &error));

    /* A gap must not hide a failure. */
    const char *const failure = strstr(wanted, "[exit ");
    const bool right = (result.status != 0) == (failure != NULL && failure < end) &&
                       matches(wanted, end, (const char *)got.bytes);
    if (!right)
        (void)fprintf(stderr, "%s:\n$ %.*s--- but it printed:\n%.2000s\n", path, (int)(end - start),
                      start, (const char *)got.bytes);
    hs_buffer_free(&got);
    return right;
}

/* Adds the commands run to `*commands`, and returns how many differed. */
static size_t replay_file(const char *path, size_t *commands)
{
    hs_buffer file = read_file(path);
    bool inside = false;
    size_t wrong = 0;

    assert_int_equal(enter_scratch(NULL), 0);
    assert_shell("cp -R \"$TOP/samples\" . && mkdir docs && cp -R \"$TOP/docs/images\" docs");
    for (const char *line = (const char *)file.bytes; *line != '\0';) {
        const char *const start = line;

        line = next_line(line);
        if (begins(start, "```"))
            inside = begins(start, "```console");
        if (!inside || !begins(start, "$ "))
            continue;
        while (line[-2] == '\\')
            line = next_line(line);
        const char *const wanted = line;
        while (*line != '\0' && !begins(line, "$ ") && !begins(line, "```"))
            line = next_line(line);
        wrong += !replay(path, start + 2, wanted, line);
        ++*commands;
    }
    assert_int_equal(leave_scratch(NULL), 0);
    hs_buffer_free(&file);
    return wrong;
}

void assert_transcripts(const glob_t *files, size_t at_least)
{
    size_t commands = 0;
    size_t wrong = 0;

    for (size_t i = 0; i < files->gl_pathc; i++)
        wrong += replay_file(files->gl_pathv[i], &commands);
    assert_int_equal(wrong, 0);
    assert_in_range(commands, at_least, SIZE_MAX);
}
