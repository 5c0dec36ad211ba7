#include "base/report.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

void hs_append_list(char *text, size_t capacity, const char *format, va_list arguments)
{
    const size_t used = strlen(text);
    const int wanted = vsnprintf(text + used, capacity - used, format, arguments);

    if (wanted > 0 && (size_t)wanted >= capacity - used)
        text[hs_utf8_whole_size((const uint8_t *)text, capacity - 1)] = '\0';
}

void hs_append(char *text, size_t capacity, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    hs_append_list(text, capacity, format, arguments);
    va_end(arguments);
}

void hs_append_line(char *text, size_t capacity, const char *line)
{
    hs_append(text, capacity, "%s%s", text[0] != '\0' && line[0] != '\0' ? "\n" : "", line);
}

void hs_set_place(hs_error *error, const hs_place *place)
{
    error->line = place->line;
    error->source[0] = '\0';
    hs_append(error->source, sizeof error->source, "%s",
              place->source != NULL ? place->source : "");
}

void hs_error_clear(hs_error *error)
{
    error->status = HSTEGO_OK;
    error->line = error->tower = error->missing = 0;
    error->source[0] = error->text[0] = error->advice.tips[0] = error->advice.words[0] = '\0';
    error->advice.cause = HS_CAUSE_OTHER;
    error->advice.remedy_count = 0;
}

const char *hs_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
