#include "text/parse/margins.h"

enum { CAPTION_MAX = 6, NAME_TOKENS_MAX = 8, LAST_HOUR = 24, LAST_MINUTE = 59 };

static bool is_glued_number(hs_window *window, size_t at)
{
    return hs_is(window, at, HS_NUMBER) && hs_is_glued(window, at);
}

static bool is_time(hs_window *window, size_t at)
{
    return hs_is(window, at, HS_NUMBER) && hs_peek(window, at)->value <= LAST_HOUR &&
           hs_is(window, at + 1, HS_COLON) && is_glued_number(window, at + 2) &&
           hs_peek(window, at + 2)->size == 2 && hs_peek(window, at + 2)->value <= LAST_MINUTE;
}

/* The token after "3", "3/12" or "3 of 12". */
static size_t skip_ordinal(hs_window *window, size_t at)
{
    const bool of_many = hs_is(window, at + 1, HS_SLASH | HS_SAYS_OF) &&
                         hs_is(window, at + 2, HS_NUMBER) &&
                         hs_is_glued(window, at + 2) == hs_is(window, at + 1, HS_SLASH) &&
                         hs_peek(window, at)->value <= hs_peek(window, at + 2)->value &&
                         !hs_is(window, at + 3, HS_SLASH);

    return at + (of_many ? 3 : 1);
}

hs_number hs_parse_number(hs_window *window, size_t at)
{
    const size_t start = at;
    const uint8_t bracket = hs_is(window, at, HS_OPEN) ? hs_peek(window, at++)->mark : 0;

    if (hs_is(window, at, HS_SAYS_TOWER))
        at = hs_skip(window, at + 1, HS_DOT | HS_WRAP);
    at += hs_is(window, at, HS_HASH);
    if (!hs_is(window, at, HS_NUMBER) || hs_peek(window, at)->value == UINT32_MAX ||
        is_time(window, at))
        return (hs_number){0};

    hs_number number = {.numbering = at > start + (bracket != 0) ? HS_SOME_NUMBER : HS_BARE_NUMBER,
                        .value = hs_peek(window, at)->value};
    at = skip_ordinal(window, at);
    const hs_token *const next = hs_peek(window, at);
    const bool glued = hs_is_glued(window, at);
    if (bracket != 0 && next->kind != HS_CLOSE)
        return (hs_number){0};
    if (glued && next->kind == HS_DOT && !is_glued_number(window, at + 1)) {
        number.numbering = HS_DOTTED;
    } else if (glued && (next->kind & (HS_TEXT | HS_DOT | HS_MARK | HS_SLASH | HS_DASH)) != 0) {
        return (hs_number){0};
    }
    if (number.numbering == HS_BARE_NUMBER && bracket == 0 &&
        (next->mark == ')' || next->mark == ':'))
        number.numbering = next->mark == ')' ? HS_PAREN_NUMBER : HS_SOME_NUMBER;
    at += hs_is(window, at, HS_DOT);
    at += hs_is(window, at, HS_CLOSE) && (bracket != 0 || hs_peek(window, at)->mark == ')');
    at += hs_is(window, at, HS_DITTO) && hs_is_glued(window, at);
    if (hs_is(window, at, HS_COLON | HS_EQUALS | HS_COMMA | HS_TAB | HS_BAR | HS_SEMICOLON) ||
        (hs_is(window, at, HS_DASH) && !hs_is_glued(window, at + 1) &&
         !hs_is(window, at + 1, HS_DIVIDER)))
        at++;
    number.end = at;
    return number;
}

size_t hs_skip_count(hs_window *window, size_t at)
{
    const uint32_t kinds = hs_peek(window, at)->kind & (HS_NUMBER | HS_SAYS_MOVES);

    if (kinds == 0)
        return at;
    const size_t second = hs_skip(window, at + 1, HS_WRAP);
    if (!hs_is(window, second, kinds ^ (HS_NUMBER | HS_SAYS_MOVES)))
        return at;
    /* "moves:" after a number begins an answer instead, if a blank or a number follows. */
    if (hs_is(window, second + 1, HS_COLON) && kinds == HS_NUMBER &&
        hs_is(window, hs_skip(window, second + 2, HS_WRAP), HS_RULE | HS_NUMBER))
        return at;

    const size_t mark = hs_skip(window, second + 1, HS_WRAP);
    return hs_is(window, mark, HS_DASH | HS_COLON | HS_EQUALS) ? mark + 1 : second + 1;
}

bool hs_begins_margin(hs_window *window, size_t at)
{
    if (!hs_is(window, at, HS_NUMBER))
        return false;
    if (hs_is(window, at + 1, HS_DOT))
        return !hs_is_glued(window, at) && !hs_is(window, at + 2, HS_END) &&
               hs_peek(window, at + 2)->kind != HS_WORD &&
               (!hs_is(window, at + 2, HS_BREAK) || hs_is(window, at - 1, HS_WRAP));
    if (hs_is(window, at + 1, HS_CLOSE))
        return hs_is(window, at - 1, HS_WRAP) && hs_is(window, at + 2, HS_TEXT) &&
               !hs_is(window, at + 2, HS_SAYS_MOVES);
    return hs_is(window, at + 1, HS_SAYS_MOVES) && hs_is(window, at + 2, HS_DASH);
}

size_t hs_skip_answer(hs_window *window, size_t at)
{
    if (!hs_is(window, at, HS_SAYS_MOVES) || !hs_is(window, at + 1, HS_COLON))
        return at;
    at = hs_skip(window, at + 2, HS_RULE);
    if (hs_is(window, at, HS_NUMBER) && !hs_is(window, at + 1, HS_DOT))
        at = hs_skip(window, at + 1, HS_RULE);
    return at;
}

static bool may_begin_tower(hs_window *window, size_t at)
{
    const hs_token *const token = hs_peek(window, at);

    return token->mark == '[' || ((token->kind & HS_LETTERS) != 0 && token->size > 1) ||
           (token->kind == HS_OPEN && hs_is(window, at + 1, HS_LETTERS)) ||
           (token->kind == HS_NUMBER && hs_is(window, at + 1, HS_DOT | HS_SLASH));
}

size_t hs_skip_working(hs_window *window, size_t at)
{
    const size_t limit = at + HS_GAP_MAX;

    while (at < limit && !hs_is(window, at, HS_LINE_END | HS_SAYS_MOVES) &&
           !may_begin_tower(window, at))
        at++;
    return at;
}

size_t hs_skip_checkbox(hs_window *window, size_t at)
{
    const bool ticked = (hs_peek(window, at + 1)->mark | 0x20) == 'x';
    const size_t end = at + 2 + ticked;
    size_t lists = 0;

    if (hs_peek(window, at)->mark != '[' || hs_peek(window, end - 1)->mark != ']')
        return at;
    for (size_t next = end; !ticked && lists < HS_PEGS && !hs_is(window, next, HS_LINE_END); next++)
        lists += hs_peek(window, next)->mark == '[';
    return ticked || (!hs_is_glued(window, end - 1) && lists % HS_PEGS == 0) ? end : at;
}

size_t hs_skip_time(hs_window *window, size_t at)
{
    return is_time(window, at) ? at + 3 : at;
}

size_t hs_skip_caption(hs_window *window, size_t at)
{
    const hs_token *const dash = hs_peek(window, at);
    size_t end = at + 1;
    size_t width = 0;

    if (dash->kind != HS_DASH || dash->size != 2)
        return at;
    while (!hs_is(window, end, HS_LINE_END | HS_SAYS_MOVES) && width <= CAPTION_MAX &&
           (width == 0 || hs_is_glued(window, end)))
        width += hs_peek(window, end++)->size;

    const bool is_tower = width > 1 && hs_is(window, at + 1, HS_LETTERS | HS_OPEN | HS_NUMBER);
    const bool is_margin = hs_begins_margin(window, at + 1);
    return width > CAPTION_MAX || is_tower || is_margin ? at + 1 : end;
}

/* The token after a name and its colon, or after one in angle brackets. */
static size_t skip_name(hs_window *window, size_t at)
{
    enum { IN_NAME = HS_TEXT | HS_NUMBER | HS_MARK | HS_DASH | HS_DOT | HS_PLUS | HS_RULE };
    const bool angled = hs_is(window, at, HS_OPEN) && hs_peek(window, at)->mark == '<';
    const size_t end = hs_skip(window, at + angled, IN_NAME);

    if (angled)
        return hs_is(window, at + 1, HS_TEXT | HS_MARK) && hs_is(window, end, HS_ANGLE) ? end + 1
                                                                                        : at;
    if (end == at || end > at + NAME_TOKENS_MAX || !hs_is(window, end, HS_COLON))
        return at;
    /* "A:" and "Tower 3:" belong to the tower. */
    const bool is_label = hs_is(window, end - 1, HS_PEG_NAME) && hs_peek(window, end - 1)->size == 1
                              ? hs_is(window, end - 1, HS_LETTERS)
                              : hs_is(window, at, HS_SAYS_TOWER | HS_SAYS_PEG);
    return is_label ? at : end + 1;
}

size_t hs_skip_chat_margin(hs_window *window, size_t at)
{
    size_t end = at;

    while (!is_time(window, end)) {
        if (end == at + HS_GAP_MAX / 2 || hs_is(window, end, HS_LINE_END | HS_CLOSE | HS_LETTERS))
            return hs_is(window, at, HS_OPEN) ? skip_name(window, at) : at;
        end++;
    }
    const bool leads = end == at || hs_is(window, at, HS_OPEN);
    end += 3;
    while (end < at + HS_GAP_MAX && hs_is(window, end, HS_COLON | HS_DOT | HS_PLUS) &&
           is_glued_number(window, end + 1))
        end += 2;

    /* A date, "PM" or a zone may follow within the bracket. */
    const size_t closer = hs_skip(
        window, end, HS_WORD | HS_LETTERS | HS_NUMBER | HS_COMMA | HS_SLASH | HS_DOT | HS_DASH);
    if (hs_is(window, closer, HS_CLOSE))
        end = closer + 1;
    end += hs_is(window, end, HS_COLON);

    /* Without a name, what came before the time may have been a tower. */
    const size_t name_end = skip_name(window, end);
    return name_end > end ||
                   (leads && hs_is(window, end, HS_LINE_END | HS_OPEN | HS_LETTERS | HS_NUMBER))
               ? name_end
               : at;
}
