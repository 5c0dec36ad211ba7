/*
 * The text reader, on any bytes. It must keep its contract with the sink, and what it reads whole
 * must read the same once it is written again.
 */
#include <string.h>

#include "api/choose_runs.h"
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

static bool reads_whole(hs_span text, hs_part_options reading, auditor *audit)
{
    const hs_source source = hs_span_source(&text, "input");
    hs_error error = {0};

    audit->sink = (hs_tower_sink){.put = put, .flaw = flaw};
    audit->loose = reading.loose;
    hstego *const handle = hstego_new();
    handle->read_options = reading;
    const hstego_status status = hs_choose_runs(handle, &source, 1, &audit->sink, &error);
    hstego_free(handle);
    REQUIRE(status == HSTEGO_OK || (status <= HSTEGO_LIMIT && error.text[0] != '\0'));
    return status == HSTEGO_OK && !audit->flawed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const hs_sheet sheet = {.numbered = size % 8 == 5};
    hs_sheet_writer *writer = NULL;
    const hs_part_options reading = {.order = HS_USUAL_ORDER,
                                     .note = size % 7 == 1 ? 2 : 0,
                                     .join = size % 7 == 2,
                                     .loose = size % 7 == 3};
    auditor first = {0};
    auditor second = {0};
    hs_buffer text = {0};
    hs_error error;

    REQUIRE(hs_text_writer_open((hstego_format)(size % HSTEGO_ART), hs_buffer_sink(&text), &writer,
                                &error) == HSTEGO_OK);
    REQUIRE(writer->begin(writer, &sheet, &error) == HSTEGO_OK);
    first.copy = &writer->towers;
    if (reads_whole((hs_span){data, size}, reading, &first) && !reading.loose) {
        REQUIRE(first.copy->finish(first.copy, &error) == HSTEGO_OK);
        REQUIRE(reads_whole((hs_span){text.bytes, text.size},
                            (hs_part_options){.order = HS_USUAL_ORDER}, &second));
        REQUIRE(first.hash == second.hash);
    }
    first.copy->free(first.copy);
    hs_buffer_free(&text);
    return 0;
}
