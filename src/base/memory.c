#include "base/memory.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

void *hs_alloc(size_t count, size_t size)
{
    return calloc(hs_max(count, 1), hs_max(size, 1));
}

char *hs_copy_string(const char *text)
{
    const size_t size = strlen(text) + 1;
    char *const copy = hs_alloc(size, 1);

    return copy == NULL ? NULL : memcpy(copy, text, size);
}

void hs_free(void *memory)
{
    free(memory);
}

void hs_free_secret(void *memory, size_t size)
{
    if (memory != NULL)
        hs_wipe(memory, size);
    free(memory);
}

void hs_wipe(void *memory, size_t size)
{
    sodium_memzero(memory, size);
}
