/* The library's only allocator, so that tests can make each allocation fail. */
#ifndef HS_BASE_MEMORY_H
#define HS_BASE_MEMORY_H

#include <stddef.h>

/* `count` zeroed items of `size` bytes, or NULL without memory. A count of 0 is fine. */
void *hs_alloc(size_t count, size_t size);
/* A copy of the string, or NULL without memory. */
char *hs_copy_string(const char *text);

/* Both accept NULL. */
void hs_free(void *memory);
void hs_free_secret(void *memory, size_t size);

/* Zeroes memory in a way that the compiler can't skip. */
void hs_wipe(void *memory, size_t size);

static inline size_t hs_min(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline size_t hs_max(size_t a, size_t b)
{
    return a > b ? a : b;
}

#endif
