/* Text through Pango. It is all set at one size and scaled, so that each font is loaded once. */
#include "files/draw/typesetter.h"

#include <math.h>

enum {
    EM = 64, /* the size at which text is set */
    MOST_LAYOUTS = 4096
};

hs_typesetter hs_typesetter_open(void)
{
    PangoContext *const context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *const options = cairo_font_options_create();

    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    return (hs_typesetter){context,
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref)};
}

void hs_typesetter_close(hs_typesetter *typesetter)
{
    g_hash_table_destroy(typesetter->layouts);
    g_object_unref(typesetter->context);
}

static PangoLayout *new_layout(PangoContext *context, const hs_text *text, int width)
{
    PangoLayout *const layout = pango_layout_new(context);
    PangoFontDescription *const font = pango_font_description_new();
    GString *const printable = g_string_new(NULL);

    pango_font_description_set_family_static(font, HS_FONT);
    pango_font_description_set_weight(font, text->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, EM * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    for (const char *at = text->text; *at != '\0';)
        g_string_append_unichar(printable, hs_take_printable(&at));
    pango_layout_set_text(layout, printable->str, -1);
    g_string_free(printable, TRUE);

    /* A hyphen within a command or an address would be copied with it. */
    PangoAttrList *const attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);

    pango_layout_set_width(layout, width);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    return layout;
}

/* The layout lasts until the next call. */
static PangoLayout *layout_of(hs_typesetter *typesetter, const hs_text *text)
{
    const int width = text->width > 0 ? pango_units_from_double(text->width * EM / text->size) : -1;
    char *const key = g_strdup_printf("%d %d %s", text->bold, width, text->text);
    PangoLayout *layout = g_hash_table_lookup(typesetter->layouts, key);

    if (layout != NULL) {
        g_free(key);
        return layout;
    }
    if (g_hash_table_size(typesetter->layouts) == MOST_LAYOUTS)
        g_hash_table_remove_all(typesetter->layouts);
    layout = new_layout(typesetter->context, text, width);
    g_hash_table_insert(typesetter->layouts, key, layout);
    return layout;
}

static double ems_of(PangoLayoutLine *line)
{
    PangoRectangle extent;

    pango_layout_line_get_extents(line, NULL, &extent);
    return pango_units_to_double(extent.width) / EM;
}

hs_text_extent hs_typesetter_measure(hs_typesetter *typesetter, const hs_text *text)
{
    const GSList *lines = pango_layout_get_lines_readonly(layout_of(typesetter, text));
    hs_text_extent extent = {0, 0};

    for (; lines != NULL; lines = lines->next, extent.lines++)
        extent.width = fmax(extent.width, ems_of(lines->data) * text->size);
    return extent;
}

static double left_of(const hs_text *text, PangoLayoutLine *line)
{
    const double width = ems_of(line) * text->size;

    if (line->resolved_dir == PANGO_DIRECTION_RTL && text->anchor == HS_AT_LEFT && text->width > 0)
        return text->x + text->width - width;
    return text->x - hs_anchor_share(text->anchor) * width;
}

/* Lines are placed here, not by Pango, whose spacing would vary with the fallback fonts. */
void hs_typesetter_draw(hs_typesetter *typesetter, cairo_t *cairo, const hs_text *text,
                        bool as_paths)
{
    const GSList *lines = pango_layout_get_lines_readonly(layout_of(typesetter, text));

    for (uint32_t i = 0; lines != NULL; lines = lines->next, i++) {
        cairo_save(cairo);
        cairo_translate(cairo, left_of(text, lines->data),
                        text->y + i * HS_LINE_SPACING * text->size);
        cairo_scale(cairo, text->size / EM, text->size / EM);
        cairo_new_path(cairo);
        cairo_move_to(cairo, 0, 0);
        if (as_paths) {
            pango_cairo_layout_line_path(cairo, lines->data);
            cairo_fill(cairo);
        } else {
            pango_cairo_show_layout_line(cairo, lines->data);
        }
        cairo_restore(cairo);
    }
}

/* Pango gives a character that no font has a glyph whose number holds the character. */
static uint32_t first_unknown(const PangoLayoutLine *line)
{
    for (const GSList *run = line->runs; run != NULL; run = run->next) {
        const PangoGlyphString *const glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++)
            if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                return glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
    }
    return 0;
}

uint32_t hs_typesetter_missing_glyph(const char *text)
{
    hs_typesetter typesetter = hs_typesetter_open();
    const GSList *lines =
        pango_layout_get_lines_readonly(layout_of(&typesetter, &(hs_text){.text = text}));
    uint32_t missing = 0;

    for (; lines != NULL && missing == 0; lines = lines->next)
        missing = first_unknown(lines->data);
    hs_typesetter_close(&typesetter);
    return missing;
}
