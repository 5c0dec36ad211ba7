/* Flags -> the handle's settings, but for keys and the style of the output. */
#ifndef HS_CLI_SETTINGS_H
#define HS_CLI_SETTINGS_H

#include "cli/job.h"

hstego_status hs_apply_settings(hs_job *job);

#endif
