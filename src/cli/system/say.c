#include "cli/system/say.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/system/screen.h"
#include "note/key_text.h"

/* A key that was typed in place of a file's name would otherwise end up in logs. */
static void hide_secret_keys(char *text)
{
    for (; *text != '\0'; text++) {
        if (!hs_begins_secret_key(text))
            continue;
        char *const secret = text + strlen(HS_SECRET_PREFIX);
        size_t size = 0;
        while (isalnum((unsigned char)secret[size]) || secret[size] == '-')
            size++;
        if (size >= strlen("1...")) {
            memmove(secret + strlen("1..."), secret + size, strlen(secret + size) + 1);
            memset(secret + 1, '.', strlen("..."));
        }
    }
}

void hs_say(const char *format, ...)
{
    hs_screen screen = {.file = STDERR_FILENO};
    char text[4096];
    char line[sizeof text + sizeof "hstego: \n"];
    va_list arguments;

    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    hide_secret_keys(text);
    for (const char *at = text; *at != '\0'; at += strspn(at, "\n")) {
        const size_t size = strcspn(at, "\n");

        (void)snprintf(line, sizeof line, "hstego: %.*s\n", (int)size, at);
        (void)hs_screen_write(&screen, (const uint8_t *)line, strlen(line));
        at += size;
    }
}

void hs_say_report(const hstego_report *report)
{
    hs_say("%s", hstego_report_text(report));
    hs_say("%s", hstego_report_advice(report));
}
