/* Hands finds to a tower sink, and keeps its rule that only the last tower may be smaller. */
#ifndef HS_TEXT_GATHER_OUTLET_H
#define HS_TEXT_GATHER_OUTLET_H

#include "text/find.h"
#include "text/text.h"

typedef struct hs_outlet {
    const hs_source *sources;
    hs_tower_sink *sink;
    bool loose;
    uint32_t disks;
    hs_find small; /* waits to see whether it is the last, unless its count is 0 */
    uint8_t data[HSTEGO_MAX_DISKS];
} hs_outlet;

static inline hs_place hs_place_of(const hs_outlet *outlet, const hs_find *find)
{
    return (hs_place){.source = outlet->sources[find->source].name, .line = find->line};
}

/* `disks` is the size of the towers in the find's note. */
hstego_status hs_outlet_put(hs_outlet *outlet, const hs_find *find, uint32_t disks,
                            hs_error *error);
hstego_status hs_outlet_finish(hs_outlet *outlet, hs_error *error);

#endif
