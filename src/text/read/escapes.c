/* Each function here gives a rewrite of size 0 unless the text begins with its kind of escape. */
#include "text/read/escapes.h"

#include "base/error.h"
#include "base/utf8.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"

enum {
    LONGEST_TAG = 2000,
    SOFT_BREAK_COLUMN = 60 /* quoted-printable only breaks lines that are nearly full */
};

static const hs_rewrite none = {0};

static hs_rewrite up_to(const char *end, const char *raw, uint32_t character)
{
    return (hs_rewrite){(size_t)(end - raw), character};
}

static size_t size_if_begins(const char *raw, const char *start)
{
    size_t size = 0;

    while (start[size] != '\0' && raw[size] == start[size])
        size++;
    return start[size] == '\0' ? size : 0;
}

static hs_rewrite fixed_escape(const char *raw)
{
    static const struct {
        const char *text;
        char character;
    } escapes[] = {
        {"\r\n", '\n'},   {"\f\n", HS_NOTHING}, {"%0A", '\n'},   {"=3D", '='},
        {"&nbsp;", ' '},  {"&amp;", '&'},       {"&lt;", '<'},   {"&gt;", '>'},
        {"&quot;", '"'},  {"[*]", '\n'},        {"- [ ] ", ' '}, {"- [x] ", ' '},
        {"\\r\\n", '\n'}, {"\\tab ", '\t'},     {"\\n", '\n'},   {"\\t", '\t'},
    };

    for (size_t i = 0; i < HS_COUNT(escapes); i++)
        if (raw[0] == escapes[i].text[0] && size_if_begins(raw, escapes[i].text) > 0)
            return (hs_rewrite){strlen(escapes[i].text), (uint32_t)escapes[i].character};
    return none;
}

/* Reads up to `most` digits of capital or small hexadecimal. */
static hs_rewrite hexadecimal(const char *digits, size_t most)
{
    hs_rewrite read = {0};

    for (; read.size < most && hs_is_one_of(digits[read.size], HS_DIGITS "abcdefABCDEF");
         read.size++) {
        const int digit = hs_ascii_lower(digits[read.size]);

        read.character = read.character * 16 + (uint32_t)(digit - (digit < 'a' ? '0' : 'a' - 10));
    }
    return read;
}

static hs_rewrite entity(const char *raw)
{
    if (raw[1] != '#')
        return none;

    const char *end = raw + 2;
    uint32_t character = hs_take_numeral(&end);
    if (raw[2] == 'x') {
        const hs_rewrite digits = hexadecimal(raw + 3, 6);

        end = raw + 3 + digits.size;
        character = digits.character;
    }
    return *end == ';' ? up_to(end + 1, raw, character) : none;
}

/* Returns where a tag's attributes end. Only the last may lack a value, or "a<b" would begin a tag.
 */
static const char *skip_attributes(const char *at, const char *raw)
{
    while (at - raw < LONGEST_TAG && *at != '\0') {
        at = hs_skip(at, " \t\r\n");
        at += strcspn(at, " \t\r\n=<>");
        if (*at != '=')
            return hs_skip(at, " /");
        /* In quoted-printable it is "=3D", and in JSON a backslash comes before a quote. */
        at = hs_skip(at + 1 + size_if_begins(at + 1, "3D"), "\\");
        at += hs_is_one_of(*at, "\"'") ? 1 + strcspn(at + 1, *at == '"' ? "\"<>" : "'<>")
                                       : strcspn(at, " \t\r\n<>");
        at += hs_is_one_of(*at, "\"'");
    }
    return at;
}

/* HTML, BBCode, and the XML of documents. Other names may be people, as in "<Ann>", and stay. */
static hs_rewrite tag(const char *raw, char closing)
{
    const bool ends_element = raw[1] == '/';
    hs_stretch name = {raw + 1 + ends_element, NULL};

    if (!hs_at_letter(name.start))
        return none;
    for (name.end = name.start; hs_at_letter_or_digit(name.end);)
        name.end++;
    const char *end =
        closing == '>' ? skip_attributes(name.end, raw) : name.end + strcspn(name.end, "[]\r\n");
    if (*end++ != closing)
        return none;

    if (closing == '>' && *name.end == ':' && hs_at_letter(name.end + 1)) {
        const hs_stretch local = {name.end + 1, hs_skip_letters(name.end + 1)};

        return up_to(end, raw, hs_is_listed(local, " p ") ? HS_END_OF_BLOCK : HS_NOTHING);
    }
    /* These would also be the pegs in "[A 43]" and "[B=1]". */
    if (closing == ']' && hs_stretch_size(name) == 1 && *name.end != closing)
        return none;
    if (hs_is_listed(name, " br "))
        return up_to(end, raw, '\n');
    if (hs_is_listed(name, " td th "))
        return up_to(end, raw, ends_element ? '|' : HS_NOTHING);
    if (hs_is_listed(name, " p div li tr pre h1 h2 h3 h4 blockquote quote center list "))
        return up_to(end, raw, HS_END_OF_BLOCK);
    if (hs_is_listed(name, " a b i u em strong span font code size color "))
        return up_to(end, raw, HS_NOTHING);
    return none;
}

/* JSON's \u00A0, RTF's control words, and Markdown's backslash before punctuation. */
static hs_rewrite backslash(const char *raw)
{
    const hs_stretch word = {raw + 1, hs_skip(raw + 1, LOWER_CASE)};

    if (raw[1] == 'u' && hexadecimal(raw + 2, 4).size == 4)
        return (hs_rewrite){6, hexadecimal(raw + 2, 4).character};
    if (word.end == word.start)
        return (hs_rewrite){1, HS_NOTHING};

    const char *const end = hs_skip(word.end, HS_DIGITS);
    return up_to(end + (*end == ' '), raw, hs_is_listed(word, " par line ") ? '\n' : HS_NOTHING);
}

static hs_rewrite terminal_colour(const char *raw)
{
    if (raw[1] != '[')
        return none;

    const char *const end = hs_skip(raw + 2, HS_DIGITS ";");
    return hs_at_letter(end) ? up_to(end + 1, raw, HS_NOTHING) : none;
}

static size_t soft_break_size(const char *raw)
{
    return size_if_begins(raw, "=\n") + size_if_begins(raw, "=\r\n");
}

/* Only whole characters past ASCII, since "=43" is more likely disks than a 'C'. */
static hs_rewrite quoted_bytes(const char *raw)
{
    uint8_t bytes[HS_UTF8_MAX];
    const char *at = raw;

    for (size_t size = 0; size < HS_UTF8_MAX && *at == '=' && hexadecimal(at + 1, 2).size == 2;) {
        uint32_t character = 0;

        bytes[size++] = (uint8_t)hexadecimal(at + 1, 2).character;
        at += 3;
        if (hs_utf8_decode(bytes, size, &character) > 0)
            return size > 1 ? up_to(at, raw, character) : none;
        at += soft_break_size(at);
    }
    return none;
}

static hs_rewrite quoted_printable(const char *raw, size_t column, const char *folded)
{
    if (soft_break_size(raw) > 0) {
        while (hs_at_digit(folded - 1))
            folded--;

        /* A line of a drawing ends like "=1=". */
        const bool is_drawn = folded[-1] == '=' && !hs_at_letter(folded - 2);
        return column < SOFT_BREAK_COLUMN || is_drawn
                   ? none
                   : up_to(raw + soft_break_size(raw), raw, HS_NOTHING);
    }
    if (size_if_begins(raw, "=20") > 0 && hs_is_one_of(raw[3], "\r\n") && !hs_at_letter(folded - 1))
        return (hs_rewrite){3, ' '};
    return quoted_bytes(raw);
}

/* Tables and answer keys give a tower's character as " -- A", which would pass for a tower. */
static hs_rewrite glyph(const char *raw, const char *folded)
{
    /* A table's tower follows "moves -- ". */
    if (size_if_begins(raw, "-- ") == 0 || folded[-1] != ' ' || folded[-2] == 's')
        return none;

    const hs_stretch token = {raw + 3, raw + 3 + strcspn(raw + 3, " \r\n")};
    const bool is_glyph = hs_stretch_size(token) == 1 || (uint8_t)*token.start >= 0x80 ||
                          hs_is_listed(token, " space ");
    return is_glyph ? up_to(token.end, raw, HS_NOTHING) : none;
}

static hs_rewrite escape(const char *raw, size_t column, const char *folded)
{
    switch (*raw) {
    case '&':
        return entity(raw);
    case '<':
        return tag(raw, '>');
    case '[':
        return tag(raw, ']');
    case '\\':
        return backslash(raw);
    case '\033':
        return terminal_colour(raw);
    case '=':
        return quoted_printable(raw, column, folded);
    case '-':
        return glyph(raw, folded);
    default:
        return none;
    }
}

hs_rewrite hs_unescape(const char *raw, size_t column, const char *folded)
{
    if (hs_is_plain(*raw) || *raw == '\n')
        return (hs_rewrite){1, (uint8_t)*raw};

    hs_rewrite rewrite = fixed_escape(raw);
    if (rewrite.size == 0)
        rewrite = escape(raw, column, folded);
    if (rewrite.size == 0)
        rewrite.size = hs_utf8_decode((const uint8_t *)raw, HS_UTF8_MAX, &rewrite.character);
    /* What is not UTF-8 is taken for Latin-1. */
    return rewrite.size > 0 ? rewrite : (hs_rewrite){1, (uint8_t)*raw};
}
