/*
 * The text reader and the chooser, on any bytes. They must keep their contract with the sink, and
 * what they read whole must read the same once it is written again.
 */
#include <string.h>

#include "api/front_end.h"
#include "api/take.h"
#include "base/bits.h"
#include "fuzz/fuzz.h"
#include "text/write/write.h"

typedef struct auditor {
    hs_tower_sink sink;
    hs_tower_sink *copy; /* or NULL */
    bool loose, flawed, ended;
    uint32_t disks;
    uint64_t hash;
} auditor;

static void admit(auditor *audit, uint32_t disks)
{
    REQUIRE(disks <= HSTEGO_MAX_DISKS);
    audit->disks = audit->disks == 0 ? disks : audit->disks;
    REQUIRE(audit->loose || (!audit->ended && disks <= audit->disks));
    audit->ended = disks < audit->disks;
}

static hstego_status put(hs_tower_sink *sink, const hs_towers *towers, hs_error *error)
{
    auditor *const audit = (auditor *)sink;

    REQUIRE(towers->count > 0 && towers->disks > 0 && towers->place.line > 0);
    admit(audit, towers->disks);
    for (size_t i = 0; i < towers->count * towers->disks; i++)
        audit->hash = audit->hash * 1000003 + hs_bit(towers->bits, i) + towers->disks;
    return audit->copy != NULL ? audit->copy->put(audit->copy, towers, error) : HSTEGO_OK;
}

static hstego_status flaw(hs_tower_sink *sink, const hs_flaw *flawed, hs_error *error)
{
    auditor *const audit = (auditor *)sink;

    (void)error;
    REQUIRE(flawed->missing > 0 || strlen(flawed->fault) > 0);
    admit(audit, flawed->disks);
    audit->flawed = true;
    return HSTEGO_OK;
}

static int read_span(void *context, void *buffer, size_t capacity, size_t *size)
{
    const hs_source source = hs_span_source(context, NULL);
    hs_error error;

    return (int)hs_read(&source, buffer, capacity, size, &error);
}

static hstego_status take(hstego *handle, void *sink)
{
    return hs_take_towers(handle, sink, &(hs_taken){0}, hs_handle_error(handle));
}

typedef enum way { AS_USUAL, SECOND_NOTE, JOINED, LOOSE, RAW, WAYS } way;

static bool reads_whole(hs_span text, way how, auditor *audit)
{
    hstego *const handle = hstego_new();

    audit->sink = (hs_tower_sink){.put = put, .flaw = flaw};
    audit->loose = how == LOOSE;
    if (audit->loose)
        hs_handle_extras(handle)->loose = true;
    hstego_set_note(handle, how == SECOND_NOTE ? 2 : 0);
    hstego_set_switch(handle, HSTEGO_JOIN, how == JOINED);
    hstego_set_switch(handle, HSTEGO_RAW, how == RAW);
    hstego_add_text(handle, "input", read_span, &text);
    const hstego_status status = hs_use_sources(handle, take, &audit->sink);
    REQUIRE(status == HSTEGO_OK ||
            (status <= HSTEGO_LIMIT && hstego_report_text(hstego_error(handle))[0] != '\0'));
    hstego_free(handle);
    return status == HSTEGO_OK && !audit->flawed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const hs_sheet sheet = {.numbered = size % 8 == 5};
    const way how = (way)(size % 7 % WAYS);
    hs_sheet_writer *writer = NULL;
    auditor first = {0};
    auditor second = {0};
    hs_buffer text = {0};
    hs_error error;

    REQUIRE(hs_text_writer_open((hstego_format)(size % HSTEGO_ART), hs_buffer_sink(&text), &writer,
                                &error) == HSTEGO_OK);
    REQUIRE(writer->begin(writer, &sheet, &error) == HSTEGO_OK);
    first.copy = how == LOOSE ? NULL : &writer->towers;
    if (reads_whole((hs_span){data, size}, how, &first) && how != LOOSE) {
        REQUIRE(writer->towers.finish(&writer->towers, &error) == HSTEGO_OK);
        /* Towers that make no whole bytes may be refused, but never read otherwise. */
        if (reads_whole((hs_span){text.bytes, text.size}, RAW, &second))
            REQUIRE(first.hash == second.hash);
    }
    writer->towers.free(&writer->towers);
    hs_buffer_free(&text);
    return 0;
}
