#include "hanoi/run.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/bits.h"

hstego_status hs_put_position(hs_run_sink *sink, const uint8_t *pegs, uint32_t disks,
                              const hs_place *place, hs_label label, hs_error *error)
{
    uint8_t bits[HSTEGO_MAX_DISKS / 8];

    for (size_t i = 0; i < hs_bytes_for(disks); i++)
        bits[i] = 0;
    const uint32_t stray = hs_position_to_count(pegs, disks, bits, 0);
    if (stray == 0)
        return sink->put(sink, &(hs_towers){bits, 1, disks, *place, 0, NULL}, label, error);

    char fault[96];
    (void)snprintf(fault, sizeof fault,
                   "it is off the shortest game, where disk %" PRIu32 " can't be on peg %c", stray,
                   hs_peg_name(pegs[disks - stray]));
    const hs_flaw flaw = {
        .disks = disks, .place = *place, .fault = fault, .disk = stray, .pegs = pegs};
    return sink->flaw(sink, &flaw, label, error);
}
