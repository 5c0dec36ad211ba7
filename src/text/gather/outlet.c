#include "text/gather/outlet.h"

#include <string.h>

static hstego_status deliver(const hs_outlet *outlet, const hs_find *find, hs_error *error)
{
    hs_tower_sink *const sink = outlet->sink;
    hs_flaw flaw = {.disks = outlet->disks, .place = hs_place_of(outlet, find)};
    char fault[HS_FAULT_SIZE];

    if (hs_is_sound(find)) {
        const hs_towers towers = {find->data, find->count, find->disks, flaw.place, 1};

        return sink->put(sink, &towers, error);
    }
    if (hs_is_legal(find))
        return hs_put_position(sink, find->data, find->disks, &flaw.place, error);
    if (find->fault.kind == HS_MISSING) {
        flaw.missing = find->count;
    } else {
        hs_describe_fault(find->fault, outlet->disks, fault);
        flaw.fault = fault;
        flaw.disk = hs_disk_at_fault(find->fault);
    }
    return sink->flaw(sink, &flaw, error);
}

static hstego_status fail_to_join(const hs_outlet *outlet, const hs_find *find, hs_error *error)
{
    const hs_place place = hs_place_of(outlet, find);

    hs_fail_at(error, HSTEGO_AMBIGUOUS, &place,
               "the towers from here on have another size, so they can't be joined to the others");
    return hs_advise(error, "choose one note with --note");
}

hstego_status hs_outlet_put(hs_outlet *outlet, const hs_find *find, uint32_t disks, hs_error *error)
{
    if (!outlet->loose && outlet->disks != 0 && outlet->disks != disks)
        return fail_to_join(outlet, find, error);
    outlet->disks = disks;
    if (outlet->small.count > 0) {
        const hs_find damaged =
            hs_damaged(&outlet->small, (hs_fault){HS_WRONG_SIZE, outlet->small.disks});

        outlet->small.count = 0;
        HS_TRY(deliver(outlet, &damaged, error));
    }
    if (outlet->loose || !hs_is_legal(find) || find->disks == disks)
        return deliver(outlet, find, error);
    outlet->small = *find;
    outlet->small.data = memcpy(outlet->data, find->data, hs_data_size(find));
    return HSTEGO_OK;
}

hstego_status hs_outlet_finish(hs_outlet *outlet, hs_error *error)
{
    return outlet->small.count > 0 ? deliver(outlet, &outlet->small, error) : HSTEGO_OK;
}
