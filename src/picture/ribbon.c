#include "picture/ribbon.h"

#include "base/bits.h"
#include "picture/picture.h"

enum { VERSION, TOWERS, PAGE, DISKS, LAST_DISKS, COLUMNS, ROWS, CAPTIONS, FIELDS };
enum { DATA_BITS = 48, CHECK_BITS = HS_BEADS - DATA_BITS };

static const uint8_t field_bits[FIELDS] = {2, 14, 12, 6, 6, 3, 4, 1};

/* The masks mix large and small beads evenly, and tell the top from the bottom. */
static void flip_by_mask(hs_ribbon *ribbon, hs_edge edge)
{
    static const uint8_t masks[] = {[HS_TOP] = 0xAA, [HS_BOTTOM] = 0x66};

    for (size_t i = 0; i < sizeof ribbon->bits; i++)
        ribbon->bits[i] ^= masks[edge];
}

/* OpenPGP's CRC-24. */
static uint32_t check_of(const hs_ribbon *ribbon)
{
    uint32_t check = 0xB704CE;

    for (size_t i = 0; i < DATA_BITS; i++) {
        const bool carry = (check >> 23) != hs_bit(ribbon->bits, i);
        check = (check << 1 & 0xFFFFFF) ^ (carry ? 0x864CFBU : 0);
    }
    return check;
}

hs_ribbon hs_ribbon_of(const hs_plan *plan, hs_edge edge)
{
    const uint32_t fields[FIELDS] = {
        [TOWERS] = plan->towers,       [PAGE] = plan->page,
        [DISKS] = plan->disks - 1,     [LAST_DISKS] = plan->last_disks - 1,
        [COLUMNS] = plan->columns - 1, [ROWS] = plan->rows - 1,
        [CAPTIONS] = plan->captions};
    hs_ribbon ribbon = {{0}};

    for (size_t i = 0, at = 0; i < FIELDS; at += field_bits[i++])
        hs_put_bits(ribbon.bits, at, field_bits[i], fields[i]);
    hs_put_bits(ribbon.bits, DATA_BITS, CHECK_BITS, check_of(&ribbon));
    flip_by_mask(&ribbon, edge);
    return ribbon;
}

hs_ribbon_kind hs_ribbon_plan(hs_ribbon ribbon, hs_edge edge, hs_plan *plan)
{
    uint32_t fields[FIELDS];

    flip_by_mask(&ribbon, edge);
    if (hs_get_bits(ribbon.bits, DATA_BITS, CHECK_BITS) != check_of(&ribbon))
        return HS_NO_RIBBON;
    for (size_t i = 0, at = 0; i < FIELDS; at += field_bits[i++])
        fields[i] = (uint32_t)hs_get_bits(ribbon.bits, at, field_bits[i]);
    if (fields[VERSION] != 0)
        return HS_LATER_RIBBON;

    *plan = (hs_plan){.towers = fields[TOWERS],
                      .page = fields[PAGE],
                      .disks = fields[DISKS] + 1,
                      .last_disks = fields[LAST_DISKS] + 1,
                      .columns = fields[COLUMNS] + 1,
                      .rows = fields[ROWS] + 1,
                      .captions = fields[CAPTIONS] != 0};
    const bool sound = plan->towers <= HS_PICTURE_MAX_TOWERS && plan->last_disks <= plan->disks &&
                       plan->page < hs_plan_pages(plan);
    return sound ? HS_KNOWN_RIBBON : HS_NO_RIBBON;
}
