#include "cli/all_notes.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "cli/json.h"
#include "cli/sender.h"
#include "cli/system/say.h"

/* A message is held until its sender is known. */
enum { MESSAGE_MAX = 4 << 20 };

#define MARGIN "  | "

typedef struct listing {
    hs_job *job;
    hs_buffer message, entry;
    hs_buffer mended; /* the numbers of the towers, with commas between them */
    uint64_t notes, failed;
} listing;

static int hold_message(void *context, const void *bytes, size_t size)
{
    listing *const list = context;
    hs_error *const error = &list->job->callback_error;

    if (size <= MESSAGE_MAX - list->message.size)
        return (int)hs_buffer_append(&list->message, bytes, size, error);
    hs_fail(error, HSTEGO_LIMIT, "--all lists messages of up to 4 MiB");
    return (int)hs_advise(error, "decode a longer one without it");
}

static void note_mended(void *context, hstego_event event, const hstego_report *report)
{
    listing *const list = context;
    const hs_sink mended = hs_buffer_sink(&list->mended);

    hs_show_report(&list->job->reports, event, report);
    if (event == HSTEGO_TOWER_MENDED)
        (void)hs_print(&mended, &list->job->callback_error, "%s%" PRIu64,
                       list->mended.size > 0 ? "," : "", hstego_report_tower(report));
}

/* Where the report has no cause of its own, its status is one. */
static const char *cause_of(const hstego_report *report)
{
    if (report->advice.cause != HS_CAUSE_OTHER)
        return hs_cause_name(report->advice.cause);
    switch (report->status) {
    case HSTEGO_NEEDS_KEY:
        return "locked";
    case HSTEGO_UNSUPPORTED:
        return "newer-version";
    default:
        return "damaged";
    }
}

/* `sender` is NULL for a note that did not open. */
static hstego_status write_json(const listing *list, const hs_sender *sender,
                                const hstego_report *report, const hs_sink *out, hs_error *error)
{
    HS_TRY(hs_print(out, error, "{\"note\":%" PRIu64, list->notes));
    HS_TRY(hs_json_text(out, "source", hstego_report_source(report), error));
    if (hstego_report_line(report) > 0)
        HS_TRY(hs_print(out, error, ",\"line\":%" PRIu64, hstego_report_line(report)));
    if (sender == NULL) {
        HS_TRY(hs_json_text(out, "error", hstego_report_text(report), error));
        HS_TRY(hs_json_text(out, "cause", cause_of(report), error));
    } else {
        const bool checked = hstego_note_origin(list->job->handle, NULL) != HSTEGO_UNCHECKED;

        HS_TRY(hs_json_text(out, "origin", sender->origin, error));
        HS_TRY(hs_json_text(out, "name", sender->name, error));
        HS_TRY(hs_json_bytes(out, "message", hs_buffer_span(&list->message), error));
        HS_TRY(hs_print(out, error, ",\"checked\":%s,\"mended\":[", checked ? "true" : "false"));
        HS_TRY(hs_write(out, list->mended.bytes, list->mended.size, error));
        HS_TRY(hs_write_string(out, "]", error));
    }
    return hs_write_string(out, "}\n", error);
}

/* The name of an attachment is the sender's choice, so it may not start a line of its own. */
static void describe_place(const hstego_report *report, char *text, size_t size)
{
    hs_append(text, size, "%s", hstego_report_source(report));
    for (char *end = strpbrk(text, "\r\n"); end != NULL; end = strpbrk(end, "\r\n"))
        *end = '?';
    if (hstego_report_line(report) > 0)
        hs_append(text, size, ":%" PRIu64, hstego_report_line(report));
}

/*
 * Every line of the message has a margin, so that none can pose as a heading. Long lines are broken
 * here, because a terminal would continue them without one.
 */
static hstego_status write_text(const listing *list, const hs_sender *sender, const char *place,
                                const hs_sink *out, hs_error *error)
{
    const hs_target *const target = &list->job->out.target;
    const size_t width = target->on_terminal ? hs_screen_columns(&target->screen) : SIZE_MAX;
    const size_t columns = width - hs_min(width, strlen(MARGIN));
    const hs_buffer *const message = &list->message;

    HS_TRY(hs_print(out, error, "note %" PRIu64 ", %s (%s)\n", list->notes, sender->words, place));
    for (size_t at = 0; at < message->size;) {
        const size_t size = hs_screen_fit(message->bytes + at, message->size - at, columns);

        HS_TRY(hs_write_string(out, MARGIN, error));
        HS_TRY(hs_write(out, message->bytes + at, size, error));
        HS_TRY(hs_write_string(out, "\n", error));
        at += size;
        at += at < message->size && message->bytes[at] == '\n';
    }
    return HSTEGO_OK;
}

static hstego_status list_note(listing *list, bool opened, const hstego_report *report)
{
    hs_job *const job = list->job;
    hs_error *const error = &job->callback_error;
    const hs_sink entry = hs_buffer_sink(&list->entry);
    const hs_sink out = hs_target_sink(&job->out.target);
    const hs_sender sender = hs_sender_of_note(job);
    char place[256] = "";

    describe_place(report, place, sizeof place);
    job->out.target.secret |= sender.sealed;
    if (hs_has(job, HS_FLAG_JSON))
        HS_TRY(write_json(list, opened ? &sender : NULL, report, &entry, error));
    else if (opened)
        HS_TRY(write_text(list, &sender, place, &entry, error));
    if (!opened)
        hs_say("note %" PRIu64 " does not open (%s)\n%s", list->notes, place,
               hstego_report_text(report));
    return hs_write(&out, list->entry.bytes, list->entry.size, error);
}

static int on_note(void *context, hstego_status status, const hstego_report *report)
{
    listing *const list = context;

    list->notes++;
    list->failed += status != HSTEGO_OK;
    hs_end_reports(&list->job->reports);
    const hstego_status listed = list_note(list, status == HSTEGO_OK, report);
    hs_buffer_free(&list->message);
    hs_buffer_free(&list->entry);
    hs_buffer_free(&list->mended);
    return (int)listed;
}

hstego_status hs_decode_all(hs_job *job)
{
    listing list = {.job = job};

    hstego_on_note(job->handle, on_note, &list);
    hstego_on_report(job->handle, note_mended, &list);
    const hstego_status status = hstego_decode(job->handle, hold_message, &list);
    hstego_on_note(job->handle, NULL, NULL);
    hstego_on_report(job->handle, hs_show_report, &job->reports);
    hs_buffer_free(&list.message);
    hs_buffer_free(&list.mended);
    if (status != HSTEGO_OK || list.failed == 0)
        return status;
    job->keep_output = true;
    return hs_fail(job->error, HSTEGO_DAMAGED, "%" PRIu64 " of the %" PRIu64 " notes did not open",
                   list.failed, list.notes);
}
