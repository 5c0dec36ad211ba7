#include "note/decoy.h"

#include <inttypes.h>
#include <sodium.h>

#include "note/repair_format.h"
#include "note/sealed.h"

hstego_status hs_decoy_write(const hs_sizing *sizing, hs_sink note, hs_filler *filler,
                             hs_error *error)
{
    uint64_t size = HS_SEALED_MIN;
    hs_buffer inner = {0};

    if (hs_pad(sizing, HS_SALT_SIZE, &size, filler, error) != HSTEGO_OK) {
        const hs_advice advice = error->advice;

        hs_fail(error, HSTEGO_LIMIT, "no sealed note with this repair has %" PRIu64 " tower%s",
                sizing->towers, hs_plural(sizing->towers));
        error->advice = advice;
        return HSTEGO_LIMIT;
    }
    HS_TRY(hs_buffer_fill(&inner, 0, (size_t)size, error));
    randombytes_buf(inner.bytes, inner.size);
    const hstego_status status = hs_repaired_send(
        (hs_repair_shape){sizing->parity, inner.size, true}, inner.bytes, note, error);
    hs_buffer_free(&inner);
    return status;
}
