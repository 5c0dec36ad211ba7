#include "note/sealed.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

enum { NONCE_SIZE = 12, DATA_SIZE = HS_PLAIN_SIZE - 1 };

static void make_nonce(uint8_t nonce[NONCE_SIZE], uint64_t chunk, bool final)
{
    memset(nonce, 0, NONCE_SIZE);
    hs_put_bits(nonce, 24, 64, chunk);
    nonce[NONCE_SIZE - 1] = final;
}

/*
 * Gathers `input` into chunks of `full` bytes. A full chunk is passed on only when more follows,
 * because the final one may be full too.
 */
static hstego_status gather(hs_seal *seal, hs_span input, size_t full,
                            hstego_status (*pass_on)(hs_seal *, hs_error *), hs_error *error)
{
    for (size_t at = 0, take = 0; at < input.size; at += take) {
        if (seal->chunk.size == full)
            HS_TRY(pass_on(seal, error));
        take = hs_min(input.size - at, full - seal->chunk.size);
        HS_TRY(hs_buffer_append(&seal->chunk, input.bytes + at, take, error));
    }
    return HSTEGO_OK;
}

void hs_seal_free(hs_seal *seal)
{
    hs_buffer_free(&seal->chunk);
    hs_wipe(seal->key, sizeof seal->key);
    seal->chunks = 0;
}

uint64_t hs_sealed_size(uint64_t body_size)
{
    const uint64_t chunks = body_size == 0 ? 1 : (body_size + DATA_SIZE - 1) / DATA_SIZE;

    return HS_SALT_SIZE + body_size + chunks * (1 + HS_TAG_SIZE);
}

bool hs_sealed_size_is_legal(uint64_t size)
{
    return size >= HS_SEALED_MIN && (size - HS_SALT_SIZE - 1) % HS_CHUNK_SIZE >= HS_TAG_SIZE;
}

hstego_status hs_seal_begin(hs_seal *seal, const hs_key *key, uint8_t type, hs_sink note,
                            hs_error *error)
{
    uint8_t salt[HS_SALT_SIZE];

    seal->type = type;
    seal->note = note;
    randombytes_buf(salt, sizeof salt);
    HS_TRY(hs_key_derive(key, HS_SENDER, salt, seal->key, error));
    return hs_write(&seal->note, salt, sizeof salt, error);
}

/* Seals the data gathered so far, padded so that the chunk has `size` bytes with its tag. */
static hstego_status seal_chunk(hs_seal *seal, size_t size, bool final, hs_error *error)
{
    hs_buffer *const chunk = &seal->chunk;
    uint8_t nonce[NONCE_SIZE];

    HS_TRY(hs_buffer_fill(chunk, seal->type, 1, error));
    HS_TRY(hs_buffer_fill(chunk, 0, size - chunk->size, error));
    make_nonce(nonce, seal->chunks++, final);
    crypto_aead_chacha20poly1305_ietf_encrypt(chunk->bytes, NULL, chunk->bytes, size - HS_TAG_SIZE,
                                              NULL, 0, NULL, nonce, seal->key);
    chunk->size = 0;
    return hs_write(&seal->note, chunk->bytes, size, error);
}

static hstego_status seal_inner_chunk(hs_seal *seal, hs_error *error)
{
    return seal_chunk(seal, HS_CHUNK_SIZE, false, error);
}

hstego_status hs_seal_add(hs_seal *seal, hs_span body, hs_error *error)
{
    return gather(seal, body, DATA_SIZE, seal_inner_chunk, error);
}

hstego_status hs_seal_end(hs_seal *seal, uint64_t size, hs_error *error)
{
    uint64_t left = size - HS_SALT_SIZE - seal->chunks * HS_CHUNK_SIZE;

    for (; left > HS_CHUNK_SIZE; left -= HS_CHUNK_SIZE)
        HS_TRY(seal_inner_chunk(seal, error));
    return seal_chunk(seal, (size_t)left, true, error);
}

static hstego_status refuse_chunk(const hs_seal *seal, hs_error *error)
{
    if (seal->chunks == 0)
        return hs_fail(error, HSTEGO_WRONG_KEY, "the key does not open the note");
    hs_fail(error, HSTEGO_DAMAGED,
            "the key is right, but the note was changed, cut short or added to after byte %" PRIu64,
            HS_SALT_SIZE + seal->chunks * HS_CHUNK_SIZE);
    return hs_advise(error, "ask for the note again, and discard what was written of it");
}

static hstego_status open_chunk(hs_seal *seal, bool final, hs_error *error)
{
    uint8_t *const bytes = seal->chunk.bytes;
    size_t size = seal->chunk.size;
    uint8_t nonce[NONCE_SIZE];

    make_nonce(nonce, seal->chunks, final);
    if (size <= HS_TAG_SIZE || crypto_aead_chacha20poly1305_ietf_decrypt(
                                   bytes, NULL, NULL, bytes, size, NULL, 0, nonce, seal->key) != 0)
        return refuse_chunk(seal, error);
    seal->chunks++;
    seal->chunk.size = 0;

    for (size -= HS_TAG_SIZE; size > 0 && bytes[size - 1] == 0;)
        size--;
    if (size == 0)
        return hs_fail(error, HSTEGO_DAMAGED, "the note opens, but a part of it has no type");
    return hs_body_read(seal->body, bytes[size - 1], (hs_span){bytes, size - 1}, error);
}

static hstego_status open_inner_chunk(hs_seal *seal, hs_error *error)
{
    return open_chunk(seal, false, error);
}

hstego_status hs_unseal_begin(hs_seal *seal, const hs_key *key, hs_span start, hs_body_reader *body,
                              hs_error *error)
{
    seal->body = body;
    HS_TRY(hs_key_derive(key, HS_READER, start.bytes, seal->key, error));
    return hs_unseal(seal, (hs_span){start.bytes + HS_SALT_SIZE, start.size - HS_SALT_SIZE}, error);
}

hstego_status hs_unseal(hs_seal *seal, hs_span more, hs_error *error)
{
    return gather(seal, more, HS_CHUNK_SIZE, open_inner_chunk, error);
}

hstego_status hs_unseal_end(hs_seal *seal, hs_error *error)
{
    HS_TRY(open_chunk(seal, true, error));
    return hs_body_end(seal->body, error);
}
