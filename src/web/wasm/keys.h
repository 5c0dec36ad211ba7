/* Keys, friends and passphrase files for the page, by the program's own rules. */
#ifndef HS_WEB_KEYS_H
#define HS_WEB_KEYS_H

#include "api/contacts.h"

/* The host keeps contacts in zeroed arrays of its own. */
HSTEGO_API size_t hs_web_contact_size(void);
/* `file` has the key, as a key file or an invitation does. */
HSTEGO_API hstego_status hs_web_set_contact(hstego *handle, hs_contact *contact,
                                            hs_contact_kind kind, const char *name,
                                            const uint8_t *file, size_t size);
/* Either may be "". */
HSTEGO_API const char *hs_web_secret_key_of(const hs_contact *contact);
HSTEGO_API const char *hs_web_public_key_of(const hs_contact *contact);

/* Fails if all[count] may not join those before it. */
HSTEGO_API hstego_status hs_web_admit_contact(hstego *handle, hs_contact *all, size_t count);
HSTEGO_API hstego_status hs_web_try_contacts(hstego *handle, hs_contact *all, size_t count);

/* Writes to the host the passphrase that it finds in the bytes of a file. */
HSTEGO_API hstego_status hs_web_read_passphrase(hstego *handle, const uint8_t *file, size_t size);

#endif
