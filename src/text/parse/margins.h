/* What stands beside a tower and is no prose: its number, its move count, the time of a chat. */
#ifndef HS_TEXT_PARSE_MARGINS_H
#define HS_TEXT_PARSE_MARGINS_H

#include "text/find.h"
#include "text/read/window.h"

typedef struct hs_number {
    hs_numbering numbering; /* HS_NO_NUMBER if there is none */
    uint32_t value;
    size_t end;
} hs_number;

hs_number hs_parse_number(hs_window *window, size_t at);
/* Whether the number at `at` is a tower's own or its move count, and so no disk. */
bool hs_begins_margin(hs_window *window, size_t at);

/* These return the token after what they name, or `at` if it is not there. */

/* "71 moves --" or "Move 71:", before a tower. */
size_t hs_skip_count(hs_window *window, size_t at);
/* "moves: ____" or "moves: 71", after a tower or under it. */
size_t hs_skip_answer(hs_window *window, size_t at);
/* Whatever else a pupil wrote after that, up to the next tower. */
size_t hs_skip_working(hs_window *window, size_t at);
/* "[ ]" or "[x]", unless it is the first of three lists on the line. */
size_t hs_skip_checkbox(hs_window *window, size_t at);
/* "-- G", after a tower or an answer. */
size_t hs_skip_caption(hs_window *window, size_t at);
/* "12:01", after a tower in a chat. */
size_t hs_skip_time(hs_window *window, size_t at);
/* "[25/12/26, 12:01] Ann:" or "<ann>", at the start of a line. */
size_t hs_skip_chat_margin(hs_window *window, size_t at);

#endif
