#include "note/repair_format.h"

#include <string.h>

#include "note/check.h"
#include "note/mask.h"

enum { MARK = 0xFA, FIELDS_SIZE = 4, HEADER_PARITY = HS_HEADER_SIZE - FIELDS_SIZE };

static size_t header_size(bool headerless)
{
    return headerless ? 0 : HS_HEADER_SIZE;
}

static size_t data_size_of(hs_repair_shape shape)
{
    return shape.inner_size + (shape.headerless ? 0 : HS_CHECK_SIZE);
}

static size_t codewords_of(hs_repair_shape shape)
{
    return HS_DIVIDE_UP(data_size_of(shape), HS_CODEWORD_MAX - shape.parity);
}

static size_t body_size_of(hs_repair_shape shape)
{
    return data_size_of(shape) + codewords_of(shape) * shape.parity;
}

static void write_fields(hs_repair_shape shape, uint8_t fields[FIELDS_SIZE])
{
    fields[0] = MARK;
    fields[1] = (uint8_t)shape.parity;
    fields[2] = (uint8_t)(shape.inner_size >> 8);
    fields[3] = (uint8_t)shape.inner_size;
}

static void find_check(hs_repair_shape shape, const uint8_t *inner, uint8_t value[HS_CHECK_SIZE])
{
    uint8_t fields[FIELDS_SIZE];
    hs_check check = {{0}};

    write_fields(shape, fields);
    hs_check_begin(&check, "hstego v1 repair");
    hs_check_add(&check, fields, sizeof fields);
    hs_check_add(&check, inner, shape.inner_size);
    hs_check_end(&check, value);
}

/* Gathers every `step`-th byte from `first` up to `end`. */
static void gather(const hs_received *note, size_t first, size_t step, size_t end,
                   hs_codeword *word)
{
    /* All towers of a repaired note have one size, so a shorter one is damaged. */
    const size_t known = (note->bits - note->short_last) / 8;

    word->size = 0;
    for (size_t at = first; at < end; at += step) {
        const bool erased = at >= known || (note->lost != NULL && note->lost[at] != 0);

        word->erased[word->size] = erased;
        word->bytes[word->size++] = erased ? 0 : note->bytes[at];
    }
}

static void scatter(const hs_codeword *word, uint8_t *body, size_t first, size_t step, size_t end)
{
    for (size_t i = 0; i < word->size && first + i * step < end; i++)
        body[first + i * step] = word->bytes[i];
}

/* Whatever the parity, a body has as few codewords as can hold it. */
static size_t codewords_in(size_t body_size)
{
    return HS_DIVIDE_UP(body_size, HS_CODEWORD_MAX);
}

static void gather_codeword(const hs_received *note, hs_repair_shape shape, size_t index,
                            hs_codeword *word)
{
    gather(note, header_size(shape.headerless) + index, codewords_of(shape),
           hs_repaired_size(shape), word);
}

size_t hs_parity_per_tower(uint32_t disks)
{
    /* Towers start at multiples of this, so the latest start within a byte is 8 less it. */
    size_t alignment = 8;

    while (disks % alignment != 0)
        alignment /= 2;
    return 2 * HS_DIVIDE_UP(8 - alignment + disks, 8);
}

size_t hs_repaired_size(hs_repair_shape shape)
{
    return header_size(shape.headerless) + body_size_of(shape);
}

static void write_header(const hs_field *field, hs_repair_shape shape, uint8_t *header)
{
    hs_codeword word = {.size = HS_HEADER_SIZE};

    write_fields(shape, word.bytes);
    hs_rs_encode(field, &word, HEADER_PARITY);
    memcpy(header, word.bytes, HS_HEADER_SIZE);
}

hstego_status hs_repaired_write(hs_repair_shape shape, const uint8_t *inner, hs_buffer *note,
                                hs_error *error)
{
    const size_t size = hs_repaired_size(shape);
    hs_codeword word;
    hs_field field;

    HS_TRY(hs_buffer_fill(note, 0, size, error));
    uint8_t *const start = note->bytes + note->size - size;
    uint8_t *const body = start + header_size(shape.headerless);

    hs_field_init(&field);
    if (shape.inner_size > 0)
        memcpy(body, inner, shape.inner_size);
    if (!shape.headerless) {
        write_header(&field, shape, start);
        find_check(shape, body, body + shape.inner_size);
        hs_mask(body, shape.inner_size, 0);
    }

    const hs_received written = hs_received_bytes((hs_span){start, size});
    for (size_t i = 0; i < codewords_of(shape); i++) {
        gather_codeword(&written, shape, i, &word);
        hs_rs_encode(&field, &word, shape.parity);
        scatter(&word, body, i, codewords_of(shape), body_size_of(shape));
    }
    return HSTEGO_OK;
}

hstego_status hs_repaired_send(hs_repair_shape shape, const uint8_t *inner, hs_sink note,
                               hs_error *error)
{
    hs_buffer repaired = {0};
    hstego_status status = hs_repaired_write(shape, inner, &repaired, error);

    if (status == HSTEGO_OK)
        status = hs_write(&note, repaired.bytes, repaired.size, error);
    hs_buffer_free(&repaired);
    return status;
}

hstego_status hs_refuse_long_inner(hs_error *error)
{
    hs_fail(error, HSTEGO_LIMIT, "repair covers notes of up to 65,535 bytes, and this is longer");
    hs_advise(error, "split the message");
    return hs_suggest_leaving_out(error, HS_SETTING_REPAIR);
}

bool hs_repaired_header(const hs_field *field, const hs_received *note, hs_repair_shape *shape)
{
    hs_codeword word;

    if (note->bits / 8 < HS_HEADER_SIZE)
        return false;
    gather(note, 0, 1, HS_HEADER_SIZE, &word);
    if (!hs_rs_decode(field, &word, HEADER_PARITY))
        return false;
    *shape = (hs_repair_shape){word.bytes[1], (size_t)word.bytes[2] << 8 | word.bytes[3], false};
    return word.bytes[0] == MARK && shape->parity >= HS_PARITY_MIN &&
           shape->parity <= HS_PARITY_MAX;
}

bool hs_repaired_fit(hs_repair_shape *shape, size_t size)
{
    const size_t header = header_size(shape->headerless);

    shape->inner_size = 0;
    if (size <= header)
        return false;

    const size_t overhead =
        header + data_size_of(*shape) + codewords_in(size - header) * shape->parity;
    if (size < overhead || size - overhead > HS_INNER_MAX)
        return false;
    shape->inner_size = size - overhead;
    return hs_repaired_size(*shape) == size;
}

void hs_repaired_sample(const hs_received *note, size_t size, bool headerless, hs_codeword *word)
{
    const size_t header = header_size(headerless);
    const size_t codewords = codewords_in(size - header);

    gather(note, header + (size - header) % codewords, codewords, size, word);
}

bool hs_repaired_mend(const hs_field *field, const hs_received *note, hs_repair_shape shape,
                      uint8_t *inner, int64_t *effort)
{
    uint8_t check[HS_CHECK_SIZE];
    hs_codeword word;

    for (size_t i = 0; i < codewords_of(shape); i++) {
        gather_codeword(note, shape, i, &word);
        *effort -= (int64_t)((word.size + shape.parity) * (shape.parity + 4) * 2);
        if (!hs_rs_decode(field, &word, shape.parity))
            return false;
        scatter(&word, inner, i, codewords_of(shape), data_size_of(shape));
    }
    if (shape.headerless)
        return true;
    hs_mask(inner, shape.inner_size, 0);
    find_check(shape, inner, check);
    return memcmp(check, inner + shape.inner_size, sizeof check) == 0;
}
