#include "text/read/fold.h"

#include "base/memory.h"
#include "text/read/escapes.h"

/* Line ends before the text, for whatever looks back. The text begins with the last of them. */
enum { MARGIN = 3 };

hstego_status hs_window_open(hs_window *window, size_t capacity, hs_error *error)
{
    window->capacity = capacity;
    window->memory = hs_alloc(MARGIN + capacity + 1, 1);
    window->origins = hs_alloc(capacity + 2, sizeof *window->origins);
    if (window->memory == NULL || window->origins == NULL)
        return hs_fail_memory(error);
    memset(window->memory, '\n', MARGIN);
    window->text = (hs_stretch){window->memory + MARGIN - 1, window->memory + MARGIN};
    window->line = 1;
    window->in_margin = true;
    return HSTEGO_OK;
}

void hs_window_close(hs_window *window)
{
    hs_free(window->memory);
    hs_free(window->origins);
}

static void append(hs_window *window, const char *bytes, size_t size)
{
    const size_t at = hs_stretch_size(window->text);
    const uint32_t origin = (uint32_t)(window->line << 1) | window->quoted;

    memcpy(window->memory + MARGIN - 1 + at, bytes, size);
    for (size_t i = 0; i < size; i++)
        window->origins[at + i] = origin;
    window->text.end += size;
}

/*
 * Marks such as "> > " come off the start of a line, but not what the line was indented by. Their
 * spaces may be odd ones, so this sees them folded.
 */
static void append_character(hs_window *window, char character)
{
    if (window->in_margin && character == '>') {
        window->text.end -= window->indent;
        window->indent = 0;
        window->quoted = window->after_mark = true;
        return;
    }

    const bool is_kept = character != HS_NOTHING && !(window->after_mark && character == ' ');
    append(window, &character, is_kept);
    window->in_margin &= character == ' ' || character == HS_NOTHING;
    window->indent += is_kept;
    window->after_mark = false;
}

static void begin_line(hs_window *window)
{
    window->line++;
    window->column = window->indent = 0;
    window->in_margin = true;
    window->quoted = false;
}

static void fold_character(hs_window *window, hs_text_input *input)
{
    const hs_rewrite rewrite = hs_unescape(input->next, window->column, window->text.end);

    if (rewrite.character == HS_END_OF_BLOCK)
        append_character(window, window->text.end[-1] != '\n' ? '\n' : HS_NOTHING);
    else
        append_character(window, hs_fold_character(rewrite.character));
    for (const char *const end = input->next + rewrite.size; input->next < end; input->next++) {
        window->column++;
        if (*input->next == '\n' || (*input->next == '\r' && input->next[1] != '\n'))
            begin_line(window);
    }
}

/* Folds one character, or up to `room` bytes that need no folding. */
static void fold_some(hs_window *window, hs_text_input *input, size_t room)
{
    size_t size = 0;

    while (!window->in_margin && size < room && hs_is_plain(input->next[size]))
        size++;
    append(window, input->next, size);
    input->next += size;
    window->column += size;
    if (size == 0)
        fold_character(window, input);
}

hstego_status hs_fold(hs_window *window, hs_text_input *input, size_t size, hs_error *error)
{
    const size_t enough = hs_stretch_size(window->text) + size;
    const size_t most = hs_min(enough + size / 2, window->capacity + 1);

    for (size_t held = hs_stretch_size(window->text); held < most;
         held = hs_stretch_size(window->text)) {
        if (held >= enough && window->column == 0)
            break;
        if (hs_text_input_left(input) < HS_LOOK_AHEAD)
            HS_TRY(hs_text_input_need(input, HS_LOOK_AHEAD, error));
        if (input->next == input->end)
            break;
        fold_some(window, input, most - held);
    }
    window->memory[MARGIN - 1 + hs_stretch_size(window->text)] = '\0';
    return HSTEGO_OK;
}

void hs_window_slide(hs_window *window, const char *start)
{
    const size_t dropped = (size_t)(start - window->text.start);
    const size_t kept = (size_t)(window->text.end - start);

    memmove(window->memory + MARGIN - 1, start, kept + 1);
    memmove(window->origins, window->origins + dropped, kept * sizeof *window->origins);
    window->text.end -= dropped;
    window->indent = 0;
}

uint64_t hs_line_at(const hs_window *window, const char *at)
{
    const uint32_t low_bits = window->origins[at - window->text.start] >> 1;

    return window->line - ((window->line - low_bits) & UINT32_MAX >> 1);
}

bool hs_is_quoted_at(const hs_window *window, const char *at)
{
    return (window->origins[at - window->text.start] & 1) != 0;
}
