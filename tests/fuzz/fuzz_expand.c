/* Text model 1. An input is taken for a message, which must come back, or else for a body. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "note/compress.h"

static void round_trip(const uint8_t *message, size_t size)
{
    hs_buffer body = {0};
    hs_buffer back = {0};
    hs_error error;

    REQUIRE(hs_compress(message, size, &body, &error) == HSTEGO_OK);
    REQUIRE(hs_expand(body.bytes, body.size, &back, &error) == HSTEGO_OK);
    REQUIRE(back.size == size && (size == 0 || memcmp(back.bytes, message, size) == 0));
    hs_buffer_free(&body);
    hs_buffer_free(&back);
}

static void expand(const uint8_t *body, size_t size)
{
    hs_buffer message = {0};
    hs_error error;

    if (hs_expand(body, size, &message, &error) == HSTEGO_OK)
        REQUIRE(message.size <= HS_COMPRESS_MAX);
    else
        REQUIRE(error.status == HSTEGO_DAMAGED && message.size == 0);
    hs_buffer_free(&message);
}

/* Half of all bodies run on to the limit, which takes a thousand times as long as a note. */
static bool is_body(const uint8_t *data, size_t size)
{
    uint8_t sum = 0;

    for (size_t i = 0; i < size; i++)
        sum = (uint8_t)(sum + data[i]);
    return sum == 0 || size > HS_COMPRESS_MAX;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (is_body(data, size))
        expand(data, size);
    else
        round_trip(data, size);
    return 0;
}
