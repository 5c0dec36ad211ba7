#include "note/alphabet.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "note/grapheme.h"
#include "note/plain_text.h"

static const struct {
    const char *name, *characters;
} built_in[] = {
    [HSTEGO_DIGITS] = {"digits", "0123456789 .,-:/"},
    [HSTEGO_LETTERS] = {"letters", " ABCDEFGHIJKLMNOPQRSTUVWXYZ.,?!'"},
    [HSTEGO_ALNUM] = {"alnum", " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789."},
    [HSTEGO_ASCII] = {"ascii", "\0\1\2\3\4\5\6\7\10\11\12\13\14\15\16\17"
                               "\20\21\22\23\24\25\26\27\30\31\32\33\34\35\36\37"
                               " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
                               "`abcdefghijklmnopqrstuvwxyz{|}~\177"},
};

static const char blank_names[][sizeof "space"] = {
    "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS",  "TAB", "LF",
    "VT",  "FF",  "CR",  "SO",  "SI",  "DLE", "DC1", "DC2", "DC3", "DC4", "NAK",
    "SYN", "ETB", "CAN", "EM",  "SUB", "ESC", "FS",  "GS",  "RS",  "US",  "space"};

hstego_alphabet hs_alphabet_of_disks(uint32_t disks)
{
    return disks >= HSTEGO_DIGITS && disks <= HSTEGO_ASCII ? (hstego_alphabet)disks
                                                           : HSTEGO_NO_ALPHABET;
}

const char *hs_alphabet_name(hstego_alphabet which)
{
    return built_in[which].name;
}

hs_alphabet hs_built_in_alphabet(hstego_alphabet which)
{
    const size_t size = which == HSTEGO_NO_ALPHABET ? 0 : (size_t)1 << which;

    return (hs_alphabet){.size = size, .disks = (uint32_t)which, .built_in = which};
}

uint32_t hs_fewest_disks(size_t size)
{
    uint32_t disks = 1;

    while ((size_t)1 << disks < size)
        disks++;
    return disks;
}

static hstego_status add_character(hs_alphabet *alphabet, hs_span character, hs_error *error)
{
    if (alphabet->size == HS_ALPHABET_MAX)
        return hs_fail(error, HSTEGO_MISUSE, "an alphabet has at most 1,024 characters");
    if (character.size >= HS_CHARACTER_SIZE)
        return hs_fail(error, HSTEGO_MISUSE, "a character with its accents has at most %d bytes",
                       HS_CHARACTER_SIZE - 1);
    if (hs_alphabet_find_character(alphabet, character) < alphabet->size)
        return hs_fail(error, HSTEGO_MISUSE, "'%s' comes twice among the alphabet's characters",
                       hs_character_glyph(character).text);
    memcpy(alphabet->own[alphabet->size++], character.bytes, character.size);
    return HSTEGO_OK;
}

static hstego_status add_characters(hs_alphabet *alphabet, hs_span rest, hs_error *error)
{
    if (rest.size == 0)
        return hs_fail(error, HSTEGO_MISUSE, "an alphabet needs at least one character");
    alphabet->own = hs_alloc(hs_min(rest.size, HS_ALPHABET_MAX), sizeof *alphabet->own);
    if (alphabet->own == NULL)
        return hs_fail_memory(error);
    while (rest.size > 0) {
        const size_t size = hs_grapheme_size(rest);

        HS_TRY(add_character(alphabet, (hs_span){rest.bytes, size}, error));
        rest = hs_span_after(rest, size);
    }
    alphabet->disks = hs_fewest_disks(alphabet->size);
    return HSTEGO_OK;
}

hstego_status hs_own_alphabet(const char *characters, hs_alphabet *alphabet, hs_error *error)
{
    hs_buffer normal = {0};
    hstego_status status = hs_normalize(hs_string_span(characters), NULL, &normal, error);

    *alphabet = (hs_alphabet){0};
    if (status == HSTEGO_DAMAGED)
        status = hs_fail(error, HSTEGO_MISUSE, "the alphabet's characters are not UTF-8");
    if (status == HSTEGO_OK)
        status = add_characters(alphabet, (hs_span){normal.bytes, normal.size}, error);
    if (status != HSTEGO_OK)
        hs_alphabet_free(alphabet);
    hs_buffer_free(&normal);
    return status;
}

void hs_alphabet_free(hs_alphabet *alphabet)
{
    hs_free(alphabet->own);
    *alphabet = (hs_alphabet){0};
}

void hs_alphabet_spread(hs_alphabet *alphabet, uint32_t disks)
{
    const uint32_t fewest = hs_fewest_disks(alphabet->size);

    if (alphabet->own != NULL)
        alphabet->disks = disks > fewest && disks <= HS_ALPHABET_MAX_DISKS ? disks : fewest;
}

hstego_status hs_alphabet_check_disks(const hs_alphabet *alphabet, uint32_t disks, hs_error *error)
{
    if (disks == 0 || disks == alphabet->disks)
        return HSTEGO_OK;
    if (alphabet->own != NULL)
        return hs_fail(error, HSTEGO_MISUSE,
                       "an alphabet of %zu character%s has towers of %" PRIu32 " to %d disks",
                       alphabet->size, hs_plural(alphabet->size), hs_fewest_disks(alphabet->size),
                       HS_ALPHABET_MAX_DISKS);
    hs_fail(error, HSTEGO_MISUSE, "the alphabet '%s' has towers of %" PRIu32 " disks",
            hs_alphabet_name(alphabet->built_in), alphabet->disks);
    return hs_suggest_leaving_out(error, HS_SETTING_DISKS);
}

hs_span hs_alphabet_character(const hs_alphabet *alphabet, size_t index)
{
    if (alphabet->own != NULL)
        return hs_string_span(alphabet->own[index]);
    return (hs_span){(const uint8_t *)built_in[alphabet->built_in].characters + index, 1};
}

static bool is_spread(const hs_alphabet *alphabet)
{
    return alphabet->disks > 1 && alphabet->size <= UINT64_C(1) << (alphabet->disks - 1);
}

/*
 * Spread characters stand at the cuts that part the game into equal shares. An odd number of shares
 * keeps the cuts off round binary numbers, whose small disks would all lie in one stack.
 */
static uint64_t shares(const hs_alphabet *alphabet)
{
    return (alphabet->size + 1) | 1;
}

uint64_t hs_alphabet_moves(const hs_alphabet *alphabet, size_t index)
{
    if (!is_spread(alphabet))
        return index;
    return ((uint64_t)(index + 1) << alphabet->disks) / shares(alphabet);
}

size_t hs_alphabet_find_moves(const hs_alphabet *alphabet, uint64_t moves)
{
    /* A cut is rounded down, so it lies in the share that it ends. */
    const uint64_t index =
        is_spread(alphabet) ? moves * shares(alphabet) >> alphabet->disks : moves;

    if (index >= alphabet->size || hs_alphabet_moves(alphabet, (size_t)index) != moves)
        return alphabet->size;
    return (size_t)index;
}

static size_t find_built_in(const hs_alphabet *alphabet, uint8_t byte)
{
    const char *const characters = built_in[alphabet->built_in].characters;

    if (alphabet->built_in == HSTEGO_LETTERS && byte >= 'a' && byte <= 'z')
        byte -= 'a' - 'A';
    const char *const found = memchr(characters, byte, alphabet->size);
    return found == NULL ? alphabet->size : (size_t)(found - characters);
}

size_t hs_alphabet_find_character(const hs_alphabet *alphabet, hs_span character)
{
    if (alphabet->built_in != HSTEGO_NO_ALPHABET)
        return character.size == 1 ? find_built_in(alphabet, character.bytes[0]) : alphabet->size;

    size_t index = 0;
    while (index < alphabet->size &&
           !hs_spans_equal(hs_alphabet_character(alphabet, index), character))
        index++;
    return index;
}

hs_glyph hs_character_glyph(hs_span character)
{
    hs_glyph glyph = {""};
    uint32_t first = 0;

    (void)hs_utf8_decode(character.bytes, character.size, &first);
    if (character.size == 1 && first <= ' ')
        memcpy(glyph.text, blank_names[first], sizeof blank_names[first]);
    else if (first == 0x7F)
        memcpy(glyph.text, "DEL", sizeof "DEL");
    else if (hs_is_invisible(first))
        (void)snprintf(glyph.text, sizeof glyph.text, "U+%04" PRIX32, first);
    else
        memcpy(glyph.text, character.bytes, hs_min(character.size, sizeof glyph.text - 1));
    return glyph;
}

hs_glyph hs_alphabet_glyph(const hs_alphabet *alphabet, uint64_t moves)
{
    const size_t index = hs_alphabet_find_moves(alphabet, moves);

    if (index == alphabet->size)
        return (hs_glyph){""};
    return hs_character_glyph(hs_alphabet_character(alphabet, index));
}

static hs_glyph find_glyph(const void *alphabet, uint64_t moves)
{
    return hs_alphabet_glyph(alphabet, moves);
}

hs_glyphs hs_alphabet_glyphs(const hs_alphabet *alphabet)
{
    return (hs_glyphs){find_glyph, alphabet};
}

hs_glyphs hs_ascii_glyphs(void)
{
    static const hs_alphabet ascii = {.size = 128, .disks = HSTEGO_ASCII, .built_in = HSTEGO_ASCII};

    return hs_alphabet_glyphs(&ascii);
}
