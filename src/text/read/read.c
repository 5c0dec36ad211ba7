/*
 * Drives the reader's stages:
 *
 *     bytes -> characters -> tokens -> finds -> (gather/) towers
 *        `---------- clean lines --------^
 */
#include <string.h>

#include "base/memory.h"
#include "text/gather/sieve.h"
#include "text/read/characters.h"
#include "text/read/clean.h"
#include "text/read/encoding.h"
#include "text/read/lexer.h"
#include "text/read/scanner.h"

enum {
    BLOCK_SIZE = 128 * 1024,
    STREAK_DISKS = 2048 /* from here on, the fast path's tables pay */
};

typedef struct reader {
    hs_encoding encoding;
    hs_span text; /* what is left of the block */
    bool ended;
    hs_characters characters;
    size_t patience; /* tokens to wait for, which doubles so that long towers take linear time */

    uint8_t block[BLOCK_SIZE];
    hs_lexer lexer;
    hs_scanner scanner;
    hs_clean clean;
    hs_sieve sieve;
    hs_window window;
} reader;

static hstego_status refill(reader *self, hs_error *error)
{
    const size_t kept = self->text.size;
    size_t size = 0;

    memmove(self->block, self->text.bytes, kept);
    HS_TRY(hs_encoding_read(&self->encoding, self->block + kept, BLOCK_SIZE - kept, &size, error));
    self->text = (hs_span){self->block, kept + size};
    self->ended = size == 0;
    return HSTEGO_OK;
}

/* The notation in which the next line may be clean, or NULL. */
static const hs_notation *expected_notation(const reader *self)
{
    const hs_finder *const finder = &self->scanner.finder;
    const hs_streak *const streak = &finder->streak;

    if (streak->count * streak->disks < STREAK_DISKS || self->window.size > 0 ||
        !hs_lexer_is_idle(&self->lexer) || finder->next.numbering != HS_NO_NUMBER ||
        !hs_order_is_usual(self->scanner.order) || streak->manner.rise > 0)
        return NULL;
    if (streak->manner.form == HS_AS_LISTS)
        return hs_notation_of(finder->in_array ? HSTEGO_JSON : HSTEGO_RODS);
    if (streak->manner.form == HS_AS_LABELS)
        return hs_notation_of(HSTEGO_PEGS);
    return streak->manner.form == HS_AS_WORD ? hs_notation_of(HSTEGO_WORD) : NULL;
}

static hstego_status read_clean(reader *self, hs_error *error)
{
    const hs_notation *const notation = expected_notation(self);

    if (notation == NULL)
        return HSTEGO_OK;
    HS_TRY(hs_clean_open(&self->clean, notation, self->scanner.finder.streak.disks, error));
    for (;;) {
        const size_t count = hs_clean_read(&self->clean, &self->text);
        const bool short_of_text =
            self->text.size < hs_min(self->clean.speller.room, BLOCK_SIZE / 2);

        if (count > 0)
            HS_TRY(hs_finder_put_clean(&self->scanner.finder, self->clean.bits, count, error));
        else if (short_of_text && !self->ended)
            HS_TRY(refill(self, error));
        else
            return HSTEGO_OK;
    }
}

static hstego_status scan(reader *self, bool ended, hs_error *error)
{
    hs_window *const window = &self->window;

    if (!ended && window->size < self->patience && !hs_window_is_full(window))
        return HSTEGO_OK;
    /* A window that is still full has slid since it starved, so the next look can't starve. */
    do {
        HS_TRY(hs_scanner_run(&self->scanner, window, ended, error));
        hs_window_slide(window);
    } while (hs_window_is_full(window));
    self->patience = 2 * window->size;
    return HSTEGO_OK;
}

/* Stops at a line end, where the fast path may take over. */
static hstego_status read_piece(reader *self, hs_error *error)
{
    const hs_span text = self->text;
    const size_t spare = self->ended ? 0 : HS_CHARACTER_MAX;
    const size_t most = hs_min(text.size - hs_min(text.size, spare), HS_PIECE_MAX);
    const uint8_t *const line_end = memchr(text.bytes, '\n', most);
    uint8_t folded[HS_PIECE_MAX];

    if (most == 0)
        return self->ended ? HSTEGO_OK : refill(self, error);
    const size_t wanted = line_end != NULL ? (size_t)(line_end + 1 - text.bytes) : most;
    const size_t size = hs_fold_text(&self->characters, &self->text, wanted, folded);
    hs_lex(&self->lexer, folded, size, &self->window);
    return scan(self, false, error);
}

static hstego_status read_source(reader *self, const hs_source *source, hs_error *error)
{
    HS_TRY(hs_encoding_open(&self->encoding, source, error));
    self->text = (hs_span){self->block, 0};
    self->ended = false;
    self->characters = (hs_characters){0};
    while (!self->ended || self->text.size > 0) {
        HS_TRY(read_piece(self, error));
        HS_TRY(read_clean(self, error));
    }
    hs_lex_end(&self->lexer, &self->window);
    return scan(self, true, error);
}

static hstego_status fail_without_towers(const hs_source *sources, size_t count, hs_error *error)
{
    const hs_place place = {.source = count == 1 ? sources[0].name : NULL};

    hs_fail_at(error, HSTEGO_DAMAGED, &place, "there are no towers in the input");
    return hs_advise(error, "a tower looks like [3] [2] [1], (A:3, B:2, C:1) or ABC");
}

static hstego_status read_sources(reader *self, const hs_source *sources, size_t count,
                                  hs_error *error)
{
    for (size_t i = 0; i < count; i++) {
        hs_finder_begin_source(&self->scanner.finder, (uint32_t)i);
        HS_TRY(read_source(self, &sources[i], error));
    }
    HS_TRY(hs_finder_finish(&self->scanner.finder, error));
    HS_TRY(hs_sieve_finish(&self->sieve, error));
    if (self->sieve.notes.count == 0 && !hs_lexer_saw_nothing(&self->lexer))
        return fail_without_towers(sources, count, error);
    return HSTEGO_OK;
}

hstego_status hs_text_read(const hs_source *sources, size_t count, const hs_reading *reading,
                           hs_tower_sink *sink, hs_error *error)
{
    reader *const self = hs_alloc(1, sizeof *self);

    if (self == NULL)
        return hs_fail_memory(error);
    self->scanner.order = reading->order;
    self->scanner.finder.taker = hs_sieve_open(&self->sieve, sources, reading, sink);

    const hstego_status status = read_sources(self, sources, count, error);
    hs_clean_close(&self->clean);
    hs_sieve_close(&self->sieve);
    hs_free(self);
    return status;
}
