/*
 * A sheet's words in each language. The source has them in English, and each languages/CODE.po
 * becomes a table when the library is built, so nothing depends on a locale or on files.
 */
#ifndef HS_SHEET_LANGUAGE_H
#define HS_SHEET_LANGUAGE_H

#include "hanoi/glyphs.h"

/* The compiler checks a format's arguments against the English, and msgfmt the translations. */
#if defined(__GNUC__)
#define HS_TRANSLATES(english) __attribute__((format_arg(english)))
#else
#define HS_TRANSLATES(english)
#endif

/* Marks words for the translators that reach hs_translate through a variable. */
#define HS_WORDS(english) english

/* The number that hstego_language takes. 0 is English. */
typedef size_t hs_language;

/* Words that the language lacks stay as they are. */
const char *hs_translate(hs_language language, const char *english) HS_TRANSLATES(2);
/* The form that goes with `count`. */
const char *hs_translate_plural(hs_language language, const char *one, const char *many,
                                uint64_t count) HS_TRANSLATES(2) HS_TRANSLATES(3);
/* Most characters are shown as they are, but a space has a name. */
hs_glyph hs_translate_glyph(hs_language language, hs_glyph glyph);

/* Such as "de", or NULL past the last language. */
const char *hs_language_code(hs_language language);

#endif
