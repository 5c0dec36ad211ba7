/* Reads a PDF through Poppler's programs. They are run, not linked, since Poppler is GPL. */
#include <stdlib.h>

#include "files/formats.h"
#include "files/process.h"

_Static_assert((int)HS_PICTURE_MAX_TOWERS <= HS_FILE_MAX_PAGES, "what can be drawn can be read");

/*
 * Every page is rendered with this many pixels on its long side, which is 254 dpi on A4. A
 * scanner's page may claim any size in inches, so a fixed resolution would not do.
 */
#define LONG_SIDE 2970
enum { SECONDS_ALLOWED = 20 };

typedef struct pdf_reader {
    const hs_file *file;
    const hs_content_sink *sink;
    hs_error *error;
    hs_process process;
    size_t pages;
    bool shows_towers[HS_FILE_MAX_PAGES];
} pdf_reader;

static hstego_status launch(pdf_reader *self, const char *const *command, GSubprocessFlags errors)
{
    const hstego_status status = hs_process_start(
        &self->process, command, hs_bytes_span(self->file->bytes), errors, self->error);

    if (status != HSTEGO_UNSUPPORTED)
        return status;
    hs_file_fail(self->file, self->error, status, "needs Poppler's %s, which was not found",
                 command[0]);
    return hs_advise(self->error, "install the package poppler-utils, or give hstego a screenshot");
}

static hstego_status fail_program(const pdf_reader *self, const char *program, const char *output)
{
    if (self->process.timed_out)
        hs_file_fail(self->file, self->error, HSTEGO_LIMIT,
                     "can't be read: %s hung, and was stopped at the limit of %d seconds", program,
                     SECONDS_ALLOWED);
    else if (strstr(output, "Incorrect password") != NULL)
        hs_file_fail(self->file, self->error, HSTEGO_UNSUPPORTED, "is locked with a password");
    else
        hs_file_fail(self->file, self->error, HSTEGO_DAMAGED,
                     "may be damaged or cut off: %s failed", program);
    return hs_advise(self->error,
                     "open it in a viewer, and print it to a new PDF or take screenshots");
}

/* Sets `text` to all that the program prints, made valid UTF-8, which has no NUL. */
static hstego_status run(pdf_reader *self, const char *const *command, GSubprocessFlags errors,
                         char **text)
{
    const hs_source output = hs_process_output(&self->process);
    g_autoptr(GBytes) bytes = NULL;

    HS_TRY(launch(self, command, errors));
    const hstego_status status =
        hs_read_whole(&output, (size_t)HS_FILE_MAX_GROWTH_MIB << 20, &bytes, self->error);
    const bool succeeded = hs_process_end(&self->process);
    HS_TRY(status);
    if (bytes == NULL)
        return hs_file_fail_limit(self->file, self->error, HS_FILE_MAX_GROWTH_MIB, "MiB of text");
    const hs_span printed = hs_bytes_span(bytes);
    *text = g_utf8_make_valid((const char *)printed.bytes, (gssize)printed.size);
    return succeeded ? HSTEGO_OK : fail_program(self, command[0], *text);
}

static hstego_status count_pages(pdf_reader *self)
{
    static const char *const command[] = {"pdfinfo", "-", NULL};
    static const char label[] = "Pages:";
    g_autofree char *text = NULL;

    HS_TRY(run(self, command, G_SUBPROCESS_FLAGS_STDERR_MERGE, &text));
    /* The last such label, since the title comes first and may hold anything. */
    const char *const line = g_strrstr(text, label);
    self->pages = line == NULL ? 0 : strtoul(line + strlen(label), NULL, 10);
    if (self->pages > HS_FILE_MAX_PAGES)
        return hs_file_fail_limit(self->file, self->error, HS_FILE_MAX_PAGES, "pages");
    return self->pages == 0 ? fail_program(self, command[0], "") : HSTEGO_OK;
}

static bool take_output(pdf_reader *self, void *bytes, size_t count)
{
    const hs_source output = hs_process_output(&self->process);
    size_t size = 0;

    return hs_read_fully(&output, bytes, count, &size, self->error) == HSTEGO_OK && size == count;
}

/* Reads the next PGM of pdftoppm: "P5", the width and height, and "255", each on a line. */
static bool take_page(pdf_reader *self, uint8_t *grey, hs_pixels *page)
{
    uint8_t start[32] = "";
    size_t size = 0;
    hs_pnm_header header;

    for (size_t lines = 0; lines < 3; lines += start[size++] == '\n') {
        if (size == sizeof start || !take_output(self, &start[size], 1))
            return false;
    }
    if (!hs_read_pnm_header((hs_span){start, size}, &header) ||
        MAX(header.width, header.height) > LONG_SIDE + 1)
        return false;
    *page = (hs_pixels){grey, header.width, header.height};
    return take_output(self, grey, (size_t)header.width * header.height);
}

/* One pdftoppm renders all pages, and the pipe holds it back until the last one has been read. */
static hstego_status read_pages(pdf_reader *self)
{
    static const char *const command[] = {
        "pdftoppm", "-gray", "-cropbox", "-scale-to", G_STRINGIFY(LONG_SIDE), "-", NULL};
    g_autofree uint8_t *grey = g_try_malloc_n(LONG_SIDE + 1, LONG_SIDE + 1);
    hstego_status status = HSTEGO_OK;
    size_t done = 0;
    hs_pixels page;

    if (grey == NULL)
        return hs_fail_memory(self->error);
    HS_TRY(launch(self, command, G_SUBPROCESS_FLAGS_STDERR_SILENCE));
    for (; status == HSTEGO_OK && done < self->pages && take_page(self, grey, &page); done++) {
        g_autofree char *name = g_strdup_printf("%s, page %zu", self->file->name, done + 1);

        status = self->sink->pixels(self->sink->context, name, &page, &self->shows_towers[done],
                                    self->error);
    }
    const bool succeeded = hs_process_end(&self->process);
    HS_TRY(status);
    return succeeded && done == self->pages ? HSTEGO_OK : fail_program(self, command[0], "");
}

/* Whether a line has only numbers and single letters, as the labels of drawn disks and pegs are. */
static bool is_labels(const char *line, const char *end)
{
    for (const char *at = line; at < end; at++) {
        const bool lone_letter = g_ascii_isupper(at[0]) && !g_ascii_isalnum(at[1]);

        if (!lone_letter && strchr("0123456789. \n", *at) == NULL)
            return false;
    }
    return true;
}

/* -layout keeps each tower on its line, and a drawing's columns in place. */
static hstego_status read_text(pdf_reader *self)
{
    static const char *const command[] = {"pdftotext", "-layout", "-cropbox", "-enc",
                                          "UTF-8",     "-",       "-",        NULL};
    g_autofree char *text = NULL;
    size_t page = 0;

    HS_TRY(run(self, command, G_SUBPROCESS_FLAGS_STDERR_SILENCE, &text));
    char *kept = text;
    for (const char *line = text; line != NULL && *line != '\0';) {
        const size_t length = strcspn(line, "\n\f");
        const char *const end = line + length + (line[length] == '\n');
        const bool has_picture = page < self->pages && self->shows_towers[page];

        /* A picture's labels would read as damaged towers. */
        if (!has_picture || !is_labels(line, end))
            kept = (char *)memmove(kept, line, (size_t)(end - line)) + (end - line);
        page += *end == '\f';
        line = end + (*end == '\f');
    }
    return self->sink->text(self->sink->context, self->file->name,
                            (hs_span){(const uint8_t *)text, (size_t)(kept - text)}, self->error);
}

hstego_status hs_pdf_read(const hs_file *file, const hs_content_sink *sink, hs_error *error)
{
    pdf_reader self = {file, sink, error, .process.patience = SECONDS_ALLOWED * 1000};

    HS_TRY(count_pages(&self));
    HS_TRY(read_pages(&self));
    return read_text(&self);
}
