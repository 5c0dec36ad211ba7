#include "text/read/encoding.h"

#include "base/memory.h"
#include "base/utf8.h"

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT = 0xFFFD, UNITS_AT_ONCE = 1024 };

static uint32_t unit_at(const hs_encoding *encoding, const uint8_t *bytes)
{
    uint32_t value = 0;

    for (size_t i = 0; i < encoding->unit; i++)
        value = value << 8 | bytes[encoding->big_endian ? i : encoding->unit - 1 - i];
    return value;
}

static bool fits(const hs_encoding *encoding, hs_span start)
{
    const size_t units = start.size / encoding->unit;
    size_t ascii = 0;

    if (units > 0 && unit_at(encoding, start.bytes) == BYTE_ORDER_MARK)
        return true;
    for (size_t i = 0; i < units; i++)
        ascii += unit_at(encoding, start.bytes + i * encoding->unit) - 1 < 0x7F;
    return ascii > units / 2;
}

hstego_status hs_encoding_open(hs_encoding *encoding, const hs_source *source, hs_error *error)
{
    hs_span *const start = &encoding->raw.start;

    encoding->raw = (hs_peeked){{encoding->start, 0}, *source};
    HS_TRY(hs_read_fully(source, encoding->start, sizeof encoding->start, &start->size, error));
    for (encoding->unit = 4; encoding->unit > 1; encoding->unit /= 2) {
        for (int big = 0; big < 2; big++) {
            encoding->big_endian = big;
            if (fits(encoding, *start))
                return HSTEGO_OK;
        }
    }
    return HSTEGO_OK;
}

hstego_status hs_encoding_read(hs_encoding *encoding, uint8_t *bytes, size_t capacity, size_t *size,
                               hs_error *error)
{
    const hs_source raw = hs_peeked_source(&encoding->raw);
    uint8_t units[UNITS_AT_ONCE * 4];
    size_t got = 0;

    if (encoding->unit == 1)
        return hs_read_fully(&raw, bytes, capacity, size, error);
    const size_t wanted = hs_min(capacity / HS_UTF8_MAX, UNITS_AT_ONCE) * encoding->unit;
    HS_TRY(hs_read_fully(&raw, units, wanted, &got, error));
    *size = 0;
    for (size_t at = 0; at + encoding->unit <= got; at += encoding->unit) {
        const uint32_t unit = unit_at(encoding, units + at);
        /* No tower needs a character past the first plane, so pairs need not be joined. */
        const bool usable = unit < 0xD800 || (unit >= 0xE000 && unit <= 0xFFFF);

        *size += hs_utf8_encode(usable ? unit : REPLACEMENT, bytes + *size);
    }
    return HSTEGO_OK;
}
