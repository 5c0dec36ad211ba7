/*
 * Searches each picture once. What it shows goes to the host a page at a time, and comes back as
 * plain bytes whenever the note is read.
 */
#ifndef HS_WEB_PICTURES_H
#define HS_WEB_PICTURES_H

#include "hstego.h"

/* `clearness` is as for hs_choose_background, or NULL for an opaque picture. */
HSTEGO_API hstego_status hs_web_search_pixels(hstego *handle, uint8_t *grey,
                                              const uint8_t *clearness, uint32_t width,
                                              uint32_t height);
HSTEGO_API hstego_status hs_web_search_svg(hstego *handle, const uint8_t *svg, size_t size);

/* These take pages that the host was given, end to end. */
HSTEGO_API hstego_status hs_web_merge_pages(hstego *handle, const uint8_t *pages, size_t size);
HSTEGO_API hstego_status hs_web_add_pages(hstego *handle, const char *name, const uint8_t *pages,
                                          size_t size);

#endif
