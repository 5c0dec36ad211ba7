/* The rules for one's own key, friends and groups: their names, and which keys a reader tries. */
#ifndef HS_API_CONTACTS_H
#define HS_API_CONTACTS_H

#include "base/error.h"

/* In bytes. A public key is longer, so it is never taken for a name. */
enum { HS_NAME_MAX = 48 };
#define HS_OWN_NAME "you"

typedef enum hs_contact_kind { HS_SELF, HS_FRIEND, HS_GROUP } hs_contact_kind;

/* In age's spelling. Two keys are the same if their texts are. */
typedef struct hs_key_pair {
    char secret[HSTEGO_SECRET_KEY_SIZE];
    char public[HSTEGO_PUBLIC_KEY_SIZE];
} hs_key_pair;

typedef struct hs_contact {
    hs_contact_kind kind;
    char name[HS_NAME_MAX + 1];
    hs_key_pair keys; /* a friend has no secret key; with no public one, it is passed over */
} hs_contact;

typedef struct hs_contacts {
    hs_contact *all;
    size_t count;
} hs_contacts;

/* Whether a friend or group may be called so. Names are also those of files. */
bool hs_is_name(const char *name);

/* Gives a contact of a known kind its name. HS_SELF gets HS_OWN_NAME, whatever is passed. */
hstego_status hs_contact_set_name(hs_contact *contact, const char *name, hs_error *error);
/* Gives it the one key in `text`: for a friend the public one, and otherwise the secret one. */
hstego_status hs_contact_set_key(hs_contact *contact, const char *text, hs_error *error);

static inline bool hs_contact_has_key(const hs_contact *contact)
{
    return contact->keys.public[0] != '\0';
}

/* These give the first that fits, or NULL. Names match whatever their case and form of accents. */
hs_contact *hs_find_self(hs_contacts contacts);
hs_contact *hs_find_by_key(hs_contacts contacts, const char *public_key);
hs_contact *hs_find_by_name(hs_contacts contacts, const char *name);

/* Fails with HSTEGO_MISUSE if one of `contacts` has the key or the name of `added`. */
hstego_status hs_admit_contact(hs_contacts contacts, const hs_contact *added, hs_error *error);

/*
 * Has the handle try all that the contacts can open: notes from and to each friend and oneself,
 * those of each group, and anonymous ones to oneself or a group.
 */
hstego_status hs_try_contacts(hstego *handle, hs_contacts contacts);
/* Only the first of these, with the secret keys in `secret_text` as one's own. */
hstego_status hs_try_friends(hstego *handle, hs_contacts contacts, const char *secret_text);

#endif
