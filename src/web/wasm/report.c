#include "web/wasm/report.h"

#include "base/error.h"

hstego_status hs_web_report_status(const hstego_report *report)
{
    return report->status;
}

const char *hs_web_report_cause(const hstego_report *report)
{
    return hs_cause_name(report->advice.cause);
}

const char *hs_web_report_tips(const hstego_report *report)
{
    return report->advice.tips;
}
