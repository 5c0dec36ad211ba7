/* In place of note/nfc.c: the browser already has Unicode's tables. */
#include "note/nfc.h"

#include <string.h>

#include "web/wasm/host.h"

enum { NFC_GROWTH_MAX = 3 };

hstego_status hs_nfc(const char *text, hs_buffer *normal, hs_error *error)
{
    HS_TRY(hs_buffer_reserve(normal, strlen(text) * NFC_GROWTH_MAX, error));
    normal->size = hs_host_normalize(text, normal->bytes, normal->capacity);
    if (normal->size == 0 && text[0] != '\0')
        return hs_fail(error, HSTEGO_MISUSE, "the passphrase is not valid UTF-8");
    return HSTEGO_OK;
}

char hs_unicode_category(uint32_t character)
{
    return hs_host_category(character);
}

bool hs_same_when_folded(const char *one, const char *other)
{
    return hs_host_same_when_folded(one, other);
}
