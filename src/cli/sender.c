#include "cli/sender.h"

static hs_sender worded(const char *origin, const char *words, const char *name)
{
    hs_sender sender = {.sealed = true, .origin = origin, .name = name};

    hs_append(sender.words, sizeof sender.words, "%s%s", words, name == NULL ? "" : name);
    return sender;
}

hs_sender hs_sender_of_note(const hs_job *job)
{
    const char *candidate = NULL;
    const hstego_origin origin = hstego_note_origin(job->handle, &candidate);
    const char *const name = candidate == NULL ? job->peer_name : candidate;
    const hs_contact *const contact = hs_find_by_name(job->book.contacts, name);
    const bool group = contact != NULL && contact->kind == HS_GROUP;

    switch (origin) {
    case HSTEGO_BY_PASSPHRASE:
        return worded("passphrase", "sealed with a passphrase", NULL);
    case HSTEGO_FROM_KEY:
        return group ? worded("group", "in ", name) : worded("from", "from ", name);
    case HSTEGO_TO_KEY:
        return group ? worded("group", "in ", name) : worded("to", "from you, to ", name);
    case HSTEGO_ANONYMOUS:
        return group ? worded("anonymous", "anonymous, to ", name)
                     : worded("anonymous", "anonymous", NULL);
    default:
        return (hs_sender){.origin = "unsealed", .words = "unsealed: anyone could have written it"};
    }
}
