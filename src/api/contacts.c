#include "api/contacts.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "note/key_text.h"
#include "note/keyring.h"
#include "note/nfc.h"

static bool may_stand(uint32_t character, bool first)
{
    const char category = hs_unicode_category(character);

    if (category == 'L' || category == 'N')
        return true;
    if (first)
        return false;
    return category == 'M' || character == '.' || character == '-' || character == '_';
}

/* Why `name` can't be one, in words that follow "a name", or NULL if it can. */
static const char *name_fault(const char *name)
{
    /* With these, the line that says who wrote a note could mislead. */
    static const char *const reserved[] = {"me", HS_OWN_NAME, "anonymous"};
    const size_t size = strlen(name);

    if (size == 0 || size > HS_NAME_MAX)
        return "has 1 to 48 bytes";
    for (size_t at = 0, step = 0; at < size; at += step) {
        uint32_t character = 0;

        step = hs_utf8_decode((const uint8_t *)name + at, size - at, &character);
        if (step == 0 || !may_stand(character, at == 0))
            return "has letters and digits, and after the first of them also '.', '-' and '_'";
    }
    for (size_t i = 0; i < HS_COUNT(reserved); i++) {
        if (hs_same_when_folded(name, reserved[i]))
            return "is not 'me', 'you' or 'anonymous'";
    }
    return NULL;
}

bool hs_is_name(const char *name)
{
    return name_fault(name) == NULL;
}

hstego_status hs_contact_set_name(hs_contact *contact, const char *name, hs_error *error)
{
    if (contact->kind == HS_SELF)
        name = HS_OWN_NAME;
    else if (!hs_is_name(name))
        return hs_fail(error, HSTEGO_MISUSE, "'%.80s' can't be a name: a name %s", name,
                       name_fault(name));
    memcpy(contact->name, name, strlen(name) + 1);
    return HSTEGO_OK;
}

hstego_status hs_contact_set_key(hs_contact *contact, const char *text, hs_error *error)
{
    hs_key_pair *const keys = &contact->keys;
    uint8_t key[HS_KEY_SIZE];

    if (contact->kind == HS_FRIEND) {
        HS_TRY(hs_parse_public_key(text, key, error));
        hs_bech32_encode(HS_PUBLIC_PREFIX, key, keys->public);
        return HSTEGO_OK;
    }
    HS_TRY(hs_parse_secret_key(text, key, error));
    hs_bech32_encode(HS_SECRET_PREFIX, key, keys->secret);
    hs_wipe(key, sizeof key);
    return hs_key_public(keys->secret, keys->public, error);
}

hs_contact *hs_find_self(hs_contacts contacts)
{
    for (size_t i = 0; i < contacts.count; i++) {
        if (contacts.all[i].kind == HS_SELF)
            return contacts.all + i;
    }
    return NULL;
}

hs_contact *hs_find_by_key(hs_contacts contacts, const char *public_key)
{
    for (size_t i = 0; i < contacts.count; i++) {
        if (strcmp(contacts.all[i].keys.public, public_key) == 0)
            return contacts.all + i;
    }
    return NULL;
}

hs_contact *hs_find_by_name(hs_contacts contacts, const char *name)
{
    for (size_t i = 0; i < contacts.count; i++) {
        if (contacts.all[i].kind != HS_SELF && hs_same_when_folded(contacts.all[i].name, name))
            return contacts.all + i;
    }
    return NULL;
}

hstego_status hs_admit_contact(hs_contacts contacts, const hs_contact *added, hs_error *error)
{
    const hs_contact *const holder = hs_find_by_key(contacts, added->keys.public);
    const hs_contact *const namesake = hs_find_by_name(contacts, added->name);
    uint8_t key[HS_KEY_SIZE];

    HS_TRY(hs_parse_public_key(added->keys.public, key, error));
    HS_TRY(hs_check_public_key(key, error));
    if (holder != NULL && holder->kind == HS_SELF)
        return hs_fail(error, HSTEGO_MISUSE, "that is your own key");
    if (holder != NULL)
        return hs_fail(error, HSTEGO_MISUSE, "you already have that key, as %s", holder->name);
    if (namesake != NULL)
        return hs_fail(error, HSTEGO_MISUSE, "the name %s is taken, by another key",
                       namesake->name);
    return HSTEGO_OK;
}

hstego_status hs_try_friends(hstego *handle, hs_contacts contacts, const char *secret_text)
{
    for (size_t i = 0; i < contacts.count; i++) {
        const hs_contact *const other = &contacts.all[i];

        if (other->kind != HS_GROUP && hs_contact_has_key(other))
            HS_TRY(hstego_add_candidate(handle, other->name, secret_text, other->keys.public));
    }
    return HSTEGO_OK;
}

hstego_status hs_try_contacts(hstego *handle, hs_contacts contacts)
{
    for (size_t i = 0; i < contacts.count; i++) {
        const hs_contact *const own = &contacts.all[i];

        if (own->kind == HS_FRIEND || !hs_contact_has_key(own))
            continue;
        HS_TRY(hstego_add_candidate(handle, own->name, own->keys.secret, NULL));
        HS_TRY(own->kind == HS_SELF
                   ? hs_try_friends(handle, contacts, own->keys.secret)
                   : hstego_add_candidate(handle, own->name, own->keys.secret, own->keys.public));
    }
    return HSTEGO_OK;
}
