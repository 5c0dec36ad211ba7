#include "cli/feed.h"

#include "base/memory.h"
#include "cli/system/say.h"
#include "files/extract.h"

int hs_feed_read(void *context, void *buffer, size_t capacity, size_t *size)
{
    hs_feed *const feed = context;
    const hs_source source = hs_peeked_source(&feed->peeked);

    return (int)hs_read(&source, buffer, capacity, size, &feed->job->callback_error);
}

/* Puts a new feed in the job's list at `link`. NULL without memory. */
static hs_feed *insert_feed(hs_job *job, hs_feed **link, hs_source source)
{
    hs_feed *const feed = hs_alloc(1, sizeof *feed);

    if (feed != NULL) {
        *feed = (hs_feed){.job = job, .peeked.rest = source, .next = *link};
        *link = feed;
    }
    return feed;
}

hstego_status hs_open_feeds(hs_job *job, char *const *paths, size_t count)
{
    hs_feed **link = &job->feeds;

    for (size_t i = 0; i == 0 || i < count; i++, link = &(*link)->next) {
        hs_source source;

        HS_TRY(hs_input_open(&job->inputs, count == 0 ? "-" : paths[i], &source, job->error));
        if (insert_feed(job, link, source) == NULL)
            return hs_fail_memory(job->error);
    }
    return HSTEGO_OK;
}

hstego_status hs_open_text_feed(hs_job *job, hs_span *text)
{
    if (insert_feed(job, &job->feeds, hs_span_source(text, NULL)) == NULL)
        return hs_fail_memory(job->error);
    return HSTEGO_OK;
}

void hs_free_feeds(hs_job *job)
{
    while (job->feeds != NULL) {
        hs_feed *const feed = job->feeds;

        job->feeds = feed->next;
        hs_buffer_free(&feed->start);
        hs_free(feed);
    }
}

static hstego_status keep_start(hs_feed *feed, hs_span start, hs_error *error)
{
    HS_TRY(hs_buffer_append(&feed->start, start.bytes, start.size, error));
    feed->peeked.start = (hs_span){feed->start.bytes, feed->start.size};
    return HSTEGO_OK;
}

/* A handle reads text only during its run, so a copy is kept in a feed that has no more to it. */
static hstego_status add_extracted_text(void *context, const char *name, hs_span text,
                                        hs_error *error)
{
    static hs_span nothing;
    hs_job *const job = context;
    hs_feed *const feed = insert_feed(job, &job->feeds, hs_span_source(&nothing, NULL));

    if (feed == NULL)
        return hs_fail_memory(error);
    HS_TRY(keep_start(feed, text, error));
    return hstego_add_text(job->handle, name, hs_feed_read, feed);
}

/* A logo or a cover page is no fault. The run fails only if nothing shows towers. */
static hstego_status add_extracted_pixels(void *context, const char *name, const hs_pixels *pixels,
                                          bool *found, hs_error *error)
{
    const hs_job *const job = context;
    const hstego_status status =
        hstego_add_pixels(job->handle, name, pixels->grey, pixels->width, pixels->height);

    *found |= status == HSTEGO_OK;
    return status != HSTEGO_OK && error->advice.cause == HS_CAUSE_NO_TOWERS ? HSTEGO_OK : status;
}

static int discard(void *context, const void *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return 0;
}

/* Asks a handle of its own, since the job's can't take a source back. */
static bool has_towers(void *context, hs_span text)
{
    hs_feed feed = {.job = context, .peeked.rest = hs_span_source(&text, NULL)};
    hstego *const handle = hstego_new();

    (void)hstego_add_text(handle, NULL, hs_feed_read, &feed);
    const bool found = hstego_convert(handle, discard, NULL) == HSTEGO_OK ||
                       hstego_error(handle)->advice.cause != HS_CAUSE_NO_TOWERS;
    hstego_free(handle);
    return found;
}

static void warn(void *context, const hs_error *warning)
{
    (void)context;
    hs_say_report(warning);
}

static hstego_status add_feed(hs_job *job, hs_feed *feed)
{
    const hs_content_sink sink = {add_extracted_text, add_extracted_pixels, has_towers, warn, job};
    uint8_t start[HS_FILE_START_SIZE];
    size_t size = 0;

    HS_TRY(hs_read_fully(&feed->peeked.rest, start, sizeof start, &size, job->error));
    feed->peeked.start = (hs_span){start, size};
    const hs_file_kind *const kind = hs_file_kind_of(feed->peeked.start);
    const hs_source source = hs_peeked_source(&feed->peeked);
    if (kind->format == HS_FILE_TEXT) {
        HS_TRY(keep_start(feed, feed->peeked.start, job->error));
        return hstego_add_text(job->handle, source.name, hs_feed_read, feed);
    }
    HS_TRY(hs_extract(kind, &source, &sink, job->error));
    if ((kind->mime_type != NULL || kind->format == HS_FILE_TIFF) &&
        job->error->advice.cause == HS_CAUSE_NO_TOWERS && job->given.operand_count > 1)
        hs_say("%s: left out this picture, which shows no towers", source.name);
    return HSTEGO_OK;
}

hstego_status hs_add_feeds(hs_job *job)
{
    for (hs_feed *feed = job->feeds; feed != NULL; feed = feed->next)
        HS_TRY(add_feed(job, feed));
    return HSTEGO_OK;
}
