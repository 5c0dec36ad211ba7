#include "web/wasm/reading.h"

#include "api/explain.h"
#include "api/front_end.h"
#include "web/wasm/exports.h"
#include "web/wasm/host.h"

static int pass_note(void *handle, hstego_status status, const hstego_report *report)
{
    hs_host_note(handle, status, report);
    return 0;
}

hstego_status hs_web_decode(hstego *handle)
{
    return hstego_decode(handle, hs_web_write, NULL);
}

/* Set before the run, it would refuse the notes that are not sealed. */
static void give_passphrase(void *passphrase, hstego *handle)
{
    hstego_set_passphrase(handle, passphrase);
}

hstego_status hs_web_list(hstego *handle, char *passphrase)
{
    if (passphrase != NULL)
        hstego_on_key_needed(handle, give_passphrase, passphrase);
    hstego_on_note(handle, pass_note, handle);
    return hs_web_decode(handle);
}

const char *hs_web_note_source(const hstego *handle, size_t index)
{
    return hs_note_source(handle, index);
}

hstego_status hs_web_convert(hstego *handle)
{
    return hstego_convert(handle, hs_web_write, NULL);
}

static hstego_status pass_row(void *context, const hs_tower_row *row, hs_error *error)
{
    (void)context, (void)error;
    hs_host_row(row->number, row->missing, row->pegs, row->bits, row->moves, row->characters,
                row->fault, row->mended);
    return HSTEGO_OK;
}

hstego_status hs_web_explain(hstego *handle)
{
    hs_explanation note;
    const hstego_status status = hs_explain_towers(handle, pass_row, NULL, &note);

    if (note.complete)
        hs_host_summary(note.towers, note.disks, note.alphabet == NULL ? note.kind : NULL,
                        note.repaired, note.alphabet != NULL || note.shows_message);
    return status;
}

hstego_status hs_web_report_status(const hstego_report *report)
{
    return report->status;
}

const char *hs_web_report_cause(const hstego_report *report)
{
    return hs_cause_name(report->advice.cause);
}

const char *hs_web_report_tips(const hstego_report *report)
{
    return report->advice.tips;
}
