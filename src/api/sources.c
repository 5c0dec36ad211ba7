#include "api/sources.h"

#include <string.h>

#include "base/memory.h"
#include "base/signature.h"
#include "base/utf8.h"
#include "picture/pages/merge.h"
#include "picture/pages/runs.h"
#include "picture/svg/render.h"

enum { PEEK_SIZE = 512 };

typedef struct added_text {
    hs_read_callback callback;
    uint32_t source;
    /* Its start is read first, to see whether it is SVG. */
    uint8_t start[PEEK_SIZE];
    hs_peeked peeked;
    bool is_svg;
} added_text;

static const char *last_name(const hs_sources *sources)
{
    return hs_source_name(sources, hs_source_count(sources));
}

/* Keeps a copy that fits on one line of a report, and leaves room there for the fault. */
static hstego_status add_name(hs_sources *sources, const char *name, hs_error *error)
{
    const size_t size = name == NULL ? 0 : strlen(name);
    char *copy = NULL;

    HS_TRY(hs_buffer_reserve(&sources->names, sizeof copy, error));
    if (name != NULL) {
        copy = hs_copy_string(name + size - hs_min(size, HS_SOURCE_NAME_MAX));
        if (copy == NULL)
            return hs_fail_memory(error);
        for (size_t at = 0;
             size > HS_SOURCE_NAME_MAX && (at < 3 || hs_utf8_continues((uint8_t)copy[at])); at++)
            copy[at] = '.';
        for (char *at = copy; *at != '\0'; at++) {
            if ((uint8_t)*at < ' ')
                *at = '?';
        }
    }
    return hs_buffer_append(&sources->names, &copy, sizeof copy, error);
}

/* Such a picture may be a logo or a cover page, so it is no reason to give up on the others. */
static bool shows_no_towers(const hs_error *error)
{
    return error->advice.cause == HS_CAUSE_NO_TOWERS || error->advice.cause == HS_CAUSE_FOREIGN_SVG;
}

static hstego_status remember(hs_sources *sources, hstego_status status, const hs_error *error)
{
    hs_error *const first = shows_no_towers(error) ? &sources->passed_over : &sources->refusal;

    if (status != HSTEGO_OK && first->status == HSTEGO_OK)
        *first = *error;
    return status;
}

hstego_status hs_sources_add_text(hs_sources *sources, hs_read_callback text, hs_error *error)
{
    hstego_status status = add_name(sources, text.name, error);

    if (status == HSTEGO_OK) {
        text.name = last_name(sources);
        const added_text added = {text, .source = hs_source_count(sources)};
        status = hs_buffer_append(&sources->texts, &added, sizeof added, error);
    }
    return remember(sources, status, error);
}

/* Takes the pages that one source shows, unless finding them failed, and frees them. */
static hstego_status take_pages(hs_sources *sources, uint32_t source, hs_buffer *seen,
                                hstego_status status, hs_error *error)
{
    hs_seen_page *const pages = (void *)seen->bytes;

    for (size_t i = 0; i < seen->size / sizeof *pages; i++)
        hs_set_seen_source(&pages[i], source);
    if (status == HSTEGO_OK)
        status = hs_merge_pages(&sources->seen, hs_buffer_span(seen), error);
    hs_buffer_free(seen);
    return remember(sources, status, error);
}

hstego_status hs_sources_add_pixels(hs_sources *sources, const char *name, const hs_pixels *pixels,
                                    hs_error *error)
{
    hs_buffer seen = {0};
    hstego_status status = add_name(sources, name, error);

    if (status == HSTEGO_OK)
        status = hs_find_pages(pixels, last_name(sources), &seen, error);
    return take_pages(sources, hs_source_count(sources), &seen, status, error);
}

hstego_status hs_sources_add_pages(hs_sources *sources, const char *name, hs_span pages,
                                   hs_error *error)
{
    hs_buffer seen = {0};
    hstego_status status = add_name(sources, name, error);

    if (status == HSTEGO_OK)
        status = hs_buffer_append(&seen, pages.bytes, pages.size, error);
    return take_pages(sources, hs_source_count(sources), &seen, status, error);
}

static hstego_status add_svg(hs_sources *sources, uint32_t source, const hs_source *svg,
                             hs_error *error)
{
    hs_buffer storage = {0};
    hs_buffer seen = {0};
    hs_pixels pixels;
    hstego_status status = hs_svg_render(svg, &storage, &pixels, error);

    if (status == HSTEGO_OK)
        status = hs_find_pages(&pixels, svg->name, &seen, error);
    hs_buffer_free(&storage);
    if (take_pages(sources, source, &seen, status, error) != HSTEGO_OK && !shows_no_towers(error))
        return error->status;
    hs_error_clear(error);
    return HSTEGO_OK;
}

/* An SVG becomes pages now, so that it can merge with other views before any page is given. */
static hstego_status peek(hs_sources *sources, added_text *text, hs_error *error)
{
    const hs_source unread = hs_callback_source(&text->callback);
    hs_span *const start = &text->peeked.start;

    text->peeked = (hs_peeked){{text->start, 0}, unread};
    HS_TRY(hs_read_fully(&unread, text->start, PEEK_SIZE, &start->size, error));
    if (hs_is_binary_picture(*start) || hs_is_pdf(*start)) {
        hs_fail_at(error, HSTEGO_DAMAGED, &(hs_place){.source = unread.name},
                   "this is a %s, not text", hs_is_pdf(*start) ? "PDF" : "picture file");
        return hs_set_cause(error, HS_CAUSE_PICTURE_AS_TEXT);
    }

    const hs_source whole = hs_peeked_source(&text->peeked);
    text->is_svg = hs_is_svg(start->bytes, start->size);
    return text->is_svg ? add_svg(sources, text->source, &whole, error) : HSTEGO_OK;
}

hstego_status hs_sources_put_runs(hs_sources *sources, const hs_text_options *options,
                                  hs_run_sink *sink, hs_error *error)
{
    added_text *const texts = (void *)sources->texts.bytes;
    const size_t text_count = sources->texts.size / sizeof *texts;

    for (size_t i = 0; i < text_count; i++)
        HS_TRY(peek(sources, &texts[i], error));

    const hs_seen_pages pages = {(const void *)sources->seen.bytes,
                                 sources->seen.size / sizeof(hs_seen_page),
                                 (const void *)sources->names.bytes, options->order};
    for (uint32_t source = 1, next = 0; source <= hs_source_count(sources); source++) {
        if (next < text_count && texts[next].source == source) {
            const hs_source text = hs_peeked_source(&texts[next].peeked);

            if (!texts[next++].is_svg)
                HS_TRY(hs_text_read(&text, options, sink, error));
        }
        for (size_t i = 0; i < pages.count; i++)
            if (pages.at[i].first_source == source && pages.at[i].count > 0)
                HS_TRY(hs_put_page(&pages, i, sink, error));
    }
    return HSTEGO_OK;
}

/* Where nothing has towers, a picture is the likeliest to have been meant. */
hstego_status hs_sources_fail_empty(const hs_sources *sources, hs_error *error)
{
    const hs_place place = {.source =
                                hs_source_count(sources) == 1 ? hs_source_name(sources, 1) : NULL};

    if (sources->passed_over.status != HSTEGO_OK) {
        *error = sources->passed_over;
        return error->status;
    }
    hs_fail_at(error, HSTEGO_DAMAGED, &place, "there are no towers in the input");
    hs_set_cause(error, HS_CAUSE_NO_TOWERS);
    return hs_advise(error, "a tower looks like [3] [2] [1], (A:3, B:2, C:1) or ABC");
}

hstego_status hs_sources_check(const hs_sources *sources, hs_error *error)
{
    if (sources->refusal.status != HSTEGO_OK)
        *error = sources->refusal;
    else if (hs_source_count(sources) == 0)
        hs_fail(error, HSTEGO_MISUSE, "no text or picture was added to read from");
    return error->status;
}

void hs_sources_clear(hs_sources *sources)
{
    for (uint32_t i = 0; i < hs_source_count(sources); i++)
        hs_free(((char **)(void *)sources->names.bytes)[i]);
    hs_buffer_free(&sources->names);
    hs_buffer_free(&sources->texts);
    hs_buffer_free(&sources->seen);
    hs_error_clear(&sources->refusal);
    hs_error_clear(&sources->passed_over);
}
