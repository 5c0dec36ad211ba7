#include "files/document.h"

#include "base/signature.h"
#include "base/text_file.h"

/* The limit is on the XML, and again on its text. */
enum { MAX_MIB = 30, MAX_DEPTH = 1000, MAX_SPACES = 1000 };

typedef struct text_reader {
    GString *text;
    bool is_word;           /* whose text stands in w:t alone */
    unsigned depth, hiding; /* how many elements are open, and how many of them are hidden */
} text_reader;

/* What a viewer does not show in the body: deleted and moved text, comments, and a box's twin. */
static const char *const hidden[] = {
    "w:del",     "w:moveFrom", "w:pPr", "mc:Fallback", "text:tracked-changes", "office:annotation",
    "svg:title", "svg:desc",   NULL};

/* What the end of an element adds. With `replaces`, a row of a table comes out as one line. */
static const struct {
    const char *word, *open_document;
    char replaces, adds;
} endings[] = {
    {"w:p", "text:p", 0, '\n'},
    {"w:cr", "text:h", 0, '\n'},
    {"w:br", "text:line-break", 0, '\n'},
    {"w:tab", "text:tab", 0, '\t'},
    {"w:noBreakHyphen", "", 0, '-'},
    {"w:tc", "table:table-cell", '\n', '\t'},
    {"w:tr", "table:table-row", '\t', '\n'},
};

static void begin_element(GMarkupParseContext *parser, const char *element, const char **names,
                          const char **values, gpointer context, GError **fault)
{
    text_reader *const self = context;

    (void)parser;
    self->hiding += (unsigned)g_strv_contains(hidden, element);
    if (self->hiding == 0 && strcmp(element, "text:s") == 0) {
        const guint64 count = names[0] == NULL ? 1 : g_ascii_strtoull(values[0], NULL, 10);

        g_string_append_printf(self->text, "%*s", (int)MIN(count, MAX_SPACES), "");
    }
    if (++self->depth > MAX_DEPTH || self->text->len > (size_t)MAX_MIB << 20)
        g_set_error_literal(fault, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "past a limit");
}

static void end_element(GMarkupParseContext *parser, const char *element, gpointer context,
                        GError **fault)
{
    text_reader *const self = context;
    GString *const text = self->text;

    (void)parser, (void)fault;
    self->depth--;
    self->hiding -= (unsigned)g_strv_contains(hidden, element);
    for (size_t i = 0; self->hiding == 0 && i < HS_COUNT(endings); i++) {
        if (strcmp(element, endings[i].word) != 0 && strcmp(element, endings[i].open_document) != 0)
            continue;
        if (text->len > 0 && text->str[text->len - 1] == endings[i].replaces)
            g_string_truncate(text, text->len - 1);
        g_string_append_c(text, endings[i].adds);
    }
}

static void add_text(GMarkupParseContext *parser, const char *text, gsize size, gpointer context,
                     GError **fault)
{
    const text_reader *const self = context;
    const char *const element = g_markup_parse_context_get_element(parser);

    (void)fault;
    if (self->hiding == 0 &&
        (self->is_word ? strcmp(element, "w:t") == 0 : g_str_has_prefix(element, "text:")))
        g_string_append_len(self->text, text, (gssize)size);
}

static hstego_status read_text(const hs_file *archive, hs_span xml, bool is_word, GBytes **bytes,
                               hs_error *error)
{
    static const GMarkupParser calls = {begin_element, end_element, add_text, NULL, NULL};
    g_autoptr(GString) text = g_string_new("");
    text_reader self = {.text = text, .is_word = is_word};
    g_autoptr(GMarkupParseContext) parser =
        g_markup_parse_context_new(&calls, G_MARKUP_TREAT_CDATA_AS_TEXT, &self, NULL);
    const size_t limit = (size_t)MAX_MIB << 20;
    const bool parsed =
        xml.size <= limit &&
        g_markup_parse_context_parse(parser, (const char *)xml.bytes, (gssize)xml.size, NULL) &&
        g_markup_parse_context_end_parse(parser, NULL);

    if (MAX(xml.size, text->len) > limit)
        return hs_file_fail_limit(archive, error, MAX_MIB, "MiB of XML or text");
    if (self.depth > MAX_DEPTH)
        return hs_file_fail_limit(archive, error, MAX_DEPTH, "levels of XML");
    if (!parsed)
        return hs_file_fail_damaged(archive, error, "its XML is broken");
    *bytes = g_string_free_to_bytes(g_steal_pointer(&text));
    return HSTEGO_OK;
}

/* The first entry whose path matches, or NULL. */
static const hs_file *find(const GQueue *entries, const char *pattern)
{
    for (const GList *link = entries->head; link != NULL; link = link->next) {
        if (g_pattern_match_simple(pattern, ((const hs_file *)link->data)->name))
            return link->data;
    }
    return NULL;
}

hstego_status hs_reduce_document(const hs_file *archive, GQueue *entries, hs_error *error)
{
    const hs_file *const type = find(entries, "mimetype");
    const bool is_word = find(entries, "[Content_Types].xml") != NULL;
    const hs_file *const body = find(entries, is_word ? "word/document*.xml" : "content.xml");

    if (!is_word && (type == NULL || body == NULL))
        return HSTEGO_OK;
    /* A spreadsheet keeps a repeated row only once, so its XML could pass for a shorter note. */
    const bool is_text = is_word ? body != NULL
                                 : hs_span_begins(hs_bytes_span(type->bytes),
                                                  "application/vnd.oasis.opendocument.text");
    if (!is_text) {
        hs_file_fail(archive, error, HSTEGO_UNSUPPORTED,
                     "is a spreadsheet, slides or the like, which hstego does not open");
        return hs_advise(error, "open it, and save it as PDF or plain text");
    }
    GBytes *text = NULL;
    HS_TRY(read_text(archive, hs_without_bom(hs_bytes_span(body->bytes)), is_word, &text, error));

    for (guint left = entries->length; left > 0; left--) {
        g_autoptr(hs_file) entry = g_queue_pop_head(entries);

        if (g_pattern_match_simple(is_word ? "*media/*" : "Pictures/*", entry->name))
            g_queue_push_tail(entries, g_steal_pointer(&entry));
    }
    g_queue_push_head(entries, hs_file_new(NULL, text));
    return HSTEGO_OK;
}
