#include "cli/style.h"

#include <inttypes.h>

#include "cli/system/say.h"
#include "files/draw/canvas.h"

/* PNG and PDF are the library's pictures, drawn on a canvas that only the program has. */
typedef struct format_spec {
    const char *name;
    hs_canvas_open_fn *open_canvas;
    hstego_format format;
    bool is_extension; /* a file's name can choose it */
} format_spec;

/* The first is the default. */
static const format_spec formats[] = {
    {"rods", NULL, HSTEGO_RODS, false},
    {"pegs", NULL, HSTEGO_PEGS, false},
    {"word", NULL, HSTEGO_WORD, false},
    {"json", NULL, HSTEGO_JSON, true},
    {"art", NULL, HSTEGO_ART, false},
    {"svg", NULL, HSTEGO_SVG, true},
    {"png", hs_png_canvas_open, HSTEGO_SVG, true},
    {"pdf", hs_pdf_canvas_open, HSTEGO_SVG, true},
};

/* Leaves `*format` as it is unless the name chooses one. With -f, any name will do. */
static hstego_status format_of_path(const hs_job *job, const char *path, const format_spec **format)
{
    if (path == NULL)
        return HSTEGO_OK;
    for (size_t i = 0; i < HS_COUNT(formats); i++) {
        if (formats[i].is_extension && hs_has_extension(path, formats[i].name)) {
            *format = &formats[i];
            return HSTEGO_OK;
        }
    }
    if (!hs_promises_format(path) || hs_has(job, HS_FLAG_FORMAT))
        return HSTEGO_OK;
    hs_fail_at(job->error, HSTEGO_MISUSE, &(hs_place){.source = path},
               "this name promises a format that hstego does not write");
    return hs_advise(job->error,
                     "name a .txt, .png, .svg or .pdf file, or choose a format with -f");
}

static hstego_status choose_format(const hs_job *job, const format_spec **format)
{
    const char *names[HS_COUNT(formats) + 1] = {NULL};
    size_t index = 0;

    for (size_t i = 0; i < HS_COUNT(formats); i++)
        names[i] = formats[i].name;
    HS_TRY(hs_flag_choice(&job->given, HS_FLAG_FORMAT, names, &index, job->error));
    *format = &formats[index];
    return hs_has(job, HS_FLAG_FORMAT)
               ? HSTEGO_OK
               : format_of_path(job, hs_flag_text(job, HS_FLAG_OUTPUT), format);
}

static hstego_status apply_cover(const hs_job *job)
{
    static const char *const names[] = {"worksheet", "cards", "exercise", NULL};
    size_t index = 0;

    if (!hs_has(job, HS_FLAG_COVER))
        return HSTEGO_OK;
    HS_TRY(hs_flags_exclude(&job->given, HS_FLAG_COVER, HS_FLAG_SHEET, job->error));
    HS_TRY(hs_flag_choice(&job->given, HS_FLAG_COVER, names, &index, job->error));
    return hstego_set_cover(job->handle, (hstego_cover)(HSTEGO_WORKSHEET + index));
}

static hstego_status apply_language(const hs_job *job)
{
    enum { MOST_LANGUAGES = 64 };
    const char *codes[MOST_LANGUAGES + 1] = {NULL};
    size_t index = 0;

    for (size_t i = 0; i < MOST_LANGUAGES; i++)
        codes[i] = hstego_language(i);
    HS_TRY(hs_flag_choice(&job->given, HS_FLAG_LANGUAGE, codes, &index, job->error));
    return hstego_set_language(job->handle, codes[index]);
}

static hstego_status apply_layout(const hs_job *job, hstego *handle)
{
    static const char *const papers[] = {[HSTEGO_A4] = "a4", [HSTEGO_LETTER] = "letter", NULL};
    size_t paper = HSTEGO_A4;

    HS_TRY(hs_flag_choice(&job->given, HS_FLAG_PAPER, papers, &paper, job->error));
    HS_TRY(hstego_set_paper(handle, (hstego_paper)paper));
    return hstego_set_title(handle, hs_flag_text(job, HS_FLAG_TITLE));
}

void hs_warn_of_missing_glyph(const char *text, const char *where)
{
    const uint32_t missing = hs_image_missing_glyph(text);

    if (missing != 0)
        hs_say("warning: the font lacks U+%04" PRIX32
               ", which is %s; SVG leaves the font to the viewer",
               missing, where);
}

static hstego_status open_output(hs_job_output *out, const char *path, const format_spec *format)
{
    hstego *const handle = out->handle;
    hs_error *const error = out->job->error;

    HS_TRY(hstego_set_format(handle, format->format));
    HS_TRY(hs_target_open(&out->target, path, error));
    /* A PDF is one file, and a pipe or a device has no name to number pages by. */
    if (format->open_canvas != hs_pdf_canvas_open && out->target.atomic != NULL)
        hstego_on_page(handle, hs_job_output_turn_page, out);
    if (format->open_canvas == NULL)
        return HSTEGO_OK;

    hs_handle_extras(handle)->open_canvas = format->open_canvas;
    out->uses_fonts = true;
    if (out->target.on_terminal) {
        hs_fail(error, HSTEGO_MISUSE, "a PNG or PDF file is not for a terminal");
        return hs_advise(error, "save it with -o FILE.%s", format->name);
    }
    if (hs_handle_style(handle)->title != NULL)
        hs_warn_of_missing_glyph(hs_handle_style(handle)->title, "in the title");
    return HSTEGO_OK;
}

static hstego_status open_towers(hs_job_output *out)
{
    if (hs_output_open(&out->output, out->handle, hs_job_output_write, out) == HSTEGO_OK)
        return HSTEGO_OK;
    *out->job->error = *hstego_error(out->handle);
    return out->job->error->status;
}

/* Opens the file that `flag` names, if it is given, in the style of the towers. */
static hstego_status open_beside(hs_job *job, hs_flag flag, hs_job_output *out,
                                 const format_spec *format)
{
    const char *const path = hs_flag_text(job, flag);

    if (path == NULL)
        return HSTEGO_OK;
    if (hs_target_is(&job->out.target, path) ||
        (job->answers.handle != NULL && hs_target_is(&job->answers.target, path)))
        return hs_fail(job->error, HSTEGO_MISUSE, "two outputs can't go to the same file");
    out->handle = hstego_new();
    if (out->handle == NULL)
        return hs_fail_memory(job->error);
    *hs_handle_style(out->handle) = *hs_handle_style(job->handle);
    /* Of two pictures with marks, the first has said so. */
    if (hs_handle_style(job->handle)->format != HSTEGO_SVG)
        hstego_on_report(out->handle, hs_show_report, &job->reports);
    if (format->is_extension)
        format = formats;
    HS_TRY(format_of_path(job, path, &format));
    return open_output(out, path, format);
}

hstego_status hs_open_styled_files(hs_job *job)
{
    const format_spec *format = NULL;

    HS_TRY(choose_format(job, &format));
    HS_TRY(apply_cover(job));
    HS_TRY(apply_language(job));
    HS_TRY(apply_layout(job, job->handle));
    HS_TRY(open_output(&job->out, hs_flag_text(job, HS_FLAG_OUTPUT), format));
    HS_TRY(open_beside(job, HS_FLAG_ANSWERS, &job->answers, format));
    return open_beside(job, HS_FLAG_HINTS, &job->hints, format);
}

hstego_status hs_open_styled_output(hs_job *job)
{
    hs_job_output *const answers = &job->answers;

    HS_TRY(hs_open_styled_files(job));
    if (answers->handle == NULL)
        return HSTEGO_OK;
    hs_handle_style(answers->handle)->purpose = HS_FOR_ANSWERS;
    HS_TRY(open_towers(answers));
    hs_handle_extras(job->handle)->tower_copy = &answers->output.towers;
    return HSTEGO_OK;
}

hstego_status hs_open_tower_output(hs_job *job, hs_tower_sink **towers)
{
    *towers = &job->out.output.towers;
    HS_TRY(hs_open_styled_output(job));
    return open_towers(&job->out);
}
