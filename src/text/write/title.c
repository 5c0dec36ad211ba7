/* Refuses a title that the reader would take for part of the note, by asking the reader. */
#include "text/write/title.h"

#include <string.h>

#include "text/formatter.h"
#include "text/text.h"

/* Counts towers, sound or not. */
typedef struct tally {
    hs_run_sink sink;
    size_t towers;
} tally;

static hstego_status put(hs_run_sink *sink, const hs_towers *towers, hs_label label,
                         hs_error *error)
{
    (void)label;
    (void)error;
    ((tally *)sink)->towers += towers->count;
    return HSTEGO_OK;
}

static hstego_status flaw(hs_run_sink *sink, const hs_flaw *flawed, hs_label label, hs_error *error)
{
    (void)flawed;
    return put(sink, &(hs_towers){.count = 1}, label, error);
}

/* Writes the title and the first tower. Drawings are taken for `rods`, which need no layout. */
static hstego_status write_start(const char *title, const hs_notation *notation,
                                 const hs_towers *towers, hs_formatter *formatter, hs_buffer *text,
                                 hs_error *error)
{
    HS_TRY(hs_formatter_open(formatter, notation->drawn ? hs_notation_of(HSTEGO_RODS) : notation,
                             towers->disks, error));
    HS_TRY(hs_buffer_append(text, title, strlen(title), error));
    HS_TRY(hs_buffer_fill(text, '\n', 2, error));
    HS_TRY(hs_buffer_reserve(text, formatter->room, error));
    text->size = (size_t)(hs_format_tower(formatter, towers->bits, 0, text->bytes + text->size) -
                          text->bytes);
    return HSTEGO_OK;
}

hstego_status hs_check_title(const char *title, const hs_notation *notation,
                             const hs_towers *towers, hs_error *error)
{
    tally read = {{NULL, put, flaw}, 0};
    hs_formatter formatter = {0};
    hs_buffer text = {0};

    hstego_status status = write_start(title, notation, towers, &formatter, &text, error);
    hs_span unread = hs_buffer_span(&text);
    const hs_source source = hs_span_source(&unread, NULL);
    if (status == HSTEGO_OK)
        status =
            hs_text_read(&source, &(hs_text_options){.order = HS_USUAL_ORDER}, &read.sink, error);
    hs_formatter_close(&formatter);
    hs_buffer_free(&text);
    if (status != HSTEGO_OK || read.towers == 1)
        return status;
    hs_fail(error, HSTEGO_MISUSE, "the title would be read as part of the note");
    return hs_advise(error, "choose one that looks less like a tower");
}
