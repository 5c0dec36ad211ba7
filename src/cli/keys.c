#include "cli/keys.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "cli/key_arguments.h"
#include "cli/system/say.h"
#include "note/key_text.h"

/* The other side of a note, as -r or --from gives it. */
typedef struct peer {
    char public[HSTEGO_PUBLIC_KEY_SIZE];
    const hs_contact *contact; /* NULL for a key that is not in the book */
    bool by_name;
} peer;

static hs_flag peer_flag(hs_role role)
{
    return role == HS_SENDER ? HS_FLAG_RECIPIENT : HS_FLAG_FROM;
}

hstego_status hs_check_key_flags(hs_job *job, hs_role role)
{
    const hs_arguments *const given = &job->given;
    const hs_flag of_pairs[] = {peer_flag(role), HS_FLAG_IDENTITY, HS_FLAG_ANONYMOUS};
    const bool anonymous = hs_has(job, HS_FLAG_ANONYMOUS);

    HS_TRY(hs_flags_exclude(given, HS_FLAG_PASSPHRASE, HS_FLAG_PASSPHRASE_FILE, job->error));
    for (size_t i = 0; i < HS_COUNT(of_pairs); i++) {
        HS_TRY(hs_flags_exclude(given, HS_FLAG_PASSPHRASE, of_pairs[i], job->error));
        HS_TRY(hs_flags_exclude(given, HS_FLAG_PASSPHRASE_FILE, of_pairs[i], job->error));
    }
    HS_TRY(hs_flags_exclude(given, HS_FLAG_ANONYMOUS, HS_FLAG_IDENTITY, job->error));
    if (role == HS_READER || hs_has(job, HS_FLAG_RECIPIENT))
        return HSTEGO_OK;
    if (!anonymous && !hs_has(job, HS_FLAG_IDENTITY))
        return HSTEGO_OK;
    hs_fail(job->error, HSTEGO_MISUSE, "%s needs -r too", anonymous ? "--anonymous" : "-i");
    return hs_advise(job->error, "give the reader's name or public key with -r");
}

/* Refuses a name that is also that of a file with another key. Any other file is no rival. */
static hstego_status check_file_of_name(hs_job *job, const char *name, const hs_contact *contact)
{
    hs_contact rival = {.kind = HS_FRIEND};
    hs_buffer text = {0};
    struct stat file;

    if (stat(name, &file) != 0 || !S_ISREG(file.st_mode))
        return HSTEGO_OK;
    hstego_status status = hs_folder_read(name, false, &text, job->error);
    if (status == HSTEGO_OK) {
        rival.kind = hs_holds_secret_key(hs_text_of(&text)) ? HS_GROUP : HS_FRIEND;
        status = hs_contact_set_key(&rival, hs_text_of(&text), job->error);
    }
    hs_buffer_free(&text);
    hs_wipe(rival.keys.secret, sizeof rival.keys.secret);
    if (status != HSTEGO_OK)
        return status == HSTEGO_MISUSE ? HSTEGO_OK : status;
    if (strcmp(rival.keys.public, contact->keys.public) == 0)
        return HSTEGO_OK;
    hs_fail(job->error, HSTEGO_MISUSE, "%s is both a %s and a file here, with different keys", name,
            contact->kind == HS_GROUP ? "group" : "friend");
    return hs_advise(job->error, "write ./%s for the file, or rename the file", name);
}

static bool is_unknown_name(const char *argument)
{
    struct stat file;

    return hs_is_name(argument) && strncasecmp(argument, HS_PUBLIC_PREFIX "1", 4) != 0 &&
           stat(argument, &file) != 0;
}

static hstego_status find_peer(hs_job *job, const char *argument, peer *other)
{
    hs_contact *named = NULL;

    HS_TRY(hs_book_find_name(&job->book, argument, &named, job->error));
    if (named != NULL) {
        HS_TRY(hs_contact_load(named, job->error));
        *other = (peer){.contact = named, .by_name = true};
        memcpy(other->public, named->keys.public, sizeof other->public);
        return check_file_of_name(job, argument, named);
    }
    const hstego_status status = hs_read_public_key(job, argument, other->public);
    if (status != HSTEGO_OK && is_unknown_name(argument)) {
        hs_fail(job->error, status, "there is no friend, group or file named '%s'", argument);
        return hs_book_suggest(&job->book, argument, job->error);
    }
    HS_TRY(status);
    HS_TRY(hs_book_load(&job->book, job->error));
    other->contact = hs_find_by_key(job->book.contacts, other->public);
    return HSTEGO_OK;
}

static hstego_status fail_without_identity(hs_job *job, hs_role role)
{
    hs_fail(job->error, HSTEGO_MISUSE, "%s needs a key of your own too, and you have none",
            role == HS_SENDER ? "-r" : "--from");
    hs_advise(job->error, "'hstego me' makes one, or give its file with -i");
    return role == HS_READER ? HSTEGO_MISUSE
                             : hs_advise(job->error, "to write without one, use --anonymous");
}

/* Points `*secret` at the user's side of the note. `text` holds it if it comes from -i. */
static hstego_status find_secret(hs_job *job, hs_role role, const peer *other, hs_buffer *text,
                                 const char **secret)
{
    const char *const path = hs_flag_text(job, HS_FLAG_IDENTITY);
    const bool is_group = other->contact != NULL && other->contact->kind == HS_GROUP;
    hs_contact *const self = hs_find_self(job->book.contacts);

    if (path != NULL && is_group && other->by_name) {
        hs_fail(job->error, HSTEGO_MISUSE, "the notes of a group take no key but the group's");
        return hs_advise(job->error, "leave out -i");
    }
    if (path != NULL) {
        HS_TRY(hs_read_secret_keys(job, path, text));
        *secret = hs_text_of(text);
    } else if (is_group) {
        *secret = other->contact->keys.secret;
    } else if (self != NULL) {
        HS_TRY(hs_contact_load(self, job->error));
        *secret = self->keys.secret;
    } else {
        return fail_without_identity(job, role);
    }
    return HSTEGO_OK;
}

static void warn_of_own_key(void)
{
    hs_say("warning: the reader's key is your own, so nobody else can open this note");
}

/* A file with several identities is refused here, before any passphrase or message is typed. */
static hstego_status check_sender(hs_job *job, const char *secret, const peer *other)
{
    const char *const path = hs_flag_text(job, HS_FLAG_IDENTITY);
    char own[HSTEGO_PUBLIC_KEY_SIZE];

    HS_TRY(hs_blame_key_file(hstego_public_key(job->handle, secret, own), path, job->error));
    if (strcmp(own, other->public) == 0 &&
        (other->contact == NULL || other->contact->kind != HS_GROUP))
        warn_of_own_key();
    return HSTEGO_OK;
}

static hstego_status set_pair(hs_job *job, hs_role role, hs_buffer *text)
{
    const char *secret = NULL;
    peer other = {.contact = NULL};

    HS_TRY(find_peer(job, hs_flag_text(job, peer_flag(role)), &other));
    if (hs_has(job, HS_FLAG_ANONYMOUS)) {
        if (other.contact != NULL && other.contact->kind == HS_SELF)
            warn_of_own_key();
        return hstego_set_anonymous(job->handle, other.public);
    }
    HS_TRY(find_secret(job, role, &other, text, &secret));
    if (role == HS_SENDER)
        HS_TRY(check_sender(job, secret, &other));
    hs_append(job->peer_name, sizeof job->peer_name, "%s",
              other.contact == NULL ? other.public : other.contact->name);
    return hstego_set_keys(job->handle, secret, other.public);
}

/* For a reader who names no sender. */
static hstego_status add_candidates(hs_job *job, hs_buffer *text)
{
    const char *const path = hs_flag_text(job, HS_FLAG_IDENTITY);

    HS_TRY(hs_book_load(&job->book, job->error));
    if (path == NULL)
        return hs_try_contacts(job->handle, job->book.contacts);
    HS_TRY(hs_read_secret_keys(job, path, text));
    HS_TRY(hstego_set_anonymous(job->handle, hs_text_of(text)));
    return hs_try_friends(job->handle, job->book.contacts, hs_text_of(text));
}

hstego_status hs_load_keys(hs_job *job, hs_role role)
{
    const bool has_peer = hs_has(job, peer_flag(role));
    hs_buffer text = {0};

    if (role == HS_READER || has_peer)
        HS_TRY(hs_book_open(&job->book, job->error));
    if (hs_has(job, HS_FLAG_PASSPHRASE) || hs_has(job, HS_FLAG_PASSPHRASE_FILE))
        return hs_load_passphrase(job, role);
    if (role == HS_SENDER && !has_peer)
        return HSTEGO_OK;
    const hstego_status status = has_peer ? set_pair(job, role, &text) : add_candidates(job, &text);
    hs_buffer_free(&text);
    return status;
}
