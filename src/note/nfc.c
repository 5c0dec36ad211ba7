#include "note/nfc.h"

#include <utf8proc.h>

/* In two steps, because utf8proc_NFC would free copies of the secret without wiping them. */
hstego_status hs_nfc(const char *text, hs_buffer *normal, hs_error *error)
{
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    const utf8proc_uint8_t *const bytes = (const utf8proc_uint8_t *)text;
    utf8proc_ssize_t size = utf8proc_decompose(bytes, 0, NULL, 0, options);

    if (size >= 0) {
        HS_TRY(hs_buffer_reserve(normal, ((size_t)size + 1) * sizeof(utf8proc_int32_t), error));
        utf8proc_int32_t *const characters = (void *)normal->bytes;
        size = utf8proc_decompose(bytes, 0, characters, size, options);
        size = utf8proc_reencode(characters, size, options);
    }
    if (size < 0)
        return hs_fail(error, HSTEGO_MISUSE, "the passphrase is not valid UTF-8");
    normal->size = (size_t)size;
    return HSTEGO_OK;
}
