#include "web/wasm/keys.h"

#include <string.h>

#include "api/front_end.h"
#include "note/key_file.h"
#include "web/wasm/host.h"

size_t hs_web_contact_size(void)
{
    return sizeof(hs_contact);
}

hstego_status hs_web_set_contact(hstego *handle, hs_contact *contact, hs_contact_kind kind,
                                 const char *name, const uint8_t *file, size_t size)
{
    hs_error *const error = hs_handle_error(handle);
    hs_buffer text = {0};
    hstego_status status = hs_key_file_text((hs_span){file, size}, &text, error);

    *contact = (hs_contact){.kind = kind};
    if (status == HSTEGO_OK)
        status = hs_contact_set_key(contact, (const char *)text.bytes, error);
    hs_buffer_free(&text);
    HS_TRY(status);
    return hs_contact_set_name(contact, name, error);
}

const char *hs_web_secret_key_of(const hs_contact *contact)
{
    return contact->keys.secret;
}

const char *hs_web_public_key_of(const hs_contact *contact)
{
    return contact->keys.public;
}

hstego_status hs_web_admit_contact(hstego *handle, hs_contact *all, size_t count)
{
    const hs_contacts contacts = {all, count};
    hs_error *const error = hs_handle_error(handle);

    HS_TRY(hs_admit_contact(contacts, &all[count], error));
    if (all[count].kind == HS_SELF && hs_find_self(contacts) != NULL)
        return hs_fail(error, HSTEGO_MISUSE, "there is already another key of yours here");
    return HSTEGO_OK;
}

hstego_status hs_web_try_contacts(hstego *handle, hs_contact *all, size_t count)
{
    return hs_try_contacts(handle, (hs_contacts){all, count});
}

hstego_status hs_web_read_passphrase(hstego *handle, const uint8_t *file, size_t size)
{
    hs_buffer text = {0};
    const hstego_status status =
        hs_passphrase_file_text((hs_span){file, size}, &text, hs_handle_error(handle));

    if (status == HSTEGO_OK)
        hs_host_write(text.bytes, strlen((const char *)text.bytes));
    hs_buffer_free(&text);
    return status;
}
