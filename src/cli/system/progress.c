#include "cli/system/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "cli/system/say.h"

enum { FIRST_AFTER = 1000, THEN_EVERY = 200, KILOBYTE = 1000, MEGABYTE = 1000000 };

static uint64_t milliseconds(void)
{
    struct timespec now = {0};

    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

static void show(const hs_meter *meter)
{
    const bool large = meter->read + meter->written >= UINT64_C(100) * MEGABYTE;
    const uint64_t unit = large ? MEGABYTE : KILOBYTE;
    const char *const name = large ? "MB" : "kB";
    char share[32] = "";
    char text[128];

    if (meter->expected > 0 && meter->read <= meter->expected)
        (void)snprintf(share, sizeof share, " (%" PRIu64 "%%)",
                       meter->read * 100 / meter->expected);
    (void)snprintf(text, sizeof text, "%" PRIu64 " %s read%s, %" PRIu64 " %s written",
                   meter->read / unit, name, share, meter->written / unit, name);
    hs_say_for_now(text);
}

void hs_meter_count(hs_meter *meter, uint64_t read, uint64_t written)
{
    meter->read += read;
    meter->written += written;
    if (!meter->shown)
        return;

    const uint64_t now = milliseconds();
    if (meter->due == 0) {
        meter->due = now + FIRST_AFTER;
    } else if (now >= meter->due) {
        meter->due = now + THEN_EVERY;
        show(meter);
    }
}
