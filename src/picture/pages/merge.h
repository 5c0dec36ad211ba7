/* Several pictures of one page add up to one record of it. */
#ifndef HS_PICTURE_PAGES_MERGE_H
#define HS_PICTURE_PAGES_MERGE_H

#include "picture/seen.h"

/*
 * Adds the pages in `more` to those in `seen`. Each that is a view of one there joins it, and the
 * better sighting of each tower is kept. Pages that firmly differ in a tower stay apart.
 */
hstego_status hs_merge_pages(hs_buffer *seen, hs_span more, hs_error *error);

#endif
