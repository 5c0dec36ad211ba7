#include "cli/system/pages.h"

#include <inttypes.h>
#include <unistd.h>

#include "cli/system/say.h"

/* The search for older pages ends after so many missing ones. NAME-2024.png is then no page. */
enum { GAP_MAX = 10 };

#define OLDER "warning: older, and no part of this picture: "

bool hs_page_path(hs_path *name, const char *path, uint32_t page)
{
    const char *const extension = hs_extension(path);

    return hs_path_print(name, "%.*s-%" PRIu32 "%s", (int)(extension - path), path, page,
                         extension);
}

static bool page_exists(const char *path, uint32_t page)
{
    hs_path name;

    return hs_page_path(&name, path, page) && access(name.text, F_OK) == 0;
}

static void say_pages(const char *words, const char *path, uint32_t first, uint32_t last)
{
    hs_path from;
    hs_path to;

    if (!hs_page_path(&from, path, first) || !hs_page_path(&to, path, last))
        return;
    if (first == last)
        hs_say("%s%s", words, from.text);
    else
        hs_say("%s%s %s %s", words, from.text, last == first + 1 ? "and" : "to", to.text);
}

void hs_report_pages(const char *path, uint32_t pages)
{
    uint32_t page = pages == 1 ? 1 : pages + 1;

    if (pages > 1)
        say_pages("wrote ", path, 1, pages);
    for (int gap = 0; gap < GAP_MAX; gap++, page++) {
        const uint32_t first = page;

        while (page_exists(path, page))
            page++;
        if (page > first) {
            say_pages(OLDER, path, first, page - 1);
            gap = 0;
        }
    }
}
