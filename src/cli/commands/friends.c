/* hstego friends: lists, adds and removes friends and groups. */
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/commands/commands.h"
#include "cli/key_arguments.h"
#include "cli/system/file.h"
#include "cli/system/say.h"
#include "note/key_text.h"

static bool is_listed(const hs_job *job, const hs_contact *contact)
{
    return contact->kind == HS_GROUP || (contact->kind == HS_FRIEND && !hs_has(job, HS_FLAG_GROUP));
}

static hstego_status print_list(void *context, const hs_sink *out, hs_error *error)
{
    const hs_job *const job = context;
    const hs_book *const book = &job->book;

    for (size_t i = 0; i < book->contacts.count; i++) {
        const hs_contact *const contact = &book->contacts.all[i];

        if (is_listed(job, contact) && hs_contact_has_key(contact))
            HS_TRY(hs_print(out, error, "%s %s%s\n", contact->name, contact->keys.public,
                            contact->kind == HS_GROUP ? " group" : ""));
    }
    return HSTEGO_OK;
}

static hstego_status list(hs_job *job)
{
    HS_TRY(hs_book_load(&job->book, job->error));
    if (!hs_book_has_friends(&job->book) && isatty(STDERR_FILENO))
        hs_say("there are none yet; add one with: hstego friends add NAME KEY");
    return hs_job_print(job, print_list, job);
}

static hstego_status fail_usage(hs_job *job, const char *fault)
{
    hs_fail(job->error, HSTEGO_MISUSE, "%s", fault);
    return hs_advise(job->error, "usage: hstego friends %s", job->given.command->synopsis);
}

/* `source` is the argument after the name, or NULL. */
static hstego_status get_keys(hs_job *job, const char *source, hs_contact *added)
{
    hs_key_pair *const keys = &added->keys;

    if (added->kind == HS_GROUP)
        return source == NULL ? hstego_keygen(job->handle, keys->secret, keys->public)
                              : hs_read_key_pair(job, source, keys);
    if (source == NULL)
        return fail_usage(job, "a friend needs a name, and then their public key or its file");
    if (hs_read_public_key(job, source, keys->public) == HSTEGO_OK)
        return HSTEGO_OK;
    if (job->error->advice.cause == HS_CAUSE_SECRET_AS_PUBLIC)
        hs_advise(job->error, "if it is an invitation to a group, add --group");
    return job->error->status;
}

static hstego_status add(hs_job *job, const char *name, hs_contact *added)
{
    const char *const source = job->given.operand_count > 2 ? job->given.operands[2] : NULL;
    hs_path path;

    if (hs_contact_set_name(added, name, job->error) != HSTEGO_OK)
        return strstr(name, "age1") == NULL
                   ? HSTEGO_MISUSE
                   : hs_advise(job->error, "the name comes before the key");
    HS_TRY(get_keys(job, source, added));
    HS_TRY(hs_book_lock(&job->book, job->error));
    HS_TRY(hs_book_save(&job->book, added, job->error));
    if (source != NULL && strstr(source, HS_INVITATION_MARK) != NULL)
        hs_say("%s needs your key too: send back what 'hstego me --invite URL' prints", name);
    if (added->kind == HS_GROUP && source == NULL && hs_folder_file(&path, HS_GROUP, name))
        hs_say("made the group; to invite a friend, seal this file to them: %s", path.text);
    return HSTEGO_OK;
}

static hstego_status remove_named(hs_job *job, const char *name)
{
    hs_contact *contact = NULL;
    hs_error unreadable;
    hs_path path;

    HS_TRY(hs_book_find_name(&job->book, name, &contact, job->error));
    if (contact == NULL || !is_listed(job, contact)) {
        hs_fail(job->error, HSTEGO_MISUSE, "there is no %sgroup named '%.80s'",
                hs_has(job, HS_FLAG_GROUP) ? "" : "friend or ", name);
        return contact == NULL ? hs_book_suggest(&job->book, name, job->error) : HSTEGO_MISUSE;
    }
    (void)hs_contact_load(contact, &unreadable);
    if (!hs_folder_file(&path, contact->kind, contact->name) || unlink(path.text) != 0)
        return hs_fail_on_file(job->error, path.text, "remove");
    if (contact->kind == HS_GROUP)
        hs_say("removed the group %s; only a new invitation brings its key back", contact->name);
    else if (hs_contact_has_key(contact))
        hs_say("removed %s, whose key was %s", contact->name, contact->keys.public);
    return HSTEGO_OK;
}

static hstego_status run(hs_job *job)
{
    char *const *const words = job->given.operands;
    const size_t count = job->given.operand_count;
    hs_contact added = {.kind = hs_has(job, HS_FLAG_GROUP) ? HS_GROUP : HS_FRIEND};

    HS_TRY(hs_folder_require(job->error));
    HS_TRY(hs_book_open(&job->book, job->error));
    if (count == 0)
        return list(job);
    if (strcmp(words[0], "remove") == 0)
        return count == 2 ? remove_named(job, words[1]) : fail_usage(job, "remove takes one name");
    if (strcmp(words[0], "add") != 0)
        return fail_usage(job, "after friends comes add, remove or nothing");
    if (count == 1)
        return fail_usage(job, "add needs a name");
    const hstego_status status = add(job, words[1], &added);
    hs_wipe(&added, sizeof added);
    return status;
}

const hs_command hs_friends_command = {
    .name = "friends",
    .summary = "list, add and remove friends and groups",
    .synopsis = "[add NAME KEY | add --group NAME [KEYFILE] | remove NAME]",
    .details = "Keeps your friends' public keys by name, for encode -r and for decode. KEY is\n"
               "what 'hstego me' prints for them, their invitation link, or a file with either.\n"
               "Alone, it lists them.\n"
               "A group is a key pair that all its members hold. --group makes one, or joins the\n"
               "one in KEYFILE. Invite a friend by sealing ~/.config/hstego/groups/NAME to them.\n",
    .examples = "  hstego friends add bob age1...\n"
                "  hstego friends add --group club\n"
                "  hstego decode --from bob invitation.txt | hstego friends add --group chess -\n",
    .flags = HS_WITH(GROUP),
    .most_operands = 3,
    .run = run,
};
