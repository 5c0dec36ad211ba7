/* Unpacks a saved mail or a mailbox through GMime. */
#include <gmime/gmime.h>

#include "base/signature.h"
#include "files/formats.h"

enum {
    MAX_DEPTH = 30,
    /* GMime parses a whole mail before its parts can be counted. These bound that work. */
    MAX_BOUNDARIES = 2 * HS_FILE_MAX_PARTS,
    MAX_HEADERS = 20000,
    MAX_HEADER_BYTES = 256 << 10 /* before the body */
};

/* GMime declares no cleanup for its types. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeMessage, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeParser, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeStream, g_object_unref)

typedef struct mail_reader {
    const hs_file *file;
    const hs_content_sink *sink;
    hs_allowance *allowance;
    GQueue *parts;
    hs_error *error;
    GMimeStream *stream;
    const char *name;           /* of the mail that is being read */
    unsigned leaves, headers;   /* in that mail */
    unsigned texts_with_towers; /* so far, not counting attachments */
} mail_reader;

/* Where a part stands in its mail. */
typedef struct part_place {
    unsigned depth;
    bool has_alternative;
    bool repeats_text; /* it is an alternative to a text that was taken */
} part_place;

static char *name_of_part(const mail_reader *self, const char *file_name)
{
    return file_name == NULL
               ? g_strdup_printf("%s, part %u", self->name, self->leaves)
               : g_strdup_printf("%s, part %u (%.80s)", self->name, self->leaves, file_name);
}

/* Text whose character set is unknown or untrue goes on as it is: most towers are plain ASCII. */
static GBytes *content_of(GMimePart *part)
{
    const char *const charset =
        g_mime_object_get_content_type_parameter(GMIME_OBJECT(part), "charset");
    GByteArray *const bytes = g_byte_array_new();
    g_autoptr(GMimeStream) decoded = g_mime_stream_mem_new_with_byte_array(bytes);
    gsize size = 0;

    g_mime_stream_mem_set_owner(GMIME_STREAM_MEM(decoded), FALSE);
    if (g_mime_part_get_content(part) != NULL)
        g_mime_data_wrapper_write_to_stream(g_mime_part_get_content(part), decoded);
    g_autoptr(GBytes) content = g_byte_array_free_to_bytes(bytes);
    const hs_span raw = hs_bytes_span(content);
    const hs_file_format format = hs_file_kind_of(raw)->format;
    char *const text = charset != NULL && (format == HS_FILE_TEXT || format == HS_FILE_OTHER)
                           ? g_convert((const char *)raw.bytes, (gssize)raw.size, "UTF-8",
                                       g_mime_charset_iconv_name(charset), NULL, &size, NULL)
                           : NULL;
    return text == NULL ? g_steal_pointer(&content) : g_bytes_new_take(text, size);
}

/* A part is taken for what its bytes are, since mailers call many a file octet-stream. */
static void read_leaf(mail_reader *self, GMimePart *part, part_place place)
{
    g_autoptr(hs_file) file =
        hs_file_new(name_of_part(self, g_mime_part_get_filename(part)), content_of(part));

    if (place.has_alternative && file->kind->format == HS_FILE_TEXT &&
        !g_mime_part_is_attachment(part)) {
        if (place.repeats_text)
            return;
        self->texts_with_towers +=
            self->sink->has_towers(self->sink->context, hs_bytes_span(file->bytes));
    }
    g_queue_push_tail(self->parts, g_steal_pointer(&file));
}

/* NOLINTBEGIN(misc-no-recursion): MAX_DEPTH bounds it */
static hstego_status read_part(mail_reader *self, GMimeObject *part, part_place place);

/*
 * Of a set of alternatives, the first whose text has towers gives the text. The pictures of all
 * count, because they hang on the HTML alone. The second part of a signed mail is the signature.
 */
static hstego_status read_multipart(mail_reader *self, GMimeMultipart *multipart, part_place place)
{
    GMimeContentType *const type = g_mime_object_get_content_type(GMIME_OBJECT(multipart));
    const bool alternatives = g_mime_content_type_is_type(type, "multipart", "alternative");
    const int all = g_mime_multipart_get_count(multipart);
    const int count = GMIME_IS_MULTIPART_SIGNED(multipart) ? MIN(all, 1) : all;
    const unsigned texts_before = self->texts_with_towers;

    place.has_alternative |= alternatives;
    for (int i = 0; i < count; i++) {
        place.repeats_text |= alternatives && self->texts_with_towers > texts_before;
        HS_TRY(read_part(self, g_mime_multipart_get_part(multipart, i), place));
    }
    return HSTEGO_OK;
}

static hstego_status read_part(mail_reader *self, GMimeObject *part, part_place place)
{
    static const hs_file_kind encrypted = {.format = HS_FILE_OTHER, .name = "an encrypted mail"};

    if (++place.depth > MAX_DEPTH)
        return hs_file_fail_limit(self->file, self->error, MAX_DEPTH, "levels of parts");
    if (GMIME_IS_MULTIPART(part) && !GMIME_IS_MULTIPART_ENCRYPTED(part))
        return read_multipart(self, GMIME_MULTIPART(part), place);
    if (GMIME_IS_MESSAGE_PART(part)) {
        GMimeMessage *const forwarded = g_mime_message_part_get_message(GMIME_MESSAGE_PART(part));

        return forwarded == NULL ? HSTEGO_OK
                                 : read_part(self, g_mime_message_get_mime_part(forwarded), place);
    }
    if (self->allowance->parts-- == 0)
        return hs_file_fail_limit(self->file, self->error, HS_FILE_MAX_PARTS, "parts");
    self->leaves++;
    if (GMIME_IS_PART(part)) {
        read_leaf(self, GMIME_PART(part), place);
    } else if (GMIME_IS_MULTIPART_ENCRYPTED(part)) {
        hs_file *const file = hs_file_new(name_of_part(self, NULL), g_bytes_new(NULL, 0));

        file->kind = &encrypted;
        g_queue_push_tail(self->parts, file);
    }
    return HSTEGO_OK;
}
/* NOLINTEND(misc-no-recursion) */

/* Lines that begin as a boundary does. A ruled line or the base of a drawn tower is none. */
static size_t count_boundaries(const char *text, size_t size)
{
    const char *const end = text + size;
    size_t count = 0;

    for (const char *at = text; (at = memchr(at, '\n', (size_t)(end - at))) != NULL;) {
        const char *const line = ++at;

        while (at < end && (*at == '-' || *at == '+'))
            at++;
        count += at - line >= 2 && at < end && !g_ascii_isspace(*at);
    }
    return count;
}

static bool has_long_headers(hs_span mail)
{
    const char *const text = (const char *)mail.bytes;

    return mail.size > MAX_HEADER_BYTES && g_strstr_len(text, MAX_HEADER_BYTES, "\n\n") == NULL &&
           g_strstr_len(text, MAX_HEADER_BYTES, "\n\r\n") == NULL;
}

/* A parser can't be told to stop, but its input can be made to end. */
static void count_header(GMimeParser *parser, const char *name, const char *value, gint64 offset,
                         gpointer context)
{
    mail_reader *const self = context;

    (void)parser, (void)name, (void)value, (void)offset;
    if (++self->headers == MAX_HEADERS + 1)
        g_mime_stream_set_bounds(self->stream, 0, g_mime_stream_tell(self->stream));
}

/* GMime can warn of this, but the call for that takes other arguments in some of its versions. */
static bool lacks_last_boundary(hs_span mail, size_t start, GMimeObject *body)
{
    while (GMIME_IS_MESSAGE_PART(body) && GMIME_MESSAGE_PART(body)->message != NULL)
        body = g_mime_message_get_mime_part(GMIME_MESSAGE_PART(body)->message);

    const char *const boundary = g_mime_object_get_content_type_parameter(body, "boundary");
    if (!GMIME_IS_MULTIPART(body) || boundary == NULL)
        return false;
    g_autofree char *last = g_strdup_printf("\n--%s--", boundary);
    for (size_t at = start; at < mail.size; at++) {
        if (mail.bytes[at] == '\n' && hs_span_begins(hs_span_after(mail, at), last))
            return false;
    }
    return true;
}

static hstego_status read_message(mail_reader *self, GMimeParser *parser, hs_span mail)
{
    const size_t start = (size_t)g_mime_parser_tell(parser);

    self->leaves = self->headers = 0;
    g_autoptr(GMimeMessage) message = g_mime_parser_construct_message(parser, NULL);
    if (self->headers > MAX_HEADERS)
        return hs_file_fail_limit(self->file, self->error, MAX_HEADERS, "headers");
    if (message == NULL)
        return hs_file_fail_damaged(self->file, self->error, "its headers are broken");

    GMimeObject *const body = g_mime_message_get_mime_part(message);
    HS_TRY(read_part(self, body, (part_place){0}));
    if (g_mime_parser_eos(parser) && lacks_last_boundary(mail, start, body))
        return hs_file_fail_damaged(self->file, self->error, NULL);
    return HSTEGO_OK;
}

hstego_status hs_mail_unpack(const hs_file *file, const hs_content_sink *sink,
                             hs_allowance *allowance, GQueue *parts, hs_error *error)
{
    const hs_span mail = hs_mail_trim(hs_bytes_span(file->bytes));
    const bool is_mailbox = hs_span_begins(mail, "From ");

    if (count_boundaries((const char *)mail.bytes, mail.size) > MAX_BOUNDARIES)
        return hs_file_fail_limit(file, error, HS_FILE_MAX_PARTS, "parts");
    if (has_long_headers(mail))
        return hs_file_fail_limit(file, error, MAX_HEADER_BYTES >> 10, "KiB of headers");

    g_mime_init();
    g_autoptr(GMimeStream) stream =
        g_mime_stream_mem_new_with_buffer((const char *)mail.bytes, mail.size);
    g_autoptr(GMimeParser) parser = g_mime_parser_new_with_stream(stream);
    mail_reader self = {file, sink, allowance, parts, error, stream, .name = file->name};

    g_mime_parser_set_header_regex(parser, "", count_header, &self);
    if (!is_mailbox)
        return read_message(&self, parser, mail);
    g_mime_parser_set_format(parser, GMIME_FORMAT_MBOX);
    for (unsigned number = 1; !g_mime_parser_eos(parser); number++) {
        g_autofree char *name = g_strdup_printf("%s, mail %u", file->name, number);

        self.name = name;
        HS_TRY(read_message(&self, parser, mail));
    }
    return HSTEGO_OK;
}
