#include "note/model/range.h"

#include "base/memory.h"
#include "note/model/table.h"

enum {
    RANGE_MIN = 0x1000000,
    WINDOW = 4, /* the bytes of `low` that are not yet written */
    END_PRICE = 4096
};

/* Rounds to nearest, so that the last body left follows the likelier answers for free. */
static uint32_t share_of_yes(uint32_t range, uint32_t yes)
{
    return (uint32_t)(((uint64_t)range * yes + HS_CERTAIN / 2) / HS_CERTAIN);
}

/* An unlikely end gets a body only while there are plenty. */
static bool may_end(uint32_t range, uint32_t end)
{
    return (uint64_t)range * end >= END_PRICE;
}

static void narrow(hs_interval *interval, uint32_t yes, bool answer)
{
    const uint32_t share = share_of_yes(interval->range, yes);

    interval->low += answer ? 0 : share;
    interval->range = answer ? share : interval->range - share;
}

static hstego_status write_digit(hs_range_encoder *encoder, hs_interval *interval)
{
    const uint16_t digit = (uint16_t)(interval->low / RANGE_MIN);

    interval->low = interval->low % RANGE_MIN * 256;
    interval->length++;
    return hs_buffer_append(&encoder->digits, &digit, sizeof digit, encoder->error);
}

/* Each byte that the decoder would read here could be the body's last. */
static hstego_status widen(hs_range_encoder *encoder)
{
    hs_interval *const endless = &encoder->endless;

    while (endless->range < RANGE_MIN) {
        HS_TRY(write_digit(encoder, endless));
        endless->range *= 256;
        encoder->endings[endless->length % HS_RANGE_ENDINGS] = *endless;
    }
    return HSTEGO_OK;
}

hstego_status hs_range_encoder_start(hs_range_encoder *encoder, hs_error *error)
{
    *encoder = (hs_range_encoder){.endless.range = 1, .error = error};
    return widen(encoder);
}

void hs_range_encoder_free(hs_range_encoder *encoder)
{
    hs_buffer_free(&encoder->digits);
    hs_wipe(encoder, sizeof *encoder);
}

hstego_status hs_range_encode(hs_range_encoder *encoder, uint32_t yes, bool answer)
{
    narrow(&encoder->endless, yes, answer);
    for (size_t i = 0; i < HS_RANGE_ENDINGS; i++)
        narrow(&encoder->endings[i], yes, answer);
    return widen(encoder);
}

void hs_range_encode_more(hs_range_encoder *encoder, uint32_t end)
{
    for (size_t i = 0; i < HS_RANGE_ENDINGS; i++) {
        hs_interval *const ending = &encoder->endings[i];

        if (may_end(ending->range, end)) {
            ending->low++;
            ending->range--;
        }
    }
}

/* The newest ending always serves: its range is within a few million of RANGE_MIN, or more. */
static hs_interval shortest_ending(const hs_range_encoder *encoder, uint32_t end)
{
    hs_interval best = encoder->endings[encoder->endless.length % HS_RANGE_ENDINGS];

    for (size_t i = 0; i < HS_RANGE_ENDINGS; i++) {
        if (may_end(encoder->endings[i].range, end) && encoder->endings[i].length < best.length)
            best = encoder->endings[i];
    }
    return best;
}

hstego_status hs_range_encode_end(hs_range_encoder *encoder, uint32_t end, hs_buffer *body)
{
    hs_interval ending = shortest_ending(encoder, end);
    const size_t length = ending.length;
    uint32_t carry = 0;

    encoder->digits.size = length * sizeof(uint16_t);
    for (size_t i = 0; i < WINDOW; i++)
        HS_TRY(write_digit(encoder, &ending));
    HS_TRY(hs_buffer_reserve(body, length, encoder->error));

    /* The first digits are zeros, written while the window was still filling. */
    const uint16_t *const digits = (const uint16_t *)(void *)encoder->digits.bytes + WINDOW;
    for (size_t i = length; i-- > 0; carry /= 256) {
        carry += digits[i];
        body->bytes[body->size + i] = (uint8_t)carry;
    }
    body->size += length;
    return HSTEGO_OK;
}

static void refill(hs_range_decoder *decoder)
{
    for (; decoder->range < RANGE_MIN && decoder->left > 0; decoder->left--) {
        decoder->code = decoder->code * 256 + *decoder->next++;
        decoder->range *= 256;
    }
}

void hs_range_decoder_start(hs_range_decoder *decoder, const uint8_t *body, size_t size)
{
    *decoder = (hs_range_decoder){.next = body, .left = size, .range = 1};
    refill(decoder);
}

bool hs_range_decode(hs_range_decoder *decoder, uint32_t yes)
{
    const uint32_t share = share_of_yes(decoder->range, yes);
    const bool answer = decoder->code < share;

    decoder->code -= answer ? 0 : share;
    decoder->range = answer ? share : decoder->range - share;
    refill(decoder);
    return answer;
}

bool hs_range_decode_end(hs_range_decoder *decoder, uint32_t end)
{
    if (decoder->left > 0 || !may_end(decoder->range, end))
        return false;
    if (decoder->code == 0)
        return true;
    decoder->code--;
    decoder->range--;
    return false;
}
