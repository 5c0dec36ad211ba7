#include "note/check.h"

#include <string.h>

#include "base/memory.h"

enum { HASH_SIZE = 32 };

static crypto_generichash_state *state_of(hs_check *check)
{
    const size_t alignment = _Alignof(crypto_generichash_state);

    return (void *)(check->room + (alignment - (uintptr_t)check->room % alignment) % alignment);
}

void hs_check_begin(hs_check *check, const char *label)
{
    crypto_generichash_init(state_of(check), NULL, 0, HASH_SIZE);
    hs_check_add(check, (const uint8_t *)label, strlen(label));
}

void hs_check_add(hs_check *check, const uint8_t *bytes, size_t size)
{
    crypto_generichash_update(state_of(check), bytes, size);
}

void hs_check_end(hs_check *check, uint8_t value[HS_CHECK_SIZE])
{
    uint8_t hash[HASH_SIZE];

    crypto_generichash_final(state_of(check), hash, sizeof hash);
    memcpy(value, hash, HS_CHECK_SIZE);
    hs_wipe(check, sizeof *check);
}
