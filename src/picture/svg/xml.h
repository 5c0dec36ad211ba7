/* As much XML, and as much of SVG's small languages, as it takes to find the shapes. */
#ifndef HS_PICTURE_SVG_XML_H
#define HS_PICTURE_SVG_XML_H

#include "base/stream.h"

typedef struct hs_tag {
    hs_span name; /* without a namespace prefix */
    hs_span attributes;
    bool opens, closes; /* <a/> does both */
} hs_tag;

/* Takes everything up to the end of the next tag from `text`. False if there is no whole one. */
bool hs_take_tag(hs_span *text, hs_tag *tag);
/* The attribute's value, with entities left as they are, or an empty span. */
hs_span hs_attribute(const hs_tag *tag, const char *name);
/* The value that a list like "a: b; c: d" gives to `name`, or an empty span. */
hs_span hs_declared(hs_span list, const char *name);

bool hs_span_is(hs_span span, const char *word);

/* Each of these takes something from the start of `text`, after any blanks, if it is there. */
bool hs_take(hs_span *text, const char *word);
bool hs_take_number(hs_span *text, double *number);
/* Takes everything up to the end of `word`, and gives what came before it. Else takes all. */
hs_span hs_take_until(hs_span *text, const char *word);

#endif
