#include "note/padding.h"

#include <inttypes.h>
#include <sodium.h>

#include "note/repair_format.h"
#include "note/sealed.h"

/* Up to this many disks, a sealed note has as round a length as a worksheet has. */
enum { ROUNDED_MAX_DISKS = 16, ROUND = 10 };

/* The size of the sealed note that fills so many towers with its parity, or 0 if there is none. */
static uint64_t size_filling(const hs_sizing *sizing, size_t head_size, uint64_t towers)
{
    const uint64_t size = towers * sizing->disks / 8;
    hs_repair_shape shape = {.parity = sizing->parity, .headerless = true};

    if (sizing->parity == 0)
        return hs_sealed_size_is_legal(head_size, size) ? size : 0;
    return size <= HS_REPAIRED_MAX && hs_repaired_fit(&shape, (size_t)size) ? shape.inner_size : 0;
}

static uint64_t with_parity(const hs_sizing *sizing, uint64_t size)
{
    return sizing->parity == 0
               ? size
               : hs_repaired_size((hs_repair_shape){sizing->parity, (size_t)size, true});
}

/* The first number of towers from `wanted` on that will do, or else the last before it. */
static uint64_t nearest_legal(const hs_sizing *sizing, size_t head_size, uint64_t wanted)
{
    uint64_t most = sizing->parity == 0
                        ? UINT64_MAX
                        : (with_parity(sizing, HS_INNER_MAX) * 8 + 7) / sizing->disks;

    for (uint64_t towers = wanted; towers <= most; towers++) {
        if (size_filling(sizing, head_size, towers) != 0)
            return towers;
    }
    while (size_filling(sizing, head_size, most) == 0)
        most--;
    return most;
}

hstego_status hs_pad(const hs_sizing *sizing, size_t head_size, uint64_t *size, hs_filler *filler,
                     hs_error *error)
{
    if (sizing->disks == 0)
        return HSTEGO_OK;
    if (sizing->parity != 0 && *size > HS_INNER_MAX)
        return hs_refuse_long_inner(error);

    const uint64_t least = HS_DIVIDE_UP(with_parity(sizing, *size) * 8, sizing->disks);
    const uint64_t step = sizing->disks <= ROUNDED_MAX_DISKS ? ROUND : 1;
    const uint64_t wanted = sizing->towers != 0 ? sizing->towers : HS_DIVIDE_UP(least, step) * step;
    const uint64_t towers = nearest_legal(sizing, head_size, wanted < least ? least : wanted);

    if (towers < least)
        return hs_refuse_long_inner(error);
    if (sizing->towers != 0 && towers != wanted) {
        hs_fail(error, HSTEGO_LIMIT, "%" PRIu64 " tower%s %s", wanted, hs_plural(wanted),
                wanted < least ? "can't hold this message"
                               : "is a length that this kind of sealed note can't have");
        return hs_suggest_number(error, HS_SETTING_TOWERS, towers);
    }
    *size = size_filling(sizing, head_size, towers);
    filler->bits = (unsigned)(towers * sizing->disks % 8);
    randombytes_buf(&filler->value, sizeof filler->value);
    return HSTEGO_OK;
}
