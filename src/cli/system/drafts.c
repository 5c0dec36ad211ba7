#include "cli/system/drafts.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/system/file.h"
#include "cli/system/signals.h"

enum { PATH_SIZE = 4096, LINKS_MAX = 40 };

struct hs_draft {
    hs_draft *next;
    bool pending, may_replace;
    struct stat folder;
    char target[PATH_SIZE];
    char temporary[PATH_SIZE];
};

/* Global, because a signal handler must find them. */
static hs_draft *drafts;

static size_t folder_size(const char *path)
{
    const char *const slash = strrchr(path, '/');

    return slash == NULL ? 0 : (size_t)(slash + 1 - path);
}

static bool set_tail(char path[PATH_SIZE], size_t kept, const char *tail)
{
    const size_t size = strlen(tail);

    errno = ENAMETOOLONG;
    if (size >= PATH_SIZE - kept)
        return false;
    memcpy(path + kept, tail, size + 1);
    return true;
}

/* Unlike realpath, this follows a link to a file that is not there yet. */
static bool follow_links(char path[PATH_SIZE])
{
    char link[PATH_SIZE + 1];

    for (int i = 0; i < LINKS_MAX; i++) {
        const ssize_t size = readlink(path, link, PATH_SIZE);

        if (size < 0)
            return true;
        link[size] = '\0';
        if (!set_tail(path, link[0] == '/' ? 0 : folder_size(path), link))
            return false;
    }
    errno = ELOOP;
    return false;
}

static bool choose_names(hs_draft *draft, const char *path)
{
    if (!set_tail(draft->target, 0, path) || !follow_links(draft->target))
        return false;
    const size_t folder = folder_size(draft->target);
    memcpy(draft->temporary, draft->target, folder);
    return set_tail(draft->temporary, folder, ".") && stat(draft->temporary, &draft->folder) == 0 &&
           set_tail(draft->temporary, folder, ".hstego-XXXXXX");
}

static bool share_target(const hs_draft *one, const hs_draft *other)
{
    struct stat first;
    struct stat second;

    if (stat(one->target, &first) == 0 && stat(other->target, &second) == 0)
        return hs_same_file(&first, &second);
    return hs_same_file(&one->folder, &other->folder) &&
           strcmp(one->target + folder_size(one->target),
                  other->target + folder_size(other->target)) == 0;
}

static hstego_status create(hs_draft *draft, const char *path, int *file, hs_error *error)
{
    if (!choose_names(draft, path))
        return hs_fail_on_file(error, path, "write");
    for (const hs_draft *other = draft->next; other != NULL; other = other->next) {
        if (other->pending && share_target(draft, other))
            return hs_fail_at(error, HSTEGO_MISUSE, &(hs_place){.source = path},
                              "the towers and their answers can't go to the same file");
    }
    *file = mkstemp(draft->temporary);
    draft->pending = *file >= 0;
    return draft->pending ? HSTEGO_OK : hs_fail_on_file(error, path, "write");
}

hstego_status hs_draft_open(const char *path, bool may_replace, hs_draft **draft, int *file,
                            hs_error *error)
{
    hs_draft *const added = hs_alloc(1, sizeof *added);

    if (added == NULL)
        return hs_fail_memory(error);
    const sigset_t before = hs_hold_signals();
    added->may_replace = may_replace;
    added->next = drafts;
    *draft = drafts = added;
    const hstego_status status = create(added, path, file, error);
    hs_release_signals(&before);
    return status;
}

void hs_draft_withdraw(hs_draft *draft)
{
    if (draft->pending)
        (void)unlink(draft->temporary);
    draft->pending = false;
}

static bool publish(hs_draft *draft)
{
    /* A link never replaces anything. Some file systems have none, and must do with rename. */
    if (!draft->may_replace && link(draft->temporary, draft->target) == 0) {
        hs_draft_withdraw(draft);
        return true;
    }
    if ((!draft->may_replace && errno == EEXIST) || rename(draft->temporary, draft->target) != 0)
        return false;
    draft->pending = false;
    return true;
}

hstego_status hs_drafts_publish(hs_error *error)
{
    const sigset_t before = hs_hold_signals();
    hstego_status status = HSTEGO_OK;

    for (hs_draft *draft = drafts; draft != NULL && status == HSTEGO_OK; draft = draft->next) {
        if (draft->pending && !publish(draft))
            status = hs_fail_on_file(error, draft->target, "write");
    }
    hs_release_signals(&before);
    return status;
}

void hs_drafts_remove(void)
{
    for (hs_draft *draft = drafts; draft != NULL; draft = draft->next)
        hs_draft_withdraw(draft);
}

void hs_drafts_free(void)
{
    const sigset_t before = hs_hold_signals();

    hs_drafts_remove();
    while (drafts != NULL) {
        hs_draft *const next = drafts->next;

        hs_free(drafts);
        drafts = next;
    }
    hs_release_signals(&before);
}
