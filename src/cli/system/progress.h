/* How far long work has come, for someone who waits at a terminal. */
#ifndef HS_CLI_SYSTEM_PROGRESS_H
#define HS_CLI_SYSTEM_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

/* All zeros shows nothing. */
typedef struct hs_meter {
    bool shown;
    uint64_t expected; /* bytes to be read; 0 if unknown */
    uint64_t read, written;
    uint64_t due; /* when to show it next, in milliseconds; 0 before work begins */
} hs_meter;

/* Counts bytes, and shows the totals once the work has lasted a second. */
void hs_meter_count(hs_meter *meter, uint64_t read, uint64_t written);

#endif
