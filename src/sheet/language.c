#include "sheet/language.h"

#include <string.h>

#include "base/error.h"

enum { MOST_FORMS = 6 }; /* as in Arabic */

typedef struct translation {
    const char *english;
    const char *forms[MOST_FORMS];
} translation;

typedef struct catalogue {
    const char *code;
    size_t (*form_for)(uint64_t count);
    const translation *translations; /* up to one without English */
} catalogue;

/* Defines `catalogues`. */
#include "sheet/catalogues.inc"

static const translation *find(hs_language language, const char *english)
{
    for (const translation *next = catalogues[language].translations; next->english != NULL;
         next++) {
        if (strcmp(next->english, english) == 0)
            return next;
    }
    return NULL;
}

const char *hs_translate(hs_language language, const char *english)
{
    const translation *const found = find(language, english);

    return found != NULL ? found->forms[0] : english;
}

const char *hs_translate_plural(hs_language language, const char *one, const char *many,
                                uint64_t count)
{
    const translation *const found = find(language, one);

    if (found != NULL)
        return found->forms[catalogues[language].form_for(count)];
    return count == 1 ? one : many;
}

hs_glyph hs_translate_glyph(hs_language language, hs_glyph glyph)
{
    hs_glyph named = {""};

    if (strcmp(glyph.text, "space") != 0)
        return glyph;
    /* Translators: the character between words, in a narrow cell of the legend. */
    hs_append(named.text, sizeof named.text, "%s", hs_translate(language, "space"));
    return named;
}

const char *hs_language_code(hs_language language)
{
    return language < HS_COUNT(catalogues) ? catalogues[language].code : NULL;
}
