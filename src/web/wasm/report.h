/* The parts of a report that the public header does not give. */
#ifndef HS_WEB_REPORT_H
#define HS_WEB_REPORT_H

#include "hstego.h"

HSTEGO_API hstego_status hs_web_report_status(const hstego_report *report);
/* The cause's name, such as "no-towers". */
HSTEGO_API const char *hs_web_report_cause(const hstego_report *report);
/* The lines of advice that suit every front end. */
HSTEGO_API const char *hs_web_report_tips(const hstego_report *report);

#endif
