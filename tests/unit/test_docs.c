/* Every command that a page shows prints what the page says, and every link leads somewhere. */
#include <glob.h>
#include <unistd.h>

#include "support/transcript.h"

static glob_t find_pages(void)
{
    static const char *const patterns[] = {"README.md", "docs/*.md", "samples/README.md",
                                           "tests/*/README.md"};
    glob_t pages;

    for (size_t i = 0; i < HS_COUNT(patterns); i++)
        assert_int_equal(glob(patterns[i], i == 0 ? 0 : GLOB_APPEND, NULL, &pages), 0);
    return pages;
}

TEST(commands_print_what_the_pages_say)
{
    glob_t pages = find_pages();

    assert_transcripts(&pages, 40);
    globfree(&pages);
}

static size_t count_dead_links(const char *page)
{
    const char *const slash = strrchr(page, '/');
    const int folder = slash == NULL ? 0 : (int)(slash + 1 - page);
    hs_buffer text = read_file(page);
    size_t dead = 0;

    for (const char *at = (const char *)text.bytes; (at = strstr(at, "](")) != NULL;) {
        char path[512];

        at += strlen("](");
        (void)snprintf(path, sizeof path, "%.*s%.*s", folder, page, (int)strcspn(at, "#)"), at);
        if (at[0] == '#' || strncmp(at, "http", strlen("http")) == 0 || access(path, F_OK) == 0)
            continue;
        print_error("%s links to %s\n", page, path);
        dead++;
    }
    hs_buffer_free(&text);
    return dead;
}

TEST(links_lead_to_files)
{
    glob_t pages = find_pages();
    size_t dead = 0;

    for (size_t i = 0; i < pages.gl_pathc; i++)
        dead += count_dead_links(pages.gl_pathv[i]);
    globfree(&pages);
    assert_int_equal(dead, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_print_what_the_pages_say),
        cmocka_unit_test(links_lead_to_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
