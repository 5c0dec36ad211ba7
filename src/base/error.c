#include "base/error.h"

#include <inttypes.h>

static void begin_line(hs_error *error, const hs_place *place)
{
    char *const text = error->text;
    const size_t capacity = sizeof error->text;

    if (text[0] != '\0')
        hs_append(text, capacity, "\n");
    if (place == NULL)
        return;
    if (error->line == 0 && (place->line != 0 || error->source[0] == '\0'))
        hs_set_place(error, place);
    if (place->source != NULL && place->line != 0)
        hs_append(text, capacity, "%s:%" PRIu64 ": ", place->source, place->line);
    else if (place->source != NULL)
        hs_append(text, capacity, "%s: ", place->source);
    else if (place->line != 0)
        hs_append(text, capacity, "line %" PRIu64 ": ", place->line);
    if (place->row != 0)
        hs_append(text, capacity, "row %" PRIu32 ", column %" PRIu32 ": ", place->row,
                  place->column);
}

hstego_status hs_fail(hs_error *error, hstego_status status, const char *format, ...)
{
    va_list arguments;

    hs_error_clear(error);
    va_start(arguments, format);
    hs_append_list(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return error->status = status;
}

hstego_status hs_fail_at(hs_error *error, hstego_status status, const hs_place *place,
                         const char *format, ...)
{
    va_list arguments;

    hs_error_clear(error);
    begin_line(error, place);
    va_start(arguments, format);
    hs_append_list(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return error->status = status;
}

hstego_status hs_name_source(hs_error *error, const char *source)
{
    const hs_error fault = *error;

    hs_fail_at(error, fault.status, &(hs_place){.source = source}, "%s", fault.text);
    return hs_add_advice(error, &fault.advice);
}

hstego_status hs_error_add(hs_error *error, const hs_place *place, const char *format, ...)
{
    va_list arguments;

    begin_line(error, place);
    va_start(arguments, format);
    hs_append_list(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return error->status;
}
