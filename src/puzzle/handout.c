#include "puzzle/handout.h"

hs_sheet hs_sheet_in(const hs_style *style, const char *title)
{
    const char *const ours = title != NULL ? hs_translate(style->language, title) : NULL;

    return (hs_sheet){.language = style->language,
                      .paper = style->paper,
                      .numbered = style->numbered,
                      .glyphs = style->glyphs,
                      .title = style->title != NULL ? style->title : ours};
}

void hs_allow_marks(hs_handout *handout, hs_sheet marked, const hs_style *style)
{
    marked.frame = HS_MARKS;
    handout->marked = marked;
    if (style->marked)
        handout->sheet = marked;
    else if (!style->unmarked)
        handout->sheet.if_unfit = &handout->marked;
}

hstego_status hs_end_string(hs_buffer *buffer, const char **string, hs_error *error)
{
    HS_TRY(hs_buffer_fill(buffer, '\0', 1, error));
    *string = (const char *)buffer->bytes;
    return HSTEGO_OK;
}

void hs_handout_free(hs_handout *handout)
{
    hs_buffer_free(&handout->title);
    hs_buffer_free(&handout->text);
    hs_buffer_free(&handout->example);
    hs_buffer_free(&handout->legend);
    hs_buffer_free(&handout->footer);
    hs_buffer_free(&handout->cells);
}
