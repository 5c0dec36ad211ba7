#include "note/split.h"

#include "base/bits.h"
#include "base/memory.h"

static hstego_status put(const hs_splitter *splitter, const uint8_t *bits, size_t count,
                         uint32_t disks, hs_error *error)
{
    const hs_towers towers = {.bits = bits, .count = count, .disks = disks};

    return count == 0 ? HSTEGO_OK : splitter->towers->put(splitter->towers, &towers, error);
}

static hstego_status gather_all(void *context, const uint8_t *bytes, size_t size, hs_error *error)
{
    hs_splitter *const splitter = context;

    if (size <= HSTEGO_MAX_DISKS / 8 - splitter->rest.size)
        return hs_buffer_append(&splitter->rest, bytes, size, error);
    hs_fail(error, HSTEGO_LIMIT, "one tower has at most 65,536 disks, and this note needs more");
    hs_advise(error, "one tower holds a note of up to 8,192 bytes");
    return hs_suggest_number(error, HS_SETTING_DISKS, 8);
}

/* Eight towers take as many bytes as one has disks, so batches of eight stay on byte borders. */
static hstego_status split(void *context, const uint8_t *bytes, size_t size, hs_error *error)
{
    hs_splitter *const splitter = context;
    hs_buffer *const rest = &splitter->rest;
    const size_t batch = splitter->disks;

    if (rest->size > 0) {
        const size_t take = hs_min(size, batch - rest->size);

        HS_TRY(hs_buffer_append(rest, bytes, take, error));
        if (rest->size < batch)
            return HSTEGO_OK;
        HS_TRY(put(splitter, rest->bytes, 8, splitter->disks, error));
        rest->size = 0;
        bytes += take;
        size -= take;
    }
    HS_TRY(put(splitter, bytes, size / batch * 8, splitter->disks, error));
    return hs_buffer_append(rest, bytes + size - size % batch, size % batch, error);
}

hs_sink hs_splitter_sink(hs_splitter *splitter)
{
    return (hs_sink){splitter->disks == HSTEGO_ALL_DISKS ? gather_all : split, splitter};
}

hstego_status hs_splitter_end(hs_splitter *splitter, hs_filler filler, hs_error *error)
{
    hs_buffer *const rest = &splitter->rest;
    const size_t bits = rest->size * 8 + filler.bits;
    const size_t whole = bits / splitter->disks;
    const uint32_t left = (uint32_t)(bits % splitter->disks);

    HS_TRY(hs_buffer_fill(rest, 0, hs_bytes_for(filler.bits), error));
    hs_put_bits(rest->bytes, bits - filler.bits, filler.bits, filler.value);
    HS_TRY(put(splitter, rest->bytes, whole, splitter->disks, error));

    const size_t last = rest->size;
    HS_TRY(hs_buffer_fill(rest, 0, hs_bytes_for(left), error));
    hs_copy_bits(rest->bytes + last, 0, rest->bytes, bits - left, left);
    return put(splitter, rest->bytes + last, left > 0, left, error);
}

void hs_splitter_free(hs_splitter *splitter)
{
    hs_buffer_free(&splitter->rest);
}
