/* hstego me: the user's own key pair. */
#include <string.h>

#include "base/memory.h"
#include "cli/commands/commands.h"
#include "cli/key_arguments.h"
#include "cli/system/say.h"
#include "note/key_text.h"

static void announce(bool adopted)
{
    hs_path path;

    if (hs_folder_file(&path, HS_SELF, NULL))
        hs_say("%s your key pair %s %s\n"
               "back that file up, and show it to nobody; give your friends the public key",
               adopted ? "copied" : "made", adopted ? "to" : "in", path.text);
}

static hstego_status refuse_to_replace(hs_error *error)
{
    hs_path path = {""};

    (void)hs_folder_file(&path, HS_SELF, NULL);
    hs_fail_at(error, HSTEGO_MISUSE, &(hs_place){.source = path.text},
               "you have another key already, and it is never replaced");
    return hs_advise(error, "to change keys, move that file away; notes sealed to it need it");
}

/* Leaves `self` with the keys that the folder holds in the end. */
static hstego_status settle_identity(hs_job *job, hs_contact *self, bool adopted)
{
    hs_book *const book = &job->book;

    HS_TRY(hs_book_open(book, job->error));
    if (hs_find_self(book->contacts) == NULL)
        HS_TRY(hs_book_lock(book, job->error));

    hs_contact *const stored = hs_find_self(book->contacts);
    if (stored == NULL) {
        HS_TRY(hs_book_save(book, self, job->error));
        announce(adopted);
        return HSTEGO_OK;
    }
    HS_TRY(hs_contact_load(stored, job->error));
    if (adopted && strcmp(stored->keys.public, self->keys.public) != 0)
        return refuse_to_replace(job->error);
    self->keys = stored->keys;
    return HSTEGO_OK;
}

typedef struct invitation {
    const char *page, *public_key;
} invitation;

static hstego_status check_address(const char *page, hs_error *error)
{
    bool is_plain = hs_is_web_address(page) && strchr("#/", strstr(page, "//")[2]) == NULL;

    for (const char *at = page; *at != '\0'; at++)
        is_plain &= (unsigned char)*at > ' ';
    if (is_plain)
        return HSTEGO_OK;
    hs_fail(error, HSTEGO_MISUSE, "--invite takes the address of the web page, with no spaces");
    return hs_advise(error, "such as https://example.org/towers/");
}

static hstego_status print_invitation(void *context, const hs_sink *out, hs_error *error)
{
    const invitation *const link = context;

    HS_TRY(hs_write(out, link->page, strcspn(link->page, "#"), error));
    return hs_print(out, error, HS_INVITATION_MARK "%s\n", link->public_key);
}

static hstego_status show_identity(hs_job *job, hs_contact *self)
{
    const bool adopted = job->given.operand_count > 0;
    invitation link = {hs_flag_text(job, HS_FLAG_INVITE), self->keys.public};

    if (link.page != NULL)
        HS_TRY(check_address(link.page, job->error));
    HS_TRY(hs_folder_require(job->error));
    HS_TRY(adopted ? hs_read_key_pair(job, job->given.operands[0], &self->keys)
                   : hstego_keygen(job->handle, self->keys.secret, self->keys.public));
    HS_TRY(settle_identity(job, self, adopted));
    return link.page != NULL ? hs_job_print(job, print_invitation, &link)
                             : hs_job_print(job, hs_print_public_key, &self->keys);
}

static hstego_status run(hs_job *job)
{
    hs_contact self = {.kind = HS_SELF};
    const hstego_status status = show_identity(job, &self);

    hs_wipe(&self, sizeof self);
    return status;
}

const hs_command hs_me_command = {
    .name = "me",
    .summary = "print your public key, and make your key pair the first time",
    .synopsis = "[KEYFILE] [--invite URL]",
    .details = "Prints the public key that your friends need. The first time, it makes your key\n"
               "pair, or adopts the one in KEYFILE. It never replaces that pair, which is kept\n"
               "in ~/.config/hstego/identity.\n"
               "--invite prints a link instead, which opens the web page at URL with your key.\n",
    .examples = "  hstego me\n"
                "  hstego me old.key\n"
                "  hstego me --invite https://example.org/towers/\n",
    .flags = HS_WITH(INVITE),
    .most_operands = 1,
    .run = run,
};
