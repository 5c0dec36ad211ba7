/* The runs over the added sources, and what they say. All output goes to the host. */
#ifndef HS_WEB_READING_H
#define HS_WEB_READING_H

#include "hstego.h"

HSTEGO_API hstego_status hs_web_decode(hstego *handle);
HSTEGO_API hstego_status hs_web_convert(hstego *handle);
HSTEGO_API hstego_status hs_web_explain(hstego *handle);
/* Decodes every note. `passphrase` is for those that nothing else opens, and may be NULL. */
HSTEGO_API hstego_status hs_web_list(hstego *handle, char *passphrase);
/* hs_note_source, for the host while it is given a note. */
HSTEGO_API const char *hs_web_note_source(const hstego *handle, size_t index);

/* The parts of a report that the public header does not give. */
HSTEGO_API hstego_status hs_web_report_status(const hstego_report *report);
/* The cause's name, such as "no-towers". */
HSTEGO_API const char *hs_web_report_cause(const hstego_report *report);
/* The lines of advice that suit every front end. */
HSTEGO_API const char *hs_web_report_tips(const hstego_report *report);

#endif
