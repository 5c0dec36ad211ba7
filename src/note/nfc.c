#include "note/nfc.h"

#include <string.h>
#include <utf8proc.h>

/* Holds 48 bytes, since one character of 3 bytes decomposes into at most 18. */
enum { FOLDED_MAX = 6 * 48 };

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

char hs_unicode_category(uint32_t character)
{
    return utf8proc_category_string((utf8proc_int32_t)character)[0];
}

/* Returns the number of characters, or 0 for text that is too long or not UTF-8. */
static size_t fold(const char *name, utf8proc_int32_t folded[FOLDED_MAX])
{
    const utf8proc_ssize_t size = utf8proc_decompose((const uint8_t *)name, 0, folded, FOLDED_MAX,
                                                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE |
                                                         UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);

    return size < 0 || size > FOLDED_MAX ? 0 : (size_t)size;
}

bool hs_same_when_folded(const char *one, const char *other)
{
    utf8proc_int32_t first[FOLDED_MAX];
    utf8proc_int32_t second[FOLDED_MAX];
    const size_t size = fold(one, first);

    return size > 0 && size == fold(other, second) &&
           memcmp(first, second, size * sizeof first[0]) == 0;
}
