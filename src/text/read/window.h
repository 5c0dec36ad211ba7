/*
 * The tokens that have been cut but not yet understood.
 *
 * Parsers look as far ahead as they like. If they look past the last token while more may come, the
 * window is starved: their answer is thrown away, and they are asked again later. So no answer
 * depends on how the input was split.
 */
#ifndef HS_TEXT_READ_WINDOW_H
#define HS_TEXT_READ_WINDOW_H

#include "base/error.h"

/* A token's kind is one or more of these, so that a set of kinds is a mask. */
enum {
    HS_END = 1 << 0,     /* of the input, or of what can be seen of it */
    HS_BREAK = 1 << 1,   /* `value` line ends */
    HS_QUOTED = 1 << 2,  /* from here on, lines have `value` quote marks */
    HS_NUMBER = 1 << 3,  /* `value`, or UINT32_MAX past nine digits */
    HS_LETTERS = 1 << 4, /* A, B and C alone; `value` is their place in the window's letters */
    HS_WORD = 1 << 5,    /* other letters; `mark` is the first that is no peg */
    HS_OPEN = 1 << 6,
    HS_CLOSE = 1 << 7,
    HS_COMMA = 1 << 8,
    HS_SEMICOLON = 1 << 9,
    HS_SLASH = 1 << 10,
    HS_BAR = 1 << 11,
    HS_TAB = 1 << 12,
    HS_COLON = 1 << 13,
    HS_EQUALS = 1 << 14, /* this and the next two are runs of `size` */
    HS_DASH = 1 << 15,
    HS_RULE = 1 << 16,
    HS_PLUS = 1 << 17,
    HS_DOT = 1 << 18,
    HS_STOP = 1 << 19, /* ! ? */
    HS_DITTO = 1 << 20,
    HS_HASH = 1 << 21,
    HS_ANGLE = 1 << 22, /* > that is no quote mark */
    HS_MARK = 1 << 23,  /* any other */

    /* What a word or a letter may mean. */
    HS_PEG_NAME = 1 << 24, /* of `peg` */
    HS_SAYS_PEG = 1 << 25,
    HS_SAYS_TOWER = 1 << 26,
    HS_SAYS_MOVES = 1 << 27,
    HS_SAYS_EMPTY = 1 << 28,
    HS_SAYS_OF = 1 << 29,

    HS_LINE_END = HS_BREAK | HS_END,
    HS_WRAP = HS_BREAK | HS_QUOTED,
    HS_DIVIDER = HS_SEMICOLON | HS_SLASH | HS_BAR | HS_TAB,
    HS_GUTTER = HS_TAB | HS_BAR | HS_SLASH | HS_HASH, /* before each line of a quotation */
    HS_TEXT = HS_LETTERS | HS_WORD
};

/* A token's flags. Phones capitalise first letters, so a word's case is that of its others. */
enum { HS_SPACED = 1, HS_UPPER = 2, HS_LOWER = 4, HS_CAPITAL = 8 };

typedef struct hs_token {
    uint32_t kind;
    uint32_t size;   /* characters */
    uint32_t value;  /* in a word: a hash, and in the low half how many of its letters are pegs */
    uint16_t column; /* of its first character */
    uint8_t mark;    /* its first character */
    unsigned flags : 4, peg : 2;
} hs_token;

enum {
    /* The largest tower, with a comma and a line end for each disk. */
    HS_REACH = 3 * HSTEGO_MAX_DISKS + 4096,
    /* Parts of a tower are never more tokens apart. This keeps all searches short. */
    HS_GAP_MAX = 24,
    HS_LETTERS_REACH = 3 * HSTEGO_MAX_DISKS,
    /* The most characters that are cut into tokens between two looks. */
    HS_PIECE_MAX = 4096
};

/* All zeros is an empty window. Only as much of it is touched as the towers need. */
typedef struct hs_window {
    size_t head;    /* the first token that is not used up */
    size_t horizon; /* the first that can't be seen */
    size_t size, letters_size;
    uint64_t dropped; /* tokens that came before index 0 */
    bool expecting;   /* more tokens may come at the horizon */
    bool starved;
    uint8_t letters[HS_LETTERS_REACH + HSTEGO_MAX_DISKS + HS_PIECE_MAX];
    /* A character makes at most one token, and one more if it is the first of its line. */
    hs_token tokens[HS_REACH + HS_REACH / 4 + 2 * (HS_PIECE_MAX + 1)];
} hs_window;

static inline const hs_token *hs_peek(hs_window *window, size_t at)
{
    static const hs_token end = {.kind = HS_END, .flags = HS_SPACED};

    if (at < window->horizon)
        return &window->tokens[at];
    window->starved |= window->expecting;
    return &end;
}

static inline bool hs_is(hs_window *window, size_t at, uint32_t kinds)
{
    return (hs_peek(window, at)->kind & kinds) != 0;
}

/* The size of a break, which may grow until the token after it is there. */
static inline uint32_t hs_line_ends(hs_window *window, size_t at)
{
    (void)hs_peek(window, at + 1);
    return hs_peek(window, at)->value;
}

/* Whether no space stands before the token. */
static inline bool hs_is_glued(hs_window *window, size_t at)
{
    return (hs_peek(window, at)->flags & HS_SPACED) == 0;
}

/* The first token from `at` that is none of `kinds`, within a short way. */
static inline size_t hs_skip(hs_window *window, size_t at, uint32_t kinds)
{
    const size_t limit = at + HS_GAP_MAX;

    while (at < limit && hs_is(window, at, kinds))
        at++;
    return at;
}

/* The first break from `at` on, or `end` if none comes before it. */
static inline size_t hs_next_break(hs_window *window, size_t at, size_t end)
{
    while (at < end && !hs_is(window, at, HS_BREAK))
        at++;
    return at;
}

/* How many of a token's characters are A, B or C. */
static inline uint32_t hs_peg_letters(const hs_token *token)
{
    return token->kind & HS_LETTERS ? token->size
           : token->kind & HS_WORD  ? token->value & 0xFFFF
                                    : 0;
}

/* The spaces between a token and the one before it. */
static inline size_t hs_gap_before(hs_window *window, size_t at)
{
    const hs_token *const before = hs_peek(window, at - 1);
    const size_t end = (size_t)before->column + before->size;
    const size_t column = hs_peek(window, at)->column;

    return column > end ? column - end : 0;
}

static inline bool hs_window_is_full(const hs_window *window)
{
    return window->size >= HS_REACH + HS_REACH / 4 || window->letters_size >= HS_LETTERS_REACH;
}

/* Sets the horizon for a look from the head. */
void hs_window_look(hs_window *window, bool ended);
/* Drops what is used up. */
void hs_window_slide(hs_window *window);

#endif
