#include "text/parse/forms.h"
#include "text/parse/margins.h"

enum {
    SEPARATOR = HS_COLON | HS_EQUALS,
    BETWEEN =
        HS_COMMA | HS_DIVIDER | HS_DITTO | HS_DOT | HS_DASH | HS_MARK | HS_OPEN | HS_CLOSE | HS_WRAP
};

typedef struct label {
    size_t end; /* 0 if there is no label */
    uint32_t value;
    bool by_number;
} label;

static label parse_label(hs_window *window, size_t at)
{
    const bool announced = hs_is(window, at, HS_SAYS_PEG | HS_SAYS_TOWER);

    if (announced)
        at = hs_skip(window, at + 1, HS_HASH | HS_WRAP);
    const hs_token *const name = hs_peek(window, at);
    const bool by_number = name->kind == HS_NUMBER && name->size == 1 && name->value <= HS_PEGS;
    if (!by_number && (name->kind & HS_PEG_NAME) == 0)
        return (label){0};

    const size_t next = at + 1 + hs_is(window, at + 1, HS_DITTO);
    label found = {next, by_number ? name->value : name->peg, by_number};
    if (hs_is(window, next, SEPARATOR)) {
        found.end += 1 + (size_t)hs_is(window, next + 1, HS_ANGLE);
        return found;
    }
    if (by_number)
        return announced && hs_is(window, at - 1, HS_SAYS_PEG) ? found : (label){0};

    if (hs_peek(window, next)->mark == ')' && hs_is_glued(window, next) && name->size == 1 &&
        hs_is(window, next + 1, HS_NUMBER | HS_DASH | HS_LETTERS | HS_BREAK))
        return (label){next + 1, found.value, false};
    if (hs_is(window, next, HS_TAB | HS_BAR) && hs_is(window, next + 1, HS_LINE_END))
        return (label){next + 1, found.value, false};

    const size_t first = hs_skip(window, next, HS_TAB | HS_BAR | HS_DASH);
    const bool has_disks = hs_is(window, first, HS_NUMBER | HS_OPEN) &&
                           !hs_is(window, first + 1, HS_DOT) && !hs_begins_margin(window, first);
    found.end = has_disks ? first : next;
    return has_disks || hs_marks_empty(hs_peek(window, next)) ? found : (label){0};
}

/* After another label, a letter that ends its line is that of an empty peg. */
static label parse_later_label(hs_window *window, size_t at)
{
    const label found = parse_label(window, at);
    const hs_token *const name = hs_peek(window, at);

    if (found.end == 0 && name->kind == (HS_LETTERS | HS_PEG_NAME) &&
        hs_is(window, at + 1, HS_BREAK) && hs_is(window, at - 1, HS_WRAP))
        return (label){at + 1, name->peg, false};
    return found;
}

size_t hs_skip_peg_label(hs_window *window, size_t at)
{
    const label found = parse_label(window, at);

    return found.end > 0 ? found.end : at;
}

static bool is_disk(hs_window *window, size_t at)
{
    const bool is_label = hs_is(window, at + 1, SEPARATOR) &&
                          (hs_is_glued(window, at + 1) || (hs_peek(window, at)->value <= HS_PEGS &&
                                                           !hs_is(window, at + 2, HS_CLOSE)));

    return hs_is(window, at, HS_NUMBER) && !is_label && !hs_begins_margin(window, at);
}

/* The next disk of a list without brackets, which may go on in the next line. */
static size_t next_disk(hs_window *window, size_t at, bool wraps)
{
    at = hs_skip(window, at, HS_COMMA | HS_DITTO | HS_DASH | HS_TAB);
    if (wraps && hs_is(window, at, HS_BREAK))
        at = hs_skip(window, at + 1, HS_WRAP | HS_GUTTER);
    return at;
}

static hs_fault parse_disks(hs_window *window, size_t *at, uint8_t peg, bool wraps, hs_pile *pile)
{
    const size_t first = next_disk(window, *at, wraps);

    if (hs_is(window, first, HS_OPEN) && parse_label(window, first + 1).end == 0) {
        *at = first;
        return hs_parse_list(window, at, peg, pile);
    }
    if (hs_marks_empty(hs_peek(window, first)) && !hs_is(window, first + 1, SEPARATOR))
        *at = first + 1;
    else if (hs_marks_empty(hs_peek(window, *at)))
        (*at)++;
    for (size_t next = first; next >= *at && is_disk(window, next);
         next = next_disk(window, *at, wraps)) {
        hs_pile_add(pile, peg, hs_peek(window, next));
        *at = next + 1;
    }
    if (hs_is(window, *at, HS_WORD | HS_MARK) && hs_is_glued(window, *at) &&
        parse_label(window, *at).end == 0)
        return (hs_fault){HS_NOT_A_DISK, hs_peek(window, *at)->mark};
    return (hs_fault){HS_SOUND, 0};
}

static hs_attempt parse_pegs(hs_window *window, size_t at, bool last_wraps, hs_pile *pile)
{
    const size_t start = at;
    const label first = parse_label(window, at);
    const uint32_t base = first.by_number ? first.value : 0;
    unsigned seen = 0;
    bool in_order = true;

    if (first.end == 0 || base > 1)
        return (hs_attempt){0};
    hs_pile_clear(pile);
    for (uint32_t i = 0; i < HS_PEGS; i++) {
        const label next = i == 0 ? first : parse_later_label(window, hs_skip(window, at, BETWEEN));
        const uint32_t peg = next.value - base;

        in_order = in_order && peg == i;
        /* Across lines, another order is more likely the end of one tower and the next's start. */
        const bool goes_on = next.end > 0 && next.by_number == first.by_number && peg < HS_PEGS &&
                             (seen >> peg & 1) == 0 &&
                             (in_order || hs_next_break(window, start, next.end) == next.end);
        if (!goes_on && i == 1 && (first.by_number || !hs_is(window, first.end - 1, SEPARATOR)))
            return (hs_attempt){0};
        if (!goes_on)
            return hs_pile_give_up(pile, HS_AS_LABELS, (hs_fault){HS_PEG_COUNT, i});
        seen |= 1U << peg;
        at = next.end;

        const hs_fault fault =
            parse_disks(window, &at, (uint8_t)peg, last_wraps || i + 1 < HS_PEGS, pile);
        if (fault.kind != HS_SOUND && i == 0 && first.by_number)
            return (hs_attempt){0};
        if (fault.kind != HS_SOUND)
            return hs_pile_give_up(pile, HS_AS_LABELS, fault);
    }
    return hs_pile_settle(pile, HS_AS_LABELS, at);
}

/* Nothing marks the end of the last peg, so the next line is part of it only if that works. */
hs_attempt hs_parse_labels(hs_window *window, size_t at, hs_pile *pile)
{
    const hs_attempt wrapped = parse_pegs(window, at, true, pile);

    if (wrapped.manner.form == HS_SHAPELESS || hs_succeeded(&wrapped))
        return wrapped;
    const hs_attempt unwrapped = parse_pegs(window, at, false, pile);
    return hs_succeeded(&unwrapped) ? unwrapped : wrapped;
}
