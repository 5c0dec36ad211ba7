#include "picture/svg/xml.h"

#include <math.h>
#include <string.h>

#include "picture/picture.h"

static bool begins(hs_span text, const char *word)
{
    const size_t size = strlen(word);

    return text.size >= size && memcmp(text.bytes, word, size) == 0;
}

static bool begins_with_one_of(hs_span text, const char *characters)
{
    return text.size > 0 && text.bytes[0] != 0 && strchr(characters, text.bytes[0]) != NULL;
}

bool hs_span_is(hs_span span, const char *word)
{
    return hs_spans_equal(span, hs_string_span(word));
}

static void drop(hs_span *text, size_t size)
{
    *text = hs_span_after(*text, size);
}

/* Commas are blanks too. */
static void skip_blanks(hs_span *text)
{
    while (begins_with_one_of(*text, " \t\r\n,"))
        drop(text, 1);
}

bool hs_take(hs_span *text, const char *word)
{
    skip_blanks(text);
    if (!begins(*text, word))
        return false;
    drop(text, strlen(word));
    return true;
}

hs_span hs_take_until(hs_span *text, const char *word)
{
    hs_span before = {text->bytes, 0};

    for (; text->size > 0; drop(text, 1), before.size++) {
        if (text->bytes[0] == (uint8_t)word[0] && begins(*text, word)) {
            drop(text, strlen(word));
            break;
        }
    }
    return before;
}

static hs_span take_name(hs_span *text)
{
    skip_blanks(text);

    hs_span name = {text->bytes, 0};
    for (; text->size > 0 && !begins_with_one_of(*text, " \t\r\n/>="); drop(text, 1))
        name.size++;
    return name;
}

static double take_sign(hs_span *text)
{
    const bool negative = begins(*text, "-");

    drop(text, begins_with_one_of(*text, "+-"));
    return negative ? -1 : 1;
}

/* Appends digits to `number`, and returns how many. */
static double take_digits(hs_span *text, double *number)
{
    size_t count = 0;

    for (; text->size > 0 && text->bytes[0] >= '0' && text->bytes[0] <= '9'; drop(text, 1)) {
        *number = *number * 10 + (text->bytes[0] - '0');
        count++;
    }
    return (double)count;
}

/* Not with strtod, whose decimal point follows the caller's locale. */
bool hs_take_number(hs_span *text, double *number)
{
    hs_span rest = *text;
    double digits = 0, decimals = 0, exponent = 0;

    skip_blanks(&rest);
    const double sign = take_sign(&rest), whole = take_digits(&rest, &digits);
    if (begins(rest, ".")) {
        drop(&rest, 1);
        decimals = take_digits(&rest, &digits);
    }
    if (whole + decimals == 0)
        return false;
    *text = rest;
    if (begins_with_one_of(rest, "eE")) {
        drop(&rest, 1);
        const double exponent_sign = take_sign(&rest);
        if (take_digits(&rest, &exponent) > 0)
            *text = rest;
        exponent *= exponent_sign;
    }
    *number = sign * digits * pow(10, exponent - decimals);
    return true;
}

static bool take_quoted(hs_span *text, hs_span *value)
{
    const char *const quote = begins(*text, "'") ? "'" : "\"";

    if (!begins(*text, quote))
        return false;
    drop(text, 1);
    *value = hs_take_until(text, quote);
    return true;
}

/* Skips a comment, a declaration or the like, if one follows the "<" just taken. */
static bool skip_aside(hs_span *text)
{
    if (hs_take(text, "!--"))
        hs_take_until(text, "-->");
    else if (hs_take(text, "![CDATA["))
        hs_take_until(text, "]]>");
    else if (begins_with_one_of(*text, "!?"))
        hs_take_until(text, ">");
    else
        return false;
    return true;
}

static hs_span take_local_name(hs_span *text)
{
    const hs_span name = take_name(text);
    hs_span local = name;

    hs_take_until(&local, ":");
    return local.size > 0 ? local : name;
}

bool hs_take_tag(hs_span *text, hs_tag *tag)
{
    do
        hs_take_until(text, "<");
    while (skip_aside(text));
    tag->opens = !hs_take(text, "/");
    tag->name = take_local_name(text);
    tag->attributes = *text;
    for (hs_span value; text->size > 0 && text->bytes[0] != '>';)
        if (!take_quoted(text, &value))
            drop(text, 1);
    if (text->size == 0)
        return false;
    tag->attributes.size -= text->size;
    tag->closes = !tag->opens || text->bytes[-1] == '/';
    drop(text, 1);
    return true;
}

hs_span hs_attribute(const hs_tag *tag, const char *name)
{
    for (hs_span rest = tag->attributes, value;;) {
        const hs_span found = take_name(&rest);
        const bool assigned = hs_take(&rest, "=");

        skip_blanks(&rest);
        if (!assigned || !take_quoted(&rest, &value))
            return (hs_span){rest.bytes, 0};
        if (hs_span_is(found, name))
            return value;
    }
}

hs_span hs_declared(hs_span list, const char *name)
{
    while (list.size > 0) {
        hs_span declaration = hs_take_until(&list, ";");
        if (hs_take(&declaration, name) && hs_take(&declaration, ":"))
            return declaration;
    }
    return list;
}

bool hs_is_svg(const uint8_t *bytes, size_t size)
{
    hs_span text = {bytes, size};

    if (size == 0)
        return false;
    hs_take(&text, "\xEF\xBB\xBF");
    skip_blanks(&text);

    const bool declared = begins(text, "<?xml") || begins(text, "<!DOCTYPE svg");
    if (!hs_take(&text, "<"))
        return false;
    while (skip_aside(&text))
        hs_take_until(&text, "<");
    /* An editor's preamble may be longer than what can be seen here. */
    return text.size == 0 ? declared : hs_span_is(take_local_name(&text), "svg");
}
