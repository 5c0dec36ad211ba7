/* The four check bytes of packed and repaired notes. */
#ifndef HS_NOTE_CHECK_H
#define HS_NOTE_CHECK_H

#include <sodium.h>
#include <stddef.h>
#include <stdint.h>

enum { HS_CHECK_SIZE = 4 };

/* Must not move once begun: the hash's state lies inside, aligned more than malloc aligns. */
typedef struct hs_check {
    uint8_t room[sizeof(crypto_generichash_state) + _Alignof(crypto_generichash_state)];
} hs_check;

void hs_check_begin(hs_check *check, const char *label);
void hs_check_add(hs_check *check, const uint8_t *bytes, size_t size);
void hs_check_end(hs_check *check, uint8_t value[HS_CHECK_SIZE]);

#endif
