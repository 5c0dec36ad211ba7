#include "text/read/characters.h"

#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "text/decimal.h"
#include "text/read/fold.h"

/* A piece of the input and what it folds to. A size of 0 means that it is not what was asked. */
typedef struct piece {
    size_t size;
    uint8_t folded;
} piece;

typedef struct named {
    const char *name;
    uint8_t folded;
} named;

static const named entities[] = {{"nbsp", ' '},  {"ensp", ' '},   {"emsp", ' '},   {"thinsp", ' '},
                                 {"gt", '>'},    {"lt", '<'},     {"amp", '&'},    {"quot", '"'},
                                 {"apos", '\''}, {"lbrack", '['}, {"rbrack", ']'}, {"lsqb", '['},
                                 {"rsqb", ']'},  {"lpar", '('},   {"rpar", ')'},   {"comma", ','},
                                 {"colon", ':'}, {"ndash", '-'},  {"mdash", '-'},  {"minus", '-'}};

/* What a tag of each name stands for. A cell's mark comes at its end. */
static const named tags[] = {{"br", HS_MARKUP_BREAK},
                             {"p", HS_MARKUP_BREAK},
                             {"div", HS_MARKUP_BREAK},
                             {"pre", HS_MARKUP_BREAK},
                             {"li", HS_MARKUP_BREAK},
                             {"tr", HS_MARKUP_BREAK},
                             {"td", '|'},
                             {"th", '|'},
                             {"ul", HS_NOTHING},
                             {"ol", HS_NOTHING},
                             {"table", HS_NOTHING},
                             {"thead", HS_NOTHING},
                             {"tbody", HS_NOTHING},
                             {"span", HS_NOTHING},
                             {"font", HS_NOTHING},
                             {"code", HS_NOTHING},
                             {"tt", HS_NOTHING},
                             {"b", HS_NOTHING},
                             {"i", HS_NOTHING},
                             {"em", HS_NOTHING},
                             {"strong", HS_NOTHING},
                             {"html", HS_NOTHING},
                             {"body", HS_NOTHING},
                             {"wbr", HS_NOTHING},
                             {"o", HS_NOTHING}};

static uint8_t byte_at(hs_span text, size_t at)
{
    return at < text.size ? text.bytes[at] : 0;
}

/* 16 if it is no hexadecimal digit. */
static unsigned hex_value(uint8_t byte)
{
    const unsigned letter = (byte | 0x20U) - 'a';

    return hs_is_digit(byte) ? (unsigned)byte - '0' : letter < 6 ? letter + 10 : 16;
}

static size_t line_end_size(hs_span text, size_t at)
{
    const size_t returns = byte_at(text, at) == '\r';

    return returns + (byte_at(text, at + returns) == '\n');
}

/* Reads the letters from `*at` as a name in the table, in either case. */
static const named *read_name(hs_span text, size_t *at, const named *table, size_t count)
{
    char name[8] = "";

    for (size_t i = 0; i < sizeof name - 1 && (byte_at(text, *at) | 0x20U) - 'a' < 26; i++)
        name[i] = (char)(text.bytes[(*at)++] | 0x20);
    for (size_t i = 0; i < count && name[0] != '\0'; i++)
        if (strcmp(name, table[i].name) == 0)
            return &table[i];
    return NULL;
}

/* &nbsp; &#91; &#x5B; */
static piece read_entity(hs_span text)
{
    size_t at = 1;
    uint32_t value = 0;

    if (byte_at(text, at) != '#') {
        const named *const entity = read_name(text, &at, entities, HS_COUNT(entities));

        return entity && byte_at(text, at) == ';' ? (piece){at + 1, entity->folded} : (piece){0};
    }
    const unsigned base = (byte_at(text, 2) | 0x20) == 'x' ? 16 : 10;
    for (at = base == 16 ? 3 : 2; at < 10 && hex_value(byte_at(text, at)) < base; at++)
        value = value * base + hex_value(text.bytes[at]);
    if (value == 0 || byte_at(text, at) != ';')
        return (piece){0};
    return (piece){at + 1, hs_fold(value) == '\n' ? HS_MARKUP_BREAK : hs_fold(value)};
}

static piece read_tag(hs_span text)
{
    const bool closing = byte_at(text, 1) == '/';
    size_t at = closing ? 2 : 1;
    const named *const tag = read_name(text, &at, tags, HS_COUNT(tags));

    if (tag == NULL || strchr("> /:", byte_at(text, at)) == NULL)
        return (piece){0};
    for (; at < text.size && text.bytes[at] != '<' && text.bytes[at] != '\n'; at++)
        if (text.bytes[at] == '>')
            return (piece){at + 1, tag->folded == '|' && !closing ? HS_NOTHING : tag->folded};
    return (piece){0};
}

/* Quoted-printable. Drawings and "A=20" have '=' too, so only what they can't hold is decoded. */
static piece read_quoted(const hs_characters *state, hs_span text)
{
    enum { SHORTEST_BROKEN_LINE = 12 };
    uint8_t bytes[HS_UTF8_MAX] = {0};
    size_t count = 0;
    uint32_t character = 0;

    if (state->plain_equals)
        return (piece){0};
    if (line_end_size(text, 1) > 0 && state->column >= SHORTEST_BROKEN_LINE)
        return (piece){1 + line_end_size(text, 1), HS_SOFT_BREAK};
    for (size_t at = 0; count < HS_UTF8_MAX && byte_at(text, at) == '='; at += 3) {
        const unsigned high = hex_value(byte_at(text, at + 1));
        const unsigned low = hex_value(byte_at(text, at + 2));

        if (high > 15 || low > 15)
            break;
        bytes[count++] = (uint8_t)(high << 4 | low);
    }
    const size_t size = hs_utf8_decode(bytes, count, &character);
    if (size > 1 || character == '=' || character == '\t' ||
        (character == ' ' && line_end_size(text, 3) > 0))
        return (piece){3 * size, hs_fold(character)};
    if (character == '\r' || character == '\n')
        return (piece){3, HS_MARKUP_BREAK};
    /* A line may be broken between the halves of a no-break space. */
    return bytes[0] == 0xA0 || bytes[0] == 0xC2 ? (piece){3, hs_fold(bytes[0])} : (piece){0};
}

/* A terminal's colours. */
static piece read_colour(hs_span text)
{
    size_t at = 2;

    while (hs_is_digit(byte_at(text, at)) || byte_at(text, at) == ';')
        at++;
    const bool whole = byte_at(text, at) == 'm' || byte_at(text, at) == 'K';
    return byte_at(text, 1) == '[' && whole ? (piece){at + 1, HS_NOTHING} : (piece){0};
}

/* As in Markdown, or in a string of some program. */
static piece read_backslash(hs_span text)
{
    switch (byte_at(text, 1)) {
    case 'n':
    case 'r':
        return (piece){2, HS_MARKUP_BREAK};
    case 't':
        return (piece){2, '\t'};
    default:
        return (piece){1, HS_NOTHING};
    }
}

static piece read_escape(const hs_characters *state, hs_span text)
{
    switch (text.bytes[0]) {
    case '\r':
        return (piece){line_end_size(text, 0), '\n'};
    case '&':
        return read_entity(text);
    case '<':
        return read_tag(text);
    case '=':
        return read_quoted(state, text);
    case '\\':
        return read_backslash(text);
    case '\x1B':
        return read_colour(text);
    default:
        return (piece){0};
    }
}

static piece read_piece(hs_characters *state, hs_span text)
{
    const piece escape = read_escape(state, text);
    uint32_t character = 0;

    if (escape.size > 0)
        return escape;
    state->plain_equals |= text.bytes[0] == '=';
    const size_t size = hs_utf8_decode(text.bytes, text.size, &character);
    return size > 0 ? (piece){size, hs_fold(character)} : (piece){1, hs_fold_legacy(text.bytes[0])};
}

static bool stands_for_itself(uint8_t byte)
{
    return byte >= ' ' && byte <= '~' && byte != '&' && byte != '<' && byte != '=' && byte != '\\';
}

size_t hs_fold_text(hs_characters *state, hs_span *text, size_t size, uint8_t *folded)
{
    const hs_span in = *text;
    size_t made = 0;
    size_t at = 0;

    while (at < size) {
        const size_t start = at;

        while (at < size && stands_for_itself(in.bytes[at]))
            folded[made++] = in.bytes[at++];
        state->column += at - start;
        if (at == size)
            break;

        const piece next =
            read_piece(state, (hs_span){in.bytes + at, hs_min(in.size - at, HS_CHARACTER_MAX)});
        at += next.size;
        state->column += next.size;
        if (next.folded == '\n' || next.folded == HS_SOFT_BREAK)
            *state = (hs_characters){0};
        if (next.folded != HS_NOTHING)
            folded[made++] = next.folded;
    }
    *text = (hs_span){in.bytes + at, in.size - at};
    return made;
}
