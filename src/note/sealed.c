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
    hs_wipe(&seal->cipher, sizeof seal->cipher);
    seal->chunks = 0;
}

uint64_t hs_sealed_size(const hs_seal *seal, uint64_t body_size)
{
    const uint64_t chunks = body_size == 0 ? 1 : (body_size + DATA_SIZE - 1) / DATA_SIZE;

    return seal->cipher.head_size + body_size + chunks * (1 + HS_TAG_SIZE);
}

bool hs_sealed_size_is_legal(size_t head_size, uint64_t size)
{
    return size > head_size && (size - head_size - 1) % HS_CHUNK_SIZE >= HS_TAG_SIZE;
}

hstego_status hs_seal_begin(hs_seal *seal, hs_keyring *keys, uint8_t type, hs_sink note,
                            hs_error *error)
{
    seal->type = type;
    seal->note = note;
    seal->reader = keys->mode == HS_KEY_ANONYMOUS ? keys->recipient : NULL;
    return hs_cipher_key_new(keys, &seal->cipher, error);
}

/* The head waits for the first chunk, because a one-time key is hidden with its help. */
static hstego_status write_head(hs_seal *seal, hs_error *error)
{
    if (seal->reader != NULL)
        hs_mask_one_time_key(seal->cipher.head, seal->reader, seal->chunk.bytes);
    return hs_write(&seal->note, seal->cipher.head, seal->cipher.head_size, error);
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
                                              NULL, 0, NULL, nonce, seal->cipher.key);
    if (seal->chunks == 1)
        HS_TRY(write_head(seal, error));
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
    uint64_t left = size - seal->cipher.head_size - seal->chunks * HS_CHUNK_SIZE;

    for (; left > HS_CHUNK_SIZE; left -= HS_CHUNK_SIZE)
        HS_TRY(seal_inner_chunk(seal, error));
    return seal_chunk(seal, (size_t)left, true, error);
}

bool hs_may_be_sealed(const hs_received *note)
{
    return note->lost == NULL && note->short_last == 0 && note->bits / 8 >= HS_SEALED_MIN;
}

static bool decrypt(uint8_t *plain, hs_span chunk, uint64_t index, bool final,
                    const hs_cipher_key *cipher)
{
    uint8_t nonce[NONCE_SIZE];

    make_nonce(nonce, index, final);
    return chunk.size > HS_TAG_SIZE &&
           crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, chunk.bytes, chunk.size,
                                                     NULL, 0, nonce, cipher->key) == 0;
}

typedef struct trial {
    hs_span note;
    hs_buffer plain;
} trial;

static bool opens_first_chunk(void *context, const hs_cipher_key *cipher)
{
    const trial *const state = context;
    const size_t rest = state->note.size - cipher->head_size;
    const hs_span chunk = {state->note.bytes + cipher->head_size, hs_min(rest, HS_CHUNK_SIZE)};

    return decrypt(state->plain.bytes, chunk, 0, rest <= HS_CHUNK_SIZE, cipher);
}

hstego_status hs_unlock(hs_keyring *keys, const hs_received *note, hs_cipher_key *cipher,
                        bool *unlocked, hs_error *error)
{
    trial state = {.note = hs_received_span(note)};

    *unlocked = false;
    if (!hs_may_be_sealed(note))
        return HSTEGO_OK;
    HS_TRY(hs_buffer_reserve(&state.plain, hs_min(state.note.size, HS_PLAIN_SIZE), error));
    const hstego_status status =
        hs_cipher_key_find(keys, state.note, opens_first_chunk, &state, cipher, unlocked, error);
    hs_buffer_free(&state.plain);
    return status;
}

static hstego_status refuse_chunk(const hs_seal *seal, hs_error *error)
{
    hs_fail(error, HSTEGO_DAMAGED,
            "the key is right, but the note was changed, cut short or added to after byte %" PRIu64,
            seal->cipher.head_size + seal->chunks * HS_CHUNK_SIZE);
    return hs_advise(error, "ask for the note again, and discard what was written of it");
}

static hstego_status open_chunk(hs_seal *seal, bool final, hs_error *error)
{
    uint8_t *const bytes = seal->chunk.bytes;
    size_t size = seal->chunk.size;

    if (!decrypt(bytes, (hs_span){bytes, size}, seal->chunks, final, &seal->cipher))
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

hstego_status hs_unseal_begin(hs_seal *seal, const hs_cipher_key *cipher, hs_span start,
                              hs_body_reader *body, hs_error *error)
{
    const size_t head = cipher->head_size;

    seal->cipher = *cipher;
    seal->body = body;
    return hs_unseal(seal, hs_span_after(start, head), error);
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
