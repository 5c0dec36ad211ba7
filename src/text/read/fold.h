/* Fold: raw text -> a window of folded text, without escapes and the marks that quote a line. */
#ifndef HS_TEXT_READ_FOLD_H
#define HS_TEXT_READ_FOLD_H

#include "text/read/characters.h"
#include "text/read/input.h"

typedef struct hs_window {
    char *memory;
    size_t capacity;
    hs_stretch text;
    uint32_t *origins; /* of each byte: the low bits of its line, and whether that was quoted */

    /* Where the raw text goes on. */
    uint64_t line;
    size_t column;
    bool quoted;
    bool in_margin;  /* the line has had only spaces and quote marks */
    bool after_mark; /* the last of them was a mark */
    size_t indent;   /* the spaces since then that are in the text */
} hs_window;

/* `window` is all zeros, and is closed afterwards in any case. */
hstego_status hs_window_open(hs_window *window, size_t capacity, hs_error *error);
void hs_window_close(hs_window *window);

/* Adds about `size` bytes as far as there is room, and ends with a line unless that is long. */
hstego_status hs_fold(hs_window *window, hs_text_input *input, size_t size, hs_error *error);
/* Drops the text before `start`, and moves the rest to the front. */
void hs_window_slide(hs_window *window, const char *start);

uint64_t hs_line_at(const hs_window *window, const char *at);
bool hs_is_quoted_at(const hs_window *window, const char *at);

#endif
