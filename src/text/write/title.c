/* A title is safe if a sample note reads back with it. */
#include "base/bits.h"
#include "base/memory.h"
#include "text/write/writer.h"

/* The reader weighs a title against the towers, so try it with the fewest and with some. */
static const size_t samples[] = {1, 3};

typedef struct counter {
    hs_tower_sink sink;
    uint32_t disks;
    size_t towers;
    bool disturbed;
} counter;

static hstego_status count_towers(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    counter *const count = (counter *)sink;

    (void)error;
    count->towers += towers->count;
    count->disturbed |= towers->disks != count->disks || towers->place.line == 1;
    return HSTEGO_OK;
}

static hstego_status count_flaw(hs_tower_sink *sink, const hs_flaw *flaw, hs_error *error)
{
    (void)flaw;
    (void)error;
    ((counter *)sink)->disturbed = true;
    return HSTEGO_OK;
}

static hstego_status write_sample(const hs_style *style, uint32_t disks, size_t count,
                                  hs_buffer *text, hs_error *error)
{
    static const uint8_t start[HSTEGO_MAX_DISKS / 8] = {0};
    hs_tower_sink *writer = NULL;
    hstego_status status = hs_writer_new(style, hs_buffer_sink(text), &writer, error);

    if (status != HSTEGO_OK)
        return status;
    for (size_t i = 0; i < count && status == HSTEGO_OK; i++)
        status =
            writer->put(writer, &(hs_towers){.bits = start, .count = 1, .disks = disks}, error);
    if (status == HSTEGO_OK)
        status = writer->finish(writer, error);
    writer->free(writer);
    return status;
}

static hstego_status read_sample(const hs_buffer *text, uint32_t disks, size_t count, bool loose,
                                 hs_error *error)
{
    hs_span rest = {text->bytes, text->size};
    const hs_source source = hs_span_source(&rest, NULL);
    counter read = {.sink = {.put = count_towers, .flaw = count_flaw}, .disks = disks};
    const hstego_status status = hs_text_read(
        &source, 1, &(hs_reading){.order = HS_USUAL_ORDER, .loose = loose}, &read.sink, error);

    if (status == HSTEGO_NO_MEMORY ||
        (status == HSTEGO_OK && !read.disturbed && read.towers == count))
        return status;
    hs_fail(error, HSTEGO_MISUSE, "the title would be read as part of the note");
    return hs_advise(error, "choose one that looks less like a tower or a tower's number");
}

hstego_status hs_check_title(const hs_style *style, uint32_t disks, hs_error *error)
{
    hs_buffer text = {0};
    hstego_status status = HSTEGO_OK;

    for (size_t i = 0; i < HS_COUNT(samples) && status == HSTEGO_OK; i++) {
        text.size = 0;
        status = write_sample(style, disks, samples[i], &text, error);
        for (int loose = 0; loose < 2 && status == HSTEGO_OK; loose++)
            status = read_sample(&text, disks, samples[i], loose, error);
    }
    hs_buffer_free(&text);
    return status;
}
