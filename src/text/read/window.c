#include "text/read/window.h"

#include <string.h>

#include "base/memory.h"

void hs_window_look(hs_window *window, bool ended)
{
    window->horizon = hs_min(window->size, window->head + HS_REACH);
    /* A window that is full from its head on can't wait for more. */
    window->expecting = !ended && window->size < window->head + HS_REACH &&
                        (window->head > 0 || window->letters_size < HS_LETTERS_REACH);
    window->starved = false;
}

void hs_window_slide(hs_window *window)
{
    hs_token *const tokens = window->tokens;

    if (window->head == 0)
        return;
    window->size -= window->head;
    memmove(tokens, tokens + window->head, window->size * sizeof *tokens);
    window->dropped += window->head;
    window->head = window->letters_size = 0;
    for (size_t i = 0; i < window->size; i++) {
        if ((tokens[i].kind & HS_LETTERS) != 0) {
            const size_t size = hs_min(tokens[i].size, HSTEGO_MAX_DISKS);

            memmove(window->letters + window->letters_size, window->letters + tokens[i].value,
                    size);
            tokens[i].value = (uint32_t)window->letters_size;
            window->letters_size += size;
        }
    }
}
