/* Tells which towers a repair mended, by comparing the note as it arrived with the note as sent. */
#ifndef HS_API_MENDED_H
#define HS_API_MENDED_H

#include "api/survey.h"
#include "note/mend.h"

hstego_status hs_report_mended(const hs_survey *survey, const hs_received *received,
                               const hs_mending *mending, hs_error *error);

#endif
