#include "text/read/scanner.h"

#include <string.h>

#include "base/memory.h"
#include "text/read/tally.h"

enum { SLIP_MAX = 2, BULLETS_MAX = 4, LINE_ENDS_MAX = 1000 };

/* Each step looks ahead first, and changes nothing if that starved the window. */
typedef hstego_status step_fn(hs_scanner *scanner, hs_window *window, hs_error *error);

static bool is_in_prose(const hs_scanner *scanner)
{
    return scanner->finder.open.count > 0 && hs_is_prose(&scanner->finder.open);
}

static void use_up(hs_scanner *scanner, hs_window *window, size_t end)
{
    for (; window->head < end; window->head++) {
        const hs_token *const token = &window->tokens[window->head];

        if (token->kind == HS_BREAK)
            scanner->finder.next.line += token->value;
        else if (token->kind == HS_QUOTED)
            scanner->finder.next.depth = token->value;
    }
}

static hstego_status hand_over_attempt(hs_scanner *scanner, hs_find *find,
                                       const hs_attempt *attempt, hs_error *error)
{
    uint8_t *const pegs = scanner->pile.pegs;

    find->manner = attempt->manner;
    find->fault = attempt->fault;
    find->disks = attempt->disks;
    if (hs_succeeded(attempt)) {
        hs_position_reorder(pegs, find->disks, scanner->order);
        memset(scanner->bits, 0, hs_bytes_for(find->disks));
        if (hs_position_to_count(pegs, find->disks, scanner->bits, 0) != 0)
            find->fault.kind = HS_OFF_THE_GAME;
        find->data = hs_is_sound(find) ? scanner->bits : pegs;
    }
    return hs_finder_put(&scanner->finder, find, error);
}

static hstego_status scan_line_end(hs_scanner *scanner, hs_window *window, hs_error *error)
{
    const hs_token *const token = hs_peek(window, window->head);
    hs_find *const next = &scanner->finder.next;

    if ((token->kind & HS_WRAP) == 0)
        return HSTEGO_OK;
    HS_TRY(hs_finder_close(&scanner->finder, error));
    if (token->kind == HS_BREAK)
        next->line_ends =
            (uint32_t)hs_min(next->line_ends + hs_max(token->value, 1), LINE_ENDS_MAX);
    scanner->in_line = next->introduced = false;
    scanner->bullets = 0;
    use_up(scanner, window, window->head + 1);
    return HSTEGO_OK;
}

static bool is_drawing(hs_scanner *scanner, hs_window *window)
{
    const hs_drawing *const drawing = &scanner->drawing;

    for (size_t i = 0; i < drawing->towers; i++) {
        const hs_attempt attempt = hs_parse_drawn(window, drawing, i, &scanner->pile);

        if (drawing->certain || hs_succeeded(&attempt))
            return true;
    }
    return false;
}

static hstego_status scan_drawing(hs_scanner *scanner, hs_window *window, hs_error *error)
{
    const hs_drawing *const drawing = &scanner->drawing;

    if (scanner->in_line || window->dropped + window->head < scanner->undrawn)
        return HSTEGO_OK;
    hs_locate_drawing(window, window->head, &scanner->drawing);
    if (window->starved)
        return HSTEGO_OK;
    scanner->undrawn = window->dropped + drawing->end;
    if (!is_drawing(scanner, window))
        return HSTEGO_OK;

    HS_TRY(hs_finder_close(&scanner->finder, error));
    for (size_t i = 0; i < drawing->towers; i++) {
        const hs_attempt attempt = hs_parse_drawn(window, drawing, i, &scanner->pile);
        hs_find find = hs_finder_draft(&scanner->finder, HS_AS_DRAWING);

        if (drawing->number_count == drawing->towers) {
            find.numbering = HS_DOTTED;
            find.number = drawing->numbers[i];
        }
        HS_TRY(hand_over_attempt(scanner, &find, &attempt, error));
    }
    scanner->after_tower = true;
    use_up(scanner, window, drawing->end);
    return HSTEGO_OK;
}

static hstego_status scan_line_start(hs_scanner *scanner, hs_window *window, hs_error *error)
{
    const size_t at = window->head;
    hs_columns columns = scanner->columns;

    if (scanner->in_line || scanner->finder.open.count > 0)
        return HSTEGO_OK;
    const size_t header_end = hs_parse_header(window, at, &columns);
    const size_t margin_end = hs_skip_chat_margin(window, at);
    if (window->starved || (header_end == at && margin_end == at))
        return HSTEGO_OK;
    scanner->columns = columns;
    use_up(scanner, window, header_end > at ? header_end : margin_end);
    if (header_end > at)
        return HSTEGO_OK;

    hs_find margin = hs_finder_draft(&scanner->finder, HS_AS_PROSE);
    for (size_t i = at; i < margin_end; i++)
        hs_tally_add(&margin.tally, &window->tokens[i]);
    HS_TRY(hs_finder_put(&scanner->finder, &margin, error));
    scanner->finder.next.introduced = true;
    return HSTEGO_OK;
}

/* The box of a Markdown task list looks like an empty peg. */
static hstego_status scan_checkbox(hs_scanner *scanner, hs_window *window, hs_error *error)
{
    const size_t at = window->head;

    (void)error;
    if (scanner->bullets == 0 || scanner->in_line)
        return HSTEGO_OK;
    const size_t end = hs_skip_checkbox(window, at);
    if (!window->starved)
        use_up(scanner, window, end);
    return HSTEGO_OK;
}

/* The move counts and characters of tables and worksheets, and the times of a chat. */
static hstego_status scan_count(hs_scanner *scanner, hs_window *window, hs_error *error)
{
    const size_t at = window->head;
    const size_t answer_end = hs_skip_answer(window, at);
    size_t end = answer_end > at ? answer_end : hs_skip_count(window, at);

    (void)error;
    if (answer_end > at && scanner->after_tower)
        end = hs_skip_working(window, end);
    if (answer_end > at || (end == at && scanner->after_tower && scanner->in_line))
        end = hs_skip_time(window, hs_skip_caption(window, end));
    if (!window->starved && !is_in_prose(scanner))
        use_up(scanner, window, end);
    return HSTEGO_OK;
}

static hs_setting setting_of(const hs_scanner *scanner)
{
    const hs_find *const open = &scanner->finder.open;

    if (open->count == 0 || hs_is_prose(open))
        return scanner->in_line ? HS_IN_LINE : HS_AT_LINE_START;
    if (open->manner.form == HS_AS_LISTS && hs_tally_is_in_brackets(&open->tally))
        return HS_IN_LIST;
    return open->tally.numbers > 0 || (open->tally.opened[true] > 0 && open->tally.closed[true] > 0)
               ? HS_AMONG_DISKS
               : HS_IN_LINE;
}

static hstego_status take_tower(hs_scanner *scanner, hs_window *window, const hs_row *row,
                                hs_error *error)
{
    const bool stopped = hs_is(window, row->attempt.end, HS_DOT | HS_STOP);

    if (window->starved)
        return HSTEGO_OK;
    HS_TRY(hs_finder_close(&scanner->finder, error));

    hs_find find = hs_finder_draft(&scanner->finder, HS_SHAPELESS);
    find.stopped = stopped;
    /* These forms have little to them, so they may turn out to be a scrap of another. */
    for (size_t i = window->head; i < row->attempt.end && row->attempt.manner.form >= HS_AS_CELLS;
         i++)
        hs_tally_add(&find.tally, &window->tokens[i]);
    if (row->number != NULL) {
        find.numbering = HS_SOME_NUMBER;
        find.number = row->number->value;
    }
    scanner->columns = row->columns;
    scanner->in_line = scanner->after_tower = true;
    use_up(scanner, window, row->attempt.end);
    return hand_over_attempt(scanner, &find, &row->attempt, error);
}

static bool leads_to_tower(hs_scanner *scanner, hs_window *window, const hs_number *number)
{
    size_t at = hs_skip_count(window, hs_skip(window, number->end, HS_WRAP));
    const bool set_off = number->numbering != HS_BARE_NUMBER || number->end > window->head + 1;

    for (const size_t limit = at + HS_PEGS; at < limit; at++) {
        const hs_row row = hs_parse_tower(window, at, set_off ? HS_AT_LINE_START : HS_IN_LINE,
                                          &scanner->columns, &scanner->pile);

        if (hs_succeeded(&row.attempt))
            return row.attempt.manner.form != HS_AS_WORD || set_off || !hs_is_glued(window, at);
        if (!hs_is(window, at, HS_OPEN | HS_DITTO))
            break;
    }
    return false;
}

/* A number is a tower's if the tower follows, or if nothing else can be meant. */
static bool is_margin(hs_scanner *scanner, hs_window *window, const hs_number *number)
{
    const hs_find *const open = &scanner->finder.open;
    const bool in_prose = is_in_prose(scanner);
    const bool in_brackets = open->count > 0 && hs_tally_is_in_brackets(&open->tally);
    const bool clear =
        open->count == 0 || (!in_prose && !in_brackets && hs_tally_is_blank(&open->tally));
    const bool first = clear && scanner->finder.next.numbering == HS_NO_NUMBER;
    const bool in_turn =
        scanner->finder.last_number > 0 && number->value == scanner->finder.last_number + 1;

    if (number->numbering == HS_NO_NUMBER || (number->numbering == HS_PAREN_NUMBER &&
                                              (in_brackets || hs_is_glued(window, window->head))))
        return false;
    if (number->numbering == HS_BARE_NUMBER)
        return first &&
               (!scanner->in_line || (scanner->finder.last_number > 0 && scanner->after_tower)) &&
               leads_to_tower(scanner, window, number);
    if (clear || (in_turn && number->numbering == HS_DOTTED))
        return hs_skip_peg_label(window, window->head) == window->head ||
               !hs_is(window, window->head, HS_SAYS_PEG);
    /* Sentences end in numbers too, but a first number can do no harm. */
    return ((in_prose && number->value == 1) || !hs_is(window, number->end, HS_BREAK)) &&
           leads_to_tower(scanner, window, number);
}

static hstego_status take_number(hs_scanner *scanner, hs_window *window, const hs_number *number,
                                 hs_error *error)
{
    HS_TRY(hs_finder_close_number(&scanner->finder, error));
    scanner->finder.next.numbering = number->numbering;
    scanner->finder.next.number = number->value;
    scanner->finder.number_line = scanner->finder.next.line;
    scanner->finder.next.introduced |= hs_is(window, number->end - 1, HS_COLON);
    use_up(scanner, window, number->end);
    return HSTEGO_OK;
}

/* Whether letters are a slip among disks, and not a word of prose. */
static bool is_slip(const hs_scanner *scanner, hs_window *window)
{
    const hs_token *const word = hs_peek(window, window->head);
    const hs_setting setting = setting_of(scanner);
    const size_t after =
        window->head + 1 +
        (hs_is(window, window->head + 1, HS_COLON) && hs_is_glued(window, window->head + 2));

    if (setting == HS_IN_LIST || (setting == HS_AMONG_DISKS && (word->kind & HS_SAYS_EMPTY) != 0))
        return true;
    if (is_in_prose(scanner))
        return false;
    return word->size == 1 ||
           (word->size <= SLIP_MAX &&
            (setting == HS_AMONG_DISKS || hs_is(window, after, HS_NUMBER | HS_DIVIDER)));
}

static hstego_status take_leftover(hs_scanner *scanner, hs_window *window,
                                   const hs_attempt *attempt, hs_error *error)
{
    enum { BULLET = HS_DASH | HS_PLUS | HS_MARK | HS_HASH | HS_RULE | HS_EQUALS | HS_BAR };
    const size_t at = window->head;
    const hs_token *const token = hs_peek(window, at);
    const size_t label_end = hs_skip_peg_label(window, at);
    const bool is_label = label_end > at && attempt->manner.form != HS_AS_CELLS;
    const bool is_word = (token->kind & HS_TEXT) != 0 && !is_label && !is_slip(scanner, window);
    const bool is_trimming = (token->kind & (HS_TEXT | HS_NUMBER | HS_OPEN)) == 0;
    hs_find *const open = &scanner->finder.open;

    if (window->starved)
        return HSTEGO_OK;
    if (open->count > 0 && !is_trimming && hs_is_prose(open) != is_word)
        HS_TRY(hs_finder_close(&scanner->finder, error));
    if (is_word && open->count == 0 && scanner->finder.number_line != scanner->finder.next.line)
        HS_TRY(hs_finder_close_number(&scanner->finder, error));
    use_up(scanner, window, is_label ? label_end : at + 1);
    if (open->count == 0 && (token->kind & BULLET) != 0) {
        /* Each bullet has the whole line tried as a row again, so there can't be many. */
        scanner->in_line |= ++scanner->bullets > BULLETS_MAX;
        return HSTEGO_OK;
    }
    if (open->count == 0)
        *open = hs_finder_draft(&scanner->finder, is_word ? HS_AS_PROSE : HS_SHAPELESS);
    if (open->manner.form == HS_SHAPELESS && attempt->manner.form != HS_SHAPELESS) {
        open->manner = attempt->manner;
        open->fault = hs_succeeded(attempt) ? (hs_fault){HS_GARBLED, 0} : attempt->fault;
        open->disks = attempt->disks;
    }
    if (!is_label || token->kind != HS_NUMBER)
        hs_tally_add(&open->tally, token);
    open->tally.labels += is_label;
    open->stopped |= (token->kind & (HS_DOT | HS_STOP)) != 0;
    scanner->in_line = true;
    scanner->after_tower &= token->kind == HS_CLOSE;
    scanner->finder.in_array &= !is_word;
    return HSTEGO_OK;
}

static hstego_status scan_anything(hs_scanner *scanner, hs_window *window, hs_error *error)
{
    const size_t at = window->head;
    const hs_row row =
        hs_parse_tower(window, at, setting_of(scanner), &scanner->columns, &scanner->pile);
    const hs_number number = hs_parse_number(window, at);
    const bool introduces = hs_is(window, at, HS_COLON) && !hs_is(window, at + 1, HS_SLASH);
    /* A table may have other columns, but "1. A: 8" before ", 3, 2, 1" is none. */
    const bool is_no_row =
        row.attempt.manner.form == HS_AS_CELLS && row.number == NULL &&
        number.numbering > (hs_is(window, at, HS_OPEN) ? HS_NO_NUMBER : HS_BARE_NUMBER);

    if ((hs_succeeded(&row.attempt) && !is_no_row) || row.attempt.manner.form == HS_AS_WORD)
        return take_tower(scanner, window, &row, error);
    if (is_margin(scanner, window, &number))
        return window->starved ? HSTEGO_OK : take_number(scanner, window, &number, error);
    HS_TRY(take_leftover(scanner, window, &row.attempt, error));
    if (window->head == at || scanner->finder.open.count == 0)
        return HSTEGO_OK;
    if (row.number != NULL) {
        scanner->finder.open.numbering = HS_SOME_NUMBER;
        scanner->finder.open.number = row.number->value;
    }
    if (hs_is_prose(&scanner->finder.open) && introduces) {
        HS_TRY(hs_finder_close(&scanner->finder, error));
        scanner->finder.next.introduced = true;
        scanner->in_line = false;
    }
    return HSTEGO_OK;
}

hstego_status hs_scanner_run(hs_scanner *scanner, hs_window *window, bool ended, hs_error *error)
{
    static step_fn *const steps[] = {scan_line_end, scan_drawing, scan_line_start,
                                     scan_checkbox, scan_count,   scan_anything};

    window->starved = false;
    while (window->head < window->size && !window->starved) {
        const size_t at = window->head;

        hs_window_look(window, ended);
        for (size_t i = 0; i < HS_COUNT(steps) && window->head == at && !window->starved; i++)
            HS_TRY(steps[i](scanner, window, error));
    }
    return HSTEGO_OK;
}
