#include "support/notes.h"

#include <sodium.h>

uint64_t sealing_seed;

static void seeded_bytes(void *const bytes, const size_t size)
{
    random_fill(&sealing_seed, bytes, size);
}

hstego *new_handle(uint32_t disks)
{
    hstego *handle = hstego_new();

    assert_ok(hstego_set_disks(handle, disks));
    assert_ok(hstego_set_format(handle, HSTEGO_WORD));
    return handle;
}

void pair_up(hstego *one, hstego *other)
{
    static randombytes_implementation seeded = {.buf = seeded_bytes};
    char secrets[2][HSTEGO_SECRET_KEY_SIZE];
    char publics[2][HSTEGO_PUBLIC_KEY_SIZE];

    assert_int_equal(randombytes_set_implementation(&seeded), 0);
    assert_ok(hstego_keygen(one, secrets[0], publics[0]));
    assert_ok(hstego_keygen(other, secrets[1], publics[1]));
    assert_ok(hstego_set_keys(one, secrets[0], publics[1]));
    assert_ok(hstego_set_keys(other, secrets[1], publics[one == other]));
}

static hs_buffer copy_of(const void *bytes, size_t size)
{
    hs_buffer copy = {0};
    hs_error error;

    assert_ok(hs_buffer_append(&copy, bytes, size + 1, &error));
    copy.size--;
    return copy;
}

static hstego *new_raw_handle(void)
{
    hstego *handle = new_handle(8);

    assert_ok(hstego_set_switch(handle, HSTEGO_RAW, true));
    return handle;
}

hs_buffer towers_of(hstego *handle, const void *message, size_t size)
{
    const char *towers = NULL;
    size_t towers_size = 0;

    if (hstego_encode_buffer(handle, message, size, &towers, &towers_size) != HSTEGO_OK)
        fail_msg("%s", error_text(handle));
    return copy_of(towers, towers_size);
}

hs_buffer note_of(hstego *handle, const void *message, size_t size)
{
    hs_buffer towers = towers_of(handle, message, size);
    hstego *raw = new_raw_handle();
    hs_span bytes;

    assert_ok(open_towers(raw, &towers, &bytes));
    const hs_buffer note = copy_of(bytes.bytes, bytes.size);
    hs_buffer_free(&towers);
    hstego_free(raw);
    return note;
}

hstego_status open_towers(hstego *handle, const hs_buffer *towers, hs_span *message)
{
    const char *text = NULL;
    const hstego_status status =
        hstego_decode_buffer(handle, towers->bytes, towers->size, &text, &message->size);

    message->bytes = (const uint8_t *)text;
    return status;
}

hstego_status open_note(hstego *handle, const void *note, size_t size, hs_span *message)
{
    hstego *raw = new_raw_handle();
    hs_buffer towers = towers_of(raw, note, size);
    const hstego_status status = open_towers(handle, &towers, message);

    hs_buffer_free(&towers);
    hstego_free(raw);
    return status;
}

void assert_round_trip(hstego *writer, hstego *reader, const void *message, size_t size)
{
    hs_buffer towers = towers_of(writer, message, size);
    hs_span back;

    if (open_towers(reader, &towers, &back) != HSTEGO_OK)
        fail_msg("%zu bytes as %.80s: %s", size, (const char *)towers.bytes, error_text(reader));
    assert_int_equal(back.size, size);
    assert_memory_equal(back.bytes, message, size);
    hs_buffer_free(&towers);
}

size_t count_lines(const hs_buffer *text)
{
    size_t lines = 0;

    for (size_t i = 0; i < text->size; i++)
        lines += text->bytes[i] == '\n';
    return lines;
}

const char *error_text(const hstego *handle)
{
    return hstego_report_text(hstego_error(handle));
}

const char *error_advice(const hstego *handle)
{
    return hstego_report_advice(hstego_error(handle));
}
