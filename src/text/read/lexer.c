#include "text/read/lexer.h"

#include <string.h>

#include "base/memory.h"
#include "hanoi/position.h"
#include "text/decimal.h"
#include "text/read/fold.h"

enum { TAB_WIDTH = 8, DIGITS_MAX = 9, RULE_MIN = 3, SIZE_MAX_COUNTED = 1 << 30 };

static const uint32_t punctuation[128] = {
    ['['] = HS_OPEN,   ['('] = HS_OPEN,      ['{'] = HS_OPEN,  ['<'] = HS_OPEN,  [']'] = HS_CLOSE,
    [')'] = HS_CLOSE,  ['}'] = HS_CLOSE,     ['>'] = HS_ANGLE, [','] = HS_COMMA, ['/'] = HS_SLASH,
    ['|'] = HS_BAR,    [';'] = HS_SEMICOLON, ['\t'] = HS_TAB,  [':'] = HS_COLON, ['+'] = HS_PLUS,
    ['='] = HS_EQUALS, ['-'] = HS_DASH,      ['_'] = HS_RULE,  ['~'] = HS_RULE,  ['.'] = HS_DOT,
    ['!'] = HS_STOP,   ['?'] = HS_STOP,      ['"'] = HS_DITTO, ['#'] = HS_HASH};

static bool is_letter(uint8_t byte)
{
    return byte >= 0x80 || (byte | 0x20U) - 'a' < 26;
}

static void push(hs_window *window, const hs_token *token)
{
    window->tokens[window->size++] = *token;
}

static void close_word(hs_lexer *lexer, hs_window *window)
{
    hs_token *const word = &lexer->open;
    const size_t kept = hs_min(word->size, HSTEGO_MAX_DISKS);

    if (word->size == 1)
        word->flags |= (word->flags & HS_CAPITAL) != 0 ? HS_UPPER : HS_LOWER;
    if (word->kind == HS_WORD) {
        hs_look_up(word, lexer->spelling);
        return;
    }
    word->value = (uint32_t)window->letters_size;
    memcpy(window->letters + window->letters_size, lexer->pegs, kept);
    window->letters_size += kept;
    word->kind |= word->size == 1 ? HS_PEG_NAME : 0;
    word->peg = lexer->pegs[0] & 3U;
}

static void close_token(hs_lexer *lexer, hs_window *window)
{
    hs_token *const token = &lexer->open;

    if (token->kind == 0)
        return;
    if ((token->kind & HS_TEXT) != 0)
        close_word(lexer, window);
    /* An underscore or two is emphasis. */
    if (token->kind == HS_RULE && token->size < RULE_MIN)
        lexer->glued = false;
    else
        push(window, token);
    lexer->after_comma = token->kind == HS_COMMA;
    token->kind = 0;
}

static void open_token(hs_lexer *lexer, uint32_t kind, uint8_t mark, hs_window *window)
{
    close_token(lexer, window);
    if (!lexer->in_line && lexer->quote_marks != lexer->depth) {
        lexer->depth = lexer->quote_marks;
        push(window, &(hs_token){.kind = HS_QUOTED, .value = lexer->depth, .flags = HS_SPACED});
    }
    lexer->open = (hs_token){.kind = kind,
                             .column = (uint16_t)hs_min(lexer->column, UINT16_MAX),
                             .mark = mark,
                             .flags = !lexer->glued};
    lexer->in_line = true;
    lexer->glued = kind != HS_TAB;
}

static void add_letter(hs_lexer *lexer, uint8_t letter, hs_window *window)
{
    hs_token *const word = &lexer->open;
    const uint8_t lower = letter < 0x80 ? letter | 0x20 : letter;
    const bool is_peg = (unsigned)lower - 'a' < HS_PEGS;

    if ((word->kind & HS_TEXT) == 0)
        open_token(lexer, HS_LETTERS, letter, window);
    if (word->size < HS_KEYWORD_MAX)
        lexer->spelling[word->size] = lower;
    word->value = (word->value >> 16) * 31U << 16 ^ (uint32_t)lower << 16 ^ (word->value & 0xFFFF);
    if (word->size > 0)
        word->flags |= letter == lower ? HS_LOWER : HS_UPPER;
    else if (letter != lower)
        word->flags |= HS_CAPITAL;
    if (is_peg) {
        word->value += (word->value & 0xFFFF) < 0xFFFF;
        if (word->size < HSTEGO_MAX_DISKS)
            lexer->pegs[word->size] = (uint8_t)(lower - 'a');
    } else if (word->kind == HS_LETTERS) {
        word->kind = HS_WORD;
        word->mark = letter;
    }
}

static void add_digit(hs_lexer *lexer, uint8_t digit, hs_window *window)
{
    hs_token *const number = &lexer->open;

    if (number->kind != HS_NUMBER)
        open_token(lexer, HS_NUMBER, digit, window);
    number->value = number->size < DIGITS_MAX ? number->value * 10 + digit - '0' : UINT32_MAX;
}

static void add_mark(hs_lexer *lexer, uint8_t mark, hs_window *window)
{
    const uint32_t kind = punctuation[mark] != 0 ? punctuation[mark] : HS_MARK;

    if (kind != lexer->open.kind || (kind & (HS_EQUALS | HS_DASH | HS_RULE)) == 0)
        open_token(lexer, kind, mark, window);
}

static void add_space(hs_lexer *lexer, hs_window *window)
{
    close_token(lexer, window);
    lexer->glued = false;
}

/* Blank lines join the line end before them, so that any number of them fit the window. */
static void end_line(hs_lexer *lexer, uint32_t lines, hs_window *window)
{
    hs_token *const tokens = window->tokens;

    add_space(lexer, window);
    lines += lexer->soft_breaks;
    const size_t size = window->size;
    if (size > window->head && tokens[size - 1].kind == HS_BREAK &&
        tokens[size - 1].value < SIZE_MAX_COUNTED)
        tokens[size - 1].value += lines;
    else
        push(window, &(hs_token){.kind = HS_BREAK, .value = lines, .flags = HS_SPACED});
    lexer->in_line = false;
    lexer->column = lexer->quote_marks = lexer->soft_breaks = 0;
}

static void add_character(hs_lexer *lexer, uint8_t byte, hs_window *window)
{
    /* After a comma, tabs only indent a list that goes on. */
    const bool indents = byte == '\t' && !lexer->in_line && lexer->after_comma;

    if (hs_is_digit(byte)) {
        add_digit(lexer, byte, window);
    } else if (byte == ' ' || byte == '*' || byte == '`' || byte == '\'' || indents) {
        add_space(lexer, window);
    } else if (is_letter(byte)) {
        add_letter(lexer, byte, window);
    } else if (byte == '>' && !lexer->in_line) {
        lexer->quote_marks += lexer->quote_marks < SIZE_MAX_COUNTED;
    } else {
        add_mark(lexer, byte, window);
    }
    lexer->open.size += lexer->open.size < SIZE_MAX_COUNTED;
    if (byte > ' ')
        lexer->visible = lexer->visible << 8 | byte;
    lexer->column += byte == '\t' ? TAB_WIDTH - lexer->column % TAB_WIDTH : 1;
}

void hs_lex(hs_lexer *lexer, const uint8_t *folded, size_t size, hs_window *window)
{
    for (size_t i = 0; i < size; i++) {
        if (folded[i] == HS_SOFT_BREAK)
            lexer->soft_breaks += lexer->soft_breaks < SIZE_MAX_COUNTED;
        else if (folded[i] == '\n' || folded[i] == HS_MARKUP_BREAK)
            end_line(lexer, folded[i] == '\n', window);
        else
            add_character(lexer, folded[i], window);
    }
}

void hs_lex_end(hs_lexer *lexer, hs_window *window)
{
    if (lexer->column > 0)
        end_line(lexer, 1, window);
    lexer->depth = lexer->soft_breaks = 0;
}

bool hs_lexer_is_idle(const hs_lexer *lexer)
{
    return lexer->column == 0 && lexer->depth == 0 && lexer->soft_breaks == 0;
}

bool hs_lexer_saw_nothing(const hs_lexer *lexer)
{
    return lexer->visible == 0 || lexer->visible == ('[' << 8 | ']');
}
