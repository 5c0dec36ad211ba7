#include "text/parse/forms.h"

enum {
    WITHIN = HS_COMMA | HS_SEMICOLON | HS_TAB | HS_DITTO | HS_DASH | HS_SAYS_EMPTY | HS_WRAP,
    BETWEEN = HS_COMMA | HS_DIVIDER | HS_DITTO | HS_DASH | HS_WRAP
};

hs_fault hs_parse_list(hs_window *window, size_t *at, uint8_t peg, hs_pile *pile)
{
    size_t next = hs_skip(window, *at + 1, WITHIN);

    for (; hs_is(window, next, HS_NUMBER); next = hs_skip(window, next + 1, WITHIN))
        hs_pile_add(pile, peg, hs_peek(window, next));

    const hs_token *const last = hs_peek(window, next);
    if ((last->kind & (HS_CLOSE | HS_ANGLE)) != 0) {
        *at = next + 1;
        return (hs_fault){HS_SOUND, 0};
    }
    if (last->kind == HS_END || hs_is(window, next - 1, HS_WRAP))
        return (hs_fault){HS_CUT_OFF, 0};
    if (last->kind == HS_OPEN)
        return (hs_fault){HS_GARBLED, 0};
    return (hs_fault){HS_NOT_A_DISK, last->mark};
}

hs_attempt hs_parse_lists(hs_window *window, size_t at, hs_pile *pile)
{
    const bool square = hs_peek(window, at)->mark == '[';
    hs_fault fault = {HS_SOUND, 0};
    uint8_t pegs = 0;
    uint8_t pegs_on_line = 0; /* before the first line end between two lists */

    if (!hs_is(window, at, HS_OPEN) || hs_is(window, hs_skip(window, at + 1, WITHIN), HS_OPEN))
        return (hs_attempt){0};
    if (hs_skip_peg_label(window, at + 1) > at + 1 && hs_is(window, at + 1, HS_NUMBER))
        return (hs_attempt){0};
    hs_pile_clear(pile);
    while (fault.kind == HS_SOUND) {
        fault = hs_parse_list(window, &at, pegs++, pile);
        if (fault.kind != HS_SOUND || pegs == HS_PEGS)
            break;
        if (pegs_on_line == 0 && pegs > 1 && hs_is(window, at, HS_BREAK))
            pegs_on_line = pegs;
        at = hs_skip(window, at, BETWEEN);
        if (!hs_is(window, at, HS_OPEN))
            fault = (hs_fault){HS_PEG_COUNT, pegs};
    }
    if (pile->size == 0 && pegs == 1)
        return (hs_attempt){0};

    hs_attempt attempt = fault.kind == HS_SOUND ? hs_pile_settle(pile, HS_AS_LISTS, at)
                                                : hs_pile_give_up(pile, HS_AS_LISTS, fault);
    /* What went wrong then is more likely that the next line is another tower. */
    if (pegs_on_line > 0 && attempt.fault.kind != HS_SOUND &&
        attempt.fault.kind != HS_TOO_MANY_DISKS)
        attempt.fault = (hs_fault){HS_PEG_COUNT, pegs_on_line};
    attempt.manner.square = square;
    return attempt;
}
