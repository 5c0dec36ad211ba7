#include "puzzle/choose_alphabet.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "note/grapheme.h"

enum {
    SPARES_MIN = 2,
    LEGEND_MIN = 8,    /* with fewer than three disks there is nothing to work out */
    LEGEND_FILLED = 32 /* spares never make a legend longer to search than this */
};

/* A message that has a character from `first` to `last` gets spares that look like it. */
static const struct script {
    uint32_t first, last;
    const char *spares; /* the commonest first */
} scripts[] = {
    {'0', '9', "3570926481"},
    {'A', 'Z', "ESATNRHDLCUMWFGYPBIOVKJXQZ"},
    {'a', 'z', "esatnrhdicumwfgypbolvkjxqz"},
    {0xC0, 0xDE, "ÉÁÖÜÑ"},
    {0xDF, 0x17F, "éáöüñ"},
    {0x386, 0x3A9, "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔ"},
    {0x3AC, 0x3CE, "αοιετσνηυρπκμλωδ"},
    {0x400, 0x42F, "ОЕАИНТСРВЛКМДПУЯ"},
    {0x430, 0x491, "оеаинтсрвлкмдпуя"},
    {0x5D0, 0x5EA, "יוהלארתמבשנעדקחכ"},
    {0x621, 0x6D3, "اليمونرتبعدسفهكق"},
    {0x904, 0x939, "करनसतहमपलयवदबजगश"},
    {0xE01, 0xE30, "านรกองมยลวดทสตปบ"},
    {0x3041, 0x3096, "いんうかしのたとなてにはるまこく"},
    {0x30A1, 0x30FA, "ンルストイラリクアシタカフレマコ"},
    {0x4E00, 0x9FFF, "人大中上山下日水木月天心子年生小"},
    {0xAC00, 0xD7A3, "이다가고지하기나리사자도어수아대"},
    {0x1F300, 0x1FAFF, "🌲🐟🔑🌙🍎🎈🐝🚲"},
};

/* For a message whose own scripts have too few to spare. */
static const char last_spares[] = "?!+=*#%&@$<>()[]ESATNRHDesatnrhd";

typedef char character[HS_CHARACTER_SIZE];

/* Distinct characters. */
typedef struct character_set {
    character items[HS_ALPHABET_MAX];
    size_t size;
} character_set;

static bool fits(hs_span message, hstego_alphabet which)
{
    const hs_alphabet alphabet = hs_built_in_alphabet(which);

    for (size_t i = 0; i < message.size; i++) {
        if (hs_alphabet_find_character(&alphabet, (hs_span){message.bytes + i, 1}) == alphabet.size)
            return false;
    }
    return true;
}

/* A capital straight after a small letter, as in a password, is not there for grammar's sake. */
static bool case_matters(hs_span message)
{
    for (size_t i = 1; i < message.size; i++) {
        const uint8_t before = message.bytes[i - 1];

        if (before >= 'a' && before <= 'z' && message.bytes[i] >= 'A' && message.bytes[i] <= 'Z')
            return true;
    }
    return false;
}

static hstego_alphabet guessable_alphabet(hs_span message, uint32_t disks)
{
    if ((disks == 0 || disks == HSTEGO_DIGITS) && fits(message, HSTEGO_DIGITS))
        return HSTEGO_DIGITS;
    if ((disks == 0 || disks == HSTEGO_LETTERS) && fits(message, HSTEGO_LETTERS))
        return case_matters(message) ? HSTEGO_NO_ALPHABET : HSTEGO_LETTERS;
    return HSTEGO_NO_ALPHABET;
}

/* Takes the first character off `text`, and adds it to the set unless it is there. */
static void add_first(character_set *set, hs_span *text)
{
    const hs_span first = {text->bytes, hs_grapheme_size(*text)};
    size_t index = 0;

    *text = hs_span_after(*text, first.size);
    while (index < set->size && !hs_spans_equal(hs_string_span(set->items[index]), first))
        index++;
    if (index == set->size)
        memcpy(set->items[set->size++], first.bytes, first.size);
}

static bool has_script(const character_set *set, const struct script *script)
{
    for (size_t i = 0; i < set->size; i++) {
        uint32_t point = 0;

        (void)hs_utf8_decode((const uint8_t *)set->items[i], HS_UTF8_MAX, &point);
        if (point >= script->first && point <= script->last)
            return true;
    }
    return false;
}

/* Takes a spare from each of the message's scripts in turn. */
static void add_like_spares(character_set *set, size_t wanted)
{
    hs_span unused[HS_COUNT(scripts)];

    for (size_t i = 0; i < HS_COUNT(scripts); i++)
        unused[i] = hs_string_span(has_script(set, &scripts[i]) ? scripts[i].spares : "");
    for (size_t before = 0; before < set->size;) {
        before = set->size;
        for (size_t i = 0; i < HS_COUNT(scripts); i++) {
            const size_t next = hs_min(set->size + 1, wanted);

            while (set->size < next && unused[i].size > 0)
                add_first(set, &unused[i]);
        }
    }
}

static bool is_digit(const char *text)
{
    return text[0] >= '0' && text[0] <= '9' && text[1] == '\0';
}

static size_t count_digits(const character_set *set)
{
    size_t digits = 0;

    for (size_t i = 0; i < set->size; i++)
        digits += is_digit(set->items[i]);
    return digits;
}

/* A legend with only some digits would have 6 stand for 7, and show that the answer has no 6. */
static hstego_status add_spares(character_set *set, uint32_t *disks, hs_error *error)
{
    hs_span digits = hs_string_span(count_digits(set) > 0 ? scripts[0].spares : "");
    const size_t absent = digits.size - count_digits(set);
    const size_t needed = hs_max(set->size + hs_max(absent, SPARES_MIN), LEGEND_MIN);

    if (*disks == 0)
        *disks = hs_fewest_disks(needed);
    if (*disks < hs_fewest_disks(set->size)) {
        hs_fail(error, HSTEGO_MISUSE,
                "the message has %zu different characters, too many for %" PRIu32 " disk%s",
                set->size, *disks, hs_plural(*disks));
        return hs_suggest_number(error, HS_SETTING_DISKS, hs_fewest_disks(needed));
    }

    const size_t room =
        *disks < hs_fewest_disks(HS_ALPHABET_MAX) ? (size_t)1 << *disks : HS_ALPHABET_MAX;
    hs_span unused = hs_string_span(last_spares);
    while (set->size < room && digits.size > 0)
        add_first(set, &digits);
    add_like_spares(set, hs_min(hs_max(needed, LEGEND_FILLED), room));
    while (set->size < hs_min(needed, room) && unused.size > 0)
        add_first(set, &unused);
    return HSTEGO_OK;
}

/* Unicode's order, but digits first: where a legend has all ten, each then stands for itself. */
static int compare_characters(const void *one, const void *other)
{
    return is_digit(one) != is_digit(other) ? is_digit(other) - is_digit(one) : strcmp(one, other);
}

/*
 * Whether the largest disk has a part to play, if the set begins at `first`: the message must have
 * a character in the second half of the game and, unless it has only one, another in the first.
 */
static bool uses_whole_game(const character_set *set, size_t first, hs_span message, uint32_t disks)
{
    const hs_alphabet shape = {.size = set->size, .disks = disks};
    uint64_t least = UINT64_MAX;
    uint64_t most = 0;

    for (size_t i = 0; i < set->size; i++) {
        const uint64_t moves = hs_alphabet_moves(&shape, i);

        if (strstr((const char *)message.bytes, set->items[(first + i) % set->size]) == NULL)
            continue;
        least = moves < least ? moves : least;
        most = moves;
    }
    return most >> (disks - 1) == 1 && (least >> (disks - 1) == 0 || least == most);
}

/* Where the legend begins. It stays in order, and wraps around. */
static size_t choose_start(const character_set *set, hs_span message, uint32_t disks)
{
    for (size_t shift = 0; shift < set->size; shift++) {
        const size_t first = (set->size - shift) % set->size;

        if (uses_whole_game(set, first, message, disks))
            return first;
    }
    return 0;
}

/* By way of a string, so that the string in the key is sure to give this very alphabet. */
static hstego_status make_alphabet(const character_set *set, size_t first, uint32_t disks,
                                   hs_alphabet *alphabet, hs_error *error)
{
    hs_buffer text = {0};
    const hs_sink out = hs_buffer_sink(&text);
    hstego_status status = HSTEGO_OK;

    for (size_t i = 0; i < set->size && status == HSTEGO_OK; i++)
        status = hs_write_string(&out, set->items[(first + i) % set->size], error);
    if (status == HSTEGO_OK)
        status = hs_buffer_fill(&text, '\0', 1, error);
    if (status == HSTEGO_OK)
        status = hs_own_alphabet((const char *)text.bytes, alphabet, error);
    hs_buffer_free(&text);
    HS_TRY(status);
    if (alphabet->size != set->size)
        return hs_fail(error, HSTEGO_DAMAGED,
                       "the message has a lone accent, joiner or half of a flag, which a legend "
                       "can't show by itself");
    hs_alphabet_spread(alphabet, disks);
    return hs_alphabet_check_disks(alphabet, disks, error);
}

static hstego_status make_for_message(character_set *set, hs_span message, uint32_t asked_disks,
                                      hs_alphabet *alphabet, hs_error *error)
{
    uint32_t disks = asked_disks;

    for (hs_span rest = message; rest.size > 0;)
        add_first(set, &rest);
    HS_TRY(add_spares(set, &disks, error));
    qsort(set->items, set->size, sizeof *set->items, compare_characters);

    const bool digits_stay = count_digits(set) > 0 && disks == hs_fewest_disks(set->size);
    const size_t first = asked_disks == 0 || digits_stay ? 0 : choose_start(set, message, disks);
    return make_alphabet(set, first, disks, alphabet, error);
}

static hstego_status copy_own(character_set *set, const hs_alphabet *given, uint32_t disks,
                              hs_alphabet *alphabet, hs_error *error)
{
    set->size = given->size;
    memcpy(set->items, given->own, given->size * sizeof *given->own);
    return make_alphabet(set, 0, disks, alphabet, error);
}

hstego_status hs_choose_alphabet(hs_span message, const hs_alphabet *given, uint32_t disks,
                                 hs_alphabet *alphabet, hs_error *error)
{
    const bool is_given = given != NULL && given->size > 0;

    *alphabet =
        hs_built_in_alphabet(is_given ? given->built_in : guessable_alphabet(message, disks));
    if (alphabet->size > 0)
        return hs_alphabet_check_disks(alphabet, disks, error);

    character_set *const set = hs_alloc(1, sizeof *set);
    if (set == NULL)
        return hs_fail_memory(error);
    const hstego_status status = is_given ? copy_own(set, given, disks, alphabet, error)
                                          : make_for_message(set, message, disks, alphabet, error);
    hs_free(set);
    return status;
}
